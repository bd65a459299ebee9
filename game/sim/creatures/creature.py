"""What all creatures share.

A creature thinks only now and then. It asks the mover whether a whole stride is clear, and
then coasts through it, which costs two additions a tick.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Self

from game.sim.buttons import JUMP
from game.sim.mover import ANY_FLOOR, FLOOR, WALL, Body, move
from game.sim.pieces import SHARP
from game.sim.tuning import BOUNCE_LIFT, HELD_BOUNCE_LIFT
from game.sim.units import PIXEL, acceleration, speed

if TYPE_CHECKING:
    from game.sim.world import World

GRAVITY = acceleration(600)
TERMINAL_VELOCITY = speed(300)
STRIDE_TICKS = 12
STOMP_DEPTH = 7 * PIXEL  # feet that were this far below a creature's top still come from above


class Home(NamedTuple):
    number: int
    kind: type[Creature]
    column: int
    row: int


class Creature(Body):
    __slots__ = ("coast", "facing", "home", "state", "timer", "wounds")
    name: str
    states: tuple[str, ...]  # it wakes in the first
    width = 12 * PIXEL
    height = 10 * PIXEL
    bulk = 0  # how far past its box it can be touched

    def __init__(self, home: Home) -> None:
        self.stand_in(home.column, home.row)
        self.home = home
        self.state = self.states[0]
        self.facing = -1
        self.coast = 0  # ticks for which dx and dy are known to be safe
        self.timer = 0
        self.wounds = 0

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.x, twin.y, twin.dx, twin.dy = self.x, self.y, self.dx, self.dy
        twin.home, twin.state, twin.facing = self.home, self.state, self.facing
        twin.coast, twin.timer, twin.wounds = self.coast, self.timer, self.wounds
        return twin

    def think(self, world: World) -> None:
        """Make this tick's move, and set `coast` if the next ones need no thought."""
        raise NotImplementedError

    def meet(self, world: World) -> None:
        """The bird is near."""
        player, bulk = world.player, self.bulk
        x, y = self.x - bulk, self.y - bulk
        width, height = self.width + 2 * bulk, self.height + bulk
        if not (
            x - player.width < player.x < x + width and y - player.height < player.y < y + height
        ):
            return
        from_above = player.was_y <= player.y and player.was_y + player.height <= y + STOMP_DEPTH
        if from_above and self.stomp(world):
            lift = HELD_BOUNCE_LIFT if player.held & JUMP else BOUNCE_LIFT
            player.launch(world.tuning.jump_velocity * lift // 100)
            player.flapped = False
        elif self.is_harmful() and world.would_hurt(x, y, width, height):
            world.hurt()

    def is_harmful(self) -> bool:
        return True

    def stomp(self, world: World) -> bool:
        """Be landed on. True if the bird bounces off."""
        world.defeated |= 1 << self.home.number
        world.remove(self)
        world.emit("stomp", self)
        return True

    # Ways to move

    def rest(self, ticks: int) -> None:
        self.dx = self.dy = 0
        self.coast = ticks - 1

    def face(self, body: Body) -> None:
        self.facing = 1 if body.x > self.x else -1

    def fall(self, world: World) -> bool:
        """Drop for one tick if there is nothing underfoot. False when standing."""
        self.dx, self.dy = 0, min(self.dy + GRAVITY, TERMINAL_VELOCITY)
        if move(self, world.terrain, 0, self.dy):
            self.dy = 0
            return False
        if self.y >= world.layout.bottom:
            world.remove(self)
        return True

    def walk(self, world: World, pace: int) -> bool:
        """Set off on a stride. False, without moving, if a wall, a ledge or spikes are in it."""
        terrain, x, y, dx = world.terrain, self.x, self.y, self.facing * pace
        contacts = move(self, terrain, dx * STRIDE_TICKS, 1)
        toe, feet = self.x + self.width - 1 if dx > 0 else self.x, y + self.height
        self.x, self.y = x, y
        if (
            contacts & (WALL | FLOOR) != FLOOR
            or not terrain.traits_at(toe, feet) & ANY_FLOOR
            or terrain.traits_at(toe, feet - 1) & SHARP
        ):
            return False
        self.x += dx
        self.dx, self.dy, self.coast = dx, 0, STRIDE_TICKS - 1
        return True

    def patrol(self, world: World, pace: int) -> None:
        if not self.walk(world, pace) and not self.fall(world):
            self.facing = -self.facing
            self.rest(STRIDE_TICKS)

"""What all creatures share.

A creature is updated only now and then. It asks the mover whether a whole stride is clear, and
then coasts through it, which costs two additions a tick.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Self

from game.physics.mover import Body
from game.physics.units import PIXEL, TILE, acceleration, speed
from game.sim.buttons import JUMP
from game.sim.lifts import Lift, floor_motion, land_on_lift
from game.sim.pieces import ROLLS
from game.sim.states import DIVING, bounce
from game.sim.tuning import BOUNCE_LIFT, HELD_BOUNCE_LIFT

if TYPE_CHECKING:
    from game.sim.world import World

GRAVITY = acceleration(600)
TERMINAL_VELOCITY = speed(300)
STRIDE_TICKS = 12
STOMP_DEPTH = 7 * PIXEL  # feet that were this far below a creature's top still come from above
STOMP_POINTS = 200


class SpawnPoint(NamedTuple):
    number: int
    kind: type[Creature]
    column: int
    row: int


class Creature(Body):
    """A kind with fields of its own adds them to `__slots__`, `copy` and `state_key`."""

    __slots__ = ("coast_ticks", "facing", "lift", "spawn_point", "state")
    states: tuple[str, ...]  # it wakes in the first
    width = 12 * PIXEL
    height = 10 * PIXEL
    reach = 0  # how far past its box it can be touched
    needed = False  # whether a level may not be winnable without it
    solver_range = 3 * TILE  # further from the bird than this, the solver ignores it

    def __init__(self, home: SpawnPoint) -> None:
        self.stand_in(home.column, home.row)
        self.spawn_point = home
        self.state = self.states[0]
        self.facing = -1
        self.coast_ticks = 0  # for which dx and dy are known to be safe
        self.lift: Lift | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.x, twin.y, twin.lift = self.x, self.y, self.lift
        twin.dx, twin.dy, twin.coast_ticks = self.dx, self.dy, self.coast_ticks
        twin.spawn_point, twin.state, twin.facing = self.spawn_point, self.state, self.facing
        return twin

    def state_key(self, moment: int) -> tuple[object, ...]:
        """What the solver tells two such creatures apart by, with times in steps of `moment`."""
        return self.x // TILE, self.y // TILE, self.state, self.phase(moment)

    def phase(self, moment: int) -> int:
        """Its heading while it moves sideways, or else how long it will go on as it is."""
        return self.facing if self.dx else self.coast_ticks // moment

    def wake(self, world: World) -> None:
        """It has just been put at its home."""

    def update(self, world: World) -> None:
        """Make this tick's move, and set `coast_ticks` if the next ones are the same."""
        raise NotImplementedError

    # Meeting the bird

    def meet(self, world: World) -> None:
        """The bird is near."""
        player, reach = world.player, self.reach
        x, y = self.x - reach, self.y - reach
        width, height = self.width + 2 * reach, self.height + reach
        if not player.overlaps(x, y, width, height):
            return
        from_above = player.was_y <= player.y and player.was_y + player.height <= y + STOMP_DEPTH
        if from_above and self.stomp(world):
            lift = HELD_BOUNCE_LIFT if player.held & JUMP or player.state is DIVING else BOUNCE_LIFT
            bounce(player, world.tuning.jump_velocity * lift // 100)
        elif (
            self.is_harmful()
            and world.tick > world.spawn_protection_until
            and world.would_hurt(x, y, width, height)
        ):
            world.hurt()

    def is_harmful(self) -> bool:
        return True

    def stomp(self, world: World) -> bool:
        """Be landed on. True if the bird bounces off."""
        world.defeated |= 1 << self.spawn_point.number
        world.remove(self)
        world.emit("stomp", self, points=STOMP_POINTS)
        return True

    # Ways to move

    def rest(self, ticks: int) -> None:
        self.dx = self.dy = 0
        self.coast_ticks = ticks - 1

    def face(self, body: Body) -> None:
        self.facing = 1 if body.x > self.x else -1

    def fall(self, world: World) -> bool:
        """Drop for one tick if there is nothing underfoot. False when standing."""
        compiled, terrain, feet = world.compiled, world.terrain, self.y + self.height
        self.dx, self.dy = 0, min(self.dy + GRAVITY, TERMINAL_VELOCITY)
        landed = bool(self.lift or self.move(terrain, 0, self.dy))
        if not landed and compiled.revision.floors_carry_creatures:
            lifts = compiled.lifts_near(self)
            self.lift = land_on_lift(self, terrain, lifts, world.tick, feet, None)
            landed = bool(self.lift)
        if landed:
            self.dy = 0
        elif self.y >= compiled.bottom:
            world.remove(self)
        return not landed

    def be_carried(self, world: World) -> bool:
        """Go with a belt or lift underfoot, for one tick. False if there is neither."""
        terrain, feet = world.terrain, self.y + self.height
        underfoot = terrain.sample(self.x, feet, self.x + self.width - 1, feet)
        on_belt = underfoot & ROLLS and not feet % TILE
        if not ((self.lift or on_belt) and world.compiled.revision.floors_carry_creatures):
            return False
        self.move(terrain, *floor_motion(self.lift, underfoot, world.tick))
        if self.lift and not self.lift.holds(self, world.tick):
            self.lift = None
        return True

"""The boss. It shadows the bird, warns, dives, and lies dazed for a moment: stomp it then."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from game.physics.units import PIXEL, TILE, TILE_BITS, speed
from game.sim.behaviours import give
from game.sim.creatures.acorn import throw_acorn
from game.sim.creatures.creature import Creature, SpawnPoint
from game.sim.pieces import SOLID

if TYPE_CHECKING:
    from game.sim.world import World

WOUNDS_TO_WIN = 3
TERRITORY_ACROSS, TERRITORY_DOWN = 11 * TILE, 10 * TILE
GLIDE, DIVE, CLIMB = speed(54), speed(54), speed(120)
ANGER = 20  # percent faster with each wound
TICKS = {
    "perched": 24,  # long enough for a bird that bounced off it to fall clear
    "hovering": 120,
    "warning": 42,
    "swooping": 78,
    "dazed": 120,
    "rising": 120,
}
# A dive starts slowly, to show its line in time to dodge, and doubles its speed at these ticks.
GATHERS_SPEED = (12, 24)
ACORN_EVERY = 54  # ticks, while hovering
ACORN_FANS = ((), (0,), (-speed(72), 0, speed(72)))  # speeds across, by the number of wounds


class Owl(Creature):
    __slots__ = ("ticks_left", "wounds")
    name = "owl"
    states = tuple(TICKS)
    width = height = TILE
    reach = 3 * PIXEL
    needed = True
    solver_range = 24 * TILE

    def __init__(self, home: SpawnPoint) -> None:
        super().__init__(home)
        self.ticks_left = 0  # in its state
        self.wounds = 0

    def copy(self) -> Self:
        twin = super().copy()
        twin.ticks_left, twin.wounds = self.ticks_left, self.wounds
        return twin

    def state_key(self, moment: int) -> tuple[object, ...]:
        return *super().state_key(moment), self.wounds

    def phase(self, moment: int) -> int:
        return max(0, self.ticks_left) // moment

    def update(self, world: World) -> None:
        self.ticks_left -= 1
        player, terrain, home = world.player, world.terrain, self.spawn_point
        match self.state:
            case "perched" if self.ticks_left <= 0:
                across, down = player.x - home.column * TILE, player.y - home.row * TILE
                if abs(across) < TERRITORY_ACROSS and abs(down) < TERRITORY_DOWN:
                    self._begin("hovering")
            case "hovering":
                self.face(player)
                glide = self._angry(GLIDE)
                self.dx = max(-glide, min(glide, player.x - self.x))
                self.move(terrain, self.dx, 0)
                if self.ticks_left <= 0:
                    self._begin("warning")
                    world.emit("notice", self)
                elif self.ticks_left % ACORN_EVERY == 0:
                    for dx in ACORN_FANS[self.wounds]:
                        throw_acorn(world, self, dx, 0)
            case "warning" if self.ticks_left <= 0:
                self._swoop(world)
            case "swooping":
                if TICKS["swooping"] - self.ticks_left in GATHERS_SPEED:
                    self.dx, self.dy = 2 * self.dx, 2 * self.dy
                if self.move(terrain, self.dx, self.dy, SOLID) or self.ticks_left <= 0:
                    self._begin("dazed")
                    world.emit("bump", self)
                elif self._is_over_the_pit(world):
                    self._begin("rising")
            case "dazed":
                if self.ticks_left <= 0 or self._is_over_the_pit(world):
                    self._begin("rising")
                else:
                    self.be_carried(world)
                    self.fall(world)
            case "rising":
                self.dy = max(-CLIMB, home.row * TILE - self.y)
                self.dx = max(-CLIMB, min(CLIMB, home.column * TILE - self.x))
                self.move(terrain, self.dx, min(self.dy, CLIMB))
                if not (self.dx or self.dy) or self.ticks_left <= 0:
                    self._begin("perched")

    def is_harmful(self) -> bool:
        return self.state in ("hovering", "warning", "swooping")

    def stomp(self, world: World) -> bool:
        if self.state == "rising":
            return False
        if self.state != "dazed":
            world.emit("bump", self)
            return True
        self.wounds += 1
        if self.wounds < WOUNDS_TO_WIN:
            self._begin("rising")
            world.emit("boss_hit", self)
            return True
        world.emit("boss_down", self)
        give(world, "key", (self.x >> TILE_BITS, self.y >> TILE_BITS), source=self.name)
        return super().stomp(world)

    def _begin(self, state: str) -> None:
        self.state, self.ticks_left = state, TICKS[state]
        self.dx = self.dy = 0
        self.lift = None

    def _angry(self, pace: int) -> int:
        return pace + pace * ANGER * self.wounds // 100

    def _is_over_the_pit(self, world: World) -> bool:
        return self.y + self.height > world.compiled.bottom

    def _swoop(self, world: World) -> None:
        across, down = world.player.x - self.x, max(TILE, world.player.y - self.y)
        longest, dive = max(abs(across), down), self._angry(DIVE)
        self._begin("swooping")
        self.face(world.player)
        self.dx, self.dy = across * dive // longest, down * dive // longest
        world.emit("swoop", self)

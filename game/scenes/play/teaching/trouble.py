"""Notices a player who keeps dying at one place, or makes no progress for a long time."""

from collections import deque

from game.physics.grid import Cell
from game.physics.units import TICKS_PER_SECOND, TILE_BITS
from game.sim.world import World

# For a ghost, and for the offer to slow down or skip.
GHOST_DEATHS, OFFER_DEATHS = 3, 6
BEGINNER_DEATHS = 1  # for a ghost, until the player has cleared any level
GHOST_STALL, OFFER_STALL = 8 * TICKS_PER_SECOND, 30 * TICKS_PER_SECOND
SAME_PLACE = 7  # cells between two take-offs
SPOT_BITS = TILE_BITS + 2  # ground is new in squares of four tiles
PROGRESS = frozenset(("checkpoint", "key", "unlock", "gem", "berry", "break", "boss_hit"))
RUN_UP_TICKS = 24


class Trouble:
    def __init__(self, world: World, is_beginner: bool) -> None:
        self._ghost_deaths = BEGINNER_DEATHS if is_beginner else GHOST_DEATHS
        self.deaths = 0  # at the place of the last one, until the bird gets somewhere new
        self.stalled = 0  # ticks since it last did
        self.origins: list[World] = []  # to show the way from, the nearest to the trouble first
        self._fatal: list[Cell] = []  # the last ground before each death
        self._reached: set[object] = set()
        self.begin(world)

    @property
    def wants_ghost(self) -> bool:
        return self.deaths >= self._ghost_deaths or self.stalled >= GHOST_STALL

    @property
    def wants_offer(self) -> bool:
        return self.deaths >= OFFER_DEATHS or self.stalled >= OFFER_STALL

    def begin(self, world: World) -> None:
        """An attempt starts, or goes on from a checkpoint."""
        self._start = world.copy()
        self._safe_grounds = deque([self._start], maxlen=2)  # the last two, a run-up apart

    def standing(self) -> list[World]:
        """Where the bird last stood, and where it would come back after a death."""
        return [self._safe_grounds[-1], self._start]

    def observe(self, world: World) -> None:
        """After a tick."""
        self.stalled += 1
        if world.outcome == "dead":
            here = _take_off(world)
            self._fatal.append(here)
            self.deaths = sum(is_near(here, other) for other in self._fatal)
            self.origins = [self._safe_grounds[0], self._start]
            return
        player = world.player
        if player.ground_flags:
            if world.tick >= self._safe_grounds[-1].tick + RUN_UP_TICKS:
                self._safe_grounds.append(world.copy())
            self._reach(world, (player.x >> SPOT_BITS, player.y >> SPOT_BITS, world.keys))
        for event in world.events:
            if event.type in PROGRESS:
                self._reach(world, (event.type, event.x, event.y))

    def _reach(self, world: World, mark: object) -> None:
        if mark not in self._reached:
            self._reached.add(mark)
            self.stalled = 0
            if self.deaths and not is_near(_take_off(world), self._fatal[-1]):
                self.deaths = 0


def is_near(one: Cell, other: Cell, cells: int = SAME_PLACE) -> bool:
    return abs(one[0] - other[0]) <= cells and abs(one[1] - other[1]) <= cells


def _take_off(world: World) -> Cell:
    return world.last_ground[0] >> TILE_BITS, world.last_ground[1] >> TILE_BITS

"""Help that comes unasked: first a ghost, and later an offer. It never stops play."""

from __future__ import annotations

from collections.abc import Generator
from importlib import import_module
from typing import TYPE_CHECKING

from game.levels.jobs import Idle
from game.physics.units import TILE_BITS
from game.scenes.play.teaching.help_ghost import HelpGhost
from game.scenes.play.teaching.trouble import GHOST_STALL, Trouble
from game.sim.world import World
from game.ui.context import Context
from game.ui.job import BACKGROUND, Job, until

if TYPE_CHECKING:
    from game.levels.solver.way_on import WayFinder

SEARCHING, SEARCHING_AT_REST = 3 * BACKGROUND, 8 * BACKGROUND  # seconds a frame
FIRST_FRAMES = 10  # a level's first are its slowest, so the study leaves them alone
IN_REACH, COVERED = 12, 3  # cells from a ghost's path: it shows, and no other is needed
# Importing all of these at once would hold up a frame. Each needs little but those before it.
_SOLVER_MODULES = ("work", "reach", "grid", "distances", "moves", "subgoals", "best_first")


class Helper:
    def __init__(self, ctx: Context, world: World, prepares: bool) -> None:
        """If it `prepares`, it studies the level at once for a beginner, who may soon need it."""
        is_beginner = not ctx.results.names()
        self._ctx, self._trouble = ctx, Trouble(world, is_beginner)
        expects_trouble = is_beginner and ctx.settings.help and prepares
        self._study = ctx.jobs.start(self._studying(world.copy())) if expects_trouble else None
        self._finder: WayFinder | None = None  # it keeps what it learns of the level
        self._search: Job[None] | None = None
        self._ghost: HelpGhost | None = None
        self._last_tick, self._last_place = world.tick, (world.player.x, world.player.y)
        self._searched_at = 0  # ticks into the present stall; or the last death, if later
        self.ghost: HelpGhost | None = None  # while it shows

    @property
    def offers(self) -> bool:
        """Whether to offer to slow down or skip."""
        return self._ctx.settings.help and self._trouble.wants_offer

    def begin(self, world: World) -> None:
        """An attempt starts, or goes on from a checkpoint."""
        self._trouble.begin(world)
        if self._ghost:
            self._ghost.rewind()

    def observe(self, world: World) -> None:
        """After a tick. A search starts before its ghost is due, so that the ghost is ready."""
        if not self._ctx.settings.help:
            return
        trouble = self._trouble
        trouble.observe(world)
        if world.outcome == "dead":
            self._searched_at = trouble.stalled
            if not (self._search or self._is_in_reach(trouble.origins[0], COVERED)):
                self._look_from(trouble.origins)
        elif not (trouble.deaths or trouble.stalled):
            self._ghost, self._searched_at = None, 0
        elif trouble.stalled >= self._searched_at + GHOST_STALL * 3 // 4 and not self._search:
            self._searched_at = trouble.stalled
            if not self._is_in_reach(world, COVERED):
                self._look_from(trouble.standing())

    def update(self, world: World, ticks: int) -> None:
        """Once a frame. The ghost keeps its own time, so it plays while the clock waits."""
        is_wanted = self._ctx.settings.help and self._trouble.wants_ghost
        place = world.player.x, world.player.y
        # A slow frame goes unfelt while the clock waits, or while a stuck bird stands still.
        is_stuck_still = is_wanted and place == self._last_place
        is_at_rest = ticks and (world.tick == self._last_tick or is_stuck_still)
        self._last_tick, self._last_place = world.tick, place
        if self._study:
            # Until there is trouble, it takes little of a frame in which the world moves.
            moving = SEARCHING if self._search else BACKGROUND
            is_done = self._study.work(SEARCHING_AT_REST if is_at_rest else moving)
            self._study = None if is_done else self._study
        elif self._search and self._search.work(SEARCHING_AT_REST if is_at_rest else SEARCHING):
            self._search = None
        shows = is_wanted and world.outcome != "won" and self._is_in_reach(world, IN_REACH)
        if shows and not self.ghost:
            self._ctx.announce(self._ctx.say("help.spoken"))
        self.ghost = self._ghost if shows else None
        for _ in range(ticks):
            if self.ghost:
                self.ghost.tick()

    def _is_in_reach(self, world: World, cells: int) -> bool:
        bird = world.player.x >> TILE_BITS, world.player.y >> TILE_BITS
        return self._ghost is not None and self._ghost.passes_near(bird, cells)

    def _look_from(self, origins: list[World]) -> None:
        self._search = self._ctx.jobs.start(self._looking(origins))

    def _load_finder(self, world: World) -> Generator[object, None, WayFinder]:
        yield from until(self._ctx.host.extras.ready)
        for module in _SOLVER_MODULES:
            import_module(f"game.levels.solver.{module}")
            yield None
        from game.levels.solver.way_on import WayFinder  # one of the extras

        self._finder = self._finder or WayFinder(world.compiled)
        return self._finder

    def _studying(self, world: World) -> Generator[object, None, None]:
        for _ in range(FIRST_FRAMES):
            yield Idle()
        yield from (yield from self._load_finder(world)).study(world)

    def _looking(self, origins: list[World]) -> Generator[object, None, None]:
        finder = yield from self._load_finder(origins[0])
        for origin in origins:  # from the nearest one, death may be unavoidable
            if inputs := (yield from finder.search(origin, self._ctx.settings.one_button)):
                self._ghost = HelpGhost(self._ctx, origin, inputs)
                return

"""Searches on from a known win for a quicker one. docs/solver.md gives the method."""

from collections.abc import Generator
from typing import NamedTuple

from game.levels.jobs import finish
from game.levels.runs.script import is_human
from game.levels.solver.beam import Beam
from game.levels.solver.handicap import Handicap, longest_wing_hold
from game.levels.solver.pacing import hurried
from game.levels.solver.subgoals import Planner
from game.levels.solver.work import Counted, in_slices, tick_work, within
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run
from game.sim.tuning import TAP_TICKS
from game.sim.world import World

LIMIT = 5_000_000  # units of work
# A narrow beam comes first. It shows how much work a state of width takes in this level.
FIRST_WIDTH, WIDEST = 12, 200
# The cost of a change of buttons, in tenths of a tick. The first only settles ties.
BRISK, CALM = 3, 50
EDITING_WIDTH = 2
SAFETY = 80  # percent of the work that is left, which the next beam is planned to take


class Progress(NamedTuple):
    work: int
    limit: int
    ticks: int  # of the quickest win so far


def improving(
    level: Level | CompiledLevel,
    win: bytes,
    limit: int = LIMIT,
    change_cost: int = BRISK,
    taps_only: bool = False,
) -> Generator[Progress, None, bytes]:
    """The quickest win found, and at the worst `win` itself. Pauses after each slice of work.

    Any other that it gives has no death and keeps to human input rates. With `taps_only`,
    neither it nor `win` may hold the wing for longer than a tap.
    """
    search = _Search(World(level), win, limit, change_cost, taps_only)
    best, _ = yield from in_slices(search.run(), search.report)
    return best


def fastest(
    level: Level | CompiledLevel,
    win: bytes,
    limit: int = LIMIT,
    change_cost: int = BRISK,
    taps_only: bool = False,
) -> bytes:
    return finish(improving(level, win, limit, change_cost, taps_only))


def wins_cleanly(compiled: CompiledLevel, inputs: bytes) -> bool:
    """With no death and no assist, at human input rates."""
    return finish(_winning_ticks(World(compiled), inputs)) > 0


class _Search:
    def __init__(
        self, start: World, win: bytes, limit: int, change_cost: int, taps_only: bool
    ) -> None:
        self._start, self._best, self._limit, self._change_cost = start, win, limit, change_cost
        self._taps_only = taps_only and start.player.max_feathers > 0
        self._work = 0

    def report(self, work: int) -> Progress:
        self._work = work
        return Progress(min(work, self._limit), self._limit, len(self._best))

    def run(self) -> Counted[bytes]:
        ticks = yield from _winning_ticks(self._start, self._best)
        if not ticks:
            raise ValueError("The search needs a win with no death, at human input rates.")
        self._best = self._best[:ticks]
        if not self._is_allowed(self._best):
            raise ValueError("A search with taps only needs a win with taps only.")
        yield from within(self._limit, self._widen())
        if (yield from _winning_ticks(self._start, self._best)) != len(self._best):
            raise RuntimeError("The fastest run does not replay")
        return self._best

    def _widen(self) -> Counted[None]:
        planner, width = Planner(self._start.compiled), FIRST_WIDTH
        yield from planner.prepare()
        while True:
            began = self._work
            beam = Beam(planner, width, self._change_cost, Handicap(taps_only=self._taps_only))
            runs = yield from beam.run(self._start, self._best)
            beam_work = max(1, self._work - began)
            yield from self._combine(runs)
            editing_work = self._work - began - beam_work
            left = (self._limit - self._work - editing_work) * SAFETY // 100
            wider = min(WIDEST, width * left // beam_work)
            if wider <= width:
                return
            width = wider

    def _combine(self, runs: list[bytes]) -> Counted[None]:
        """A beam often gains in one part of a level and loses in another, so runs are spliced."""
        rival = runs[-1]
        has_won = (yield from _winning_ticks(self._start, rival)) and self._is_allowed(rival)
        if has_won:
            self._best, rival = sorted((self._best, rival), key=len)
        if self._change_cost != BRISK:  # the edits would undo the calm
            return
        self._best = yield from self._hurried(self._best, [*runs[:-1], rival])
        if has_won:  # the slower run may have the quicker ending
            spliced = yield from self._hurried(rival, [self._best])
            self._best = min(self._best, spliced, key=len)

    def _hurried(self, win: bytes, others: list[bytes]) -> Counted[bytes]:
        compiled = self._start.compiled
        quicker = yield from hurried(compiled, win, EDITING_WIDTH, others, self._taps_only)
        return quicker if self._is_allowed(quicker) else win  # a splice can join two taps

    def _is_allowed(self, inputs: bytes) -> bool:
        return not self._taps_only or longest_wing_hold(inputs) <= TAP_TICKS


def _winning_ticks(start: World, inputs: bytes) -> Counted[int]:
    """The time of a clean win, or 0."""
    world = start.copy()
    for buttons in inputs:
        world.step(buttons)
        yield tick_work(world)
    used = inputs[: world.tick]
    return (
        world.tick if world.outcome == "won" and is_human(used) and not Run(used).invincible else 0
    )

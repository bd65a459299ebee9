"""The steps of one search for a win, from the first look at the level to the verdict."""

from collections.abc import Generator
from functools import partial

from game.levels.runs.script import is_human
from game.levels.solver import GAVE_UP, NO_WAY, NOT_FOUND, WINNABLE, Progress, Solution
from game.levels.solver.best_first import Search
from game.levels.solver.enclosure import is_walled_off
from game.levels.solver.handicap import Handicap
from game.levels.solver.moves import cell_of
from game.levels.solver.simplify import simplify
from game.levels.solver.subgoals import Planner
from game.levels.solver.work import Counted, in_slices, tick_work, within
from game.physics.grid import Cell
from game.sim.world import World

WALLED_OFF_LIMIT = 150_000  # the verdict is known, and the search only shows how far one gets


def attempt(
    start: World, berry: bool, limit: int, one_button: bool, taps_only: bool
) -> Generator[Progress, None, Solution]:
    planner, handicap = Planner(start.compiled, berry), Handicap(one_button, taps_only)
    searching = Search(planner, start, lambda world, _: _has_won(world, berry), handicap=handicap)
    (verdict, inputs), work = yield from in_slices(
        _conclude(start, planner, searching, limit, handicap),
        lambda work: Progress(min(work, limit), limit, searching.furthest),
    )
    return Solution(verdict, inputs, searching.furthest, work)


def _has_won(world: World, berry: bool) -> bool:
    return world.outcome == "won" and (world.berries > 0 or not berry)


def _conclude(
    start: World, planner: Planner, searching: Search, limit: int, handicap: Handicap
) -> Counted[tuple[str, bytes]]:
    walled_off = False

    def look() -> Counted[None]:
        nonlocal walled_off
        yield from planner.prepare()
        walled_off = yield from is_walled_off(planner.grid, cell_of(start.player), planner.berry)
        for work in searching.run():
            if walled_off and searching.work >= WALLED_OFF_LIMIT:
                return
            yield work

    ended = yield from within(limit, look())
    inputs = yield from searching.close()
    if not searching.found:
        return NO_WAY if walled_off else NOT_FOUND if ended else GAVE_UP, inputs
    inputs = yield from simplify(start, inputs, partial(_has_won, berry=planner.berry), handicap)
    searching.furthest = yield from _confirm(start, inputs, planner.berry)
    return WINNABLE, inputs


def _confirm(start: World, inputs: bytes, berry: bool) -> Counted[Cell]:
    """Replay a win from the start, in the level as it was given."""
    world = start.copy()
    for buttons in inputs:
        world.step(buttons)
        yield tick_work(world)
    if not _has_won(world, berry) or not is_human(inputs):
        raise RuntimeError(
            "The solver's run does not replay. Does a piece use `random`, the clock or a global?"
        )
    return cell_of(world.player)

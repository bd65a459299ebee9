"""Finds a winning run by playing the real simulation. docs/solver.md gives the method."""

from collections.abc import Generator
from functools import partial
from typing import NamedTuple

from game.levels.jobs import finish
from game.levels.runs.script import is_human
from game.levels.solver.best_first import Search
from game.levels.solver.enclosure import is_walled_off
from game.levels.solver.handicap import Handicap
from game.levels.solver.moves import cell_of
from game.levels.solver.simplify import simplify
from game.levels.solver.subgoals import Planner
from game.levels.solver.work import Counted, in_slices, tick_work, within
from game.physics.grid import Cell
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.world import World

WINNABLE = "winnable"
NO_WAY = "no way"  # given only when it is proven
NOT_FOUND = "not found"  # the search had nothing left to try, which proves nothing
GAVE_UP = "gave up"

# In units of work, each about one tick of a bird alone.
LIMIT = 12_000_000
BROWSER_LIMIT = 2_500_000
WALLED_OFF_LIMIT = 150_000  # the verdict is known, and the search only shows how far one gets


class Progress(NamedTuple):
    work: int
    limit: int
    furthest: Cell


class Solution(NamedTuple):
    verdict: str
    inputs: bytes  # the winning run, or else the one that got furthest
    furthest: Cell  # where that run ends
    work: int


def search(
    level: Level | CompiledLevel | World,
    berry: bool = False,
    limit: int = LIMIT,
    one_button: bool = False,
    taps_only: bool = False,
) -> Generator[Progress, None, Solution]:
    """Look for a deathless win, pausing after each slice of work.

    Compiling a level is one step, which is long for a huge one: pass it compiled if you can.
    Given a world, it plays on from there and leaves that world as it is.
    With `one_button`, the run can be played with one button for both jump and the wing.
    With `taps_only`, it never holds the wing for longer than a tap.
    """
    start = level if isinstance(level, World) else World(level)
    planner, handicap = Planner(start.compiled, berry), Handicap(one_button, taps_only)
    searching = Search(planner, start, lambda world, _: _has_won(world, berry), handicap=handicap)
    (verdict, inputs), work = yield from in_slices(
        _conclude(start, planner, searching, limit, handicap),
        lambda work: Progress(min(work, limit), limit, searching.furthest),
    )
    return Solution(verdict, inputs, searching.furthest, work)


def solve(
    level: Level | CompiledLevel | World,
    berry: bool = False,
    limit: int = LIMIT,
    one_button: bool = False,
    taps_only: bool = False,
) -> Solution:
    return finish(search(level, berry, limit, one_button, taps_only))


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

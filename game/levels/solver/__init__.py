"""Finds a winning run by playing the real simulation. docs/solver.md gives the method."""

import gc
from collections.abc import Generator
from typing import NamedTuple

from game.levels.jobs import finish
from game.levels.script import is_human
from game.levels.solver.explorer import Explorer, cell_of
from game.levels.solver.polish import polish
from game.levels.solver.work import SLICE, Working, tick_work
from game.sim.layout import Layout
from game.sim.level import Level
from game.sim.terrain import Cell
from game.sim.world import World

WINNABLE, NO_WAY, GAVE_UP = "winnable", "no way", "gave up"

# In units of work, each about one tick of a bird alone.
LIMIT = 12_000_000
BROWSER_LIMIT = 2_500_000
WALLED_OFF_LIMIT = 150_000  # the verdict is known, and the search only shows how far one gets
# States hold no cycles, and there can be so many that one look over them by the cycle collector
# would take many frames. So they are put out of its sight as they gather.
SLICES_A_FREEZE = 3000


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
    level: Level | Layout, berry: bool = False, limit: int = LIMIT
) -> Generator[Progress, None, Solution]:
    """Look for a deathless win, pausing after each slice of work.

    Laying out a level is one step, which is long for a huge one: pass its layout if there is one.
    """
    explorer = Explorer(level if isinstance(level, Layout) else Layout(level), berry)
    job = _conclude(explorer, berry, limit)
    spent = pause_at = slices = 0
    try:
        while True:
            spent += next(job)
            if spent >= pause_at:
                pause_at, slices = spent + SLICE, slices + 1
                if not slices % SLICES_A_FREEZE:
                    gc.freeze()
                yield Progress(min(spent, limit), limit, explorer.furthest)
    except StopIteration as stop:
        verdict, inputs = stop.value
        return Solution(verdict, inputs, explorer.furthest, spent)
    finally:
        if slices >= SLICES_A_FREEZE:
            gc.unfreeze()


def solve(level: Level | Layout, berry: bool = False, limit: int = LIMIT) -> Solution:
    return finish(search(level, berry, limit))


def _conclude(explorer: Explorer, berry: bool, limit: int) -> Working[tuple[str, bytes]]:
    verdict, spent = NO_WAY, 0
    for work in explorer.explore():
        spent += work
        if explorer.walled_off:
            if spent >= min(limit, explorer.set_up + WALLED_OFF_LIMIT):
                break
        elif spent >= limit:
            verdict = GAVE_UP
            break
        yield work
    inputs = yield from explorer.wind_up()
    if not explorer.won:
        return verdict, inputs
    inputs = yield from polish(explorer.start, inputs, berry)
    explorer.furthest = yield from _confirm(explorer.start.layout, inputs, berry)
    return WINNABLE, inputs


def _confirm(layout: Layout, inputs: bytes, berry: bool) -> Working[Cell]:
    """Replay a win from the start, in the level as it was given."""
    world = World(layout)
    for buttons in inputs:
        world.step(buttons)
        yield tick_work(world)
    if world.outcome != "won" or (berry and not world.berries) or not is_human(inputs):
        raise RuntimeError("The solver's run does not replay")
    return cell_of(world.player)

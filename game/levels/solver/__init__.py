"""Finds a winning run by playing the real simulation. docs/solver.md gives the method."""

from collections.abc import Generator
from typing import NamedTuple

from game.levels.script import is_human
from game.levels.solver.explorer import Explorer, cell_of
from game.levels.solver.polish import polish
from game.levels.solver.work import SLICE, Working, finish, tick_work
from game.sim.layout import Layout
from game.sim.level import Level
from game.sim.terrain import Cell
from game.sim.world import World

WINNABLE, NO_WAY, GAVE_UP = "winnable", "no way", "gave up"

# In units of work, each about one tick of a bird alone.
LIMIT = 8_000_000
BROWSER_LIMIT = 1_500_000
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
    level: Level | Layout, berry: bool = False, limit: int = LIMIT, polished: bool = True
) -> Generator[Progress, None, Solution]:
    """Look for a deathless win, pausing after each slice of work.

    Laying out a level is one step, which is long for a huge one: pass its layout if there is one.
    """
    layout = level if isinstance(level, Layout) else Layout(level)
    explorer = Explorer(layout, berry)
    spent = pause_at = 0
    for work in explorer.explore():
        spent += work
        if spent >= limit or (explorer.walled_off and spent >= explorer.set_up + WALLED_OFF_LIMIT):
            verdict = NO_WAY if explorer.walled_off else GAVE_UP
            break
        if spent >= pause_at:
            pause_at = spent + SLICE
            yield Progress(spent, limit, explorer.furthest)
    else:
        verdict = WINNABLE if explorer.won else NO_WAY

    def conclude() -> Working[None]:
        nonlocal inputs, furthest
        inputs = yield from explorer.wind_up()
        if explorer.won:
            if polished:
                inputs = yield from polish(explorer.start, inputs, berry)
            furthest = yield from _confirm(layout, inputs, berry)

    inputs, furthest = b"", explorer.furthest
    for work in conclude():
        spent += work
        if spent >= pause_at:
            pause_at = spent + SLICE
            yield Progress(min(spent, limit), limit, furthest)
    return Solution(verdict, inputs, furthest, spent)


def solve(level: Level | Layout, berry: bool = False, limit: int = LIMIT) -> Solution:
    return finish(search(level, berry, limit))


def _confirm(layout: Layout, inputs: bytes, berry: bool) -> Working[Cell]:
    """Replay a win from the start, in the level as it was given."""
    world = World(layout)
    for buttons in inputs:
        world.step(buttons)
        yield tick_work(world)
    if world.outcome != "won" or (berry and not world.berries) or not is_human(inputs):
        raise RuntimeError("The solver's run does not replay")
    return cell_of(world.player)

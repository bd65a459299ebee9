"""Finds a winning run by playing the real simulation. docs/solver.md gives the method.

This file imports the others only when a search starts, so that help in play can import them one
at a time without holding up a frame.
"""

from collections.abc import Generator
from typing import NamedTuple

from game.levels.jobs import finish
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
    from game.levels.solver.attempt import attempt

    start = level if isinstance(level, World) else World(level)
    return (yield from attempt(start, berry, limit, one_button, taps_only))


def solve(
    level: Level | CompiledLevel | World,
    berry: bool = False,
    limit: int = LIMIT,
    one_button: bool = False,
    taps_only: bool = False,
) -> Solution:
    return finish(search(level, berry, limit, one_button, taps_only))

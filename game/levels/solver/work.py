"""Work is counted, never timed, so a search ends the same way on every machine."""

import gc
from collections.abc import Callable, Generator
from typing import TypeVar

from game.sim.world import World

Report = TypeVar("Report")
Result = TypeVar("Result")
# A job that yields the work that it has done since its last yield. One unit is about one tick.
Counted = Generator[int, None, Result]

SLICE = 60  # units between pauses
# One pass of the garbage collector over a large search's states would take many frames. States
# hold no reference cycles, so `gc.freeze` exempts them from it, once in this many slices.
SLICES_A_FREEZE = 3000
MOVERS_A_UNIT = 5
WORDS_A_UNIT = 6  # memory that is kept counts as work, so the limit on work also bounds memory


def tick_work(world: World, ticks: int = 1) -> int:
    return (
        ticks
        + ticks * (len(world.creatures) + len(world.lifts) + 2 * len(world.burrs)) // MOVERS_A_UNIT
    )


def within(limit: int, job: Counted[None]) -> Counted[bool]:
    """Work at a job up to a limit. True if it came to its end."""
    for work in job:
        limit -= work
        if limit <= 0:
            return False
        yield work
    return True


def in_slices(
    job: Counted[Result], report: Callable[[int], Report]
) -> Generator[Report, None, tuple[Result, int]]:
    """Pause after each slice with a report on the work so far. Gives the result and the work."""
    spent = pause_at = slices = 0
    try:
        while True:
            spent += next(job)
            if spent >= pause_at:
                pause_at, slices = spent + SLICE, slices + 1
                if not slices % SLICES_A_FREEZE:
                    gc.freeze()
                yield report(spent)
    except StopIteration as stop:
        return stop.value, spent
    finally:
        if slices >= SLICES_A_FREEZE:
            gc.unfreeze()

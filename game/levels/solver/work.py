"""Work is counted, never timed, so a search ends the same way on every machine."""

from collections.abc import Generator
from typing import TypeVar

from game.sim.world import World

Result = TypeVar("Result")
# A job that says how much work it has done since it last said so. One unit is about one tick.
Working = Generator[int, None, Result]

SLICE = 60  # units between pauses
MOVERS_A_UNIT = 5
WORDS_A_UNIT = 6  # memory that is kept counts too, so that the limit on work also limits that


def tick_work(world: World, ticks: int = 1) -> int:
    return ticks + ticks * (len(world.creatures) + len(world.lifts)) // MOVERS_A_UNIT

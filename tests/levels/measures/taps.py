"""What a player can do who only ever taps the wing."""

from typing import NamedTuple

from game.levels.solver import WINNABLE
from game.levels.solver.fastest import fastest
from game.physics.units import TICKS_PER_SECOND
from tests.levels.measures.cache import cached
from tests.levels.measures.runs import patience, solved

LEAST_WORK, HURRYING_WORK = 400_000, 500_000


class Taps(NamedTuple):
    inputs: bytes  # the quickest win, or else the run that got furthest
    wins: bool
    earns_gold: bool
    furthest: tuple[int, int]

    def __str__(self):
        if not self.wins:
            return f"no win: taps get as far as {self.furthest}"
        medal = "which earns GOLD" if self.earns_gold else "too slow for gold"
        return f"taps WIN in {len(self.inputs) / TICKS_PER_SECOND:.1f} s, {medal}"


def with_taps_only(level, gold_ticks=0):
    """A win that misses gold is then hurried. No win is evidence, and no proof."""
    verdict, inputs, furthest, _ = solved(level, limit=patience(level, LEAST_WORK), taps_only=True)
    wins = verdict == WINNABLE
    if wins and len(inputs) > gold_ticks:
        inputs = _hurried(level, inputs)
    return Taps(inputs, wins, wins and len(inputs) <= gold_ticks, furthest)


@cached
def _hurried(level, win):
    return fastest(level, win, HURRYING_WORK, taps_only=True)

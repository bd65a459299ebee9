"""A player's errors of timing.

They follow a binomial distribution, which is close to the normal one and needs only whole numbers.
"""

from functools import cache
from math import comb

from game.levels.rating.playing import Holds, joined
from game.levels.rng import Rng
from game.levels.runs.script import HUMAN_HOLD
from game.sim.buttons import JUMP, WING

SPREAD = 4  # ticks: the standard deviation of each change of buttons
# A plan writes a tap of the wing as the shortest hold. A player aims this many ticks shorter.
TAP_SHORTENING = 3
CHANGES = 12  # errors in one trial; a longer move uses them again

Errors = tuple[int, ...]


@cache
def quantiles(count: int, spread: int) -> tuple[int, ...]:
    """That many errors, each standing for an equal share of the bell curve."""
    tosses = 4 * spread * spread
    found: list[int] = []
    ways = 0
    for heads in range(tosses + 1):
        ways += comb(tosses, heads)
        while len(found) < count and (2 * len(found) + 1) << tosses <= 2 * count * ways:
            found.append(heads - tosses // 2)
    return tuple(found)


def draw_errors(rng: Rng, trials: int, spread: int = SPREAD) -> list[Errors]:
    """A Latin hypercube: over the trials, each change meets every quantile once."""
    return list(
        zip(*(rng.shuffled(quantiles(trials, spread)) for _ in range(CHANGES)), strict=True)
    )


def mistimed(holds: Holds, errors: Errors) -> Holds:
    """Each change comes early or late. The first hold is what was held already, and may be empty.

    Two kinds of change inherit an earlier error. Letting go of jump or the wing is timed from the
    real press. After a standing start, every change is timed from the real start.
    """
    shifted = []
    due = now = start_error = press_error = before = 0
    for number, (buttons, ticks) in enumerate(holds[:-1]):
        following = holds[number + 1][0]
        lets_go = number and buttons & ~before & ~following & (JUMP | WING)
        error = errors[number % CHANGES] + (press_error if lets_go else start_error)
        if buttons & WING and lets_go and ticks == HUMAN_HOLD:
            error -= TAP_SHORTENING
        due += ticks
        length = max(min(number, 1), due + error - now)
        shifted.append((buttons, length))
        now += length
        before, press_error = buttons, now - due
        if not number and not buttons:
            start_error = press_error
    return joined((*shifted, holds[-1]))

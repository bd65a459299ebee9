"""How a player's timing errs. A count of heads in coin tosses stands for the bell curve."""

from functools import cache
from math import comb

from game.levels.rating.playing import Holds, joined
from game.levels.rng import Rng
from game.levels.runs.script import HUMAN_HOLD
from game.sim.buttons import JUMP, WING

SPREAD = 4  # ticks: the standard deviation of each change of buttons
TAP_HASTE = 3  # ticks: the shortest hold of the wing stands for a tap, which is meant to be shorter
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

    Two kinds of change are timed from an earlier one, as it really came: letting go of jump or
    the wing from its press, and all that follows a standing start from that start.
    """
    shifted = []
    due = now = start_error = press_error = before = 0
    for number, (buttons, ticks) in enumerate(holds[:-1]):
        following = holds[number + 1][0]
        lets_go = number and buttons & ~before & ~following & (JUMP | WING)
        error = errors[number % CHANGES] + (press_error if lets_go else start_error)
        if buttons & WING and lets_go and ticks == HUMAN_HOLD:
            error -= TAP_HASTE
        due += ticks
        length = max(min(number, 1), due + error - now)
        shifted.append((buttons, length))
        now += length
        before, press_error = buttons, now - due
        if not number and not buttons:
            start_error = press_error
    return joined((*shifted, holds[-1]))

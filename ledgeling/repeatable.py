"""Stand-ins for `random` and `math.sin` that give the same result in every replay."""

from game.levels.rng import Rng
from game.sim.swoop import QUARTER_TURN, from_polar


def roll(least: int, most: int, *seeds: int) -> int:
    """A number from `least` to `most` that looks random, but is the same for the same seeds.

    `roll(1, 6, world.tick, *self.cell)` differs from tick to tick and from place to place.
    """
    if most < least:
        raise ValueError(f"roll({least}, {most}) has no number to choose. Put the least first.")
    return Rng(0, *seeds).randint(least, most)


def wave(tick: int, period: int, size: int) -> int:
    """A sine in whole numbers. It rises from 0 to `size`, falls to `-size`, and is back at 0."""
    step, part = divmod(tick * 4 * QUARTER_TURN, period)
    before, after = _sine(step, size), _sine(step + 1, size)
    return before + (after - before) * part // period


def _sine(step: int, size: int) -> int:
    half, angle = divmod(step, 2 * QUARTER_TURN)
    _, height = from_polar(size, min(angle, 2 * QUARTER_TURN - angle))
    return -height if half % 2 else height

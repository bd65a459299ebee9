"""The arguments that every brush takes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple


class BrushStroke(NamedTuple):
    """One use of a brush. Light comes from the upper left.

    Unless a brush says otherwise, x is the middle of the thing and y is its foot, and a
    negative height hangs it from y instead.
    """

    tones: list[int]  # darkest first
    rng: Random
    x: int = 0
    y: int = 0
    width: int = 1
    height: int = 1
    lean: int = 0  # how far right of its foot the top is
    path: Sequence[Sequence[float]] = ()  # for a limb: x, y and radius along it
    rows: str = ""  # for pixels

    def uniform(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

"""Which cells an object is in. All lengths here are in cells."""

import math
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Cell = tuple[int, int]


class Outline(NamedTuple):
    corners: list[Point]

    def box(self) -> tuple[range, range]:
        """The columns and rows that it covers by half or more, and at least one of each."""
        xs, ys = zip(*self.corners, strict=True)
        return _span(min(xs), max(xs)), _span(min(ys), max(ys))

    def bottom_centre(self) -> Cell:
        """The middle cell of its lowest row: where a creature drawn this large would stand."""
        xs = [x for x, _ in self.corners]
        return math.floor((min(xs) + max(xs)) / 2), self.box()[1][-1]

    def cells(self) -> list[Cell]:
        columns, rows = self.box()
        boxed = [(column, row) for row in rows for column in columns]
        return [(x, y) for x, y in boxed if self._contains(x + 0.5, y + 0.5)] or boxed

    def _contains(self, x: float, y: float) -> bool:
        """A ray from a point inside crosses the outline an odd number of times."""
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise([*self.corners, self.corners[0]])
        )
        return crossings % 2 == 1


def rotated(points: list[Point], degrees: float) -> list[Point]:
    """Clockwise about the origin. Rounded, so that a right angle is exact."""
    cos, sin = (round(part(math.radians(degrees)), 9) for part in (math.cos, math.sin))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]


def _span(low: float, high: float) -> range:
    middle = math.floor((low + high) / 2)
    return range(math.ceil(low - 0.5), math.ceil(high - 0.5)) or range(middle, middle + 1)

"""A grid of palette colours, with the few shapes that every brush is made of."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from game.tools.art.pixels import RGBA

_NAMES = ["clear", *RGBA]
_RGBA = bytes(4) + b"".join(map(bytes, RGBA.values()))
CLEAR = 0

Point = tuple[float, float]


def tones(names: str) -> list[int]:
    """The colours in a string such as "pine leaf grass"."""
    return [_NAMES.index(name) for name in names.split()]


class Canvas:
    """With `wraps`, whatever is drawn past one side comes back on the other, so that it tiles."""

    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.rows = [bytearray(width) for _ in range(height)]

    def span(self, left: float, right: float, y: int, tone: int) -> None:
        if not 0 <= y < self.height:
            return
        first, last = math.floor(left + 0.5), math.floor(right + 0.5)
        for shift in (-self.width, 0, self.width) if self.wraps else (0,):
            start, end = max(first + shift, 0), min(last + shift, self.width)
            if start < end:
                self.rows[y][start:end] = bytes([tone]) * (end - start)

    def dot(self, x: float, y: float, tone: int) -> None:
        self.span(x, x + 1, math.floor(y + 0.5), tone)

    def box(self, x: float, y: float, width: float, height: float, tone: int) -> None:
        for row in range(round(y), round(y + height)):
            self.span(x, x + width, row, tone)

    def oval(self, x: float, y: float, across: float, down: float, tone: int) -> None:
        """Centred on x, y, with the two radii."""
        for row in range(math.floor(y - down), math.ceil(y + down)):
            reach = across * math.sqrt(max(0, 1 - ((row + 0.5 - y) / down) ** 2))
            self.span(x - reach, x + reach, row, tone)

    def disc(self, x: float, y: float, radius: float, tone: int) -> None:
        self.oval(x, y, radius, radius, tone)

    def polygon(self, corners: Sequence[Point], tone: int) -> None:
        sides = list(pairwise([*corners, corners[0]]))
        heights = [y for _, y in corners]
        for row in range(math.floor(min(heights)), math.ceil(max(heights))):
            y = row + 0.5
            cuts = sorted(
                x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                for (x0, y0), (x1, y1) in sides
                if (y0 <= y) != (y1 <= y)
            )
            for left, right in zip(cuts[::2], cuts[1::2], strict=True):
                self.span(left, right, row, tone)

    def image(self) -> Image.Image:
        image = Image.frombytes("P", (self.width, self.height), b"".join(self.rows))
        image.putpalette(_RGBA, "RGBA")
        return image.convert("RGBA")

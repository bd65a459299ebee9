"""The lab's chart widget, its colours, and the marks that charts are drawn with."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from game.physics.grid import Point
from game.ui import style
from game.ui.widget import Widget
from game.view.atlas import COLOURS
from game.view.draw import RECT, Box, DrawList

HELD, TAPPED, FORMULA = style.BRIGHT, COLOURS["ice"], COLOURS["pink"]
SWOOPED, DIVED, DEEP = COLOURS["lime"], COLOURS["orange"], COLOURS["lilac"]
BODY, FREE, HIT, PUT_BACK = style.TEXT, COLOURS["lime"], COLOURS["red"], style.BRIGHT
ARROW_HEAD = 3
DASH = 3

Paint = Callable[[DrawList, Box], None]


class Chart(Widget):
    """A dark pane that takes the spare room. `still` is kept with the page, and `live` is drawn
    over it in every frame. Unlike a Drawing, it keeps its shape as it scrolls out of view."""

    needed = True
    grow = 1

    def __init__(self, height: int, still: Paint, live: Paint | None = None) -> None:
        self._least_height, self._still = height, still
        self.children = [_LivePart(live)] if live else []

    def content_height(self, width: int) -> int:
        return self._least_height

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, clip)
        for child in self.children:
            child.place(box, clip)

    def draw(self, picture: DrawList) -> None:
        background(picture, self.box)
        self._still(picture, self.box)


class _LivePart(Widget):
    live = True

    def __init__(self, paint: Paint) -> None:
        self._paint = paint

    def draw(self, picture: DrawList) -> None:
        self._paint(picture, self.box)


def figure(number: float) -> str:
    """To a hundredth, with no trailing zeros."""
    return f"{round(number, 2):g}"


def background(picture: DrawList, box: Box) -> None:
    style.rounded(picture, box, style.INK)


def dashes(picture: DrawList, x: int, y: int, width: int, colour: int) -> None:
    for left in range(x, x + width - DASH + 1, 2 * DASH):
        picture.rect(left, y, DASH, 1, colour)


def dots(picture: DrawList, points: Iterable[Point], colour: int, size: int = 1) -> None:
    back = size // 2
    words: list[int] = []
    for x, y in points:
        words += (RECT, x - back, y - back, size, size, colour)
    picture.extend(words)


def curve(picture: DrawList, x: int, ys: Sequence[int], colour: int, stride: int = 1) -> None:
    """An unbroken line through one y for each column."""
    words: list[int] = []
    for before, y in pairwise(ys):
        if before == y and words and words[-2] == 1 and words[-4] == y:
            words[-3] += stride  # a level stretch is one rectangle
        elif y < before:
            words += (RECT, x, y, stride, before - y, colour)
        else:
            words += (RECT, x, before + (y > before), stride, y - before or 1, colour)
        x += stride
    picture.extend(words)


def arrow(picture: DrawList, corners: Sequence[Point], colour: int) -> None:
    """Level and upright strokes through the corners, with the tip at the last."""
    for (x, y), (to_x, to_y) in pairwise(corners):
        picture.rect(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1, colour)
    across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
    for back in range(1, ARROW_HEAD):
        wide, tall = back * abs(down), back * abs(across)
        left, top = to_x - back * across - wide, to_y - back * down - tall
        picture.rect(left, top, 2 * wide + 1, 2 * tall + 1, colour)

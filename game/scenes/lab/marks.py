"""The lab's colours, and the marks that its instruments draw with."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.sim.terrain import Point
from game.ui import style
from game.view.atlas import COLOURS
from game.view.draw import RECT, Box, DrawList

HELD, TAPPED, FORMULA = style.BRIGHT, COLOURS["ice"], COLOURS["pink"]
BODY, FREE, HIT, PUT_BACK = style.TEXT, COLOURS["lime"], COLOURS["red"], style.BRIGHT
ARROW_HEAD = 3
DASH = 3


def figure(number: float) -> str:
    """To a hundredth, with no trailing zeros."""
    return f"{round(number, 2):g}"


def screen(picture: DrawList, box: Box) -> None:
    """The dark face of an instrument."""
    style.rounded(picture, box, style.INK)


def dashes(picture: DrawList, x: int, y: int, width: int, colour: int) -> None:
    for left in range(x, x + width - DASH + 1, 2 * DASH):
        picture.rect(left, y, DASH, 1, colour)


def dots(picture: DrawList, points: Iterable[Point], colour: int, size: int = 1) -> None:
    back = size // 2
    for x, y in points:
        picture.words.fromlist([RECT, x - back, y - back, size, size, colour])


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
    picture.words.fromlist(words)


def arrow(picture: DrawList, corners: Sequence[Point], colour: int) -> None:
    """Level and upright strokes through the corners, with the tip at the last."""
    for (x, y), (to_x, to_y) in pairwise(corners):
        picture.rect(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1, colour)
    across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
    for back in range(1, ARROW_HEAD):
        wide, tall = back * abs(down), back * abs(across)
        left, top = to_x - back * across - wide, to_y - back * down - tall
        picture.rect(left, top, 2 * wide + 1, 2 * tall + 1, colour)

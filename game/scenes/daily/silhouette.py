"""A level's shape in a small picture, which shows what kind of day it is and gives little away."""

from itertools import groupby

from game.sim.level import Level
from game.ui import style
from game.view.atlas import COLOURS
from game.view.backdrop import draw_backdrop
from game.view.draw import Box, Stamp

_GLYPHS = {
    "night": "#",
    "cream": "=%I<>H7",
    "red": "^V[]RB",
    "lime": "J+",
    "sky": "A",
    "yellow": "YLK",
}
_COLOURS = {glyph: COLOURS[name] for name, glyphs in _GLYPHS.items() for glyph in glyphs}
_MARKS = {"P": "yellow", "@": "pink", "F": "white"}


def _colour(glyph: str, above: str) -> int | None:
    """The ground has a light top, which parts it from the hills behind."""
    return COLOURS["cloud"] if glyph == "#" != above else _COLOURS.get(glyph)


def silhouette(level: Level, width: int, height: int) -> Stamp:
    """It stands on the picture's bottom edge, and keeps its proportions."""
    stamp = Stamp(width, height)
    view = Box(0, 0, width, height)
    draw_backdrop(stamp, level.theme, view, height, 0, False, level.time_of_day, False)
    scale = min(width / level.width, height / level.height)
    across, down = int(level.width * scale), int(level.height * scale)
    left, top = (width - across) // 2, height - down
    # Past its sides the level's edges go on.
    columns = [min(max(0, int((x - left) / scale)), level.width - 1) for x in range(width)]
    row = level.rows[0]
    for y in range(down):
        above, row, x = row, level.rows[int(y / scale)], 0
        for colour, run in groupby(_colour(row[column], above[column]) for column in columns):
            length = len(list(run))
            if colour is not None:
                stamp.rect(x, top + y, length, 1, colour)
            x += length
    for glyph, name in _MARKS.items():
        for column, line in level.find(glyph):
            x, y = left + int(column * scale), top + int(line * scale)
            stamp.rect(x - 2, y - 3, 5, 5, style.INK)
            stamp.rect(x - 1, y - 2, 3, 3, COLOURS[name])
    return stamp

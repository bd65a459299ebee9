"""Draws what the game's own terrain view does not: every cell when zoomed out, and at full size
the marks and creatures, which are no part of the terrain.
"""

import re
from functools import cache
from typing import NamedTuple

from game.scenes.editor.plan import Columns, Plan, overlap
from game.scenes.editor.viewport import ZOOMS, Viewport
from game.sim.pieces import BY_CODE, CODE, CREATURE, MARK, PIECES, SHARP, SOLID, TOUCHED
from game.sim.terrain import Cell
from game.view.atlas import COLOURS, SPRITES
from game.view.draw import RECT, STRETCH, DrawList, Stamp

CHUNK_CELLS = {16: (8, 8), 8: (8, 16), 4: (16, 16), 2: (16, 32)}  # across and down, by zoom
SMALLEST_ICON = 8
# Making chunks stops for the frame after this many words. The rest keep their old picture.
WORDS_A_FRAME = 1600
WORDS_A_CHUNK = 200  # what an empty one counts as

GROUND = CODE["ground"]
ICONS = {CODE[piece.name]: SPRITES[f"icon.{piece.name}"][0] for piece in PIECES}
_MARKS = bytes(code for code in ICONS if BY_CODE[code].traits & (CREATURE | MARK))
_ONE_MARK = re.compile(b"[" + re.escape(_MARKS) + b"]")
_RUN = re.compile(rb"([^.])\1*")


class Look(NamedTuple):
    air: str
    earth: str
    turf: str


LOOKS = {
    "meadow": Look("azure", "bark", "grass"),
    "hollow": Look("deep", "slate", "teal"),
    "frost": Look("plum", "navy", "white"),
    "canopy": Look("navy", "bark", "leaf"),
}
_BY_NAME = {"player": "yellow", "flag": "white", "checkpoint": "white", "ice": "ice"}
_BY_TRAIT = {SHARP: "red", CREATURE: "pink", MARK: "lilac", TOUCHED: "lime", SOLID: "gold"}


@cache
def _colour(code: int) -> int:
    piece = BY_CODE[code]
    by_trait = (name for trait, name in _BY_TRAIT.items() if piece.traits & trait)
    return COLOURS[_BY_NAME.get(piece.name) or next(by_trait, "cream")]


class _Chunk(NamedTuple):
    columns: Columns  # the whole of those that it was last found to match
    cells: list[bytes]
    stamp: Stamp | None


class Chunks:
    def __init__(self, zoom: int, theme: str) -> None:
        self._zoom = zoom
        self._earth, self._turf = COLOURS[LOOKS[theme].earth], COLOURS[LOOKS[theme].turf]
        self._chunks: dict[Cell, _Chunk] = {}  # only those last drawn

    def draw(self, picture: DrawList, plan: Plan, viewport: Viewport) -> None:
        """In level pixels. Chunks overhang the window, so clip first."""
        wide, tall = CHUNK_CELLS[self._zoom]
        seen = overlap(viewport.cells(), plan.area)
        tops = range(seen.y // tall * tall, seen.y + seen.height, tall)
        old, self._chunks, budget = self._chunks, {}, WORDS_A_FRAME
        for left in range(seen.x // wide * wide, seen.x + seen.width, wide):
            columns = plan.columns[left : left + wide]
            for top in tops:
                chunk = old.get((left, top))
                if budget > 0 and (chunk is None or chunk.columns != columns):
                    # The row above tells whether ground in the first row is a surface.
                    cells = [(b"." + column)[top : top + tall + 1] for column in columns]
                    if chunk and chunk.cells == cells:
                        chunk = chunk._replace(columns=columns)
                    else:
                        chunk = _Chunk(columns, cells, self._stamp(cells))
                        budget -= WORDS_A_CHUNK + (len(chunk.stamp.words) if chunk.stamp else 0)
                if chunk:
                    self._chunks[left, top] = chunk
                    if chunk.stamp:
                        picture.stamp(chunk.stamp, left * self._zoom, top * self._zoom)

    def _stamp(self, columns: list[bytes]) -> Stamp | None:
        zoom = self._zoom
        words: list[int] = []
        for column, cells in enumerate(columns):
            x = column * zoom
            if zoom == ZOOMS[-1]:
                for mark in _ONE_MARK.finditer(cells, 1):
                    words += (ICONS[mark[0][0]], x, (mark.start() - 1) * zoom)
            else:
                self._add_runs(words, cells, x)
        if not words:
            return None
        stamp = Stamp(len(columns) * zoom, (len(columns[0]) - 1) * zoom)
        stamp.words.fromlist(words)
        return stamp

    def _add_runs(self, words: list[int], cells: bytes, x: int) -> None:
        zoom = self._zoom
        for run in _RUN.finditer(cells, 1):
            first, end = run.span()
            code, y, height = cells[first], (first - 1) * zoom, (end - first) * zoom
            if code == GROUND:
                words += (RECT, x, y, zoom, height, self._earth)
                if cells[first - 1] != GROUND:
                    words += (RECT, x, y, zoom, (zoom + 3) // 4, self._turf)
            elif zoom >= SMALLEST_ICON:
                for down in range(y, y + height, zoom):
                    words += (STRETCH, ICONS[code], x, down, zoom, zoom)
            else:
                words += (RECT, x, y, zoom, height, _colour(code))

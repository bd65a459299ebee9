"""Draws what the game's own terrain view does not: every cell when zoomed out, and at full size
the marks and creatures, which are no part of the terrain.
"""

import re
from functools import partial
from typing import NamedTuple

from game.levels.files.draft import Columns
from game.physics.units import TILE_PIXELS
from game.scenes.editor.model.brushes import BACK
from game.scenes.editor.model.cells import part_of
from game.scenes.editor.view.looks import GROUND, ICONS, colour_of, colours_of, scenery_colour
from game.sim.pieces import BUILT_IN
from game.sim.traits import CREATURE, MARK
from game.view.draw import RECT, STRETCH, Box, DrawList, Stamp
from game.view.stamps import StampCache

CHUNK_CELLS = {16: (8, 8), 8: (8, 16), 4: (16, 16), 2: (16, 32)}  # across and down, by zoom
SMALLEST_ICON = 8
# Making chunks stops for the frame after this many words. The rest keep their old picture.
WORDS_A_FRAME = 1600
WORDS_A_CHUNK = 200  # what an empty one counts as
KEPT_CHUNKS = 600  # more than the largest window holds

_MARKS = bytes(
    code for code in BUILT_IN.by_code if BUILT_IN.by_code[code].traits & (CREATURE | MARK)
)
_ONE_MARK = re.compile(b"[" + re.escape(_MARKS) + b"]")
_RUN = re.compile(rb"([^.])\1*")


class _Chunk(NamedTuple):
    cells: list[bytes]
    stamp: Stamp | None


class Chunks:
    def __init__(self, zoom: int, theme: str, layer: int = 0) -> None:
        self._zoom, self._layer = zoom, layer
        _, self._earth, self._turf = colours_of(theme)
        self._chunks = StampCache[_Chunk](KEPT_CHUNKS)
        self._budget = 0
        self._joined = DrawList()
        self._joined_for: object = None

    def draw(self, picture: DrawList, columns: Columns, cells: Box) -> None:
        """From the level's corner. Chunks overhang the cells, so clip first."""
        wide, tall = CHUNK_CELLS[self._zoom]
        seen = part_of(columns, cells)
        lefts = range(seen.x // wide * wide, seen.right, wide)
        tops = range(seen.y // tall * tall, seen.bottom, tall)
        if self._joined_for != (wanted := (lefts, tops, columns)):
            self._joined, self._budget = DrawList(), WORDS_A_FRAME
            for left in lefts:
                self._add_chunks(columns[left : left + wide], left, tops)
            self._joined_for = wanted if self._budget > 0 else None
        picture.include(self._joined)

    def _add_chunks(self, columns: Columns, left: int, tops: range) -> None:
        for top in tops:
            chunk = self._chunks.peek((left, top))
            if self._budget > 0:
                make = partial(self._make, columns, top, chunk)
                chunk = self._chunks.get((left, top), make, columns)
            if chunk and chunk.stamp:
                self._joined.stamp(chunk.stamp, left * self._zoom, top * self._zoom)

    def _make(self, columns: Columns, top: int, old: _Chunk | None) -> _Chunk:
        # The row above tells whether ground in the first row is a surface.
        end = top + CHUNK_CELLS[self._zoom][1] + 1
        cells = [(b"." + column)[top:end] for column in columns]
        if old and old.cells == cells:
            return old
        stamp = self._stamp(cells)
        self._budget -= WORDS_A_CHUNK + len(stamp or ())
        return _Chunk(cells, stamp)

    def _stamp(self, columns: list[bytes]) -> Stamp | None:
        zoom = self._zoom
        words: list[int] = []
        for column, cells in enumerate(columns):
            x = column * zoom
            if zoom == TILE_PIXELS:
                for mark in _ONE_MARK.finditer(cells, 1):
                    words += (ICONS[mark[0][0]], x, (mark.start() - 1) * zoom)
            else:
                self._add_runs(words, cells, x)
        if not words:
            return None
        stamp = Stamp(len(columns) * zoom, (len(columns[0]) - 1) * zoom)
        stamp.extend(words)
        return stamp

    def _add_runs(self, words: list[int], cells: bytes, x: int) -> None:
        zoom = self._zoom
        for run in _RUN.finditer(cells, 1):
            first, end = run.span()
            code, y, height = cells[first], (first - 1) * zoom, (end - first) * zoom
            if self._layer:
                words += (RECT, x, y, zoom, height, scenery_colour(code | BACK))
            elif code == GROUND:
                words += (RECT, x, y, zoom, height, self._earth)
                if cells[first - 1] != GROUND:
                    words += (RECT, x, y, zoom, (zoom + 3) // 4, self._turf)
            elif zoom >= SMALLEST_ICON:
                for down in range(y, y + height, zoom):
                    words += (STRETCH, ICONS[code], x, down, zoom, zoom)
            else:
                words += (RECT, x, y, zoom, height, colour_of(code))

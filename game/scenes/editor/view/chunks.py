"""Draws what the game's own terrain view does not: every cell when zoomed out, and at full size
the marks and creatures, which are no part of the terrain.
"""

import re

from game.levels.files.draft import Columns
from game.physics.units import TILE_PIXELS
from game.scenes.editor.model.brushes import BACK
from game.scenes.editor.model.cells import part_of
from game.scenes.editor.view.looks import GROUND, ThemeColours, colour_of, icons_of, scenery_colour
from game.sim.registry import Registry
from game.sim.traits import CREATURE, MARK
from game.view.chunks import ChunkCache, chunks_over
from game.view.draw import RECT, STRETCH, Box, DrawList, Stamp

CHUNK_CELLS = {16: (8, 8), 8: (8, 16), 4: (16, 16), 2: (16, 32)}  # across and down, by zoom
SMALLEST_ICON = 8
# Making chunks stops for the frame after this many words. The rest keep their old picture.
WORDS_A_FRAME = 1600
WORDS_A_CHUNK = 200  # what an empty one counts as
KEPT_CHUNKS = 600  # more than the largest window holds

_RUN = re.compile(rb"([^.])\1*")


class Chunks:
    def __init__(
        self, registry: Registry, zoom: int, colours: ThemeColours, layer: int = 0
    ) -> None:
        self._registry, self._zoom, self._layer = registry, zoom, layer
        self._icons = icons_of(registry)
        marks = (code for code, it in registry.by_code.items() if it.traits & (CREATURE | MARK))
        self._one_mark = re.compile(b"[" + re.escape(bytes(marks)) + b"]")
        _, self._earth, self._turf = colours
        self._chunks = ChunkCache[list[bytes], Stamp | None](KEPT_CHUNKS)
        self._budget = 0
        self._joined = DrawList()
        self._joined_for: object = None

    def draw(self, picture: DrawList, columns: Columns, cells: Box) -> None:
        """From the level's corner. Chunks overhang the cells, so clip first."""
        wide, tall = CHUNK_CELLS[self._zoom]
        acrosses, downs = chunks_over(part_of(columns, cells), wide, tall)
        if self._joined_for != (wanted := (acrosses, downs, columns)):
            self._joined, self._budget = DrawList(), WORDS_A_FRAME
            for across in acrosses:
                left = across * wide
                own_columns = columns[left : left + wide]
                for down in downs:
                    if stamp := self._chunk(own_columns, left, down * tall):
                        self._joined.stamp(stamp, left * self._zoom, down * tall * self._zoom)
            self._joined_for = wanted if self._budget > 0 else None
        picture.include(self._joined)

    def _chunk(self, columns: Columns, left: int, top: int) -> Stamp | None:
        if self._budget <= 0:
            return self._chunks.peek((left, top))

        def read() -> list[bytes]:
            # The row above tells whether ground in the first row is a surface.
            end = top + CHUNK_CELLS[self._zoom][1] + 1
            return [(b"." + column)[top:end] for column in columns]

        return self._chunks.get((left, top), columns, read, self._stamp)

    def _stamp(self, columns: list[bytes]) -> Stamp | None:
        zoom = self._zoom
        words: list[int] = []
        for column, cells in enumerate(columns):
            x = column * zoom
            if zoom == TILE_PIXELS:
                for mark in self._one_mark.finditer(cells, 1):
                    words += (self._icons[mark[0][0]], x, (mark.start() - 1) * zoom)
            else:
                self._add_runs(words, cells, x)
        self._budget -= WORDS_A_CHUNK + len(words)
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
                    words += (STRETCH, self._icons[code], x, down, zoom, zoom)
            else:
                words += (RECT, x, y, zoom, height, colour_of(self._registry, code))

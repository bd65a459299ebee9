"""Draws the cells of a level, at a cost that depends on the window and never on the level.

The level is cut into chunks. A chunk's still cells are one stamp, which the host paints once,
and its lively cells are drawn over it each frame. A chunk is made again when its cells change.
Those that the window is heading for are made beforehand, one in each frame.
"""

from array import array
from itertools import product
from typing import NamedTuple

from game.sim.pieces import BY_CODE, CODE, SHARP, SOLID
from game.sim.terrain import EMPTY, Cell, Terrain
from game.sim.units import TILE_PIXELS as TILE
from game.sim.world import BEAT_TICKS
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import HEIGHT, WIDTH, DrawList, Stamp
from game.view.tiles import GROUND, MARGIN, OUTLINE, Tiles

CHUNK_COLUMNS, CHUNK_ROWS = 4, 8
CHUNK_WIDTH, CHUNK_HEIGHT = CHUNK_COLUMNS * TILE, CHUNK_ROWS * TILE
CHUNKS_AHEAD = 2  # at most
KEPT_CHUNKS = 128  # about five stages' worth
HAZARD_OUTLINE = COLOURS["yellow"]
FRAME_TICKS = 8
QUICK_FRAME_TICKS = 4
WARNING_TICKS = 36  # before a switch, the blocks that are about to vanish flicker
FLICKER_TICKS, FLICKER_OFF_TICKS = 12, 4

_GROUND_ONLY = bytes(code if code == GROUND else EMPTY for code in range(256))


def _codes(names: str) -> frozenset[int]:
    return frozenset(CODE[name] for name in names.split())


_STILL = _codes("ice lock crumble fallen ferry lift spikes thorns")
_QUICK = _codes("belt_left belt_right cracked")
_SWITCHED = _codes("sun_block moon_block")
_LIVELY = (
    _QUICK
    | _SWITCHED
    | _codes("flag checkpoint spring gem berry key feather shell")
    | _codes("block feather_block shell_block spent_block brick")
)
_FRAMES = {code: SPRITES[f"piece.{BY_CODE[code].name}"] for code in _STILL | _LIVELY}
_OFF = {code: SPRITES[f"piece.{BY_CODE[code].name}.off"][0] for code in _SWITCHED}

_BLOCK_OUTLINE = Stamp(TILE, TILE)
_BLOCK_OUTLINE.outline(0, 0, TILE, TILE, OUTLINE)


class Lively(NamedTuple):
    code: int
    cell: Cell
    x: int
    y: int


class Chunk(NamedTuple):
    columns: list[bytes]  # the level's columns, when the chunk was last found to match them
    patch: list[bytes]
    stamp: Stamp | None  # None if there is nothing to draw
    lively: list[Lively]


class Sight(NamedTuple):
    """The chunks under the window, joined up. It stays the same for many frames on end."""

    acrosses: range
    downs: range
    columns: list[bytes]
    stamps: "array[int]"
    lively: list[Lively]
    codes: set[int]  # of the lively cells


class TerrainView:
    def __init__(self, theme: str, high_contrast: bool = False) -> None:
        # Cells to show, for now, as another frame and some pixels lower: a bumped block, say.
        self.poses: dict[Cell, tuple[int, int]] = {}
        self._tiles = Tiles(theme, high_contrast)
        self._high_contrast = high_contrast
        self._chunks: dict[Cell, Chunk] = {}  # the longest unused comes first
        self._size = (0, 0)
        self._sight: Sight | None = None
        self._ahead: list[Cell] = []  # chunks still to make

    def draw(
        self,
        picture: DrawList,
        terrain: Terrain,
        left: int,
        top: int,
        tick: int,
        width: int = WIDTH,
        height: int = HEIGHT,
    ) -> None:
        """Draw a window of the level, in level pixels. Chunks overhang it, so clip first.

        `tick` is the world's own, since the switched blocks warn of its beat.
        """
        if self._size != (terrain.width, terrain.height):
            self._size = (terrain.width, terrain.height)
            self._chunks.clear()
            self._sight, self._ahead = None, []
        acrosses = range(left // CHUNK_WIDTH, (left + width - 1) // CHUNK_WIDTH + 1)
        # A flag is taller than its cell, so look one row below the window.
        downs = range(max(0, top // CHUNK_HEIGHT), (top + height + TILE - 1) // CHUNK_HEIGHT + 1)
        columns, sight = _columns(terrain, acrosses.start, acrosses.stop), self._sight
        if not sight or (sight.acrosses, sight.downs, sight.columns) != (acrosses, downs, columns):
            if sight and (sight.acrosses, sight.downs) != (acrosses, downs):
                coming = product(_onward(sight.acrosses, acrosses), _onward(sight.downs, downs))
                self._ahead = [at for at in coming if at not in self._chunks and at[1] >= 0]
            self._sight = sight = self._look(terrain, acrosses, downs, columns)
        elif self._ahead:
            across, down = self._ahead.pop()
            self._chunk(terrain, _columns(terrain, across, across + 1), across, down)
        picture.words.extend(sight.stamps)
        if sight.lively:
            self._draw_lively(picture, terrain, sight, tick)

    def _look(self, terrain: Terrain, acrosses: range, downs: range, columns: list[bytes]) -> Sight:
        stamps = DrawList()
        blank = len(stamps.words)
        lively: list[Lively] = []
        for across in acrosses:
            own_columns = _columns(terrain, across, across + 1)
            for down in downs:
                chunk = self._chunk(terrain, own_columns, across, down)
                if chunk.stamp:
                    stamps.stamp(chunk.stamp, across * CHUNK_WIDTH, down * CHUNK_HEIGHT)
                lively += chunk.lively
        codes = {each.code for each in lively}
        return Sight(acrosses, downs, columns, stamps.words[blank:], lively, codes)

    def _chunk(self, terrain: Terrain, columns: list[bytes], across: int, down: int) -> Chunk:
        column, row = across * CHUNK_COLUMNS, down * CHUNK_ROWS
        chunk = self._chunks.pop((across, down), None)
        # The terrain replaces a column to change it, so equal columns are mostly identical.
        if chunk is None or chunk.columns != columns:
            patch = _patch(terrain, columns, column, row)
            if chunk and chunk.patch == patch:
                chunk = chunk._replace(columns=columns)
            else:
                chunk = self._make_chunk(columns, patch, column, row)
            if len(self._chunks) >= KEPT_CHUNKS:
                del self._chunks[next(iter(self._chunks))]
        self._chunks[across, down] = chunk
        return chunk

    def _make_chunk(self, columns: list[bytes], patch: list[bytes], left: int, top: int) -> Chunk:
        stamp = Stamp(CHUNK_WIDTH, CHUNK_HEIGHT)
        blank = len(stamp.words)
        self._tiles.lay(stamp, patch, left, top)
        lively = []
        for x, cells in enumerate(patch[MARGIN:-MARGIN]):
            if _FRAMES.keys().isdisjoint(cells):
                continue
            for y, code in enumerate(cells[MARGIN:-MARGIN]):
                if code not in _FRAMES:
                    continue
                frame, cell = _FRAMES[code][0], (left + x, top + y)
                # An outline would be cut off at the stamp's edge.
                if code in _STILL and not self._high_contrast:
                    stamp.sprite(frame, x * TILE, y * TILE)
                else:
                    foot = (cell[1] + 1) * TILE
                    lively.append(Lively(code, cell, cell[0] * TILE, foot - size(frame)[1]))
        return Chunk(columns, patch, stamp if len(stamp.words) > blank else None, lively)

    def _draw_lively(self, picture: DrawList, terrain: Terrain, sight: Sight, tick: int) -> None:
        showing = {code: _frame(terrain, code, tick) for code in sight.codes}
        lively, poses = sight.lively, self.poses
        words: list[int] = []
        for code, cell, x, y in lively:
            if cell in poses:
                frame, drop = poses[cell]
                words += (frame, x, y + drop)
            else:
                words += (showing[code], x, y)
        if self._high_contrast:
            _outline_hazards(picture, lively, showing)
        picture.words.fromlist(words)
        if self._high_contrast:
            for code, _, x, y in lively:
                if terrain.traits[code] & SOLID:
                    picture.stamp(_BLOCK_OUTLINE, x, y)


def _onward(before: range, now: range) -> range:
    """Where a span of chunks will be if each end moves again as it just did."""
    start, stop = (
        end + max(-CHUNKS_AHEAD, min(end - was, CHUNKS_AHEAD))
        for was, end in ((before.start, now.start), (before.stop, now.stop))
    )
    return range(start, stop)


def _columns(terrain: Terrain, first_chunk: int, end_chunk: int) -> list[bytes]:
    """The columns that some chunks depend on. Past a side, the last column repeats."""
    first, end = first_chunk * CHUNK_COLUMNS - MARGIN, end_chunk * CHUNK_COLUMNS + MARGIN
    columns, width = terrain.columns, terrain.width
    before, after = min(end, 0) - first, end - max(first, width)
    inside = columns[max(first, 0) : max(min(end, width), 0)]
    return [columns[0]] * before + inside + [columns[width - 1]] * after


def _patch(terrain: Terrain, columns: list[bytes], left: int, top: int) -> list[bytes]:
    """A chunk's cells with their margin. Ground, and nothing else, runs on past the level."""
    first, end, height = top - MARGIN, top + CHUNK_ROWS + MARGIN, terrain.height
    # Ground in the top row is a ceiling, unless the level is so low that sky shows above it.
    roofed = height * TILE >= HEIGHT
    patch = []
    for x, column in enumerate(columns, left - MARGIN):
        cells = column[max(0, first) : min(end, height)]
        if first < 0:
            above = column[:1].translate(_GROUND_ONLY) if roofed else bytes([EMPTY])
            cells = above * MARGIN + cells
        if end > height:
            cells = cells.ljust(end - first, column[height - 1 : height].translate(_GROUND_ONLY))
        patch.append(cells if 0 <= x < terrain.width else cells.translate(_GROUND_ONLY))
    return patch


def _frame(terrain: Terrain, code: int, tick: int) -> int:
    if code in _SWITCHED:
        ticks_left = BEAT_TICKS - tick % BEAT_TICKS
        flickering = ticks_left < WARNING_TICKS and ticks_left % FLICKER_TICKS < FLICKER_OFF_TICKS
        if flickering or not terrain.traits[code] & SOLID:
            return _OFF[code]
    frames = _FRAMES[code]
    return frames[tick // (QUICK_FRAME_TICKS if code in _QUICK else FRAME_TICKS) % len(frames)]


def _outline_hazards(picture: DrawList, lively: list[Lively], showing: dict[int, int]) -> None:
    picture.ink(HAZARD_OUTLINE)
    for code, _, x, y in lively:
        if BY_CODE[code].traits & SHARP:
            frame = showing[code]
            picture.words.fromlist(
                [frame, x - 1, y, frame, x + 1, y, frame, x, y - 1, frame, x, y + 1]
            )
    picture.ink()

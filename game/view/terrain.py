"""Draws the cells of a level, at a cost that depends on the view and never on the level.

The level is cut into chunks. A chunk's still cells are one stamp, which the host paints once,
and its animated cells are drawn over it each frame. A chunk is made again when its cells change.
Those that the view is near, or heading for, are made beforehand, one in each frame.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from operator import ne
from typing import NamedTuple

from game.physics.grid import SOLID, Cell
from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import EMPTY
from game.sim.terrain import Terrain
from game.sim.traits import SHARP
from game.view.air import AirView
from game.view.atlas import COLOURS
from game.view.back import BackView
from game.view.cells import cell_sprites, corner_in_cell
from game.view.chunks import ChunkCache, chunks_over
from game.view.clouds import CLOUD, CloudChunk, Hollow
from game.view.draw import Box, DrawList, Stamp
from game.view.marks import lay_marks
from game.view.tiles import GROUND, MARGIN, OUTLINE, Tiles, scatter
from game.view.waterfalls import WATERFALL, Water, water_in
from game.view.wood import BOUGH, lay_boughs

CHUNK_COLUMNS, CHUNK_ROWS = 4, 8
CHUNK_WIDTH, CHUNK_HEIGHT = CHUNK_COLUMNS * TILE, CHUNK_ROWS * TILE
CHUNKS_AHEAD = 2  # at most
NEAR = 2 * TILE  # px from the view, within which a chunk is made whichever way the view is going
KEPT_CHUNKS = 192  # more than the largest view and what lies ahead of it
HAZARD_OUTLINE = COLOURS["yellow"]

_GROUND_ONLY = bytes(code if code == GROUND else EMPTY for code in range(256))
_RUNS_ON_DOWN = bytes(code if code in (GROUND, WATERFALL) else EMPTY for code in range(256))

_BLOCK_OUTLINE = Stamp(TILE, TILE)
_BLOCK_OUTLINE.outline(0, 0, TILE, TILE, OUTLINE)


class AnimatedCell(NamedTuple):
    code: int
    cell: Cell
    x: int
    y: int


class Chunk(NamedTuple):
    stamp: Stamp | None  # None if there is nothing to draw
    animated: list[AnimatedCell]
    cloud: CloudChunk | None
    water: Water | None


class VisibleChunks(NamedTuple):
    """The chunks in view, joined up. They stay the same for many frames on end."""

    acrosses: range
    downs: range
    columns: list[bytes]
    stamps: DrawList
    animated: list[AnimatedCell]
    codes: set[int]  # of the animated cells
    clouds: list[CloudChunk]
    water: Water


class TerrainView:
    def __init__(
        self, theme: str, high_contrast: bool = False, walled: bool = False, time_of_day: str = ""
    ) -> None:
        """Ground runs on past the level's bottom and sides.

        If it is `walled`, all that the bird cannot reach is shown as rock: past the sides, and
        above a top row that has no way through. If not, as in the editor, no secret is hidden.
        """
        # Cells to show, for now, as another frame and some pixels lower: a bumped block, say.
        self.poses: dict[Cell, tuple[int, int]] = {}
        self.signals: dict[int, int] = {}  # another frame for every cell of a code
        self.hollow: Hollow | None = None  # in a cloud
        self._cloud_tones = "high contrast" if high_contrast else time_of_day or "day"
        self.air = AirView(theme, high_contrast, plan=not walled)
        # The level's columns as it starts, if things may be taken out of its air.
        self.first_columns: list[bytes] | None = None
        self._theme, self._time_of_day = theme, time_of_day
        self._tiles = Tiles(theme, high_contrast, time_of_day)
        self.back: tuple[str, ...] = ()  # the level's back map
        self._back = BackView(theme, high_contrast, time_of_day)
        self._high_contrast, self._walled = high_contrast, walled
        self._made_for: object = None
        self._visible: VisibleChunks | None = None
        self._ahead: list[Cell] = []  # chunks still to make
        self._near: object = None  # the chunks in or near the view, when that list was made
        # If so, a change across most of the view is made half in this frame and half in the next.
        self.may_lag = False
        self._lagging = range(0)  # the columns of chunks that show an old picture

    def draw(self, picture: DrawList, terrain: Terrain, view: Box, tick: int) -> None:
        """Draw part of the level, in the level's pixels. Chunks overhang it."""
        self._start_on(terrain)
        acrosses, downs = _chunks_seen(view)
        columns, shown = _columns(terrain, acrosses.start, acrosses.stop), self._visible
        has_time = False  # for the back map, in a frame that makes no chunk of terrain
        if not shown or (shown.acrosses, shown.downs, shown.columns) != (acrosses, downs, columns):
            if shown and (shown.acrosses, shown.downs) != (acrosses, downs):
                coming = product(
                    _predicted(shown.acrosses, acrosses), _predicted(shown.downs, downs)
                )
                self._ahead, self._near = [at for at in coming if at not in self._chunks], None
            self._lagging = self._choose_lagging(acrosses, columns)
            self._visible = shown = self._join(terrain, acrosses, downs, columns)
        elif self._lagging:
            self._lagging = range(0)
            self._visible = shown = self._join(terrain, acrosses, downs, columns)
        elif self._near != (near := _chunks_seen(view.inset(-NEAR))):
            self._near = near
            missing = (at for at in product(*near) if at not in self._chunks)
            self._ahead = list(dict.fromkeys((*self._ahead, *missing)))
        elif self._ahead:
            for stamp in self._stamps_of(terrain, *self._ahead.pop()):
                picture.prepare(stamp)
        else:
            has_time = True
        if self.back:
            self._back.draw(picture, self.back, view, has_time)
        level = Box(0, 0, terrain.width, terrain.height)
        self.air.draw(picture, self.first_columns or terrain.columns, level, view, tick)
        if shown.water.streams:
            shown.water.draw_streams(picture, 0 if self.air.still else tick, self._high_contrast)
        for cloud in shown.clouds:
            picture.stamp(*cloud.placed(self.hollow))
        picture.include(shown.stamps)
        if shown.water.foam:
            shown.water.draw_foam(picture, 0 if self.air.still else tick)
        if shown.animated:
            self._draw_animated(picture, terrain, shown, tick)

    def stamps_in(self, terrain: Terrain, view: Box) -> Iterator[Stamp]:
        """Makes what `draw` will need for a view, a chunk at a time."""
        self._start_on(terrain)
        for across, down in product(*_chunks_seen(view)):
            yield from self._stamps_of(terrain, across, down)
        if self.back:
            yield from self._back.stamps_in(self.back, view)
        level = Box(0, 0, terrain.width, terrain.height)
        yield from self.air.stamps_in(self.first_columns or terrain.columns, level, view)

    def filled_in(
        self, terrain: Terrain, area: Box, hollow: Iterable[Cell], shown: Iterable[Cell]
    ) -> Stamp:
        """The ground in the `shown` cells of an area, as it would look with a hollow filled in."""
        filled = terrain.changed(list(hollow), "ground")
        patch = self._patch(filled, _columns_round(filled, area.x, area.right), area)
        stamp = Stamp(area.width * TILE, area.height * TILE)
        self._tiles.lay_ground(stamp, patch, area.x, area.y, shown)
        lay_marks(stamp, patch, area.x, area.y, plan=False)
        return stamp

    def _start_on(self, terrain: Terrain) -> None:
        if self._made_for == (wanted := (terrain.width, terrain.height, terrain.registry)):
            return
        self._made_for = wanted
        self._cells = cell_sprites(terrain.registry)
        self._frames = self._cells.frames_in(self._theme)
        self._chunks = ChunkCache[list[bytes], Chunk](KEPT_CHUNKS)
        self._visible, self._ahead = None, []
        top_row = (column[0] for column in terrain.columns[: terrain.width])
        self._roofed = self._walled and all(code == GROUND for code in top_row)

    def _choose_lagging(self, acrosses: range, columns: list[bytes]) -> range:
        """The halves take turns, so neither is ever more than one frame behind."""
        shown = self._visible
        if not (self.may_lag and shown and shown.acrosses == acrosses):
            return range(0)
        if 2 * sum(map(ne, columns, shown.columns)) <= len(columns):
            return range(0)
        left, right = acrosses[: len(acrosses) // 2], acrosses[len(acrosses) // 2 :]
        return left if self._lagging == right else right

    def _join(
        self, terrain: Terrain, acrosses: range, downs: range, columns: list[bytes]
    ) -> VisibleChunks:
        stamps = DrawList()
        animated: list[AnimatedCell] = []
        clouds, water = [], Water()
        for across in acrosses:
            own_columns = _columns(terrain, across, across + 1)
            for down in downs:
                old = self._chunks.peek((across, down)) if across in self._lagging else None
                chunk = old or self._chunk(terrain, own_columns, across, down)
                if chunk.stamp is not None:
                    stamps.stamp(chunk.stamp, across * CHUNK_WIDTH, down * CHUNK_HEIGHT)
                animated += chunk.animated
                if chunk.cloud:
                    clouds.append(chunk.cloud)
                if chunk.water:
                    water.add(chunk.water)
        codes = {each.code for each in animated}
        return VisibleChunks(acrosses, downs, columns, stamps, animated, codes, clouds, water)

    def _stamps_of(self, terrain: Terrain, across: int, down: int) -> list[Stamp]:
        chunk = self._chunk(terrain, _columns(terrain, across, across + 1), across, down)
        cloud = [chunk.cloud.placed(None)[0]] if chunk.cloud else []
        return cloud if chunk.stamp is None else [chunk.stamp, *cloud]

    def _chunk(self, terrain: Terrain, columns: list[bytes], across: int, down: int) -> Chunk:
        left, top = across * CHUNK_COLUMNS, down * CHUNK_ROWS
        read = partial(self._patch, terrain, columns, Box(left, top, CHUNK_COLUMNS, CHUNK_ROWS))
        paint = partial(self._make_chunk, left=left, top=top)
        # The terrain replaces a column to change it, so equal columns are mostly identical.
        return self._chunks.get((across, down), columns, read, paint)

    def _patch(self, terrain: Terrain, columns: list[bytes], area: Box) -> list[bytes]:
        """An area's cells with their margin. Ground runs on past the level, and water below it."""
        first, end, height = area.y - MARGIN, area.bottom + MARGIN, terrain.height
        if first >= 0 and end <= height and MARGIN <= area.x <= terrain.width - area.width - MARGIN:
            return [column[first:end] for column in columns]
        patch = []
        for x, column in enumerate(columns, area.x - MARGIN):
            # A column's last cell is what lies just over the level.
            above = bytes([GROUND if self._roofed else column[-1]]) * (min(end, 0) - first)
            cells = above + column[max(0, first) : max(0, min(end, height))]
            if end > height:
                cells = cells.ljust(
                    end - first, column[height - 1 : height].translate(_RUNS_ON_DOWN)
                )
            if not 0 <= x < terrain.width:
                cells = (
                    bytes([GROUND]) * len(cells) if self._walled else cells.translate(_GROUND_ONLY)
                )
            patch.append(cells)
        return patch

    def _make_chunk(self, patch: list[bytes], left: int, top: int) -> Chunk:
        stamp = Stamp(CHUNK_WIDTH, CHUNK_HEIGHT)
        codes = b"".join(patch)
        if BOUGH in codes:
            lay_boughs(stamp, patch, (left, top), self._time_of_day, self._high_contrast)
        self._tiles.lay(stamp, patch, left, top, self._cells.one_way)
        lay_marks(stamp, patch, left, top, plan=not self._walled)
        animated = []
        for x, cells in enumerate(patch[MARGIN:-MARGIN]):
            if self._frames.keys().isdisjoint(cells):
                continue
            for y, code in enumerate(cells[MARGIN:-MARGIN]):
                if code not in self._frames:
                    continue
                frames, cell = self._frames[code], (left + x, top + y)
                # An outline would be cut off at the stamp's edge.
                if code in self._cells.still and not self._high_contrast:
                    frame = frames[scatter(*cell) % len(frames)]
                    stamp.sprite(frame, *corner_in_cell(frame, x, y))
                else:
                    animated.append(AnimatedCell(code, cell, *corner_in_cell(frames[0], *cell)))
        area = Box(left, top, CHUNK_COLUMNS, CHUNK_ROWS)
        cloud = CloudChunk(patch, area, self._cloud_tones) if CLOUD in codes else None
        water = water_in(patch, area) if WATERFALL in codes else None
        return Chunk(stamp if len(stamp) else None, animated, cloud, water)

    def _draw_animated(
        self, picture: DrawList, terrain: Terrain, shown: VisibleChunks, tick: int
    ) -> None:
        showing = {
            code: self._cells.frame_at(terrain, code, self._frames[code], tick)
            for code in shown.codes
        } | self.signals
        animated, poses = shown.animated, self.poses
        words: list[int] = []
        for code, cell, x, y in animated:
            if cell in poses:
                frame, drop = poses[cell]
                words += (frame, x, y + drop)
            else:
                words += (showing[code], x, y)
        if self._high_contrast:
            _outline_hazards(picture, terrain, animated, showing)
        picture.extend(words)
        if self._high_contrast:
            for code, _, x, y in animated:
                if terrain.traits[code] & SOLID:
                    picture.stamp(_BLOCK_OUTLINE, x, y)


def _chunks_seen(view: Box) -> tuple[range, range]:
    """A flag is taller than its cell, so this looks one row below the view."""
    reach = Box(view.x, view.y, view.width, view.height + TILE)
    return chunks_over(reach, CHUNK_WIDTH, CHUNK_HEIGHT)


def _predicted(before: range, now: range) -> range:
    """Where a span of chunks will be if each end moves again as it just did."""
    start, stop = (
        end + max(-CHUNKS_AHEAD, min(end - was, CHUNKS_AHEAD))
        for was, end in ((before.start, now.start), (before.stop, now.stop))
    )
    return range(start, stop)


def _columns(terrain: Terrain, first_chunk: int, end_chunk: int) -> list[bytes]:
    """The columns that some chunks depend on."""
    return _columns_round(terrain, first_chunk * CHUNK_COLUMNS, end_chunk * CHUNK_COLUMNS)


def _columns_round(terrain: Terrain, first: int, end: int) -> list[bytes]:
    """Some columns with their margin. Past a side, the last column repeats."""
    first, end = first - MARGIN, end + MARGIN
    columns, width = terrain.columns, terrain.width
    before, after = min(end, 0) - first, end - max(first, width)
    inside = columns[max(first, 0) : max(min(end, width), 0)]
    return [columns[0]] * before + inside + [columns[width - 1]] * after


def _outline_hazards(
    picture: DrawList, terrain: Terrain, animated: list[AnimatedCell], showing: dict[int, int]
) -> None:
    picture.ink(HAZARD_OUTLINE)
    for code, _, x, y in animated:
        if terrain.traits[code] & SHARP:
            frame = showing[code]
            picture.extend([frame, x - 1, y, frame, x + 1, y, frame, x, y - 1, frame, x, y + 1])
    picture.ink()

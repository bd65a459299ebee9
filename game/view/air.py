"""Draws winds and updrafts: still streamlines, with gusts and carried things moving along them.

The streamlines are stamps. They alone show where the air is and which way it blows, since each
starts as a dotted tail and the last of a lane ends in a curl.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from game.physics.units import TILE_PIXELS as TILE
from game.view.air_lanes import FILL_REACH, UPDRAFT, WAYS, WIND_RIGHT, Lane, lanes_in
from game.view.atlas import SPRITES
from game.view.chunks import ChunkCache, chunks_over
from game.view.draw import OPAQUE, Box, DrawList, Stamp
from game.view.joins import GUST_GROWTH, GUST_SIZES, LONGEST_STREAMLINE, STREAMLINE_TAKES
from game.view.tiles import scatter

CHUNK = 8  # cells each way
KEPT_CHUNKS = 128  # more than the largest view and a ring round it
VEIL_OPACITY, LINE_OPACITY = 52, 190
STREAMLINE = LONGEST_STREAMLINE - 2  # cells; one takes in a single cell left over at either end
LINES = ("curl", "line", "line", "")  # within a lane; some streamlines are only a veil
SLIPS = (0, -5, 3, -2, 5, -4, 2)  # px that each lane is moved along, so that no edge is straight
SPACING = 104  # px between the moving things of a lane
GUST_SPEEDS, CARRIED_SPEEDS = (10, 12, 14), (5, 6, 7)  # in quarters of a pixel a tick
CARRIED_SIZE = 8  # px each way
SWAY = (4, 5, 6, 7, 7, 8, 8, 8, 7, 7, 6, 5, 4, 3, 2, 1, 1, 0, 0, 0, 1, 1, 2, 3)  # px across a lane
SWAY_STEP, TUMBLE_STEP = 3, 9  # px travelled for each step of the sway, and each frame


class Stream(NamedTuple):
    """What moves along one lane. Lengths are in pixels."""

    frames: list[int]
    carried: bool  # if not, it is gusts
    rises: bool
    line: int
    start: int
    end: int
    phase: int
    speed: int  # negative towards the top or the left


class AirView:
    def __init__(self, theme: str, high_contrast: bool, plan: bool = False) -> None:
        """On a `plan` of the level, each lane is plain to see and keeps exactly to its cells."""
        self._plan = plan
        self.still = False  # for reduced motion
        self._carried, self._high_contrast = SPRITES[f"{theme}.carried"], high_contrast
        self._chunks = ChunkCache[list[Lane], Stamp](KEPT_CHUNKS)
        self._shown: object = None
        self._stamps = DrawList()
        self._streams: list[Stream] = []
        self._ahead: list[Box] = []  # chunks round the view, to make one in each frame

    def draw(
        self, picture: DrawList, columns: list[bytes], level: Box, view: Box, tick: int
    ) -> None:
        """`columns` holds the codes of the cells in `level`. The view is in pixels."""
        area = _area_seen(view)
        if self._shown != (shown := (area, level, _columns_near(columns, area))):
            self._shown = shown
            self._join(columns, level, area)
        elif self._ahead and len(stamp := self._chunk(columns, level, self._ahead.pop())):
            picture.prepare(stamp)
        if self._streams:
            picture.include(self._stamps)
            if not self.still:
                picture.extend(_moving_words(self._streams, tick))

    def stamps_in(self, columns: list[bytes], level: Box, view: Box) -> Iterator[Stamp]:
        area = _area_seen(view)
        for chunk in _chunks_with(lanes_in(columns, level, area.inset(-1)), area):
            yield self._chunk(columns, level, chunk)

    def _join(self, columns: list[bytes], level: Box, area: Box) -> None:
        lanes = lanes_in(columns, level, area.inset(-1))
        self._streams = [self._stream(lane) for lane in lanes]
        self._stamps, self._ahead = DrawList(), []
        if self._streams:
            for chunk in _chunks_with(lanes, area):
                if len(stamp := self._chunk(columns, level, chunk)):
                    self._stamps.stamp(stamp, chunk.x * TILE, chunk.y * TILE)
            self._ahead = [it for it in _chunks_of(area.inset(-CHUNK)) if it not in self._chunks]

    def _stream(self, lane: Lane) -> Stream:
        noise = scatter(lane.line, lane.code)
        carried = lane.line % 2 == 0 and not self._high_contrast
        speeds = CARRIED_SPEEDS if carried else GUST_SPEEDS
        return Stream(
            self._carried if carried else SPRITES[f"air.{WAYS[lane.code]}.gust"],
            carried,
            lane.code == UPDRAFT,
            lane.line * TILE,
            lane.first * TILE,
            lane.end * TILE,
            phase=noise,
            speed=speeds[noise % len(speeds)] * (1 if lane.code == WIND_RIGHT else -1),
        )

    def _chunk(self, columns: list[bytes], level: Box, chunk: Box) -> Stamp:
        source = level, _columns_near(columns, chunk)
        read = partial(lanes_in, columns, level, chunk.inset(-LONGEST_STREAMLINE))
        return self._chunks.get(chunk, source, read, partial(self._make, chunk=chunk))

    def _make(self, lanes: list[Lane], chunk: Box) -> Stamp:
        stamp, veils, lines = Stamp(CHUNK * TILE, CHUNK * TILE), DrawList(), DrawList()
        for lane in lanes:
            name, slip = WAYS[lane.code], 0 if self._plan else SLIPS[lane.line % len(SLIPS)]
            across, down = (0, slip) if lane.code == UPDRAFT else (slip, 0)
            streamlines = _streamlines(lane)
            for number, cells in enumerate(streamlines):
                if 0 in cells.intersection(chunk.inset(-1))[2:]:
                    continue
                noise, take = divmod(scatter(cells.x, cells.y), STREAMLINE_TAKES)
                frame = (max(cells.width, cells.height) - 1) * STREAMLINE_TAKES + take
                x, y = (cells.x - chunk.x) * TILE + across, (cells.y - chunk.y) * TILE + down
                veils.sprite(SPRITES[f"air.{name}.veil"][frame], x, y)
                if part := self._line(number, len(streamlines), noise):
                    lines.sprite(SPRITES[f"air.{name}.{part}"][frame], x, y)
        if len(veils):
            stamp.alpha(VEIL_OPACITY)
            stamp.include(veils)
            stamp.alpha(OPAQUE if self._high_contrast else LINE_OPACITY)
            stamp.include(lines)
        return stamp

    def _line(self, number: int, count: int, noise: int) -> str:
        """The sprite for one of a lane's streamlines, counted from upwind. Both ends have one."""
        # With nothing moving, only the curls tell the way, so every line has one.
        if number == count - 1 or self.still or self._high_contrast or self._plan:
            return "curl"
        return LINES[noise % len(LINES)] if number else "line"


def _area_seen(view: Box) -> Box:
    """The cells of the chunks that a view overlaps."""
    acrosses, downs = chunks_over(view, CHUNK * TILE, CHUNK * TILE)
    return Box(*(CHUNK * n for n in (acrosses.start, downs.start, len(acrosses), len(downs))))


def _chunks_of(area: Box) -> list[Box]:
    corners = product(range(area.x, area.right, CHUNK), range(area.y, area.bottom, CHUNK))
    return [Box(x, y, CHUNK, CHUNK) for x, y in corners]


def _chunks_with(lanes: list[Lane], area: Box) -> list[Box]:
    """The chunks of an area that a lane is in or beside."""
    reached = (lane.cells.inset(-1).intersection(area) for lane in lanes)
    places = {it for cells in reached for it in product(*chunks_over(cells, CHUNK, CHUNK))}
    return [Box(across * CHUNK, down * CHUNK, CHUNK, CHUNK) for across, down in sorted(places)]


def _columns_near(columns: list[bytes], area: Box) -> list[bytes]:
    """Those that the picture of an area depends on."""
    near = area.inset(-LONGEST_STREAMLINE - FILL_REACH)
    return columns[max(0, near.x) : max(0, near.right)]


def _streamlines(lane: Lane) -> list[Box]:
    """The cells of each streamline of a lane, from upwind to downwind.

    The breaks are fixed to the level's grid, so chunks agree on them. They are staggered from
    each lane to the next.
    """
    stagger = lane.line * 2 + lane.line // 2
    first_break = lane.first + 2 + (stagger - lane.first - 2) % STREAMLINE
    breaks = lane.first, *range(first_break, lane.end - 1, STREAMLINE), lane.end
    if lane.code == UPDRAFT:
        found = [Box(lane.line, first, 1, end - first) for first, end in pairwise(breaks)]
    else:
        found = [Box(first, lane.line, end - first, 1) for first, end in pairwise(breaks)]
    return found if lane.code == WIND_RIGHT else found[::-1]


def _moving_words(streams: list[Stream], tick: int) -> list[int]:
    """A gust swells as it enters its lane and dies down before the end, so none is cut off."""
    words: list[int] = []
    for frames, carried, rises, line, start, end, phase, speed in streams:
        at = start + (phase + tick * speed // 4 - start) % SPACING
        while at < end - CARRIED_SIZE:
            if carried:
                frame = frames[(at + phase) // TUMBLE_STEP % len(frames)]
                along, across = at, line + SWAY[(at + phase) // SWAY_STEP % len(SWAY)]
                words += (frame, across, along) if rises else (frame, along, across)
            elif size := min(min(at - start, end - at) // GUST_GROWTH, GUST_SIZES):
                frame, along = frames[size - 1], at - size * GUST_GROWTH
                words += (frame, line, along) if rises else (frame, along, line)
            at += SPACING
    return words

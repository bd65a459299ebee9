"""Draws a level's back map: the far walls of burrows, huge trees, and decoration."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

from game.physics.grid import Cell
from game.physics.units import TILE_PIXELS as TILE
from game.sim.scenery import BARK, MASSES, SCENERY, SCENERY_BY_GLYPH
from game.view.atlas import SPRITES, size
from game.view.chunks import ChunkCache, chunks_over
from game.view.draw import Box, DrawList, Stamp
from game.view.foliage import TONES, lay_foliage
from game.view.joins import PHASES, SIDES
from game.view.light import include_lit, include_veiled
from game.view.tiles import scatter
from game.view.wood import SHADING_REACH, lay_bark

CHUNK = 8  # cells each way
KEPT_CHUNKS = 96
REACH = 4  # no decoration shows more cells than this from its own
OVERHANG = 2  # nor does bark or foliage more than this
MARGIN = OVERHANG + SHADING_REACH  # a chunk's picture depends on no cell further from it
GLOW_OPACITY = 26
WALL_SHADES = {"dusk": 40, "night": 90}  # opacities of ink

_GLYPH = {scenery.name: scenery.glyph for scenery in SCENERY}
EMPTY, WALL, LANTERN = _GLYPH["empty"], _GLYPH["back_wall"], _GLYPH["lantern"]
_FOLIAGE = {_GLYPH[name]: name for name in TONES}
_MASSES_ONLY = {ord(glyph): EMPTY for glyph in SCENERY_BY_GLYPH if glyph not in MASSES}
_HANGING = (LANTERN, _GLYPH["vines"])


class BackView:
    def __init__(self, theme: str, high_contrast: bool, time_of_day: str) -> None:
        self._theme, self._high_contrast, self._time_of_day = theme, high_contrast, time_of_day
        self._chunks = ChunkCache[list[str], Stamp](KEPT_CHUNKS)
        self._shown: tuple[object, DrawList] = None, DrawList()
        self._ahead: list[Cell] = []  # chunks round the view that are still to make
        self._unpainted: Stamp | None = None  # the last of those to be made

    def draw(self, picture: DrawList, rows: tuple[str, ...], view: Box, has_time: bool) -> None:
        """If the frame `has_time`, it does a little for the chunks round the view."""
        side = CHUNK * TILE
        acrosses, downs = chunks_over(view, side, side)
        if self._shown[0] != (acrosses, downs, rows):
            stamps = DrawList()
            for across, down in product(acrosses, downs):
                if len(stamp := self._chunk(rows, across * CHUNK, down * CHUNK)):
                    stamps.stamp(stamp, across * side, down * side)
            self._shown = (acrosses, downs, rows), stamps
            around = product(*chunks_over(view.inset(-side), side, side))
            self._ahead = [(x, y) for x, y in around if (x * CHUNK, y * CHUNK) not in self._chunks]
        elif has_time:
            self._work_ahead(picture, rows)
        picture.include(self._shown[1])

    def _work_ahead(self, picture: DrawList, rows: tuple[str, ...]) -> None:
        """Making a chunk and painting it cost about the same, so each has a frame of its own."""
        if self._unpainted:
            picture.prepare(self._unpainted)
            self._unpainted = None
        elif self._ahead:
            across, down = self._ahead.pop()
            self._unpainted = self._chunk(rows, across * CHUNK, down * CHUNK)

    def stamps_in(self, rows: tuple[str, ...], view: Box) -> Iterator[Stamp]:
        for across, down in product(*chunks_over(view, CHUNK * TILE, CHUNK * TILE)):
            if len(stamp := self._chunk(rows, across * CHUNK, down * CHUNK)):
                yield stamp

    def _chunk(self, rows: tuple[str, ...], left: int, top: int) -> Stamp:
        read, paint = partial(_patch, rows, left, top), partial(self._make, left=left, top=top)
        return self._chunks.get((left, top), rows, read, paint)

    def _make(self, patch: list[str], left: int, top: int) -> Stamp:
        stamp = Stamp(CHUNK * TILE, CHUNK * TILE)
        placed = {
            (x, y): glyph
            for y, row in enumerate(patch, -MARGIN)
            if row.strip(EMPTY)
            for x, glyph in enumerate(row, -MARGIN)
            if glyph != EMPTY
        }
        decoration = [cell for cell, glyph in placed.items() if glyph not in MASSES]
        self._lay_walls(stamp, _mass_of(WALL, placed, decoration), left + top)
        if self._high_contrast:
            return stamp
        corner, light = (left, top), self._time_of_day
        if bark := _mass_of(BARK, placed, decoration):
            lay_bark(stamp, bark, sorted(_near(bark, OVERHANG)), corner, light)
        if kinds := {cell: _FOLIAGE[it] for cell, it in placed.items() if it in _FOLIAGE}:
            lay_foliage(stamp, kinds, _near(kinds, OVERHANG), corner, light)
        self._decorate(stamp, [(placed[it], *it) for it in _near(decoration, REACH)], left, top)
        return stamp

    def _lay_walls(self, stamp: Stamp, walls: set[Cell], parity: int) -> None:
        tiles, fringes = SPRITES[f"{self._theme}.wall"], SPRITES[f"{self._theme}.wall_fringe"]
        sprites = DrawList()
        for x, y in sorted(walls):
            if -1 <= x <= CHUNK and -1 <= y <= CHUNK:
                sprites.sprite(tiles[(x + y + parity) % PHASES], x * TILE, y * TILE)
                for fringe, (across, down) in zip(fringes, SIDES, strict=True):
                    if (x + across, y + down) not in walls:
                        sprites.sprite(fringe, (x + across) * TILE, (y + down) * TILE)
        if self._high_contrast:
            include_veiled(stamp, sprites, "night", 255)
        else:
            include_veiled(stamp, sprites, "ink", WALL_SHADES.get(self._time_of_day, 0))

    def _decorate(
        self, stamp: Stamp, placed: list[tuple[str, int, int]], left: int, top: int
    ) -> None:
        lanterns = []
        # Trees go behind the rest.
        for glyph, x, y in sorted(placed, key=lambda each: each[0] != _GLYPH["tree"]):
            name = SCENERY_BY_GLYPH[glyph].name
            frames = SPRITES.get(f"{self._theme}.{name}") or SPRITES[f"back.{name}"]
            frame = frames[scatter(left + x, top + y) % len(frames)]
            width, height = size(frame)
            corner = (
                x * TILE + (TILE - width) // 2,
                y * TILE + (TILE - height) * (glyph not in _HANGING),
            )
            if glyph == LANTERN:
                lanterns.append((frame, *corner))
            else:
                sprite = DrawList()
                sprite.sprite(frame, *corner)
                include_lit(stamp, sprite, self._time_of_day)
        for frame, x, y in lanterns:
            stamp.alpha(GLOW_OPACITY)
            for glow in SPRITES["back.glow"]:
                inset = (TILE - size(glow)[0]) // 2
                stamp.sprite(glow, x + inset, y + inset)
            stamp.alpha()
            stamp.sprite(frame, x, y)


def _mass_of(glyph: str, placed: dict[Cell, str], decoration: list[Cell]) -> set[Cell]:
    """A cell holds one thing, so decoration with a mass on two sides has it behind too."""
    cells = {cell for cell, it in placed.items() if it == glyph}
    if not cells:
        return cells
    return cells | {
        (x, y)
        for x, y in decoration
        if sum((x + across, y + down) in cells for across, down in SIDES) > 1
    }


def _near(cells: Iterable[Cell], reach: int) -> list[Cell]:
    """Those within reach of the chunk."""
    end = CHUNK + reach
    return [(x, y) for x, y in cells if -reach <= x < end and -reach <= y < end]


def _patch(rows: tuple[str, ...], left: int, top: int) -> list[str]:
    """A chunk's cells and those in reach of it. Only masses go on past the level's edges."""
    width, first, end = len(rows[0]), left - MARGIN, left + CHUNK + MARGIN
    if first >= 0 and end <= width and MARGIN <= top <= len(rows) - CHUNK - MARGIN:
        return [row[first:end] for row in rows[top - MARGIN : top + CHUNK + MARGIN]]
    patch = []
    for y in range(top - MARGIN, top + CHUNK + MARGIN):
        row = rows[min(max(y, 0), len(rows) - 1)]
        before, after = row[0] * (min(end, 0) - first), row[-1] * (end - max(first, width))
        inside = row[max(first, 0) : max(end, 0)]
        if not 0 <= y < len(rows):
            inside = inside.translate(_MASSES_ONLY)
        patch.append(before.translate(_MASSES_ONLY) + inside + after.translate(_MASSES_ONLY))
    return patch

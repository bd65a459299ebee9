"""Draws a level's back map: the far walls of burrows, and the decoration that a maker places."""

from functools import partial
from itertools import product

from game.physics.units import TILE_PIXELS as TILE
from game.sim.scenery import SCENERY, SCENERY_BY_GLYPH
from game.view.atlas import SPRITES, size
from game.view.chunks import ChunkCache, chunks_over
from game.view.draw import Box, DrawList, Stamp
from game.view.joins import PHASES, SIDES
from game.view.light import include_lit, include_veiled
from game.view.tiles import scatter

CHUNK = 8  # cells each way
KEPT_CHUNKS = 96
REACH = 4  # no decoration shows more cells than this from its own
GLOW_OPACITY = 26
WALL_SHADES = {"dusk": 40, "night": 90}  # opacities of ink

_GLYPH = {scenery.name: scenery.glyph for scenery in SCENERY}
EMPTY, WALL, LANTERN = _GLYPH["empty"], _GLYPH["back_wall"], _GLYPH["lantern"]
_WALLS_ONLY = {ord(glyph): EMPTY for glyph in SCENERY_BY_GLYPH if glyph != WALL}
_HANGING = (LANTERN, _GLYPH["vines"])


class BackView:
    def __init__(self, theme: str, high_contrast: bool, time_of_day: str) -> None:
        self._theme, self._high_contrast, self._time_of_day = theme, high_contrast, time_of_day
        self._chunks = ChunkCache[list[str], Stamp](KEPT_CHUNKS)
        self._shown: tuple[object, DrawList] = None, DrawList()

    def draw(self, picture: DrawList, rows: tuple[str, ...], view: Box) -> None:
        side = CHUNK * TILE
        acrosses, downs = chunks_over(view, side, side)
        if self._shown[0] != (acrosses, downs, rows):
            stamps = DrawList()
            for across, down in product(acrosses, downs):
                if len(stamp := self._chunk(rows, across * CHUNK, down * CHUNK)):
                    stamps.stamp(stamp, across * side, down * side)
            self._shown = (acrosses, downs, rows), stamps
        picture.include(self._shown[1])

    def _chunk(self, rows: tuple[str, ...], left: int, top: int) -> Stamp:
        read, paint = partial(_patch, rows, left, top), partial(self._make, left=left, top=top)
        return self._chunks.get((left, top), rows, read, paint)

    def _make(self, patch: list[str], left: int, top: int) -> Stamp:
        stamp = Stamp(CHUNK * TILE, CHUNK * TILE)
        placed = [
            (glyph, x, y)
            for y, row in enumerate(patch, -REACH)
            if row.strip(EMPTY)
            for x, glyph in enumerate(row, -REACH)
            if glyph != EMPTY
        ]
        self._lay_walls(stamp, placed, left + top)
        if not self._high_contrast:
            self._decorate(stamp, [each for each in placed if each[0] != WALL], left, top)
        return stamp

    def _lay_walls(self, stamp: Stamp, placed: list[tuple[str, int, int]], parity: int) -> None:
        walls = {(x, y) for glyph, x, y in placed if glyph == WALL}
        # A cell holds one thing, so decoration that is beside a wall has the wall behind it too.
        walls |= {
            (x, y)
            for glyph, x, y in placed
            if glyph != WALL and sum((x + across, y + down) in walls for across, down in SIDES) > 1
        }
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


def _patch(rows: tuple[str, ...], left: int, top: int) -> list[str]:
    """A chunk's cells and those in reach of it. Only walls go on past the level's edges."""
    width, first, end = len(rows[0]), left - REACH, left + CHUNK + REACH
    patch = []
    for y in range(top - REACH, top + CHUNK + REACH):
        row = rows[min(max(y, 0), len(rows) - 1)]
        before, after = row[0] * (min(end, 0) - first), row[-1] * (end - max(first, width))
        inside = row[max(first, 0) : max(end, 0)]
        if not 0 <= y < len(rows):
            inside = inside.translate(_WALLS_ONLY)
        patch.append(before.translate(_WALLS_ONLY) + inside + after.translate(_WALLS_ONLY))
    return patch

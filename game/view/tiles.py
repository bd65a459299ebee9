"""Chooses the sprites for cells that never move: ground, ice, platforms and decoration.

It works on a patch: a list of columns of cells, with MARGIN more cells on every side than are
drawn. What a cell looks like depends on nothing farther away.
"""

from collections.abc import Iterable
from itertools import compress

from game.physics.grid import Cell
from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import CODE
from game.view import joins
from game.view.air_lanes import WAYS
from game.view.atlas import COLOURS, SPRITES
from game.view.draw import DrawList, Stamp
from game.view.light import include_lit, include_veiled

MARGIN = 2
OUTLINE = COLOURS["white"]
# In high contrast, mist of this opacity makes the darkest rock three times as light as any air.
ROCK_VEIL = 150
ICE_SHADES = {
    "dusk": 40,
    "night": 80,
}  # opacities of blue; the tint of the ground would make it grey

GROUND, PLATFORM = CODE["ground"], CODE["platform"]
LADDERS = (CODE["ladder"], CODE["ladder_top"])  # in the order of a theme's "ladder" frames
FALSE_WALL, ICE = CODE["false_wall"], CODE["ice"]
_GROUNDS = (GROUND, FALSE_WALL)
# Decoration grows in air and behind things to collect, so that none springs up when they are taken.
_PRIZES = ("gem", "berry", "key", "feather", "shell")
_OPEN = frozenset((*(CODE[name] for name in ("empty", *_PRIZES)), *WAYS))
_GROUND_DIGITS = bytes(ord("1" if code in _GROUNDS else "0") for code in range(256))
_HOLDS_PLATFORM = (*_GROUNDS, PLATFORM)

# Out of 256: how often each kind of decoration appears where it could.
TUFT_CHANCE, PROP_CHANCE, HANGING_CHANCE, BURIED_CHANCE = 150, 64, 110, 80


def scatter(column: int, row: int) -> int:
    """Fifteen bits that look random, by squaring modulo primes, and never change for one cell."""
    mixed = (column * 7919 + row * 104729 + 12345) % 32749
    mixed = (mixed * mixed + row) % 32719
    return mixed * mixed % 32749


class Tiles:
    def __init__(self, theme: str, high_contrast: bool = False, time_of_day: str = "") -> None:
        self.high_contrast = high_contrast
        self._time_of_day = "" if high_contrast else time_of_day
        self._edges, self._insides, self._platforms, self._ladders = (
            SPRITES[f"{theme}.{part}"] for part in ("ground", "inside", "platform", "ladder")
        )
        self._tufts, self._props, self._hangings, self._buried = (
            SPRITES[f"{theme}.{part}"] for part in ("tuft", "prop", "hanging", "buried")
        )

    def lay(
        self, picture: DrawList, patch: list[bytes], left: int, top: int, one_way: set[int]
    ) -> None:
        """Draw the patch at 0, 0. Its first drawn cell is column `left`, row `top` of the level.

        In high contrast, the cells with a code in `one_way` get a line along their top.
        """
        scenery = DrawList()
        scenery.extend(self._scenery_words(patch, left, top))
        include_lit(picture, scenery, self._time_of_day)
        if ICE in b"".join(patch):
            ice = DrawList()
            for x, cells in enumerate(patch[MARGIN:-MARGIN]):
                for y, code in enumerate(cells[MARGIN:-MARGIN]):
                    if code == ICE:
                        self._lay_ice(ice, patch, x, y, left + x, top + y)
            include_veiled(picture, ice, "blue", ICE_SHADES.get(self._time_of_day, 0))
        if self.high_contrast:
            _outline_tops(picture, patch, one_way)

    def lay_ground(
        self, picture: DrawList, patch: list[bytes], left: int, top: int, cells: Iterable[Cell]
    ) -> None:
        """As `lay`, but only the ground, and only in these cells of the level."""
        scenery, ground = DrawList(), _ground_bits(patch)
        for column, row in cells:
            x, y = column - left, row - top
            if patch[x + MARGIN][y + MARGIN] in _GROUNDS:
                scenery.extend(self._ground_words(ground, x, y, column, row))
        include_lit(picture, scenery, self._time_of_day)

    def _scenery_words(self, patch: list[bytes], left: int, top: int) -> list[int]:
        ground = _ground_bits(patch)
        words: list[int] = []
        for x, cells in enumerate(patch[MARGIN:-MARGIN]):
            if _OPEN.issuperset(cells):
                continue
            for y, code in enumerate(cells[MARGIN:-MARGIN]):
                if code in _GROUNDS:
                    words += self._ground_words(ground, x, y, left + x, top + y)
                elif code in _OPEN:
                    above, below = cells[y + MARGIN - 1], cells[y + MARGIN + 1]
                    if GROUND in (above, below) and not self.high_contrast:
                        words += self._decoration(patch, x, y, scatter(left + x, top + y))
                elif code == PLATFORM:
                    before, after = (patch[x + MARGIN + side][y + MARGIN] for side in (-1, 1))
                    joined = (before in _HOLDS_PLATFORM) + 2 * (after in _HOLDS_PLATFORM)
                    words += (self._platforms[joined], x * TILE, y * TILE)
                elif code in LADDERS:
                    words += (self._ladders[LADDERS.index(code)], x * TILE, y * TILE)
        return words

    def sketch(self, rows: tuple[str, ...]) -> Stamp:
        """Scenery for a menu, from rows of glyphs. Its ground continues left and downwards."""
        sky = "." * len(rows[0])
        tall = (sky,) * MARGIN + rows + rows[-1:] * MARGIN
        wide = [row[0] * MARGIN + row + "." * MARGIN for row in tall]
        stamp = Stamp(len(sky) * TILE, len(rows) * TILE)
        patch = ["".join(cells).encode() for cells in zip(*wide, strict=True)]
        self.lay(stamp, patch, 0, 0, one_way={PLATFORM})
        return stamp

    def _ground_words(self, ground: list[int], x: int, y: int, column: int, row: int) -> list[int]:
        far_left, left, middle, right, far_right = ground[x : x + 2 * MARGIN + 1]
        around = (left >> y + 1 & 7) | (middle >> y + 1 & 7) << 3 | (right >> y + 1 & 7) << 6
        phase, deep = (column + row) % joins.PHASES, 0
        if around != joins.BURIED:
            frame = self._edges[joins.FIRST_FRAME[around] + phase]
        else:
            # A corner lies deep when the four by four cells around it are all ground.
            near = left & middle & right
            west, east = (near & far_left) >> y, (near & far_right) >> y
            deep = (west & 15 == 15) | (west & 30 == 30) << 1
            deep |= (east & 15 == 15) << 2 | (east & 30 == 30) << 3
            frame = self._insides[deep * joins.PHASES + phase]
        if self.high_contrast:
            return _plain_rock(frame, around, x * TILE, y * TILE)
        words = [frame, x * TILE, y * TILE]
        if deep == 15:
            words += _maybe(self._buried, BURIED_CHANCE, scatter(column, row), x, y)
        return words

    def _lay_ice(
        self, picture: DrawList, patch: list[bytes], x: int, y: int, column: int, row: int
    ) -> None:
        ends = [patch[x + MARGIN + dx][y + MARGIN + dy] != ICE for dx, dy in joins.SIDES]
        bodies = SPRITES["ice.corner" if any(ends[:2]) and any(ends[2:]) else "ice.body"]
        repeat = joins.ICE_PATTERN
        picture.sprite(bodies[column % repeat * repeat + row % repeat], x * TILE, y * TILE)
        if open_sides := sum(end << bit for bit, end in enumerate(ends)):
            rim = open_sides * joins.PHASES + (column + row) % joins.PHASES
            picture.sprite(SPRITES["ice.rim"][rim], x * TILE, y * TILE)
        for side in compress(joins.SIDES, ends) if self.high_contrast else ():
            outline_side(picture, x * TILE, y * TILE, *side, OUTLINE)

    def _decoration(self, patch: list[bytes], x: int, y: int, noise: int) -> list[int]:
        here, before = patch[x + MARGIN], patch[x + MARGIN - 1]
        row = y + MARGIN
        if here[row + 1] != GROUND:
            return _maybe(self._hangings, HANGING_CHANCE, noise, x, y)
        tuft = _maybe(self._tufts, TUFT_CHANCE, noise, x, y)
        # A prop also covers the cells above and before. It starts on even columns and never
        # in the first row, so it neither meets another prop nor leaves the picture.
        roomy = x % 2 and y and before[row + 1] == GROUND
        if roomy and _OPEN.issuperset((before[row], before[row - 1], here[row - 1])):
            return _maybe(self._props, PROP_CHANCE, scatter(noise, y), x - 1, y - 1) + tuft
        return tuft


def _ground_bits(patch: list[bytes]) -> list[int]:
    """One bit for each cell of ground, so that a neighbourhood is three shifts."""
    return [int(cells.translate(_GROUND_DIGITS)[::-1], 2) for cells in patch]


def _maybe(frames: list[int], chance: int, noise: int, x: int, y: int) -> list[int]:
    return [frames[noise // 256 % len(frames)], x * TILE, y * TILE] if noise % 256 < chance else []


def _plain_rock(frame: int, around: int, x: int, y: int) -> list[int]:
    """A cell of ground in high contrast."""
    picture, rock = DrawList(), DrawList()
    rock.sprite(frame, x, y)
    include_veiled(picture, rock, "mist", ROCK_VEIL)
    _outline_open_sides(picture, around, x, y)
    return picture.to_array().tolist()


def _outline_tops(picture: DrawList, patch: list[bytes], codes: set[int]) -> None:
    for x, cells in enumerate(patch[MARGIN:-MARGIN]):
        for y, code in enumerate(cells[MARGIN:-MARGIN]):
            if code in codes:
                picture.rect(x * TILE, y * TILE, TILE, 2, OUTLINE)


def outline_side(picture: DrawList, x: int, y: int, across: int, down: int, colour: int) -> None:
    """A line just inside one side of the cell at x, y."""
    x, y = x + (TILE - 1) * (across > 0), y + (TILE - 1) * (down > 0)
    picture.rect(x, y, 1 if across else TILE, 1 if down else TILE, colour)


def _outline_open_sides(picture: DrawList, around: int, x: int, y: int) -> None:
    bits = joins.LEFT, joins.RIGHT, joins.UP, joins.DOWN
    for bit, side in zip(bits, joins.SIDES, strict=True):
        if not around & bit:
            outline_side(picture, x, y, *side, OUTLINE)

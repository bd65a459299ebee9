"""Draws wood: the boughs that the bird stands on, and the bark of the back map.

Its outline is a chain of discs, one in each cell at its edge and one between each pair of those.
The discs at a corner move in or out, so that steps of cells come out as a slope.
"""

from collections.abc import Iterable
from functools import cache

from game.physics.grid import Cell
from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import CODE
from game.view.atlas import COLOURS, SPRITES, size
from game.view.clouds import disc_words
from game.view.draw import INK, NO_INK, RECT, DrawList
from game.view.light import lit, mix
from game.view.tiles import MARGIN, scatter

BOUGH = CODE["bough"]
RADIUS = 10
# Each layer draws every disc, with a change to its radius and a move right and down.
LAYERS = ((1, 0, 0), (0, 0, 0), (-2, -1, -2), (-3, 0, -1))
BOUGH_TONES = ("ink", "bark", "sand", "clay")
PLAIN_TONES = ("white", "slate", "slate", "slate")  # in high contrast
MOSS_TONES = (("pine", 1), ("leaf", 0), ("grass", -2))  # each with its px down
STRAIGHT, EASING = 5, 4  # the neighbours of a cell on a straight edge; px for each more or fewer
OVERLAP = 4  # px by which a cell inside spreads under the discs
SHADING_REACH = 6  # cells from its side, over which a trunk's shade changes
SHADES = 10
BARK_HAZE = 0.24  # it keeps the bark duller than any bough

Point = tuple[int, int]
Around = tuple[bool, ...]  # whether each of NEIGHBOURS is wood

NEIGHBOURS = ((0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))


def lay_boughs(
    picture: DrawList, patch: list[bytes], corner: Cell, time_of_day: str, high_contrast: bool
) -> None:
    """Draw a patch of terrain, whose first drawn cell is `corner` in the level, at 0, 0."""
    cells = {
        (x, y)
        for x, column in enumerate(patch, -MARGIN)
        for y, code in enumerate(column, -MARGIN)
        if code == BOUGH
    }
    width, height = len(patch) - 2 * MARGIN, len(patch[0]) - 2 * MARGIN
    shown = sorted((x, y) for x, y in cells if -1 <= x <= width and -1 <= y <= height)
    knots = _knots(cells, shown, level_tops=True)
    if high_contrast:
        picture.extend(_body_words(shown, knots, [COLOURS[name] for name in PLAIN_TONES]))
        return
    tones = [lit(COLOURS[name], time_of_day) for name in BOUGH_TONES]
    words = _body_words(shown, knots, tones)
    grains, mosses = SPRITES["wood.grain"], SPRITES["wood.moss"]
    for x, y in shown:
        noise = scatter(corner[0] + x, corner[1] + y)
        if (x - 1, y) in cells and (x + 1, y) in cells:
            grain = _centred(grains[noise % len(grains)], knots.get((x, y)) or _middle(x, y))
            is_low = (x, y + 1) not in cells
            words += (INK, mix(tones[-1], tones[1], 0.6), *grain[:2], grain[2] - 3 * is_low)
    for name, down in MOSS_TONES:
        words += (INK, lit(COLOURS[name], time_of_day))
        for x, y in shown:
            if patch[x + MARGIN][y + MARGIN - 1] not in (BOUGH, CODE["ice"], CODE["ground"]):
                moss = mosses[scatter(corner[0] + x, corner[1] + y) % len(mosses)]
                words += (moss, x * TILE - 1, y * TILE + down)
    picture.extend([*words, INK, NO_INK])


def lay_bark(
    picture: DrawList, cells: set[Cell], shown: list[Cell], corner: Cell, time_of_day: str
) -> None:
    """`cells` must go on for SHADING_REACH to each side of those that are shown."""
    knots, shades = _knots(cells, shown, level_tops=False), _bark_shades(time_of_day)
    words = _body_words(shown, knots, [shades[0], shades[1], shades[-3], shades[3]])
    plates = SPRITES["wood.plates"]
    for x, y in shown:
        if (x, y - 1) not in cells or (x, y + 1) not in cells:
            continue
        noise = scatter(corner[0] + x, corner[1] + y)
        lit_side, dark_side = _run(cells, x, y, -1), _run(cells, x, y, 1)
        shade = 2 + (dark_side + noise // 64 % 2) * (12 - lit_side) // 15
        middle_x, middle_y = knots.get((x, y)) or _middle(x, y)
        middle_x += noise // 4 % 7 - 3 if lit_side and dark_side else 3 - 6 * bool(lit_side)
        frame, left, top = _centred(plates[noise % len(plates)], (middle_x, middle_y))
        words += (INK, shades[max(0, shade - 3)], frame, left + 1, top + 1)
        words += (INK, shades[shade + 2], frame, left - 1, top)
        words += (INK, shades[shade], frame, left, top)
    picture.extend([*words, INK, NO_INK])


@cache
def _bark_shades(time_of_day: str) -> list[int]:
    """Darkest first."""
    dark, light = mix(COLOURS["peat"], COLOURS["ink"], 0.5), COLOURS["clay"]
    shades = (mix(dark, light, shade / (SHADES - 1)) for shade in range(SHADES))
    return [lit(mix(it, COLOURS["dusk"], BARK_HAZE), time_of_day) for it in shades]


def _run(cells: set[Cell], x: int, y: int, way: int) -> int:
    """How many more cells of wood lie to one side, up to SHADING_REACH."""
    for run in range(SHADING_REACH):
        x += way
        if (x, y) not in cells:
            return run
    return SHADING_REACH


def _middle(x: int, y: int) -> Point:
    return x * TILE + TILE // 2, y * TILE + TILE // 2


def _centred(frame: int, middle: Point) -> tuple[int, int, int]:
    width, height = size(frame)
    return frame, middle[0] - width // 2, middle[1] - height // 2


def _knots(cells: set[Cell], shown: Iterable[Cell], level_tops: bool) -> dict[Cell, Point]:
    """The middle of the disc in each cell at the edge."""
    knots = {}
    for x, y in shown:
        around = tuple([(x + across, y + down) in cells for across, down in NEIGHBOURS])
        if not all(around[:4]):
            across, down = _shift(around, level_tops)
            knots[x, y] = _middle(x, y)[0] + across, _middle(x, y)[1] + down
    return knots


@cache
def _shift(around: Around, level_tops: bool) -> Point:
    """With `level_tops`, a cell that can be stood on is drawn at its true height."""
    if level_tops and not around[0]:
        return 0, RADIUS - TILE // 2
    inward = sum(complex(*way) for way, is_wood in zip(NEIGHBOURS, around, strict=True) if is_wood)
    shift = inward / (abs(inward) or 1) * EASING * max(-1, min(STRAIGHT - sum(around), 1))
    return round(shift.real), round(shift.imag)


def _body_words(shown: list[Cell], knots: dict[Cell, Point], tones: list[int]) -> list[int]:
    discs = list(knots.values())
    for (x, y), (from_x, from_y) in knots.items():
        for other in ((x + 1, y), (x, y + 1), (x + 1, y + 1), (x - 1, y + 1)):
            if to := knots.get(other):
                discs.append(((from_x + to[0]) // 2, (from_y + to[1]) // 2))
    words: list[int] = []
    for tone, (swell, across, down) in zip(tones, LAYERS, strict=True):
        frame, left, top = disc_words(across, down, RADIUS + swell)
        words += (INK, tone)
        for x, y in discs:
            words += (frame, left + x, top + y)
    side = TILE + 2 * OVERLAP
    for x, y in shown:
        if (x, y) not in knots:
            words += (RECT, x * TILE - OVERLAP, y * TILE - OVERLAP, side, side, tones[-1])
    return [*words, INK, NO_INK]

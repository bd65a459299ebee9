"""Draws falling water: streams that slide down their columns, with foam where they end."""

from itertools import product

from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import CODE
from game.view.atlas import COLOURS, SPRITES
from game.view.clouds import disc_words
from game.view.draw import OPAQUE, Box, DrawList
from game.view.joins import WATER_STEP, WATER_STEPS
from game.view.tiles import GROUND, MARGIN, scatter

WATERFALL = CODE["waterfall"]
WATER_OPACITY = 225
EDGE_OVERLAP = 3  # px of an edge's sprite that lie inside the cell
FOAM_LAYERS = (("sky", 1, 0), ("ice", 0, 0), ("white", -1, -1))  # colour, swell, and px down
FOAM_SWELL, FOAM_TICKS = (0, 1, 2, 2, 1, 0, -1), 3
FOOT_RADIUS, CREST_RADIUS = 4, 2


class Water:
    """The water of some chunks of the terrain."""

    def __init__(self) -> None:
        self.streams: list[tuple[list[int], int, int, int]] = []  # frames, the first, x and y
        self.foam: list[tuple[int, int, int, int]] = []  # x, y, radius and phase

    def add(self, other: "Water") -> None:
        self.streams += other.streams
        self.foam += other.foam

    def draw_streams(self, picture: DrawList, tick: int, high_contrast: bool) -> None:
        words: list[int] = []
        for frames, first, x, y in self.streams:
            words += (frames[(first + tick) % WATER_STEPS], x, y)
        picture.alpha(OPAQUE if high_contrast else WATER_OPACITY)
        picture.extend(words)
        picture.alpha()

    def draw_foam(self, picture: DrawList, tick: int) -> None:
        for colour, swell, down in FOAM_LAYERS:
            words: list[int] = []
            for x, y, radius, phase in self.foam:
                boil = FOAM_SWELL[(phase + tick // FOAM_TICKS) % len(FOAM_SWELL)]
                words += disc_words(x, y + down - boil // 2, radius + swell + boil * radius // 4)
            picture.ink(COLOURS[colour])
            picture.extend(words)
        picture.ink()


def water_in(patch: list[bytes], cells: Box) -> Water:
    def is_wet(x: int, y: int) -> bool:
        """Water runs on behind a single gem or platform."""
        above, here, below = patch[x + MARGIN][y + MARGIN - 1 : y + MARGIN + 2]
        return here == WATERFALL or (above == below == WATERFALL and here != GROUND)

    water = Water()
    for x, y in product(range(cells.width), range(cells.height)):
        if not is_wet(x, y):
            continue
        column, row = cells.x + x, cells.y + y
        left, top = column * TILE, row * TILE
        first = scatter(column, 0) - top // WATER_STEP
        water.streams.append((SPRITES[f"waterfall.{column % 2}"], first, left, top))
        if not is_wet(x - 1, y):
            edge = left + EDGE_OVERLAP - TILE // 2
            water.streams.append((SPRITES["waterfall.left"], first, edge, top))
        if not is_wet(x + 1, y):
            edge = left + TILE - EDGE_OVERLAP
            water.streams.append((SPRITES["waterfall.right"], first, edge, top))
        if not is_wet(x, y + 1):
            water.foam += _foam(left, top + TILE - 3, FOOT_RADIUS)
        if not is_wet(x, y - 1):
            water.foam += _foam(left, top + 1, CREST_RADIUS)
    return water


def _foam(left: int, y: int, radius: int) -> list[tuple[int, int, int, int]]:
    places = range(left, left + TILE + 1, 2 * radius)
    return [(x, y + scatter(x, y) % 2, radius, scatter(y, x)) for x in places]

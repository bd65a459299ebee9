"""Ice: one pattern of slanting facets that runs on from tile to tile, and rims to lay over it."""

import math
from itertools import product
from random import Random

from PIL import Image

from game.physics.units import TILE_PIXELS as TILE
from game.tools.art.pixels import CLEAR, RGBA, Sprites, blank
from game.view.joins import ICE_PATTERN, PHASES, SIDES

SIDE = ICE_PATTERN * TILE
LAST = TILE - 1
# The middle of each facet, and its darker and lighter colour.
FACETS = (
    (6, 8, "sky", "ice"), (27, 3, "sky", "sky"), (46, 12, "azure", "sky"),
    (14, 27, "azure", "sky"), (35, 25, "sky", "ice"), (58, 33, "sky", "sky"),
    (4, 47, "sky", "ice"), (25, 49, "sky", "sky"), (45, 46, "azure", "sky"),
    (57, 59, "sky", "sky"),
)  # fmt: skip
ELONGATION = 2.1  # a facet's length over its width
BUBBLES = 14
CHAMFER = 3  # px cut from an outer corner
# How far the glaze on top has run down, and the frost on a side has crept in, pixel by pixel.
GLAZE = "33344333335653333344443333464333"
FROST = "22233222211122223332221122222112"


def paint() -> Sprites:
    pattern = _pattern()
    corners = product(range(0, SIDE, TILE), repeat=2)
    tiles = [pattern.crop((x, y, x + TILE, y + TILE)) for x, y in corners]
    rims = [_rim(sides, phase) for sides in range(1 << len(SIDES)) for phase in range(PHASES)]
    chamfered = [_chamfered(tile) for tile in tiles]
    return {
        "ice.body": tiles,
        "ice.corner": chamfered,
        "ice.rim": rims,
        "icon.ice": [Image.alpha_composite(chamfered[1], rims[-1])],
    }


def _nearest_facet(x: int, y: int) -> tuple[int, float]:
    """Its number, and how far the pixel lies up the slant from its middle."""
    found = []
    for number, (middle_x, middle_y, _, _) in enumerate(FACETS):
        for shift_x, shift_y in product((-SIDE, 0, SIDE), repeat=2):
            across, down = x - middle_x + shift_x, y - middle_y + shift_y
            along, aside = (across - 2 * down) / 2.24, (2 * across + down) / 2.24
            found.append((math.hypot(along / ELONGATION, aside), number, along))
    return min(found)[1:]


def _pattern() -> Image.Image:
    picture = blank(SIDE, SIDE)
    facets = {at: _nearest_facet(*at) for at in product(range(SIDE), repeat=2)}
    for (x, y), (number, along) in facets.items():
        _, _, dark, light = FACETS[number]
        colour = light if along > 2 or (along > -2 and (x + y) % 2) else dark
        if facets[(x - 1) % SIDE, y][0] != number:  # the edge that catches the light
            colour = "white" if light == "ice" and along > 0 else "ice"
        picture.putpixel((x, y), RGBA[colour])
    random = Random("ice")
    for bubble in range(BUBBLES):
        x, y = (1 + int(random.random() * (SIDE - 2)) for _ in range(2))
        picture.putpixel((x, y), RGBA["white"])
        for across, down in SIDES if bubble % 5 == 0 else ():
            picture.putpixel((x + across, y + down), RGBA["ice"])
    return picture


def _chamfered(tile: Image.Image) -> Image.Image:
    """With all four corners cut away. The rim fills in those that are not outer corners."""
    tile = tile.copy()
    for x, y in product(range(TILE), repeat=2):
        if min(x, LAST - x) + min(y, LAST - y) < CHAMFER - 1:
            tile.putpixel((x, y), CLEAR)
    return tile


def _rim(open_sides: int, phase: int) -> Image.Image:
    """`open_sides` has a bit for each of SIDES that has no ice beyond it."""
    picture = blank(TILE, TILE)
    has_corner = open_sides & 0b0011 and open_sides & 0b1100
    for x, y in product(range(TILE), repeat=2):
        left, right, top, bottom = (
            inset if open_sides >> bit & 1 else TILE
            for bit, inset in enumerate((x, LAST - x, y, LAST - y))
        )
        corner = min(left, right) + min(top, bottom) - (CHAMFER - 1)
        glaze, frost = int(GLAZE[x + phase * TILE]), int(FROST[y + phase * TILE])
        if corner < 0:
            continue
        if min(left, right, top, bottom, corner) == 0:
            colour = "blue" if top == 0 else "navy"
        elif top <= glaze:
            colour = "white" if top < glaze - 1 else "ice" if top < glaze else "azure"
        elif bottom < glaze - 1 or right <= frost - 1:
            colour = "azure"
        elif left <= frost:
            colour = "white" if left < frost else "ice"
        elif has_corner and min(x, LAST - x) + min(y, LAST - y) < CHAMFER - 1:
            colour = "sky"
        else:
            continue
        picture.putpixel((x, y), RGBA[colour])
    return picture

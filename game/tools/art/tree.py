"""The parts of a huge tree. Most are white shapes, which the view stacks up in inks of its own."""

import math
from random import Random

from PIL import Image

from game.tools.art.pixels import Sprites, outlined
from game.tools.art.scenery.canvas import Canvas, tones
from game.tools.art.scenery.pictures import paint_frames
from game.tools.art.scenery.plants import GOLDEN_ANGLE

TAKES = 4
CLUMP = 52  # px each way
# For the two back layers of a clump: the radius, and how far it lies towards the light.
CLUMP_LAYERS = ((19, 0), (15, 4))
LEAF_TONES = {
    "leaves": "pine leaf grass",
    "snowy_leaves": "pine cloud white",
    "blossom": "plum pink cream",
}
(WHITE,) = tones("white")


def paint() -> Sprites:
    plates = [_plates(Random(take), 40, 4.2) for take in range(TAKES)]
    grain = [_plates(Random(take), 28, 1.3) for take in range(TAKES)]
    sprites = {
        "wood.plates": plates,
        "wood.grain": [it.transpose(Image.Transpose.TRANSPOSE) for it in grain],
        "wood.moss": [_moss(Random(take)) for take in range(TAKES)],
        "back.knot_hole": [_knot_hole(64, 78)],
        "icon.back.knot_hole": [_knot_hole(14, 16).crop((-1, 0, 15, 16))],
        "icon.back.bark": [_icon("limb", "peat bark clay", path=[[7, -6, 6], [7, 20, 7]])],
        "icon.bough": [_icon("limb", "bark clay sand", path=[[-3, 10, 4], [7, 8, 3], [12, 4, 2]])],
    }
    for layer, (radius, lift) in enumerate(CLUMP_LAYERS):
        sprites[f"foliage.{layer}"] = [_clump(Random(take), radius, lift) for take in range(TAKES)]
    sprites["foliage.2"] = [_highlights(Random(take)) for take in range(TAKES)]
    for name, colours in LEAF_TONES.items():
        sprites[f"icon.back.{name}"] = [_icon("foliage", colours, x=7, y=7, width=15, height=15)]
    return sprites


def _icon(brush: str, colours: str, **measures: object) -> Image.Image:
    stroke = {"brush": brush, "tones": colours, **measures}
    return outlined(paint_frames(brush, [{"size": [14, 14], "strokes": [stroke]}])[0])


def _plates(rng: Random, length: int, girth: float) -> Image.Image:
    """Two ridges of bark side by side, which taper at both ends."""
    canvas = Canvas(20, length)
    for x in (5.5, 14.5):
        rows, sway = round(length * rng.uniform(0.6, 1)), rng.uniform(0, math.tau)
        top = rng.randint(0, length - rows)
        for row in range(rows):
            half = girth * math.sin(math.pi * (row + 0.5) / rows) ** 0.55
            middle = x + math.sin(sway + row / 6)
            canvas.span(middle - half, middle + half, top + row, WHITE)
    return canvas.image()


def _moss(rng: Random) -> Image.Image:
    canvas = Canvas(18, 8)
    canvas.box(1, 0, 16, 2, WHITE)
    for x in range(3, 16, 4):
        canvas.oval(x, 1.5, 3, rng.uniform(1.5, 5), WHITE)
    return canvas.image()


def _clump(rng: Random, radius: int, lift: int) -> Image.Image:
    """A ball of pointed leaves, which droop."""
    canvas = Canvas(CLUMP, CLUMP)
    x, y = CLUMP / 2 - lift / 2, CLUMP / 2 - lift
    canvas.oval(x, y, radius * 0.9, radius * 0.7, WHITE)
    count = radius + 1
    for leaf in range(count):
        turn = complex(math.cos(angle := math.tau * leaf / count), 0.8 * math.sin(angle))
        root, way = complex(x, y) + turn * radius * rng.uniform(0.75, 1), turn + 0.5j
        for along, girth in ((0, 3.2), (2.2, 2.3), (4.2, 1.2)):
            place = root + way / abs(way) * along
            canvas.disc(round(place.real), round(place.imag), girth, WHITE)
    return canvas.image()


def _highlights(rng: Random) -> Image.Image:
    """The few leaves of a clump that catch the light."""
    canvas, count = Canvas(CLUMP, CLUMP), 13
    for leaf in range(count):
        reach, angle = math.sqrt((leaf + 0.5) / count), leaf * GOLDEN_ANGLE + rng.uniform(0, 0.7)
        x, y = CLUMP / 2 - 4 + 11 * reach * math.cos(angle), 17 + 7 * reach * math.sin(angle)
        canvas.oval(round(x), round(y), 3.6 - 1.8 * reach, 2.6 - 1.3 * reach, WHITE)
    return canvas.image()


def _knot_hole(width: int, height: int) -> Image.Image:
    canvas = Canvas(width, height)
    # Each ring's share of the whole, and how far it lies down and to the right.
    rings = ((1, 0), (0.93, -0.01), (0.87, 0.01), (0.76, 0), (0.7, 0.02), (0.64, 0), (0.52, 0.04))
    for (share, shift), tone in zip(rings, tones("peat clay bark peat clay peat ink"), strict=True):
        x, y = width * (0.5 + shift), height * (0.5 + shift)
        canvas.oval(x, y, width * share / 2, height * share / 2, tone)
    return canvas.image()

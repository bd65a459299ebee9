"""Falling water, the discs that cloud and foam are heaped from, and the owl's shadow."""

import math
from random import Random

from PIL import Image, ImageDraw

from game.physics.units import TILE_PIXELS as TILE
from game.tools.art.pixels import RGBA, Sprites, blank, mirrored
from game.view.joins import WATER_STEP, WATER_STEPS

LARGEST_DISC = 14
SHADOW_WIDTHS = (14, 22, 30, 38)
LOOP = WATER_STEP * WATER_STEPS  # px after which the water repeats
# The colour of each column of pixels in two cells of water, by its initial.
BANDS = ("AAASSAAABAAASAAA", "AABBAAASSSAAAABA")
BAND_COLOURS = {"A": "azure", "B": "blue", "S": "sky"}
STREAKS = 5  # in each cell's loop


def paint() -> Sprites:
    edge = _falling(_edge())
    return {
        "disc": [_oval(2 * radius, 2 * radius, "white") for radius in range(1, LARGEST_DISC + 1)],
        "owl.shadow": [_oval(width, 3 + width // 8, "ink") for width in SHADOW_WIDTHS],
        "waterfall.right": edge,
        "waterfall.left": [mirrored(frame) for frame in edge],
        **{f"waterfall.{take}": _falling(_stream(take)) for take in range(len(BANDS))},
    }


def _oval(width: int, height: int, colour: str) -> Image.Image:
    picture = blank(width, height)
    ImageDraw.Draw(picture).ellipse((0, 0, width - 1, height - 1), RGBA[colour])
    return picture


def _falling(loop: Image.Image) -> list[Image.Image]:
    """What one cell shows as a loop of water slides down behind it."""
    twice = blank(loop.width, 2 * LOOP)
    for top in (0, LOOP):
        twice.paste(loop, (0, top))
    tops = range(LOOP, 0, -WATER_STEP)
    return [twice.crop((0, top, loop.width, top + TILE)) for top in tops]


def _stream(take: int) -> Image.Image:
    """Streaks with bright heads at the bottom, so that a still picture shows the way it falls."""
    picture, rng = blank(TILE, LOOP), Random(take)
    draw = ImageDraw.Draw(picture)
    for x, band in enumerate(BANDS[take]):
        draw.line((x, 0, x, LOOP), RGBA[BAND_COLOURS[band]])
    for streak in range(STREAKS):
        x, length = 1 + 3 * streak, 14 + int(rng.random() * 16)
        head = (streak * 2 % STREAKS * LOOP // STREAKS + int(rng.random() * 8)) % LOOP
        for y in (head, head + LOOP):
            draw.line((x, y - length, x, y), RGBA["sky"])
            draw.line((x + 1, y - length * 2 // 3, x + 1, y - 1), RGBA["sky"])
            draw.line((x, y - length // 2, x, y), RGBA["ice"])
            if streak % 2 == take:
                draw.line((x + 1, y - length // 4, x + 1, y - 1), RGBA["ice"])
                draw.line((x, y - length // 4, x, y), RGBA["white"])
    return picture


def _edge() -> Image.Image:
    """The rippling right side of a fall, with drops that have come loose."""
    picture = blank(TILE // 2, LOOP)
    draw = ImageDraw.Draw(picture)
    for y in range(LOOP):
        turn = math.tau * y / LOOP
        reach = round(3.6 + 0.9 * math.sin(turn) + 0.6 * math.sin(3 * turn))
        draw.line((reach - 2, y, reach, y), RGBA["sky"])
        draw.point((reach, y), RGBA["white" if reach > 3 else "ice"])
    for x, y in ((6, LOOP * 2 // 3), (7, LOOP // 8)):
        draw.line((x, y, x, y + 2), RGBA["ice"])
    return picture

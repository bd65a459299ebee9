"""Streamlines and gusts. Each is drawn blowing to the right, and turned for the other two ways."""

import math
from collections.abc import Callable

from PIL import Image, ImageDraw

from game.physics.units import TILE_PIXELS as TILE
from game.tools.art.pixels import RGBA, Sprites, blank, mirrored, placed, silhouette
from game.view.joins import GUST_GROWTH, GUST_SIZES, LONGEST_STREAMLINE, STREAMLINE_TAKES

# A curl that starts at its bottom left corner, where a line runs into it.
CURL = (
    "..####..",
    ".#....#.",
    ".#.....#",
    "..##...#",
    ".......#",
    "......#.",
    "######..",
)
TAIL = "#...#..##..###."  # how a line starts; a short one uses less of it
SWELL = 2.2  # px that a long line strays to each side
VEIL_DEPTH = 6.5  # px from a veil's middle to its edge, where it is widest
TURNS: dict[str, Callable[[Image.Image], Image.Image]] = {
    "wind_right": Image.Image.copy,
    "wind_left": mirrored,
    "updraft": lambda picture: picture.transpose(Image.Transpose.ROTATE_90),
}


def paint() -> Sprites:
    lengths = [cells * TILE for cells in range(1, LONGEST_STREAMLINE + 1)]
    parts = {
        "veil": [take for length in lengths for take in _takes(_veil(length))],
        "line": [_shaded(it) for length in lengths for it in _takes(_line(length, False))],
        "curl": [_shaded(it) for length in lengths for it in _takes(_line(length, True))],
        "gust": [_gust(2 * GUST_GROWTH * size) for size in range(1, GUST_SIZES + 1)],
    }
    return {
        f"air.{way}.{part}": [turn(frame) for frame in frames]
        for way, turn in TURNS.items()
        for part, frames in parts.items()
    }


def _takes(picture: Image.Image) -> list[Image.Image]:
    return [picture, picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)][:STREAMLINE_TAKES]


def _height(x: int, length: int) -> float:
    """A slow wave, which levels out at its lowest where the curl begins."""
    swell = SWELL * min(1, length / (3 * TILE))
    return TILE / 2 + swell * math.cos(
        (length - len(CURL[0]) - x) / (length + TILE) * math.tau * 1.2
    )


def _line(length: int, curled: bool) -> Image.Image:
    picture = blank(length, TILE)
    tail = TAIL if length > 2 * TILE else TAIL[4 : 4 + length // 4]
    end = length - (len(CURL[0]) if curled else 2)
    for x in range(end):
        if tail[x : x + 1] != ".":
            picture.putpixel((x, round(_height(x, length))), RGBA["white"])
    top = round(_height(end, length)) + 1 - len(CURL)
    for y, row in enumerate(CURL if curled else (), top):
        for x, mark in enumerate(row, end):
            if mark == "#":
                picture.putpixel((x, y), RGBA["white"])
    return picture


def _shaded(line: Image.Image) -> Image.Image:
    """With a blue underside, which shows against cloud and snow."""
    shadow = placed(silhouette(line.getchannel("A"), "blue"), *line.size, 0, 1)
    return Image.alpha_composite(shadow, line)


def _veil(length: int) -> Image.Image:
    """A ribbon round a line, pointed at the tail and fullest near the head."""
    picture = blank(length, TILE)
    draw = ImageDraw.Draw(picture)
    for x in range(length):
        depth = VEIL_DEPTH * math.sin(math.pi * ((x + 0.5) / length) ** 1.5) ** 0.6
        middle = _height(x, length) - 1.5 * x / length
        draw.line((x, round(middle - depth), x, round(middle + depth)), RGBA["azure"])
    return picture


def _gust(length: int) -> Image.Image:
    """A streak with a white head."""
    picture = blank(length, TILE)
    draw, y = ImageDraw.Draw(picture), 2
    draw.line((0, y, length - 1, y), RGBA["sky"])
    draw.line((length // 4, y, length - 1, y), RGBA["ice"])
    draw.line((length // 2, y, length - 1, y), RGBA["white"])
    draw.line((length // 2, y + 1, length - 2, y + 1), RGBA["sky"])
    return picture

"""Burrs and their tracks, drawn from shapes."""

import math

from PIL import Image, ImageDraw

from game.physics.units import TILE_PIXELS as TILE
from game.tools.art.pixels import RGBA, Sprites, blank, outlined
from game.view.joins import SIDES

BURR_FRAMES, BURR_SPINES = 4, 8


def paint() -> Sprites:
    tracks = [_track(joined) for joined in range(1 << len(SIDES))]
    burrs = [_burr(frame / BURR_FRAMES) for frame in range(BURR_FRAMES)]
    return {
        "track": tracks,
        "icon.track": [tracks[0b0011]],
        "burr": burrs,
        "icon.burr": [burrs[0].crop((1, 1, TILE + 1, TILE + 1))],
    }


def _track(joined: int) -> Image.Image:
    """A bramble from the middle to each side that is joined, with a knot where it ends."""
    picture, middle = blank(TILE, TILE), TILE // 2
    draw = ImageDraw.Draw(picture)
    arms = [side for bit, side in enumerate(SIDES) if joined >> bit & 1]
    for colour, half in (("night", 2), ("wine", 1)):
        knot = half + (len(arms) < 2)
        draw.rectangle((middle - knot, middle - knot, *[middle + knot - 1] * 2), RGBA[colour])
        for across, down in arms:
            xs, ys = (sorted((middle, middle + way * middle)) for way in (across, down))
            box = xs[0] - half, ys[0] - half, xs[1] + half - 1, ys[1] + half - 1
            draw.rectangle(box, RGBA[colour])
    for across, down in arms:
        draw.point((middle - 1 + 4 * across, middle - 1 + 4 * down), RGBA["pink"])
    return picture


def _burr(phase: float) -> Image.Image:
    """White points on red, like the spikes."""
    picture, middle = blank(TILE, TILE), (TILE - 1) / 2
    for x in range(TILE):
        for y in range(TILE):
            across, down = x - middle, y - middle
            distance = math.hypot(across, down)
            turn = (math.atan2(down, across) / math.tau * BURR_SPINES - phase + 0.1) % 1
            if distance < 4.6:
                shine = math.hypot(across + 1.5, down + 1.5)
                colour = "pink" if shine < 1.3 else "red" if shine < 4.6 else "wine"
            elif distance < 8.6 - 8 * min(turn, 1 - turn):
                colour = "white" if across + down < 4 else "cloud"
            else:
                continue
            picture.putpixel((x, y), RGBA[colour])
    return outlined(picture)

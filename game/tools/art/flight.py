"""Moving air, burrs and their tracks, drawn from shapes."""

import math

from PIL import Image, ImageDraw

from game.physics.units import TILE_PIXELS as TILE
from game.tools.art.pixels import RGBA, Sprites, blank, mirrored, outlined
from game.view.joins import AIR_FRAMES, AIR_STEP, SIDES

WISPS = ((3, 0, 13), (12, 17, 9), (7, 31, 11))  # column, top and length, in a pattern that repeats
BURR_FRAMES, BURR_SPINES = 4, 8


def paint() -> Sprites:
    rising = [_updraft(frame * AIR_STEP) for frame in range(AIR_FRAMES)]
    leftward = [frame.transpose(Image.Transpose.ROTATE_90) for frame in rising]
    tracks = [_track(joined) for joined in range(1 << len(SIDES))]
    burrs = [_burr(frame / BURR_FRAMES) for frame in range(BURR_FRAMES)]
    return {
        "piece.updraft": rising,
        "piece.wind_left": leftward,
        "piece.wind_right": [mirrored(frame) for frame in leftward],
        "track": tracks,
        "icon.track": [tracks[0b0011]],
        "burr": burrs,
        "icon.burr": [burrs[0].crop((1, 1, TILE + 1, TILE + 1))],
    }


def _updraft(risen: int) -> Image.Image:
    """Wisps with arrow heads, so that a still picture shows their way too."""
    picture, period = blank(TILE, TILE), AIR_FRAMES * AIR_STEP
    draw = ImageDraw.Draw(picture)
    for x, top, length in WISPS:
        for y in ((top - risen) % period, (top - risen) % period - period):
            draw.line((x + 1, y + 2, x + 1, y + length - 3), RGBA["azure"])
            draw.line((x, y, x, y + length), RGBA["ice"])
            draw.line((x, y, x, y + length // 2), RGBA["white"])
            if not top:
                draw.line((x - 2, y + 3, x, y + 1, x + 2, y + 3), RGBA["azure"])
                draw.line((x - 2, y + 2, x, y, x + 2, y + 2), RGBA["white"])
    return picture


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

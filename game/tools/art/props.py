"""Sprites that are shorter to describe as shapes than as grids."""

import math

from PIL import Image, ImageDraw

from game.tools.art.pixels import RGBA, Sprites, blank, outlined

STORM_SIZE = (64, 72)
# Layers of cloud, the furthest forward first: reach, rim colour, body colour.
STORM_LAYERS = ((62, "cloud", "slate"), (47, "mist", "dusk"), (30, "slate", "night"))
BILLOWS = ((0, 13), (19, 8), (37, 14), (55, 8))  # height on the tile, radius
WAVE_SIZE = (32, 8)
GLOW_RADII = (14, 22, 32)
# From a picture that faces right.
TURNS = {
    "left": Image.Transpose.FLIP_LEFT_RIGHT,
    "down": Image.Transpose.TRANSPOSE,
    "up": Image.Transpose.ROTATE_90,
}
RING_RADII = (4, 7, 10, 12, 13)


def paint() -> Sprites:
    nest = _nest()
    sprites = {
        "nest": [nest],
        "back.nest": [nest],
        "piece.nest": [nest],
        "back.glow": [_glow(radius) for radius in GLOW_RADII],
        "fx.ring": [_ring(radius) for radius in RING_RADII],
    }
    fronts = {
        "storm": [_storm(layer) for layer in range(len(STORM_LAYERS))],
        "flood": [_wave().transpose(Image.Transpose.ROTATE_270)],
    }
    for name, frames in fronts.items():
        sprites[f"{name}.right"] = frames
        for way, turn in TURNS.items():
            sprites[f"{name}.{way}"] = [frame.transpose(turn) for frame in frames]
    return sprites


def _glow(radius: int) -> Image.Image:
    picture = blank(2 * radius, 2 * radius)
    ImageDraw.Draw(picture).ellipse((0, 0, 2 * radius - 1, 2 * radius - 1), RGBA["yellow"])
    return picture


def _nest() -> Image.Image:
    picture = blank(46, 30)
    draw = ImageDraw.Draw(picture)
    draw.pieslice((2, -6, 43, 29), 0, 180, RGBA["peat"])
    draw.ellipse((1, 5, 44, 17), RGBA["bark"])
    draw.ellipse((6, 7, 39, 15), RGBA["peat"])
    # Courses of twigs from the bottom up, each leaning against the last.
    courses = (
        (9, 26, "bark", "clay"),
        (14, 23, "bark", "clay"),
        (17, 20, "clay", "bark"),
        (19, 17, "clay", "sand"),
        (20, 14, "sand", "cream"),
    )
    for course, (reach, level, *colours) in enumerate(courses):
        lean = 1 if course % 2 else -1
        for twig, across in enumerate(range(-reach, reach + 1, 4)):
            x, y = 23 + across, level + 2 - 5 * across**2 // reach**2
            draw.line((x - 3, y - lean + 1, x + 3, y + lean + 1), RGBA["bark"])
            draw.line((x - 3, y - lean, x + 3, y + lean), RGBA[colours[twig % 3 == 0]])
    for x in range(8, 38, 5):
        draw.line((x, 6 + abs(x - 21) // 9, x + 3, 5 + abs(x - 21) // 9), RGBA["clay"])
    draw.line((39, 9, 43, 3), RGBA["clay"])
    draw.polygon(((41, 4), (42, 1), (45, 0), (45, 3)), RGBA["grass"])
    draw.line((42, 3, 44, 1), RGBA["lime"])
    return outlined(picture)


def _storm(layer: int) -> Image.Image:
    """One layer of the storm's front, which repeats downwards."""
    picture = blank(*STORM_SIZE)
    draw = ImageDraw.Draw(picture)
    height, (reach, rim, body) = picture.height, STORM_LAYERS[layer]
    passes = ((rim, 0, 0), (body, 2, 1))
    for colour, back, down in (("ink", -1, 0), *passes) if layer == 0 else passes:
        draw.rectangle((0, 0, reach - 16 - back, height), RGBA[colour])
        for level, radius in BILLOWS:
            for repeat in (-height, 0, height):
                x = reach - radius - (15 - radius) // 2 - back
                draw.circle((x, level + repeat + down), radius, RGBA[colour])
    return picture


def _wave() -> Image.Image:
    """The flood's surface, which repeats sideways."""
    picture = blank(*WAVE_SIZE)
    for x in range(picture.width):
        crest = round(2 + 1.6 * math.sin(math.tau * x / picture.width))
        for depth, colour in ((0, "white"), (1, "ice"), (2, "sky"), (4, "azure")):
            picture.paste(
                RGBA[colour], (x, min(crest + depth, picture.height), x + 1, picture.height)
            )
    return picture


def _ring(radius: int) -> Image.Image:
    centre = RING_RADII[-1]
    picture = blank(2 * centre + 1, 2 * centre + 1)
    thickness = 1 + (centre - radius) // 4
    ImageDraw.Draw(picture).circle((centre, centre), radius, None, RGBA["white"], thickness)
    return picture

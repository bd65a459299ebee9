"""The bird at each angle of a swoop, its feathers, the rushing air, and marks to aim by.

Shapes are given for something that points right, about its middle, and are then turned.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, product

from PIL import Image, ImageDraw

from game.tools.art.pixels import RGBA, Sprites, blank, mirrored, outlined
from game.view.angles import DIRECTIONS, PITCHES

Point = tuple[float, float]
Shape = Callable[[float, float], bool]
Part = tuple[str, Shape]  # later parts lie over earlier ones

BIRD_SIZE, FEATHER_SIZE, STREAK_LENGTH = 28, 13, 27
PLUNGE_SIZE, POINTER_SIZE = 40, 11
TAIL_STRETCH, SLIMMING = 1.55, 0.84  # of the bird in a deep dive
SHOCKWAVE_RADII = (10, 17, 23, 28, 31, 33)
GROUND_WIDTHS = (49, 37, 25, 13)  # from near to far
SAMPLES = (-0.3, 0, 0.3)  # within a pixel
EYES, CHEEK = ((0.4, -1.9), (3.5, -1.7)), (-1.4, 0.6)
# Vane, shaded vane, tip and outline.
FEATHERS = {
    "ready": ("sky", "azure", "white", "ink"),
    "new": ("white", "white", "white", "sky"),
    "endless": ("pink", "plum", "white", "ink"),
}


def paint() -> Sprites:
    sprites: Sprites = {}
    poses = {
        "tuck": (_tucked(), BIRD_SIZE),
        "plunge": (_stretched(_tucked()), PLUNGE_SIZE),
        "snap": (_spread(13, 1), BIRD_SIZE),
        "soar": (_spread(11, 7), BIRD_SIZE),
    }
    for pose, (parts, side) in poses.items():
        frames = [_bird(parts, pitch, side) for pitch in PITCHES[pose]]
        sprites[f"bird.{pose}"] = frames
        sprites[f"bird.{pose}.left"] = [mirrored(frame) for frame in frames]
    angles = [360 * step / DIRECTIONS for step in range(DIRECTIONS)]
    for name, (*colours, line) in FEATHERS.items():
        vanes = (_turned(_feather(*colours), angle, FEATHER_SIZE) for angle in angles)
        sprites[f"worn.plume.{name}"] = [outlined(vane, line) for vane in vanes]
    stub = [("slate", _oval(-2.2, 0, 3, 1.2))]
    sprites["worn.plume.spent"] = [
        outlined(_turned(stub, angle, FEATHER_SIZE), "night") for angle in angles
    ]
    sprites["fx.streak"] = [_streak(angle) for angle in angles[: DIRECTIONS // 2]]
    sprites["fx.shockwave"] = [_shockwave(radius) for radius in SHOCKWAVE_RADII]
    pointer = [("white", _polygon((3.6, 0), (-1.6, 3.8), (-1.6, -3.8)))]
    sprites["aim.pointer"] = [outlined(_turned(pointer, angle, POINTER_SIZE)) for angle in angles]
    sprites["aim.ground"] = [_ground_bar(width, "white", 0) for width in GROUND_WIDTHS]
    sprites["aim.ground.harm"] = [_ground_bar(width, "red", 3) for width in GROUND_WIDTHS]
    return sprites


def _oval(x: float, y: float, across: float, down: float) -> Shape:
    return lambda u, v: ((u - x) / across) ** 2 + ((v - y) / down) ** 2 <= 1


def _polygon(*corners: Point) -> Shape:
    edges = list(pairwise((*corners, corners[0])))
    return lambda u, v: bool(
        sum(
            (y0 > v) != (y1 > v) and u < x0 + (x1 - x0) * (v - y0) / (y1 - y0)
            for (x0, y0), (x1, y1) in edges
        )
        % 2
    )


def _body(length: float, girth: float) -> list[Part]:
    whole, lit = _oval(0, 0, length, girth), _oval(0.4, -0.9, length, girth)
    belly = _oval(2.2, 3.4, 4, 2.2)
    return [
        ("gold", whole),
        ("yellow", lambda u, v: whole(u, v) and lit(u, v)),
        ("cream", lambda u, v: belly(u, v) and lit(u, v)),
        ("orange", _polygon((3.4, -0.9), (length + 3.6, 0.2), (3.8, 2.1))),
    ]


def _tucked() -> list[Part]:
    """A teardrop, with the wings folded to a point behind."""
    return [
        ("gold", _polygon((-2, 5), (-11.5, 1.5), (-5, -1))),
        ("yellow", _polygon((-1, -5.2), (-12.5, -2), (-4, 3))),
        *_body(7, 5.2),
        ("gold", _polygon((-2, 0.6), (-3, 2.4), (-10, -0.4), (-10, -1.2))),
        ("cream", _polygon((-1, -4.2), (-1.6, -2.8), (-10.5, -1.8), (-10.5, -2.4))),
    ]


def _stretched(parts: Sequence[Part]) -> list[Part]:
    """Slimmer, and longer behind. The face stays where it is."""

    def stretch(shape: Shape) -> Shape:
        return lambda u, v: shape(u / TAIL_STRETCH if u < 0 else u, v / SLIMMING)

    return [(colour, stretch(shape)) for colour, shape in parts]


def _spread(span: float, sweep: float) -> list[Part]:
    """Both wings out, with their tips `sweep` px behind the shoulders."""
    parts: list[Part] = [
        ("yellow", _polygon((-4, -2), (-9.5, -2.5), (-8, 0), (-9.5, 2.5), (-4, 2)))
    ]
    for side in (-1, 1):
        wrist, tip = (2.6 - sweep * 0.4, side * span * 0.76), (-2 - sweep, side * (span + 0.4))
        trailing = (-5 - sweep * 0.3, side * span * 0.66)
        root, armpit = (3, side * 3), (-4.6, side * 3)
        parts += [
            ("gold", _polygon(root, wrist, tip, trailing, armpit)),
            ("yellow", _polygon(root, wrist, tip, (trailing[0] + 1.8, trailing[1]), (-2.4, side))),
            ("cream", _polygon(root, wrist, tip, (wrist[0] - 2.4, wrist[1] - side), (1, side * 4))),
        ]
    return parts + _body(6.6, 5.4)


def _feather(vane: str, shade: str, tip: str) -> list[Part]:
    whole = _oval(0, 0, 5.4, 2)
    return [
        (vane, whole),
        (shade, lambda u, v: whole(u, v) and u < -1.4),
        (tip, lambda u, v: whole(u, v) and u > 2.4),
    ]


def _turned(parts: Sequence[Part], degrees: float, side: int) -> Image.Image:
    """Clockwise. Each pixel takes the colour that covers most of it."""
    picture, middle = blank(side, side), (side - 1) / 2
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def colour_at(x: float, y: float) -> str:
        u, v = x * cosine + y * sine, y * cosine - x * sine
        return next((colour for colour, shape in reversed(parts) if shape(u, v)), "")

    for x, y in product(range(side), repeat=2):
        found = [colour_at(x - middle + off, y - middle + off * 0.7) for off in SAMPLES]
        if found.count("") < 2:
            picture.putpixel((x, y), RGBA[Counter(filter(None, found)).most_common(1)[0][0]])
    return picture


def _bird(parts: Sequence[Part], pitch: int, side: int) -> Image.Image:
    """The face is put on afterwards, in whole pixels, so that it stays sharp."""
    picture = _turned(parts, pitch, side)
    draw = ImageDraw.Draw(picture)
    turn = complex(math.cos(math.radians(pitch)), math.sin(math.radians(pitch)))
    eye = (1, 0) if abs(pitch) > 50 else (0, 1)
    for colour, place, (wide, tall) in (
        ("pink", CHEEK, eye[::-1]),
        *(("ink", at, eye) for at in EYES),
    ):
        at = complex(*place) * turn
        x, y = (
            round(at.real + (side - 1 - wide) / 2),
            round(at.imag + (side - 1 - tall) / 2),
        )
        draw.rectangle((x, y, x + wide, y + tall), RGBA[colour])
    return outlined(picture)


def _streak(degrees: float) -> Image.Image:
    picture, middle = blank(STREAK_LENGTH, STREAK_LENGTH), STREAK_LENGTH // 2
    x, y = (round(middle * part(math.radians(degrees))) for part in (math.cos, math.sin))
    ImageDraw.Draw(picture).line((middle - x, middle - y, middle + x, middle + y), RGBA["white"])
    return picture


def _shockwave(radius: int) -> Image.Image:
    """A flat ring that thins as it spreads. Its blue underside shows against a pale sky."""
    widest = SHOCKWAVE_RADII[-1]
    picture, thickness = blank(2 * widest + 1, widest + 3), 1 + (widest - radius) // 7
    for colour, middle in (("sky", widest // 2 + 2), ("white", widest // 2 + 1)):
        box = widest - radius, middle - radius // 2, widest + radius, middle + radius // 2
        ImageDraw.Draw(picture).ellipse(box, None, RGBA[colour], thickness)
    return picture


def _ground_bar(width: int, colour: str, teeth: int) -> Image.Image:
    """A flat bar, with a row of teeth that are `teeth` px high."""
    picture = blank(width + 2, 8)
    for x in range(width):
        rise = min(teeth, abs((x + 3) % 6 - 3))
        ImageDraw.Draw(picture).line((x + 1, 4 - rise, x + 1, 6), RGBA[colour])
    return outlined(picture)

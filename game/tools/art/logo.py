"""The title, written with a round pen, and the app's icon."""

import math
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from game.tools.art.pixels import RGBA, blank, outlined, placed, silhouette

Point = tuple[float, float]

SIZE = (200, 48)  # before its two outlines
PEN = 3  # radius
FINE = 4  # letters are drawn this many times larger, then reduced, for even curves
DEPTH = 2
MIDLINE = 26  # the centre of a small letter
# The colours of a letter's face, each from this far below its midline.
BANDS = ((-30, "yellow"), (4, "gold"))


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    angles = map(math.radians, range(start, end + 1, 5))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


_BOWL = _arc(11, 0, 8, 0, 360)
# Letter -> its advance and its strokes, measured from the left end of its midline.
LETTERS: dict[str, tuple[int, list[list[Point]]]] = {
    "L": (23, [[(3, -20), (3, 8), (17, 8)], [(4, -20), (4, 7), (17, 7)]]),
    "e": (25, [_arc(11, 0, 8.2, 60, 350)]),
    "d": (25, [_BOWL, [(19, -18), (19, 8)]]),
    "g": (25, [_BOWL, [(19, -8), *_arc(12, 10, 7, 0, 125)]]),
    "l": (14, [[(3, -18), (3, 5), (4, 7), (7, 8)]]),
    "i": (11, [[(4, -6), (4, 8)]]),
    "n": (23, [[(3, -8), (3, 8)], [*_arc(10, -1, 7, 180, 360), (17, 8)]]),
}
CROSSBAR = (4, -1, 20, 2)  # of the e, which the pen is too broad for
WORD = "Ledgeling"
HOPS = (1, 0, 1, 0, 1, 0, 1, 1, 0)  # each letter sits this much lower than the line


def _letter(letter: str, left: int, midline: int) -> Image.Image:
    large = Image.new("L", (SIZE[0] * FINE, SIZE[1] * FINE))
    draw = ImageDraw.Draw(large)

    def box(x0: float, y0: float, x1: float, y1: float) -> tuple[int, ...]:
        corners = (left + x0, midline + y0, left + x1, midline + y1)
        x0, y0, x1, y1 = (round(value * FINE) for value in corners)
        return x0, y0, x1 - 1, y1 - 1

    for stroke in LETTERS[letter][1]:
        for (x0, y0), (x1, y1) in pairwise(stroke):
            steps = math.ceil(math.dist((x0, y0), (x1, y1)) * FINE) or 1
            for step in range(steps + 1):
                x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
                draw.ellipse(box(x - PEN, y - PEN, x + PEN, y + PEN), 255)
    if letter == "e":
        draw.rectangle(box(*CROSSBAR), 255)
    return large.reduce(FINE).point(lambda value: 255 * (value > 127))


def _shaded(shape: Image.Image, midline: int) -> Image.Image:
    picture = blank(*SIZE)
    for drop in range(DEPTH, 0, -1):
        picture.paste(RGBA["wine" if drop == DEPTH else "orange"], (0, drop), shape)
    face = blank(*SIZE)
    for start, colour in BANDS:
        face.paste(RGBA[colour], (0, midline + start, *SIZE))
    picture.paste(face, mask=shape)
    lit_edge = ImageChops.subtract(shape, ImageChops.offset(shape, 0, 2))
    picture.paste(RGBA["cream"], mask=lit_edge)
    return picture


def paint(bird: Image.Image) -> Image.Image:
    """The word, with `bird` standing in for the dot of its i."""
    word = blank(*SIZE)
    left = perch = 0
    for letter, hop in zip(WORD, HOPS, strict=True):
        word.alpha_composite(_shaded(_letter(letter, left, MIDLINE + hop), MIDLINE + hop))
        if letter == "i":
            perch = left
        left += LETTERS[letter][0]
    word = outlined(word)
    word.alpha_composite(bird, (perch + 7 - bird.width // 2, 3))
    whole = outlined(word, "white")
    return whole.crop(whole.getbbox())


def app_icon(bird: Image.Image, size: int) -> Image.Image:
    """`bird` on a grassy ledge against the sky, `size` px square."""
    side, ledge = 24, 20
    corners = Image.new("L", (side, side))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, side - 1, side - 1), 4, 255)
    scene = silhouette(corners, "sky")
    for row, colour in enumerate(("ink", "lime", "grass", "leaf"), ledge):
        scene.paste(RGBA[colour], (0, row, side, row + 1))
    scene.alpha_composite(bird, ((side - bird.width) // 2, ledge + 1 - bird.height))
    scene = Image.composite(scene, blank(side, side), corners)
    whole = size // side * side
    margin = (size - whole) // 2
    return placed(
        scene.resize((whole, whole), Image.Resampling.NEAREST), size, size, margin, margin
    )

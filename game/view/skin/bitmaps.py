"""Small pictures in any colours, and the ways to bend one into another pose."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import cos, hypot, radians, sin
from struct import pack, unpack

from game.view import atlas
from game.view.light import mix

Row = tuple[int, ...]  # of 0xRRGGBBAA
Bitmap = tuple[Row, ...]

CLEAR, OPAQUE = 0, 0xFF
BLACK, WHITE = 0x000000, 0xFFFFFF
NOTHING: Bitmap = ((CLEAR,),)


def from_rgba(width: int, pixels: bytes) -> Bitmap:
    values = unpack(f">{len(pixels) // 4}I", pixels)
    return tuple(values[at : at + width] for at in range(0, len(values), width))


def as_frame(bitmap: Bitmap) -> int:
    width, height = size(bitmap)
    return atlas.add_frame(width, height, b"".join(pack(f">{width}I", *row) for row in bitmap))


def size(bitmap: Bitmap) -> tuple[int, int]:
    return len(bitmap[0]), len(bitmap)


def colours(rows: Iterable[Row]) -> list[int]:
    """As 0xRRGGBB, the commonest first."""
    counts = Counter(pixel >> 8 for row in rows for pixel in row if pixel)
    return [colour for colour, _ in counts.most_common()]


def painted(width: int, height: int, pixel_at: Callable[[int, int], int]) -> Bitmap:
    return tuple(tuple(pixel_at(x, y) for x in range(width)) for y in range(height))


def at(bitmap: Bitmap, x: int, y: int) -> int:
    return bitmap[y][x] if 0 <= y < len(bitmap) and 0 <= x < len(bitmap[0]) else CLEAR


def blend(pixel: int, colour: int, share: float) -> int:
    return pixel and _blend(pixel, colour, share)


@lru_cache(maxsize=1024)
def _blend(pixel: int, colour: int, share: float) -> int:
    return mix(pixel >> 8, colour, share) << 8 | OPAQUE


@lru_cache(maxsize=16)  # every piece of the ground asks for the same one
def tinted(bitmap: Bitmap, colour: int, share: float) -> Bitmap:
    return tuple(tuple(blend(pixel, colour, share) for pixel in row) for row in bitmap)


def dotted(bitmap: Bitmap) -> Bitmap:
    """One pixel in four, for what is not there at the moment."""
    return painted(*size(bitmap), lambda x, y: CLEAR if x % 2 or y % 2 else bitmap[y][x])


def mirrored(bitmap: Bitmap) -> Bitmap:
    return tuple(row[::-1] for row in bitmap)


def flipped(bitmap: Bitmap) -> Bitmap:
    return bitmap[::-1]


def turned(bitmap: Bitmap) -> Bitmap:
    """A quarter turn clockwise."""
    return tuple(zip(*bitmap[::-1], strict=True))


def shifted(bitmap: Bitmap, across: int, down: int) -> Bitmap:
    return painted(*size(bitmap), lambda x, y: at(bitmap, x - across, y - down))


def over(upper: Bitmap, lower: Bitmap) -> Bitmap:
    """With the upper in the middle of the lower."""
    (width, height), (inner_width, inner_height) = size(lower), size(upper)
    left, top = (width - inner_width) // 2, (height - inner_height) // 2
    return painted(width, height, lambda x, y: at(upper, x - left, y - top) or lower[y][x])


def without_blank_rows(bitmap: Bitmap) -> Bitmap:
    drawn = [y for y, row in enumerate(bitmap) if any(row)]
    return bitmap[drawn[0] : drawn[-1] + 1] if drawn else NOTHING


def trimmed(bitmap: Bitmap) -> Bitmap:
    columns = without_blank_rows(tuple(zip(*without_blank_rows(bitmap), strict=True)))
    return tuple(zip(*columns, strict=True))


def resized(bitmap: Bitmap, width: int, height: int) -> Bitmap:
    """Rows and columns are dropped or repeated evenly. The outermost stay, and so does a rim."""

    def picks(have: int, want: int) -> list[int]:
        return [round(step * (have - 1) / max(1, want - 1)) for step in range(max(1, want))]

    columns = picks(len(bitmap[0]), width)
    return tuple(tuple(bitmap[y][x] for x in columns) for y in picks(len(bitmap), height))


def grown(bitmap: Bitmap, wider: int, taller: int) -> Bitmap:
    return resized(bitmap, len(bitmap[0]) + wider, len(bitmap) + taller)


def fitted(bitmap: Bitmap, side: int) -> Bitmap:
    """Trimmed, and shrunk if it is still longer than `side`."""
    width, height = size(bitmap := trimmed(bitmap))
    longest = max(width, height, side)
    return resized(bitmap, width * side // longest, height * side // longest)


def crouched(bitmap: Bitmap) -> Bitmap:
    """A row shorter. It is taken from low down, where it is unlikely to be an eye."""
    waist = len(bitmap) * 3 // 4
    return bitmap[:waist] + bitmap[waist + 1 :] or bitmap


def leaning(bitmap: Bitmap, reach: int) -> Bitmap:
    """With its top `reach` px to the right of its foot."""
    (width, height), room = size(bitmap), abs(reach)

    def pixel_at(x: int, y: int) -> int:
        return at(bitmap, x - room - round(reach * (1 - y / height)), y)

    return painted(width + 2 * room, height, pixel_at)


def rotated(bitmap: Bitmap, degrees: float) -> Bitmap:
    """Clockwise about its middle. It samples a smoothed enlargement, so lines stay whole."""
    (width, height), fine = size(bitmap), _smoothed(_smoothed(bitmap))
    across, down = cos(radians(degrees)), sin(radians(degrees))
    margin = int(hypot(width, height) - min(width, height)) // 2 + 1

    def pixel_at(x: int, y: int) -> int:
        right, below = x - margin + (1 - width) / 2, y - margin + (1 - height) / 2
        from_x = width / 2 + right * across + below * down
        from_y = height / 2 - right * down + below * across
        return at(fine, int(from_x * 4 // 1), int(from_y * 4 // 1))

    return painted(width + 2 * margin, height + 2 * margin, pixel_at)


@lru_cache(maxsize=8)
def _smoothed(bitmap: Bitmap) -> Bitmap:
    """Twice the size, with each step of a slope filled in (the Scale2x rule)."""
    blank = (CLEAR,) * len(bitmap[0])
    rows = []
    for above, row, below in zip((blank, *bitmap), bitmap, (*bitmap[1:], blank), strict=False):
        for near, far in ((above, below), (below, above)):
            doubled: list[int] = []
            around = zip((CLEAR, *row), row, (*row[1:], CLEAR), near, far, strict=False)
            for left, own, right, close, opposite in around:
                is_slope = close != opposite and left != right
                doubled += (close if is_slope and it == close else own for it in (left, right))
            rows.append(tuple(doubled))
    return tuple(rows)

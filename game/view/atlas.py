"""The names of the art: sprites, glyphs and colours, as the numbers that a draw list holds."""

import json

from game.assets import ASSETS

_INDEX = json.loads((ASSETS / "built" / "atlas.json").read_bytes())

SHEETS: list[str] = _INDEX["sheets"]  # picture files; all but the first may arrive late
FRAMES: list[list[int]] = _INDEX["frames"]  # frame number -> sheet, x, y, width, height
SPRITES: dict[str, list[int]] = _INDEX["sprites"]  # name -> the frames of its animation
GLYPHS: dict[str, int] = _INDEX["glyphs"]  # character -> frame, as wide as its advance
# Colour name -> 0xRRGGBB.
COLOURS: dict[str, int] = {name: int(code[1:], 16) for name, code in _INDEX["palette"].items()}
LEGEND: dict[str, str] = _INDEX["legend"]  # a text grid's letter -> colour name

NO_SHEET = -1  # in FRAMES, for a frame that was added as the game ran
ADDED_PIXELS: dict[int, bytes] = {}  # by frame number. A host reads them when it first paints one
_added_frames: dict[tuple[int, bytes, str], int] = {}


def add_frame(width: int, height: int, pixels: bytes, tag: str = "") -> int:
    """The frame number for a picture in RGBA, each pixel of which is opaque or all zeros.

    A number never changes its picture, and no name is added here. So games in one process can
    share these tables without disturbing each other. Equal pictures share a number if their
    tags are equal too.
    """
    if (width, pixels, tag) not in _added_frames:
        _added_frames[width, pixels, tag] = frame = len(FRAMES)
        FRAMES.append([NO_SHEET, 0, 0, width, height])
        ADDED_PIXELS[frame] = pixels
    return _added_frames[width, pixels, tag]


def size(frame: int) -> tuple[int, int]:
    _, _, _, width, height = FRAMES[frame]
    return width, height

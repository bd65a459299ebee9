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


def size(frame: int) -> tuple[int, int]:
    _, _, _, width, height = FRAMES[frame]
    return width, height

"""Packs frames into one indexed picture."""

from PIL import Image

from game.tools.art.pixels import RGBA, blank
from game.view.grids import ArtError

SHEET_WIDTH = 770  # two backdrops side by side; keeps the height within old phones' 4,096 px
GUTTER = 1  # so that a stretched frame never picks up its neighbour's edge
_COLOURS = [colour[:3] for colour in RGBA.values()]
_CLEAR_INDEX = len(_COLOURS)


def check_colours(name: str, frame: Image.Image) -> None:
    for _, colour in frame.getcolors(frame.width * frame.height) or ():
        if isinstance(colour, tuple) and colour[3] and colour not in RGBA.values():
            raise ArtError(f"{name} uses {colour}, which is not in palette.json")


def pack(frames: list[Image.Image]) -> tuple[Image.Image, list[tuple[int, int]]]:
    """The sheet, and where each frame lies on it. Frames go on shelves, tallest first."""
    width = max([SHEET_WIDTH, *(frame.width for frame in frames)])
    corners = [(0, 0)] * len(frames)
    x = y = shelf = 0
    for number, frame in sorted(enumerate(frames), key=lambda item: -item[1].height):
        if x + frame.width > width:
            x, y, shelf = 0, y + shelf + GUTTER, 0
        corners[number] = (x, y)
        x += frame.width + GUTTER
        shelf = max(shelf, frame.height)
    sheet = blank(width, max(1, y + shelf))
    for frame, corner in zip(frames, corners, strict=True):
        sheet.paste(frame, corner)
    return indexed(sheet), corners


def indexed(picture: Image.Image) -> Image.Image:
    """`picture` in the game's palette, with one more entry for clear pixels."""
    channels = [channel for colour in _COLOURS for channel in colour]
    palette = Image.new("P", (1, 1))
    palette.putpalette(channels)
    result = picture.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
    result.putpalette([*channels, 0, 0, 0])
    result.paste(_CLEAR_INDEX, mask=picture.getchannel("A").point(lambda alpha: 255 - alpha))
    result.info["transparency"] = _CLEAR_INDEX
    return result

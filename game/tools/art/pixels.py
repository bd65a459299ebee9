"""The palette, and the few things that are done to whole pictures."""

import json

from PIL import Image, ImageChops, ImageColor

from game.assets import ASSETS

ART = ASSETS / "art"
PALETTE: dict[str, str] = json.loads((ART / "palette.json").read_bytes())
RGBA = {name: (*ImageColor.getrgb(code), 255) for name, code in PALETTE.items()}
CLEAR = (0, 0, 0, 0)

Sprites = dict[str, list[Image.Image]]  # name -> the frames of its animation


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height), CLEAR)


def placed(picture: Image.Image, width: int, height: int, x: int, y: int) -> Image.Image:
    """`picture` at x, y on a clear canvas."""
    canvas = blank(width, height)
    canvas.paste(picture, (x, y))
    return canvas


def silhouette(mask: Image.Image, colour: str) -> Image.Image:
    canvas = blank(*mask.size)
    canvas.paste(RGBA[colour], mask=mask)
    return canvas


def outlined(picture: Image.Image, colour: str = "ink") -> Image.Image:
    """`picture` with a line round it, and so a pixel larger on each side."""
    inner = placed(picture, picture.width + 2, picture.height + 2, 1, 1)
    shape = grown = inner.getchannel("A")
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        grown = ImageChops.lighter(grown, ImageChops.offset(shape, *step))
    return Image.alpha_composite(silhouette(grown, colour), inner)


def mirrored(picture: Image.Image) -> Image.Image:
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)

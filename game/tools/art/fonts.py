"""Glyphs: the game's own Latin font, and Chinese set in Fusion Pixel. All are white."""

import json

from PIL import Image, ImageDraw, ImageFont

from game.assets import ASSETS
from game.tools.art.grids import blocks, frames_of
from game.tools.art.pixels import ART, blank, placed, silhouette
from game.view.grids import ArtError

FONTS = ART / "fonts"
HEIGHT = 12
CAPITAL_TOP = 2  # centres a capital on a Chinese character
HANZI_BASELINE = 10
SPACE, GAP = 4, 1
NO_CHARACTER = "\uffff"  # in no font, so it shows what a missing glyph looks like


def latin() -> dict[str, Image.Image]:
    glyphs = {" ": blank(SPACE, HEIGHT)}
    for block in blocks(FONTS / "latin.txt"):
        for character, grid in zip(block.heading[0], frames_of(block), strict=True):
            glyphs[character] = placed(grid, grid.width + GAP, HEIGHT, 0, CAPITAL_TOP)
    return glyphs


def characters_in_use() -> set[str]:
    files = (ASSETS / "strings").rglob("*.json")
    texts = (text for file in files for text in json.loads(file.read_bytes()).values())
    return set("".join(texts)) - {"\n"}


def hanzi(characters: set[str]) -> dict[str, Image.Image]:
    font = ImageFont.truetype(
        FONTS / "fusion-pixel-12px.woff2", HEIGHT, layout_engine=ImageFont.Layout.BASIC
    )

    def set_in_type(character: str) -> Image.Image:
        mask = Image.new("1", (round(font.getlength(character)), HEIGHT))
        ImageDraw.Draw(mask).text((0, HANZI_BASELINE), character, 1, font, anchor="ls")
        return silhouette(mask, "white")

    glyphs = {character: set_in_type(character) for character in sorted(characters)}
    missing = set_in_type(NO_CHARACTER)
    if lacking := [character for character, glyph in glyphs.items() if glyph == missing]:
        raise ArtError(f"assets/strings uses characters that neither font has: {lacking}")
    return glyphs

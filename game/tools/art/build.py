"""Gathers every sprite and glyph, numbers the frames, and writes the results."""

import json
from io import BytesIO
from pathlib import Path

from PIL import Image

from game.assets import ASSETS
from game.sim.pieces import BUILT_IN
from game.tools.art import (
    air,
    burrs,
    fonts,
    ice,
    logo,
    look_template,
    nature,
    plumage,
    props,
    scenery,
    swoop,
    tree,
)
from game.tools.art.grids import LEGEND, read_sprites
from game.tools.art.pixels import ART, PALETTE, Sprites
from game.tools.art.sheet import check_colours, indexed, pack
from game.tools.files import write_files
from game.view.grids import ArtError

BUILT = ASSETS / "built"
SHEETS = ("atlas.png", "hanzi.png")
APP_ICONS = {"icon.png": 512, "favicon.png": 48}
MASCOT = "bird.stand"


class Frames:
    """Numbers the frames of one sheet from `first` on. Equal pictures share a number."""

    def __init__(self, first: int = 0) -> None:
        self.first = first
        self.pictures: list[Image.Image] = []
        self._numbers: dict[tuple[int, bytes], int] = {}

    def number(self, name: str, picture: Image.Image) -> int:
        key = (picture.width, picture.tobytes())
        if key not in self._numbers:
            check_colours(name, picture)
            self._numbers[key] = self.first + len(self.pictures)
            self.pictures.append(picture)
        return self._numbers[key]


def all_sprites() -> Sprites:
    sprites = read_sprites(sorted(ART.glob("*.txt")))
    title = {"logo": [logo.paint(sprites[MASCOT][0])]}
    painters = (
        scenery.paint,
        props.paint,
        air.paint,
        ice.paint,
        burrs.paint,
        swoop.paint,
        nature.paint,
        tree.paint,
    )
    for painted in (*(paint() for paint in painters), title):
        if twice := sprites.keys() & painted.keys():
            raise ArtError(f"more than one sprite is named {sorted(twice)}")
        sprites |= painted
    sprites |= plumage.paint(sprites)
    for piece in BUILT_IN.placeable:
        if f"icon.{piece.name}" not in sprites:
            sprites[f"icon.{piece.name}"] = sprites[f"piece.{piece.name}"][:1]
    return sprites


def build() -> dict[str, bytes]:
    """The contents of each built file, by name."""
    art = all_sprites()
    main = Frames()
    glyphs = {letter: main.number(letter, glyph) for letter, glyph in fonts.latin().items()}
    sprites = {name: [main.number(name, frame) for frame in art[name]] for name in sorted(art)}
    late = Frames(len(main.pictures))
    for character, glyph in fonts.hanzi(fonts.characters_in_use() - glyphs.keys()).items():
        glyphs[character] = late.number(character, glyph)

    files: dict[str, bytes] = {}
    boxes: list[tuple[int, ...]] = []
    for number, pictures in enumerate((main.pictures, late.pictures)):
        sheet, corners = pack(pictures)
        files[SHEETS[number]] = _png(sheet)
        boxes += [(number, *at, *each.size) for at, each in zip(corners, pictures, strict=True)]
    for name, size in APP_ICONS.items():
        files[name] = _png(indexed(logo.app_icon(art[MASCOT][0], size)))
    files["look.png"] = _png(look_template.paint(art, fonts.latin()))
    index = {
        "sheets": SHEETS,
        "palette": PALETTE,
        "legend": LEGEND,
        "sprites": sprites,
        "glyphs": glyphs,
        "frames": boxes,
    }
    files["atlas.json"] = json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()
    return files


def save(files: dict[str, bytes], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    write_files({folder / name: contents for name, contents in files.items()})


def _png(picture: Image.Image) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, "PNG", optimize=True)
    return buffer.getvalue()

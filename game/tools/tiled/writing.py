"""A level as a TMX map, and the pieces as a tileset."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.assets import ASSETS
from game.sim.level import Level
from game.sim.pieces import BY_NAME, PIECES
from game.sim.units import TILE_PIXELS
from game.tools.files import write_file
from game.tools.messages import tell

KIT = ASSETS / "tiled"
TILESET, PICTURE, STARTER = "ledgeling.tsx", "ledgeling.png", "starter.tmx"
HINT_CLASS = "hint"
COLUMNS = 8
TILES = [piece for piece in PIECES if piece is not BY_NAME["empty"]]
ROWS = -(-len(TILES) // COLUMNS)

_IDS = {piece.glyph: str(number) for number, piece in enumerate([BY_NAME["empty"], *TILES])}
_FORMAT = {"version": "1.8", "tiledversion": "1.8.0"}
_SIZE = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
_SKY = "#8fc9e8"


def format_map(level: Level, embed: bool = True) -> str:
    """With the tileset inside it, a map can be read wherever it is put."""
    size = {"width": level.width, "height": level.height}
    root = _element(
        "map", **_FORMAT, orientation="orthogonal", renderorder="right-down", **size, **_SIZE,
        infinite=0, backgroundcolor=_SKY, nextlayerid=3, nextobjectid=len(level.hints) + 1,
    )  # fmt: skip
    settings = {"title": level.title, "rules": level.rules, "theme": level.theme}
    root.append(_properties(settings | dict(level.tweaks)))
    root.append(_tileset(firstgid=1) if embed else _element("tileset", firstgid=1, source=TILESET))

    layer = _element("layer", id=1, name="Level", **size)
    rows = (",".join(_IDS[glyph] for glyph in row) for row in level.rows)
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    hints = _element("objectgroup", id=2, name="Hints")
    for number, (column, row, lesson) in enumerate(level.hints, 1):
        x, y = (at * TILE_PIXELS + TILE_PIXELS // 2 for at in (column, row))
        hints.append(_element("object", id=number, name=lesson, type=HINT_CLASS, x=x, y=y))
        SubElement(hints[-1], "point")
    root.extend([layer, hints])
    return _document(root)


def format_tileset() -> str:
    return _document(_tileset(**_FORMAT))


def copy_kit(folder: Path, *names: str) -> None:
    """A file that is already there may hold someone's work, and stays."""
    for name in names:
        content = (KIT / name).read_bytes()
        if not (folder / name).exists():
            write_file(folder / name, content)
        elif (folder / name).read_bytes() != content:
            tell(f"Kept {folder / name}, which differs from the one that Ledgeling comes with.")


def _tileset(**leading: object) -> Element:
    tileset = _element(
        "tileset", **leading, name="ledgeling", **_SIZE, tilecount=len(TILES), columns=COLUMNS
    )
    width, height = COLUMNS * TILE_PIXELS, ROWS * TILE_PIXELS
    tileset.append(_element("image", source=PICTURE, width=width, height=height))
    for number, piece in enumerate(TILES):
        tileset.append(_element("tile", id=number, type=piece.name))
        tileset[-1].append(_properties({"about": piece.about}))
    return tileset


def _properties(values: dict[str, str | int]) -> Element:
    properties = Element("properties")
    for name, value in values.items():
        if isinstance(value, str):
            properties.append(_element("property", name=name, value=value))
        else:
            kind = type(value).__name__
            properties.append(_element("property", name=name, type=kind, value=str(value).lower()))
    return properties


def _element(tag: str, **fields: object) -> Element:
    return Element(tag, {name: str(value) for name, value in fields.items()})


def _document(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'

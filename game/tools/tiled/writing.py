"""A level as a TMX map, and the kit's tilesets as TSX."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.levels.files.level_file import written_tweaks
from game.physics.units import TILE_PIXELS
from game.sim.level import Level
from game.sim.registry import Registry
from game.tools.tiled.kit import (
    BACK_TILESETS,
    COLUMNS,
    HINT_CLASS,
    TILESET_FILES,
    KitTileset,
    copy_kit,
    more_tileset,
    tilesets_of,
    write_if_absent,
)
from game.tools.tiled.settings import TEXT_SETTINGS

_BACK_IDS = {glyph: n for it in BACK_TILESETS for glyph, n in it.ids().items()}
_FORMAT = {"version": "1.8", "tiledversion": "1.8.0"}
_SIZE = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
_SKY = "#8fc9e8"


def format_map(level: Level, embed: bool = True) -> str:
    """With the tilesets inside it, a map can be read wherever it is put."""
    tilesets = tilesets_of(level.registry)
    of_pieces = (it for it in tilesets if it not in BACK_TILESETS)
    tile_ids = {glyph: n for it in of_pieces for glyph, n in it.ids().items()}
    ids = [[tile_ids.get(glyph, 0) for glyph in row] for row in level.rows]
    for column, row, *_ in level.properties:
        ids[row][column] = 0  # it is an object instead, as only objects have properties
    back = level.back or ["." * level.width] * level.height
    layers = [
        _tile_layer("Back", [[_BACK_IDS.get(glyph, 0) for glyph in row] for row in back]),
        _tile_layer("Level", ids),
        _object_layer("Objects", _pieces_with_properties(level, tile_ids)),
        _object_layer("Hints", _hints(level)),
    ]
    objects = [item for layer in layers for item in layer.iter("object")]
    for elements in layers, objects:
        for number, element in enumerate(elements, 1):
            element.attrib = {"id": str(number)} | element.attrib

    root = _element(
        "map", **_FORMAT, orientation="orthogonal", renderorder="right-down", width=level.width,
        height=level.height, **_SIZE, infinite=0, backgroundcolor=_SKY,
        nextlayerid=len(layers) + 1, nextobjectid=len(objects) + 1,
    )  # fmt: skip
    settings = {
        name: getattr(level, name) for name in TEXT_SETTINGS if name != "move" or level.move
    }
    root.append(_properties(settings | written_tweaks(level)))
    for tileset in tilesets:
        reference = _element("tileset", firstgid=tileset.first_id, source=tileset.file)
        root.append(_tileset(tileset, firstgid=tileset.first_id) if embed else reference)
    root.extend(layers)
    return _document(root)


def format_tileset(tileset: KitTileset) -> str:
    return _document(_tileset(tileset, **_FORMAT))


def write_tilesets(folder: Path, registry: Registry) -> None:
    """The files that Tiled needs beside a map of this game."""
    copy_kit(folder, *TILESET_FILES)
    if more := more_tileset(registry):
        from game.tools.tiled.pictures import tileset_png  # slow to import, and seldom needed

        write_if_absent(folder / more.file, format_tileset(more).encode())
        write_if_absent(folder / more.picture, tileset_png(more, registry))


def _tile_layer(name: str, ids: list[list[int]]) -> Element:
    layer = _element("layer", name=name, width=len(ids[0]), height=len(ids))
    rows = (",".join(map(str, row)) for row in ids)
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    return layer


def _object_layer(name: str, objects: Iterable[Element]) -> Element:
    layer = _element("objectgroup", name=name)
    layer.extend(list(objects))
    return layer


def _pieces_with_properties(level: Level, tile_ids: dict[str, int]) -> Iterator[Element]:
    for (column, row), values in groupby(level.properties, lambda it: (it.column, it.row)):
        item = _element(
            "object", gid=tile_ids[level.rows[row][column]], x=column * TILE_PIXELS,
            y=(row + 1) * TILE_PIXELS, width=TILE_PIXELS, height=TILE_PIXELS,
        )  # fmt: skip
        item.append(_properties({it.name: it.value for it in values}))
        yield item


def _hints(level: Level) -> Iterator[Element]:
    for column, row, lesson in level.hints:
        x, y = (at * TILE_PIXELS + TILE_PIXELS // 2 for at in (column, row))
        item = _element("object", name=lesson, type=HINT_CLASS, x=x, y=y)
        SubElement(item, "point")
        yield item


def _tileset(tileset: KitTileset, **leading: object) -> Element:
    root = _element(
        "tileset", **leading, name=tileset.name, **_SIZE, tilecount=len(tileset.tiles),
        columns=COLUMNS,
    )  # fmt: skip
    width, height = tileset.picture_size
    root.append(_element("image", source=tileset.picture, width=width, height=height))
    for number, tile in enumerate(tileset.tiles):
        root.append(_element("tile", id=number, type=tile.class_))
        root[-1].append(_properties(tile.properties))
    return root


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

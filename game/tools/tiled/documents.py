"""A map together with the tilesets and templates that it refers to, in either form."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from pytiled_parser import Layer, Properties, Tileset

from game.levels.files.limits import check_size
from game.tools.messages import CommandError
from game.tools.tiled import MAX_TILED_BYTES, Admit
from game.tools.tiled.formats import SHAPES, Document, Fields, parse_document
from game.tools.tiled.tile_data import Budget

ID_MASK = (1 << 28) - 1  # the four bits above are flips and turns
# A template's tileset is given ids far past those of the map's own.
_TEMPLATE_IDS, _IDS_A_TILESET = 1 << 27, 1 << 17

# What an object takes from its template, unless it has its own.
_INHERITED: dict[str, Callable[[Any], Any]] = {
    "name": str, "type": str, "class": str, "gid": int, "visible": int,
    "width": float, "height": float, "rotation": float,
    "polygon": list, "polyline": list, "text": lambda _: {"text": ""}, "properties": dict,
}  # fmt: skip
_OBJECT = {
    "id": 0,
    "name": "",
    "x": 0,
    "y": 0,
    "width": 0,
    "height": 0,
    "rotation": 0,
    "visible": 1,
}


class Map(NamedTuple):
    width: int
    height: int
    infinite: bool
    tile_width: int
    tile_height: int
    layers: list[Layer]
    tilesets: dict[int, Tileset]  # by the id of the first tile
    properties: Properties


def open_map(content: bytes, folder: Path, budget: Budget, admit: Admit) -> Map:
    document = _parse(content)
    fields = document.fields
    if not isinstance(fields, dict) or "orientation" not in fields:
        raise CommandError(
            "This is not a Tiled map. Give the map itself, not a tileset or template."
        )
    if str(fields["orientation"]).lower() != "orthogonal":
        raise CommandError(
            f"The map is {fields['orientation']:.40}. Only orthogonal maps can be levels."
        )
    width, height = int(fields["width"]), int(fields["height"])
    infinite = bool(int(fields.get("infinite", 0)))
    if not infinite:
        check_size(width, height)

    references = _References(admit)
    for tileset in document.tilesets():
        references.add_tileset(tileset, folder, int(tileset.fields["firstgid"]))
    for own in document.objects():
        inherited = references.template(folder / own.pop("template")) if "template" in own else {}
        if own.get("type") or own.get("class"):
            inherited = inherited | {"type": None, "class": None}
        if SHAPES & own.keys():
            inherited = {name: value for name, value in inherited.items() if name not in SHAPES}
        own["properties"] = inherited.get("properties", {}) | own["properties"]
        own.update(_OBJECT | inherited | {name: v for name, v in own.items() if v != ""})
    tile_size = int(fields["tilewidth"]), int(fields["tileheight"])
    layers = document.layers(budget)
    return Map(
        width, height, infinite, *tile_size, layers, references.tilesets, document.properties()
    )


class _References:
    """pytiled-parser follows templates only in the map's own form, and not inside groups."""

    def __init__(self, admit: Admit) -> None:
        self._admit = admit
        self.tilesets: dict[int, Tileset] = {}
        self._templates: dict[Path, Fields] = {}

    def add_tileset(self, tileset: Document, folder: Path, first_id: int) -> None:
        if "source" in tileset.fields:
            tileset = _open("tileset", folder / tileset.fields["source"], self._admit)
        self.tilesets[first_id] = tileset.as_tileset(first_id)

    def template(self, path: Path) -> Fields:
        if path not in self._templates:
            document = _open("template", path, self._admit)
            given = next(document.objects())
            fields = {name: read(given[name]) for name, read in _INHERITED.items() if name in given}
            if "gid" in fields:
                tileset = document.tilesets()[0]
                first_id = _TEMPLATE_IDS + len(self._templates) * _IDS_A_TILESET
                self.add_tileset(tileset, path.parent, first_id)
                fields["gid"] += first_id - int(tileset.fields["firstgid"])
            self._templates[path] = fields
        return self._templates[path]


def _open(kind: str, path: Path, admit: Admit) -> Document:
    admit(path)
    if not path.is_file():
        raise CommandError(f"The {kind} {path} is missing. Put it there, or embed it in the map.")
    with path.open("rb") as file:
        content = file.read(MAX_TILED_BYTES + 1)
    try:
        return _parse(content)
    except CommandError as error:
        raise CommandError(f"In the {kind} {path}: {error}") from None


def _parse(content: bytes) -> Document:
    if len(content) > MAX_TILED_BYTES:
        raise CommandError(f"The file is larger than the limit of {MAX_TILED_BYTES // 10**6} MB.")
    try:
        return parse_document(content)
    except UnicodeDecodeError:
        raise CommandError("The file is not UTF-8 text. Save it as UTF-8.") from None
    except (SyntaxError, ValueError) as error:
        raise CommandError(f"The file is not valid XML or JSON: {error}") from None

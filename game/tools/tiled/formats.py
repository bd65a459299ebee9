"""Tiled's two file formats, XML and JSON, made fit for pytiled-parser and handed to it.

The library needs fields that older files lack, and trips on parts that a level has no use for.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from pytiled_parser import Layer, Properties, Tileset
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import properties as json_properties
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as xml_layer
from pytiled_parser.parsers.tmx import properties as xml_properties
from pytiled_parser.parsers.tmx import tileset as xml_tileset

from game.tools.tiled.tile_data import Budget, check_count, unpack_ids

Fields = dict[str, Any]

SHAPES = {"polygon", "polyline", "text"}  # the others are told by their width and height
_TILESET = {"name": "", "tilecount": 0, "tilewidth": 0, "tileheight": 0, "columns": 0}
_JSON_TILESET = _TILESET | {"spacing": 0, "margin": 0}
_JSON_LAYER = {"name": "", "opacity": 1, "visible": True, "draworder": "topdown", "image": ""}
_XML_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


class Document(ABC):
    """A map, a tileset or a template."""

    fields: Fields

    @abstractmethod
    def tilesets(self) -> list["Document"]:
        """Each is a tileset, or has a `source` field that says where one is."""

    @abstractmethod
    def objects(self) -> Iterator[Fields]:
        """The fields of every object, to be changed in place before `layers` is called.

        A shape is a field too, spelled as in JSON, and `properties` is a dictionary.
        """

    @abstractmethod
    def layers(self, budget: Budget) -> list[Layer]: ...

    @abstractmethod
    def properties(self) -> Properties: ...

    @abstractmethod
    def as_tileset(self, first_id: int) -> Tileset: ...


def parse_document(content: bytes) -> Document:
    text = content.decode("utf-8-sig").lstrip()
    if text.startswith("<"):
        return _Xml(ElementTree.fromstring(text))
    return _Json(json.loads(text, object_pairs_hook=_without_nulls, parse_float=_number))


def _without_nulls(pairs: list[tuple[str, Any]]) -> Fields:
    return {name: value for name, value in pairs if value is not None}


def _number(text: str) -> float:
    """Some programs that write Tiled's JSON put ".0" after every whole number."""
    number = float(text)
    return int(number) if number.is_integer() else number


class _Xml(Document):
    def __init__(self, root: ElementTree.Element) -> None:
        self._root = root
        self.fields = root.attrib

    def tilesets(self) -> list[Document]:
        return [_Xml(element) for element in self._root.findall("tileset")]

    def objects(self) -> Iterator[Fields]:
        for element in self._root.iter("object"):
            fields: Fields = element.attrib
            fields["properties"] = {
                entry.get("name", ""): entry.get("value", entry.text or "")
                for entry in element.iterfind("properties/property")
            }
            for shape in element:
                if shape.tag in ("polygon", "polyline"):
                    pairs = (pair.split(",") for pair in shape.attrib["points"].split())
                    fields[shape.tag] = [{"x": float(x), "y": float(y)} for x, y in pairs]
                elif shape.tag == "text":
                    fields["text"] = {"text": shape.text}
            yield fields

    def layers(self, budget: Budget) -> list[Layer]:
        for layer in self._root.iter():
            if layer.tag in _XML_LAYERS and layer.attrib.keys() & {"offsetx", "offsety"}:
                layer.attrib = {"offsetx": "0", "offsety": "0"} | layer.attrib
            if layer.tag == "imagelayer" and layer.find("image[@source]") is None:
                layer[:] = [ElementTree.Element("image", source="")]
            if layer.tag == "layer":
                self._as_csv(layer, budget)
        self._write_objects()
        self._drop_colours()
        layers = (element for element in self._root if element.tag in _XML_LAYERS)
        return [xml_layer.parse(layer, "utf-8") for layer in layers]

    def properties(self) -> Properties:
        self._drop_colours()
        element = self._root.find("properties")
        return {} if element is None else xml_properties.parse(element)

    def as_tileset(self, first_id: int) -> Tileset:
        self._drop_colours()
        bare = ElementTree.Element(
            "tileset", {k: str(v) for k, v in _TILESET.items()} | self.fields
        )
        for tile in self._root.findall("tile"):
            ElementTree.SubElement(bare, "tile", tile.attrib).extend(tile.findall("properties"))
        return xml_tileset.parse(bare, first_id, "utf-8")

    def _write_objects(self) -> None:
        """Turn the fields that `objects` made, or a template gave, back into elements."""
        for element in self._root.iter("object"):
            fields: Fields = element.attrib
            for name in SHAPES & fields.keys():
                corners = () if name == "text" else fields[name]
                points = " ".join(f"{corner['x']},{corner['y']}" for corner in corners)
                element[:] = [ElementTree.Element(name, points=points)]
            listed = ElementTree.Element("properties")
            for name, value in fields.pop("properties", {}).items():
                ElementTree.SubElement(listed, "property", name=name, value=str(value))
            element[:] = [listed, *(child for child in element if child.tag != "properties")]

    def _drop_colours(self) -> None:
        """The library raises on a colour that is not set."""
        for colour in self._root.iterfind(".//property[@type='color']"):
            del colour.attrib["type"]

    @staticmethod
    def _as_csv(layer: ElementTree.Element, budget: Budget) -> None:
        for data in layer.findall("data"):
            chunks = data.findall("chunk")
            if not len(data) and not (data.text or "").strip():  # an empty, infinite layer
                layer.remove(data)
                continue
            for block in chunks or [data]:
                size = block if chunks else layer
                count = int(size.attrib["width"]) * int(size.attrib["height"])
                budget.spend(count)
                ids: list[Any]
                if data.get("encoding") == "base64":
                    ids = unpack_ids(block.text or "", data.get("compression", ""), count)
                elif len(block):
                    ids = [tile.get("gid", 0) for tile in block]
                else:
                    ids = (block.text or "").replace(",", " ").split()
                check_count(len(ids), count)
                block.text = ",".join(map(str, ids))
            data.attrib = {}


class _Json(Document):
    def __init__(self, fields: Fields) -> None:
        self.fields = fields

    def tilesets(self) -> list[Document]:
        of_a_template = [self.fields["tileset"]] if "tileset" in self.fields else []
        return [_Json(fields) for fields in self.fields.get("tilesets", of_a_template)]

    def objects(self) -> Iterator[Fields]:
        of_a_template = [self.fields["object"]] if "object" in self.fields else []
        placed = [item for layer in _every_layer(self.fields) for item in layer.get("objects", ())]
        for fields in of_a_template + placed:
            fields["properties"] = _plain_properties(fields)
            yield fields

    def layers(self, budget: Budget) -> list[Layer]:
        for layer in _every_layer(self.fields):
            layer.update(_JSON_LAYER | layer, properties=_plain_properties(layer))
            if layer.keys() & {"offsetx", "offsety"}:
                layer.update({"offsetx": 0, "offsety": 0} | layer)
            for block in layer.get("chunks", [layer] if "data" in layer else []):
                count = block["width"] * int(block["height"])
                budget.spend(count)
                if isinstance(block["data"], str):
                    block["data"] = unpack_ids(block["data"], layer.get("compression", ""), count)
                check_count(len(block["data"]), count)
            layer.pop("encoding", None)
        return [json_layer.parse(layer, "utf-8") for layer in self.fields["layers"]]

    def properties(self) -> Properties:
        return _plain_properties(self.fields)

    def as_tileset(self, first_id: int) -> Tileset:
        tiles = self.fields.get("tiles", [])
        if isinstance(tiles, dict):  # before Tiled 1.2
            tiles = [tile | {"id": int(number)} for number, tile in tiles.items()]
        bare: Any = _JSON_TILESET | self.fields | {"wangsets": None, "properties": None}
        bare["tiles"] = [
            tile | {"objectgroup": None, "properties": _plain_properties(tile)} for tile in tiles
        ]
        return json_tileset.parse(bare, first_id, "utf-8")


def _every_layer(holder: Fields) -> Iterator[Fields]:
    for layer in holder.get("layers", ()):
        yield layer
        yield from _every_layer(layer)


def _plain_properties(holder: Fields) -> Properties:
    """The library raises on a colour that is not set."""
    listed: Any = holder.get("properties", [])
    if isinstance(listed, list):
        listed = [entry | {"type": "string"} for entry in listed]
    return json_properties.parse(listed)

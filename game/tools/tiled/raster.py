"""Lays a map's tiles and objects on a grid, bottom layer first, noting each assumption."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from pytiled_parser import Layer, LayerGroup, ObjectLayer, TileLayer, Tileset, tiled_object

from game.levels.files.limits import FLAG, PLAYER
from game.levels.files.piece_names import characters_of
from game.physics.grid import ONE_WAY, SOLID
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.sim.scenery import MASSES
from game.sim.traits import LADDER, SHARP
from game.tools.messages import CommandError
from game.tools.tiled.documents import ID_MASK, Map
from game.tools.tiled.kit import BACK_TILESETS, HINT_CLASS, MORE_PREFIX
from game.tools.tiled.names import AMBIGUOUS, PieceNames, is_background, suggests_scenery
from game.tools.tiled.orientation import facing_piece
from game.tools.tiled.settings import is_winged, key, option_value
from game.tools.tiled.shapes import Cell, Outline, Point, rotated
from game.tools.tiled.tile_data import Budget

_GROUND, _EMPTY = BUILT_IN.by_name["ground"], BUILT_IN.by_name["empty"]
# An object of one of these fills every cell that it covers. Any other is one piece.
_FILLING = SOLID | ONE_WAY | LADDER | SHARP
_ALSO_FILLING = (
    "ferry", "lift", "moon_block", "track", "updraft", "wind_left", "wind_right", "false_wall",
    "red_bridge", "green_bridge", "yellow_bridge", "one_way_left", "one_way_right", "waterfall",
)  # fmt: skip
_BACK_GLYPHS = {tile.class_: tile.glyph for it in BACK_TILESETS for tile in it.tiles}
_NAMING_PROPERTIES = ("piece", "class", "type", "name")

Values = dict[str, object]


class Raster:
    def __init__(self, tiled: Map, budget: Budget, registry: Registry) -> None:
        self.registry = registry
        self._find_piece = cache(PieceNames(registry).find)
        self._property_names = {name for piece in registry.placeable for name in piece.options}
        self.glyphs: dict[Cell, str] = {}  # as in a level's rows
        self.back: dict[Cell, str] = {}
        self.values: dict[Cell, Values] = {}  # the properties of single pieces
        self.is_winged = is_winged(tiled)
        self.layer_names: dict[Cell, str] = {}  # where each glyph came from
        self.guessed_layers: set[str] = set()  # those with tiles that name no piece
        self.hints: list[tuple[int, int, str]] = []
        self.notes: Counter[str] = Counter()  # each, and how often it applied
        self._map, self._budget = tiled, budget
        self._tile = cache(self._look_up)
        self._back_tiles = {
            first_id + number: _BACK_GLYPHS[tile.class_]
            for first_id, tileset in tiled.tilesets.items()
            for number, tile in (tileset.tiles or {}).items()
            if self.is_winged and tile.class_ in _BACK_GLYPHS
            if not tileset.name.startswith(MORE_PREFIX)
        }
        self._markers: list[tuple[Outline, Values]] = []
        self._paint_layers(tiled.layers, (0, 0), in_scenery=False)
        for outline, values in self._markers:  # they may lie under the pieces that they are for
            self._set(self._covered(outline), values)

    def _paint_layers(self, layers: list[Layer], origin: Point, in_scenery: bool) -> None:
        for layer in layers:
            offset = origin[0] + layer.offset.x, origin[1] + layer.offset.y
            is_scenery = in_scenery or any(map(suggests_scenery, (layer.name, layer.class_ or "")))
            if reason := _reason_to_skip(layer):
                kept = reason == "background" and self._paint_back(layer, offset)
                but = ", but for its tiles of the back map" if kept else ""
                self.notes[f"Left out the {reason} layer {layer.name!r:.60}{but}"] += 1
            elif isinstance(layer, LayerGroup):
                self._paint_layers(layer.layers or [], offset, is_scenery)
            elif isinstance(layer, TileLayer):
                self._paint_back(layer, offset)
                self._paint_tiles(layer, offset, is_scenery)
            elif isinstance(layer, ObjectLayer):
                for item in layer.tiled_objects:
                    self._paint_object(item, layer, offset, is_scenery)

    def _tiles(self, layer: TileLayer, offset: Point) -> Iterator[tuple[Cell, int]]:
        across = round(offset[0] / self._map.tile_width)
        down = round(offset[1] / self._map.tile_height)
        blocks = [(*chunk.coordinates, chunk.data) for chunk in layer.chunks or []]
        for left, top, grid in blocks or [(0, 0, layer.data or [])]:
            for row, ids in enumerate(grid, int(top) + down):
                for column, tile_id in enumerate(ids, int(left) + across):
                    if tile_id & ID_MASK:
                        yield (column, row), tile_id

    def _paint_back(self, layer: Layer, offset: Point) -> bool:
        """Whether it has any tiles of the back map."""
        if not (self._back_tiles and isinstance(layer, TileLayer)):
            return False
        found = {
            cell: self._back_tiles[tile_id & ID_MASK]
            for cell, tile_id in self._tiles(layer, offset)
            if tile_id & ID_MASK in self._back_tiles
        }
        self.back |= found
        return bool(found)

    def _paint_tiles(self, layer: TileLayer, offset: Point, is_scenery: bool) -> None:
        cells_of: dict[int, list[Cell]] = {}
        for cell, tile_id in self._tiles(layer, offset):
            if tile_id & ID_MASK not in self._back_tiles:
                cells_of.setdefault(tile_id, []).append(cell)
        for tile_id, cells in cells_of.items():
            piece = self._tile_piece(tile_id, layer, is_scenery, len(cells))
            piece = self._facing(piece, tile_id, 0, len(cells))
            if piece != _EMPTY:
                for cell in cells:
                    self._put(cell, piece, layer)
                self._set(cells, self._changed_defaults(piece, tile_id))

    def _changed_defaults(self, piece: Piece, tile_id: int) -> Values:
        """What the tileset sets for every such tile, where that is not the piece's own default."""
        given = self._tile(tile_id & ID_MASK)[2] if tile_id else {}
        return {
            name: given[name]
            for name, option in piece.options.items()
            if name in given and option_value(option, given[name]) != option.default
        }

    def _set(self, cells: list[Cell], values: Values) -> None:
        """Give each value to the pieces in these cells that take it."""
        for name, value in values.items():
            takers = {
                cell: piece
                for cell in (cells if name in self._property_names else ())
                if name in (piece := self._piece_at(cell)).options
            }
            for (x, y), piece in takers.items():
                option = piece.options[name]
                before = (x, y - 1) if piece.name == "lift" else (x - 1, y)
                if option.scope == "cell" or takers.get(before) != piece:  # once for a line
                    self.values.setdefault((x, y), {})[name] = option_value(option, value)
            if not takers and self.is_winged:
                self.notes[f"Left out the property {name!r:.60}, which no piece there has"] += 1

    def _piece_at(self, cell: Cell) -> Piece:
        return self.registry.by_code[ord(self.glyphs.get(cell, _EMPTY.glyph))]

    def _put(self, cell: Cell, piece: Piece, layer: Layer) -> None:
        covered, glyph = self.glyphs.get(cell), self.registry.character(piece.name)
        if covered in (PLAYER, FLAG) and covered != glyph:
            what = f"the {self._piece_at(cell).name} at tile {cell[0]}, {cell[1]}"
            self.notes[f"The layer {layer.name!r:.60} covers {what} with {piece.name}"] += 1
        self.glyphs[cell], self.layer_names[cell] = glyph, layer.name
        if covered != glyph:
            self.values.pop(cell, None)

    def _named(self, *names: str) -> Piece | None:
        """The piece of the first name that has one."""
        for piece in filter(None, map(self._find_piece, names)):
            if self.is_winged or piece.name not in AMBIGUOUS:
                return piece
            self.notes[f"Set the map's rules to winged if its {piece.name} is Ledgeling's"] = 1
        return None

    def _tile_piece(self, tile_id: int, layer: Layer, is_scenery: bool, uses: int) -> Piece:
        _, names, _ = self._tile(tile_id & ID_MASK)
        if piece := self._named(*names):
            return piece
        which = f"tiles of the unknown class {names[0]!r:.60}" if names else "unclassed tiles"
        if is_scenery:
            self.notes[f"Left out {which} in the background layer {layer.name!r:.60}"] += uses
            return _EMPTY
        # A layer called "Platforms" or "Blocks" is most often plain ground.
        piece = self._named(layer.class_ or "", layer.name) or _GROUND
        piece = _GROUND if piece.traits & (SOLID | ONE_WAY) else piece
        self.notes[f"Took {which} in the layer {layer.name!r:.60} as {piece.name}"] += uses
        self.guessed_layers.add(layer.name)
        return piece

    def _facing(self, piece: Piece, tile_id: int, degrees: float, uses: int = 1) -> Piece:
        turned = facing_piece(piece, tile_id, degrees, self.registry)
        if turned is None:
            self.notes[f"Ignored a turn of {piece.name}, which cannot face that way"] += uses
        return turned or piece

    def _look_up(self, tile_id: int) -> tuple[Tileset, list[str], Values]:
        """A tile's tileset, all that the tile is called there, and its properties."""
        first_id = max((first for first in self._map.tilesets if first <= tile_id), default=None)
        if first_id is None:
            raise CommandError(f"The tileset of tile {tile_id} is missing from the map.")
        tileset = self._map.tilesets[first_id]
        tile = (tileset.tiles or {}).get(tile_id - first_id)
        if tile is None:
            return tileset, [], {}
        if tile.class_ and tileset.name.startswith(MORE_PREFIX):
            characters_of([tile.class_], self.registry)  # raises, so that no other piece is guessed
        properties: Values = {key(name): it for name, it in (tile.properties or {}).items()}
        names = [tile.class_, *(properties.get(name) for name in _NAMING_PROPERTIES)]
        return tileset, [name for name in names if name and isinstance(name, str)], properties

    def _paint_object(
        self, item: tiled_object.TiledObject, layer: Layer, offset: Point, is_scenery: bool
    ) -> None:
        if not item.visible or isinstance(item, tiled_object.Text | tiled_object.Polyline):
            self.notes["Left out text, lines and hidden objects"] += 1
            return
        outline = self._outline(item, offset)
        if item.class_.lower() == HINT_CLASS:
            self.hints.append((*outline.bottom_centre(), item.name))
            return
        tile_id = item.gid if isinstance(item, tiled_object.Tile) else 0
        values: Values = {key(name): value for name, value in item.properties.items()}
        if glyph := self._back_tiles.get(tile_id & ID_MASK):
            cells = self._covered(outline) if glyph in MASSES else [outline.bottom_centre()]
            self.back |= dict.fromkeys(cells, glyph)
        elif self._is_marker(item, layer, values):
            self._markers.append((outline, values))
        elif (piece := self._object_piece(item, layer, is_scenery)) != _EMPTY:
            fills = piece.traits & _FILLING or piece.name in _ALSO_FILLING
            cells = self._covered(outline) if fills else [self._standing(outline)]
            for cell in cells:
                self._put(cell, piece, layer)
            self._set(cells, self._changed_defaults(piece, tile_id) | values)

    def _is_marker(self, item: tiled_object.TiledObject, layer: Layer, values: Values) -> bool:
        """An object that is no piece itself, and has properties for the pieces that it covers."""
        is_plain = not (item.class_ or isinstance(item, tiled_object.Tile))
        return (
            is_plain
            and self.is_winged
            and not self._property_names.isdisjoint(values)
            and not self._named(item.name, layer.class_ or "", layer.name)
        )

    def _covered(self, outline: Outline) -> list[Cell]:
        columns, rows = outline.box()
        self._budget.spend(len(columns) * len(rows) * max(1, len(outline.corners) // 4))
        return outline.cells()

    def _standing(self, outline: Outline) -> Cell:
        column, row = outline.bottom_centre()
        is_on_a_floor = self._piece_at((column, row)).traits & (SOLID | ONE_WAY)
        if is_on_a_floor and all(y == row for _, y in outline.corners):
            row -= 1  # a point put on the very top of a floor stands on it
        return column, row

    def _object_piece(
        self, item: tiled_object.TiledObject, layer: Layer, is_scenery: bool
    ) -> Piece:
        tile_id = item.gid if isinstance(item, tiled_object.Tile) else 0
        of_its_tile = self._named(*self._tile(tile_id & ID_MASK)[1]) if tile_id else None
        piece = self._named(item.class_, item.name)
        if piece and piece != of_its_tile and piece.name not in ("spikes", "spring"):
            return piece  # a name such as "thorns" already says which way it faces
        if piece is None and tile_id and (of_its_tile or not item.class_):
            piece = self._tile_piece(tile_id, layer, is_scenery, 1)
        if piece is None and not item.class_:
            piece = self._named(layer.class_ or "", layer.name)
            if piece:
                self.notes[f"Took objects in the layer {layer.name!r:.60} as {piece.name}"] += 1
        if piece is None:
            name = item.class_ or item.name
            which = f"objects called {name!r:.60}" if name else "objects with no class or name"
            self.notes[f"Left out {which}"] += 1
        return self._facing(piece, tile_id, item.rotation) if piece else _EMPTY

    def _outline(self, item: tiled_object.TiledObject, offset: Point) -> Outline:
        width, height = item.size
        left = top = 0.0
        if isinstance(item, tiled_object.Tile):
            tileset, *_ = self._tile(item.gid & ID_MASK)
            width, height = width or tileset.tile_width, height or tileset.tile_height
            anchor = (tileset.alignment or "unspecified").replace("unspecified", "bottomleft")
            left = -width * (0 if "left" in anchor else 1 if "right" in anchor else 0.5)
            top = -height * (0 if "top" in anchor else 1 if "bottom" in anchor else 0.5)
        corners = [
            (left, top),
            (left + width, top),
            (left + width, top + height),
            (left, top + height),
        ]
        if isinstance(item, tiled_object.Polygon):
            corners = [(x, y) for x, y in item.points]
        x, y = item.coordinates.x + offset[0], item.coordinates.y + offset[1]
        return Outline(
            [
                ((x + across) / self._map.tile_width, (y + down) / self._map.tile_height)
                for across, down in rotated(corners, item.rotation)
            ]
        )


def _reason_to_skip(layer: Layer) -> str:
    if not layer.visible or not layer.opacity:
        return "hidden"
    if not isinstance(layer, LayerGroup | TileLayer | ObjectLayer):
        return "image"
    if is_background(f"{layer.name} {layer.class_ or ''}") or layer.parallax_factor != (1, 1):
        return "background"
    return ""

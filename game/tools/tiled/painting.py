"""Lays a map's tiles and objects on a grid, bottom layer first, noting each assumption."""

from collections import Counter
from functools import cache

from pytiled_parser import Layer, LayerGroup, ObjectLayer, TileLayer, Tileset, tiled_object

from game.sim.pieces import BY_GLYPH, BY_NAME, LADDER, ONE_WAY, SHARP, SOLID, Piece
from game.tools.messages import Refusal
from game.tools.tiled.documents import ID_MASK, Map
from game.tools.tiled.names import is_scenery, piece_named
from game.tools.tiled.shapes import Cell, Outline, Spot, turned
from game.tools.tiled.tile_data import Budget
from game.tools.tiled.writing import HINT_CLASS

FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
_OPPOSITES = {
    FLIPPED_ACROSS: {"belt_left": "belt_right", "belt_right": "belt_left"},
    FLIPPED_DOWN: {"spikes": "thorns", "thorns": "spikes"},
}
_GROUND, _EMPTY = BY_NAME["ground"], BY_NAME["empty"]
# An object of one of these fills every cell that it covers. Any other is one piece.
_FILLING = SOLID | ONE_WAY | LADDER | SHARP
_ALSO_FILLING = ("ferry", "lift", "moon_block")
_NAMING_PROPERTIES = ("piece", "class", "type", "name")


class Painting:
    def __init__(self, tiled: Map, budget: Budget) -> None:
        self.glyphs: dict[Cell, str] = {}
        self.hints: list[tuple[int, int, str]] = []
        self.notes: Counter[str] = Counter()  # each, and how often it applied
        self._map, self._budget = tiled, budget
        self._tile = cache(self._look_up)
        self._paint_layers(tiled.layers, (0, 0))

    def _paint_layers(self, layers: list[Layer], origin: Spot) -> None:
        for layer in layers:
            offset = origin[0] + layer.offset.x, origin[1] + layer.offset.y
            if reason := _reason_to_skip(layer):
                self.notes[f"Left out the {reason} layer {layer.name!r:.60}"] += 1
            elif isinstance(layer, LayerGroup):
                self._paint_layers(layer.layers or [], offset)
            elif isinstance(layer, TileLayer):
                self._paint_tiles(layer, offset)
            elif isinstance(layer, ObjectLayer):
                for thing in layer.tiled_objects:
                    self._paint_object(thing, layer, offset)

    def _paint_tiles(self, layer: TileLayer, offset: Spot) -> None:
        across = round(offset[0] / self._map.tile_width)
        down = round(offset[1] / self._map.tile_height)
        blocks = [(*chunk.coordinates, chunk.data) for chunk in layer.chunks or []]
        for left, top, grid in blocks or [(0, 0, layer.data or [])]:
            uses = Counter(tile_id for ids in grid for tile_id in ids if tile_id & ID_MASK)
            pieces = {tile_id: self._tile_piece(tile_id, layer, n) for tile_id, n in uses.items()}
            for row, ids in enumerate(grid, int(top) + down):
                for column, tile_id in enumerate(ids, int(left) + across):
                    if pieces.get(tile_id, _EMPTY) is not _EMPTY:
                        self.glyphs[column, row] = pieces[tile_id].glyph

    def _tile_piece(self, tile_id: int, layer: Layer, uses: int) -> Piece:
        _, names = self._tile(tile_id & ID_MASK)
        piece = piece_named(*names)
        if piece is None:
            # A layer called "Platforms" or "Blocks" is most often plain ground.
            piece = piece_named(layer.class_ or "", layer.name) or _GROUND
            piece = _GROUND if piece.traits & (SOLID | ONE_WAY) else piece
            which = f"tiles of the unknown class {names[0]!r:.60}" if names else "unclassed tiles"
            self.notes[f"Took {which} in the layer {layer.name!r:.60} as {piece.name}"] += uses
        for flip, opposites in _OPPOSITES.items():
            if tile_id & flip and not tile_id & FLIPPED_DIAGONALLY:
                piece = BY_NAME[opposites.get(piece.name, piece.name)]
        return piece

    def _look_up(self, tile_id: int) -> tuple[Tileset, list[str]]:
        """A tile's tileset, and all that the tile is called there."""
        first_id = max((first for first in self._map.tilesets if first <= tile_id), default=None)
        if first_id is None:
            raise Refusal(f"The tileset of tile {tile_id} is missing from the map.")
        tileset = self._map.tilesets[first_id]
        tile = (tileset.tiles or {}).get(tile_id - first_id)
        if tile is None:
            return tileset, []
        properties = {name.lower(): value for name, value in (tile.properties or {}).items()}
        names = [tile.class_, *(properties.get(name) for name in _NAMING_PROPERTIES)]
        return tileset, [name for name in names if name and isinstance(name, str)]

    def _paint_object(self, thing: tiled_object.TiledObject, layer: Layer, offset: Spot) -> None:
        if not thing.visible or isinstance(thing, tiled_object.Text | tiled_object.Polyline):
            self.notes["Left out text, lines and hidden objects"] += 1
            return
        outline = self._outline(thing, offset)
        if thing.class_.lower() == HINT_CLASS:
            self.hints.append((*outline.foot(), thing.name))
            return
        piece = self._object_piece(thing, layer)
        if piece is _EMPTY:
            return
        if piece.traits & _FILLING or piece.name in _ALSO_FILLING:
            columns, rows = outline.box()
            self._budget.spend(len(columns) * len(rows) * max(1, len(outline.corners) // 4))
            self.glyphs.update(dict.fromkeys(outline.cells(), piece.glyph))
            return
        column, row = outline.foot()
        is_on_a_floor = BY_GLYPH[self.glyphs.get((column, row), ".")].traits & (SOLID | ONE_WAY)
        if is_on_a_floor and all(y == row for _, y in outline.corners):
            row -= 1  # a point put on the very top of a floor stands on it
        self.glyphs[column, row] = piece.glyph

    def _object_piece(self, thing: tiled_object.TiledObject, layer: Layer) -> Piece:
        piece = piece_named(thing.class_, thing.name)
        if piece is None and isinstance(thing, tiled_object.Tile):
            is_a_piece = piece_named(*self._tile(thing.gid & ID_MASK)[1])
            if is_a_piece or not thing.class_:
                piece = self._tile_piece(thing.gid, layer, 1)
        if piece is None and not thing.class_:
            piece = piece_named(layer.class_ or "", layer.name)
            if piece:
                self.notes[f"Took objects in the layer {layer.name!r:.60} as {piece.name}"] += 1
        if piece is None:
            name = thing.class_ or thing.name
            which = f"objects called {name!r:.60}" if name else "objects with no class or name"
            self.notes[f"Left out {which}"] += 1
        return piece or _EMPTY

    def _outline(self, thing: tiled_object.TiledObject, offset: Spot) -> Outline:
        width, height = thing.size
        left = top = 0.0
        if isinstance(thing, tiled_object.Tile):
            tileset, _ = self._tile(thing.gid & ID_MASK)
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
        if isinstance(thing, tiled_object.Polygon):
            corners = [(x, y) for x, y in thing.points]
        x, y = thing.coordinates.x + offset[0], thing.coordinates.y + offset[1]
        return Outline(
            [
                ((x + across) / self._map.tile_width, (y + down) / self._map.tile_height)
                for across, down in turned(corners, thing.rotation)
            ]
        )


def _reason_to_skip(layer: Layer) -> str:
    if not layer.visible or not layer.opacity:
        return "hidden"
    if not isinstance(layer, LayerGroup | TileLayer | ObjectLayer):
        return "image"
    if is_scenery(layer.name) or is_scenery(layer.class_ or "") or layer.parallax_factor != (1, 1):
        return "background"
    return ""

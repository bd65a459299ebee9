"""The starter kit: its tilesets, and its files."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from game.assets import ASSETS
from game.levels.files.piece_names import RELEASED_GLYPHS
from game.physics.units import TILE_PIXELS
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Value
from game.sim.registry import Registry
from game.sim.scenery import SCENERY_BY_GLYPH
from game.tools.files import write_file
from game.tools.messages import print_message

KIT = ASSETS / "tiled"
STARTER = "starter.tmx"
HINT_CLASS = "hint"
COLUMNS = 8
MORE_PREFIX = "ledgeling-more-"  # begins the name of a tileset of pieces that no release has had


class Tile(NamedTuple):
    glyph: str  # as in a level's rows
    class_: str
    icon: str
    properties: dict[str, Value]  # Tiled offers these on each object made of the tile


class KitTileset(NamedTuple):
    name: str  # also of its two files
    first_id: int
    tiles: list[Tile]

    @property
    def file(self) -> str:
        return f"{self.name}.tsx"

    @property
    def picture(self) -> str:
        return f"{self.name}.png"

    @property
    def picture_size(self) -> tuple[int, int]:
        return COLUMNS * TILE_PIXELS, -(-len(self.tiles) // COLUMNS) * TILE_PIXELS

    @property
    def next_id(self) -> int:
        return self.first_id + len(self.tiles)

    def ids(self) -> dict[str, int]:
        """By glyph."""
        return {tile.glyph: number for number, tile in enumerate(self.tiles, self.first_id)}


def _tiles(pieces: Iterable[Piece], registry: Registry) -> list[Tile]:
    return [
        Tile(
            registry.character(piece.name),
            piece.name,
            f"icon.{piece.name}",
            {"about": piece.about} | {key: it.default for key, it in piece.options.items()},
        )
        for piece in pieces
    ]


def _released_tiles(glyphs: str) -> list[Tile]:
    return _tiles((BUILT_IN.by_glyph[glyph] for glyph in glyphs), BUILT_IN)


def _scenery_tiles(glyphs: str) -> list[Tile]:
    return [
        Tile(glyph, f"back_{name.removeprefix('back_')}", f"icon.back.{name}", {"about": about})
        for glyph, name, about in (SCENERY_BY_GLYPH[it] for it in glyphs)
    ]


# Copies of a released tileset lie beside people's maps and are never replaced, so it cannot grow.
_FIRST_GLYPHS, _WINGED_GLYPHS = "#=PFC*@?!$B^VHKLJ%I<>-|12WESMUTOZ~", "+A()X:[]\\/_345RGY678{}D&N"
FIRST = KitTileset("ledgeling", 1, _released_tiles(_FIRST_GLYPHS))
WINGED = KitTileset("ledgeling-winged", FIRST.next_id, _released_tiles(_WINGED_GLYPHS))
BACK = KitTileset("ledgeling-back", WINGED.next_id, _scenery_tiles("#FBTRMLVN"))
TREE = KitTileset("ledgeling-tree", BACK.next_id, _scenery_tiles("KOESP"))
BACK_TILESETS = BACK, TREE
TILESETS = FIRST, WINGED, *BACK_TILESETS
TILESET_FILES = tuple(name for tileset in TILESETS for name in (tileset.file, tileset.picture))


def more_tileset(registry: Registry) -> KitTileset | None:
    """The pieces that the released tilesets lack, if there are any.

    It is named after its list of pieces, so a game that gains one gets new files, and the maps
    that were made before still find theirs.
    """
    names = sorted(it.name for it in registry.placeable if it.glyph not in RELEASED_GLYPHS)
    tiles = _tiles((registry.by_name[name] for name in names), registry)
    name = f"{MORE_PREFIX}{crc32(' '.join(names).encode()):08x}"
    return KitTileset(name, TILESETS[-1].next_id, tiles) if tiles else None


def tilesets_of(registry: Registry) -> tuple[KitTileset, ...]:
    more = more_tileset(registry)
    return (*TILESETS, more) if more else TILESETS


def copy_kit(folder: Path, *names: str) -> None:
    for name in names:
        write_if_absent(folder / name, (KIT / name).read_bytes())


def write_if_absent(path: Path, content: bytes) -> None:
    """A file that is already there may hold someone's work, and stays."""
    if not path.exists():
        write_file(path, content)
    elif path.read_bytes() != content:
        print_message(f"Kept {path}, which differs from the one that Ledgeling comes with.")

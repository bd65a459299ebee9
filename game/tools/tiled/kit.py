"""The starter kit: its tilesets, and its files."""

from pathlib import Path
from typing import NamedTuple

from game.assets import ASSETS
from game.physics.units import TILE_PIXELS
from game.sim.pieces import BUILT_IN
from game.sim.properties import Value
from game.sim.scenery import SCENERY
from game.tools.files import write_file
from game.tools.messages import print_message

KIT = ASSETS / "tiled"
STARTER = "starter.tmx"
HINT_CLASS = "hint"
COLUMNS = 8


class Tile(NamedTuple):
    glyph: str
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


def _tiles(glyphs: str) -> list[Tile]:
    return [
        Tile(
            piece.glyph,
            piece.name,
            f"icon.{piece.name}",
            {"about": piece.about} | {key: it.default for key, it in piece.options.items()},
        )
        for piece in map(BUILT_IN.by_glyph.__getitem__, glyphs)
    ]


_SCENERY = [
    Tile(glyph, f"back_{name.removeprefix('back_')}", f"icon.back.{name}", {"about": about})
    for glyph, name, about in SCENERY[1:]
]
# Copies of a released tileset lie beside people's maps and are never replaced, so it cannot grow.
_FIRST_GLYPHS, _WINGED_GLYPHS = "#=PFC*@?!$B^VHKLJ%I<>-|12WESMUTOZ~", "+A()X:[]\\/_345RGY678{}D&N"
FIRST = KitTileset("ledgeling", 1, _tiles(_FIRST_GLYPHS))
WINGED = KitTileset("ledgeling-winged", FIRST.next_id, _tiles(_WINGED_GLYPHS))
BACK = KitTileset("ledgeling-back", WINGED.next_id, _SCENERY)
# The pieces that no release has had. The kit has this tileset only if there are some.
MORE = KitTileset("ledgeling-more", BACK.next_id, _tiles(""))
TILESETS = tuple(tileset for tileset in (FIRST, WINGED, BACK, MORE) if tileset.tiles)
TILESET_FILES = tuple(name for tileset in TILESETS for name in (tileset.file, tileset.picture))


def copy_kit(folder: Path, *names: str) -> None:
    """A file that is already there may hold someone's work, and stays."""
    for name in names:
        content = (KIT / name).read_bytes()
        if not (folder / name).exists():
            write_file(folder / name, content)
        elif (folder / name).read_bytes() != content:
            print_message(
                f"Kept {folder / name}, which differs from the one that Ledgeling comes with."
            )

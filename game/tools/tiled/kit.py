"""The starter kit: its tilesets, and its files."""

from pathlib import Path
from typing import NamedTuple

from game.assets import ASSETS
from game.physics.units import TILE_PIXELS
from game.sim.pieces import BY_NAME, PIECES
from game.sim.properties import OPTIONS, Value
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


_PIECES = [
    Tile(
        glyph,
        name,
        f"icon.{name}",
        {"about": about} | {key: it.default for key, it in OPTIONS.get(name, {}).items()},
    )
    for glyph, name, _, _, about, *_ in PIECES[1:]
]
_SCENERY = [
    Tile(glyph, f"back_{name.removeprefix('back_')}", f"icon.back.{name}", {"about": about})
    for glyph, name, about in SCENERY[1:]
]
# Copies of a released tileset lie beside people's maps and are never replaced, so it cannot grow.
_FLOOD, _SIGN = (PIECES.index(BY_NAME[last]) for last in ("flood", "sign"))
FIRST = KitTileset("ledgeling", 1, _PIECES[:_FLOOD])
WINGED = KitTileset("ledgeling-winged", FIRST.next_id, _PIECES[_FLOOD:_SIGN])
BACK = KitTileset("ledgeling-back", WINGED.next_id, _SCENERY)
# The pieces that no release has had. The kit has this tileset only if there are some.
MORE = KitTileset("ledgeling-more", BACK.next_id, _PIECES[_SIGN:])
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

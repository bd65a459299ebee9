"""Writes the starter kit in assets/tiled/. Run it after a change to the pieces or their icons."""

from pathlib import Path

from game.sim.level import Hint, Level
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.tools.files import write_file
from game.tools.tiled import kit, writing
from game.tools.tiled.pictures import tileset_png

STARTER_LEVEL = Level(
    rows=(
        "................................................",
        "................................................",
        "................................................",
        "................................................",
        "................................................",
        "................................................",
        "...........................................#....",
        "...........................................#....",
        ".......B?B...............*.*.*.............#....",
        ".....................................K.....#....",
        "...........................................L....",
        "..P.........S...#..C.N..............^......L..F.",
        "#######################.........################",
        "#######################.........################",
    ),
    back=(
        *["." * 48] * 11,
        "T....F........B..................F......R....N..",
        *["." * 48] * 2,
    ),
    title="My level",
    rules="winged",
    hints=(Hint(4, 6, "move"), Hint(26, 5, "swoop")),
    properties=(Property(21, 11, "text", "Too far to jump!"),),
)


def write_kit(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    write_file(folder / kit.STARTER, writing.format_map(STARTER_LEVEL, embed=False).encode())
    for outdated in folder.glob(f"{kit.MORE_PREFIX}*"):
        outdated.unlink()
    for tileset in kit.tilesets_of(BUILT_IN):
        write_file(folder / tileset.file, writing.format_tileset(tileset).encode())
        write_file(folder / tileset.picture, tileset_png(tileset, BUILT_IN))


if __name__ == "__main__":
    write_kit(kit.KIT)

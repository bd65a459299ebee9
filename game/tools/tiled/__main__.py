"""Writes the starter kit in assets/tiled/. Run it after a change to the pieces or their icons."""

from pathlib import Path

from PIL import Image

from game.assets import ASSETS
from game.physics.units import TILE_PIXELS as TILE
from game.sim.level import Hint, Level
from game.sim.properties import Property
from game.tools.files import write_file, write_image
from game.tools.tiled import kit, writing
from game.view.atlas import FRAMES, SHEETS, SPRITES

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


def tileset_picture(tileset: kit.KitTileset) -> Image.Image:
    picture = Image.new("RGBA", tileset.picture_size)
    for number, tile in enumerate(tileset.tiles):
        sheet, x, y, width, height = FRAMES[SPRITES[tile.icon][0]]
        with Image.open(ASSETS / "built" / SHEETS[sheet]) as art:
            icon = art.crop((x, y, x + width, y + height)).convert("RGBA")
        row, column = divmod(number, kit.COLUMNS)
        picture.paste(icon, (column * TILE + (TILE - width) // 2, (row + 1) * TILE - height))
    return picture


def write_kit(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    write_file(folder / kit.STARTER, writing.format_map(STARTER_LEVEL, embed=False).encode())
    for tileset in kit.TILESETS:
        write_file(folder / tileset.file, writing.format_tileset(tileset).encode())
        write_image(folder / tileset.picture, tileset_picture(tileset), "PNG", optimize=True)


if __name__ == "__main__":
    write_kit(kit.KIT)

"""Writes the starter kit in assets/tiled/. Run it after a change to the pieces or their icons."""

from pathlib import Path

from PIL import Image

from game.assets import ASSETS
from game.sim.level import Hint, Level
from game.sim.units import TILE_PIXELS as TILE
from game.tools.files import write_file, write_image
from game.tools.tiled import writing
from game.view.atlas import FRAMES, SHEETS, SPRITES

STARTER_LEVEL = Level(
    rows=(
        "........................................",
        "........................................",
        "........................................",
        "........................................",
        "........................................",
        "........................................",
        "........................K...............",
        ".......................===........#.....",
        ".......B?B.......*.*..............#.....",
        "....................===...........#.....",
        ".................##...............L.....",
        "..P..........S...##.......C..^....L..F..",
        "######################..################",
        "######################..################",
    ),
    title="My level",
    hints=(Hint(4, 6, "move"),),
)


def tileset_picture() -> Image.Image:
    picture = Image.new("RGBA", (writing.COLUMNS * TILE, writing.ROWS * TILE))
    for number, piece in enumerate(writing.TILES):
        sheet, x, y, width, height = FRAMES[SPRITES[f"icon.{piece.name}"][0]]
        with Image.open(ASSETS / "built" / SHEETS[sheet]) as art:
            icon = art.crop((x, y, x + width, y + height)).convert("RGBA")
        row, column = divmod(number, writing.COLUMNS)
        picture.paste(icon, (column * TILE + (TILE - width) // 2, (row + 1) * TILE - height))
    return picture


def write_kit(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    write_file(folder / writing.TILESET, writing.format_tileset().encode())
    write_file(folder / writing.STARTER, writing.format_map(STARTER_LEVEL, embed=False).encode())
    write_image(folder / writing.PICTURE, tileset_picture(), "PNG", optimize=True)


if __name__ == "__main__":
    write_kit(writing.KIT)

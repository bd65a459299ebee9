"""A tileset's picture, made of its pieces' icons."""

from io import BytesIO

from PIL import Image

from game.physics.units import TILE_PIXELS as TILE
from game.sim.registry import Registry
from game.tools.snapshot import sprite_image
from game.tools.tiled.kit import COLUMNS, KitTileset


def tileset_png(tileset: KitTileset, registry: Registry) -> bytes:
    picture = Image.new("RGBA", tileset.picture_size)
    for number, tile in enumerate(tileset.tiles):
        icon = sprite_image(registry, tile.icon)
        row, column = divmod(number, COLUMNS)
        left, top = column * TILE + (TILE - icon.width) // 2, (row + 1) * TILE - icon.height
        picture.paste(icon, (left, top))
    file = BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()

"""Paints the four worlds: terrain, decoration, backdrops and map pages.

Each theme is one file in assets/art/scenery, and its sprites are named "<theme>.<part>".
"""

import tomllib

from PIL import Image

from game.physics.units import TILE_PIXELS as TILE
from game.tools.art.pixels import ART, Sprites, blank, outlined
from game.tools.art.scenery.ground import Ground
from game.tools.art.scenery.pictures import paint_frames
from game.view.joins import PHASES

SOURCES = ART / "scenery"
ICON_THEME = "meadow"  # stands for all of them in the editor's palette and the Tiled tileset
PLACED = (
    "flowers",
    "bush",
    "tree",
    "rock",
    "mushroom",
    "vines",
)  # the scenery that differs by theme
WALL_FRINGE = "2344432123332211"  # px, for each column
MAP_LAND = (110, 130)  # rows between which a map's page is plain


def paint() -> Sprites:
    sprites = {}
    for source in sorted(SOURCES.glob("*.toml")):
        theme, parts = source.stem, tomllib.loads(source.read_text(encoding="utf-8"))
        ground_table = parts.pop("ground")
        ground = Ground(ground_table)
        sprites[f"{theme}.ground"] = ground.edges()
        sprites[f"{theme}.inside"] = ground.insides()
        wall = Ground(ground_table | {"bands": [parts.pop("wall")["band"]] * 3})
        sprites[f"{theme}.wall"] = wall.insides()[:PHASES]
        sprites[f"{theme}.wall_fringe"] = _fringes(sprites[f"{theme}.wall"][0])
        for part, recipes in parts.items():
            sprites[f"{theme}.{part}"] = paint_frames(f"{theme}.{part}", recipes)
        sprites[f"{theme}.platform"] = _cut_platform(*sprites[f"{theme}.platform"])
        sprites[f"{theme}.map"] = _cut_map(*sprites[f"{theme}.map"])
    for piece in ("ground", "platform", "ladder"):
        sprites[f"piece.{piece}"] = sprites[f"{ICON_THEME}.{piece}"][:1]
    for name in PLACED:
        sprites[f"icon.back.{name}"] = [outlined(sprites.pop(f"{ICON_THEME}.{name}_icon")[0])]
    return sprites


def _fringes(wall: Image.Image) -> list[Image.Image]:
    """The ragged edge of a back wall, for the cell on each of its SIDES."""
    below = blank(TILE, TILE)
    for x, depth in enumerate(WALL_FRINGE):
        below.paste(wall.crop((x, 0, x + 1, int(depth))), (x, 0))
    return [below.rotate(degrees) for degrees in (270, 90, 180, 0)]


def _cut_map(page: Image.Image) -> list[Image.Image]:
    """Cut a page into its far edge, a pixel of land, its near edge and a pixel of cliff."""
    (top, bottom), (width, height) = MAP_LAND, page.size
    parts = (0, 0, width, top), (0, top, 1, top + 1), (0, bottom, width, height)
    return [page.crop(box) for box in (*parts, (0, height - 1, 1, height))]


def _cut_platform(strip: Image.Image) -> list[Image.Image]:
    """From a platform three tiles long: a lone tile, the right end, the left end, the middle."""
    left, middle, right = (strip.crop((x, 0, x + TILE, TILE)) for x in (0, TILE, 2 * TILE))
    lone = right.copy()
    lone.paste(left.crop((0, 0, TILE // 2, TILE)))
    return [lone, right, left, middle]

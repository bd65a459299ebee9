"""The cover image, link preview and loading pictures, composed of the game's own sprites."""

from collections.abc import Callable

from PIL import Image

from game.export.posters import COVER_SCALE, COVER_SIZE, PREVIEW_SCALE, PREVIEW_SIZE
from game.physics.units import TILE_PIXELS as TILE
from game.tools.snapshot import enlarged, indexed, snapshot
from game.view.atlas import SPRITES, size
from game.view.backdrop import ART_HEIGHT, ART_WIDTH
from game.view.draw import DrawList
from game.view.menu_backdrops import LEDGE, draw_title
from game.view.tiles import Tiles

LEDGE_TOP = ART_HEIGHT - len(LEDGE) * TILE
# The cover is the right-hand part of the title's scene, with more land to fill its height.
COVER_LAND_TOP = LEDGE_TOP - 3 * TILE
COVER_LAND = (
    ".........................",
    ".........................",
    ".............===.........",
    "#########................",
    "#########................",
    "########.........########",
    "#########################",
    "#########################",
    "#########################",
)
# Each is a sprite, with the x of its middle and the y of its foot in the title's scene.
COVER_SPRITES = (
    ("logo", 176, 62),
    ("parent.left", 282, 84),
    ("fx.dust", 139, 168),
    ("bird.air", 160, 142),
    ("piece.gem", 182, 126),
    ("piece.gem", 202, 122),
    ("piece.gem", 222, 130),
    ("piece.berry", 240, 150),
    ("piece.block", 104, 120),
    ("piece.brick", 88, 120),
    ("snail.walking.left", 236, 216),
    ("piece.spikes", 168, 216),
    ("piece.spikes", 184, 216),
    ("piece.flag", 296, 200),
)
PREVIEW_SPRITES = (
    ("logo", 178, 66),
    ("parent.left", 298, 78),
    ("fx.dust", 104, 162),
    ("bird.air", 134, 130),
    ("piece.gem", 160, 114),
    ("piece.gem", 182, 110),
    ("piece.gem", 204, 116),
    ("piece.berry", 226, 134),
)


def cover() -> Image.Image:
    picture = DrawList()
    picture.origin(COVER_SIZE[0] - ART_WIDTH, 0)
    draw_title(picture, ART_WIDTH, ART_HEIGHT, 0)
    picture.stamp(Tiles("meadow").sketch(COVER_LAND), 0, COVER_LAND_TOP)
    _place(picture, COVER_SPRITES)
    return indexed(enlarged(snapshot(picture, *COVER_SIZE), COVER_SCALE))


def preview() -> Image.Image:
    picture = DrawList()
    draw_title(picture, *PREVIEW_SIZE, 0)
    _place(picture, PREVIEW_SPRITES)
    return indexed(enlarged(snapshot(picture, *PREVIEW_SIZE), PREVIEW_SCALE))


def splash(width: int, height: int, logo_foot: int, ground: int = 0) -> Image.Image:
    picture = DrawList()
    anchors = draw_title(picture, width, height, 0, ground)
    _place(picture, (("logo", width // 2, logo_foot), ("bird.idle", *anchors.perch)))
    return indexed(snapshot(picture, width, height))


POSTERS: dict[str, Callable[[], Image.Image]] = {
    "cover": cover,
    "preview": preview,
    "splash": lambda: splash(ART_WIDTH, ART_HEIGHT, logo_foot=61),
    "splash-upright": lambda: splash(300, 650, logo_foot=170, ground=160),
}


def _place(picture: DrawList, sprites: tuple[tuple[str, int, int], ...]) -> None:
    for name, middle, foot in sprites:
        frame = SPRITES[name][0]
        width, height = size(frame)
        picture.sprite(frame, middle - width // 2, foot - height)

"""The cover image and the loading picture, staged from the game's own sprites."""

from PIL import Image

from game.sim.units import TILE_PIXELS as TILE
from game.tools.snapshot import enlarged, indexed, snapshot
from game.view.atlas import SPRITES, size
from game.view.backdrop import ART_HEIGHT, ART_WIDTH
from game.view.draw import DrawList
from game.view.menu_backdrops import LEDGE, draw_title
from game.view.tiles import Tiles

LEDGE_TOP = ART_HEIGHT - len(LEDGE) * TILE
COVER_WIDTH, COVER_HEIGHT, COVER_SCALE = 315, 250, 2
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
COVER_CAST = (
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
SPLASH_CAST = (("logo", ART_WIDTH // 2, 61), ("bird.idle", 70, LEDGE_TOP))


def cover() -> Image.Image:
    picture = DrawList()
    picture.origin(COVER_WIDTH - ART_WIDTH, 0)
    draw_title(picture, ART_WIDTH, ART_HEIGHT, 0)
    picture.stamp(Tiles("meadow").sketch(COVER_LAND), 0, COVER_LAND_TOP)
    _place(picture, COVER_CAST)
    return indexed(enlarged(snapshot(picture, COVER_WIDTH, COVER_HEIGHT), COVER_SCALE))


def splash() -> Image.Image:
    picture = DrawList()
    draw_title(picture, ART_WIDTH, ART_HEIGHT, 0)
    _place(picture, SPLASH_CAST)
    return indexed(snapshot(picture, ART_WIDTH, ART_HEIGHT))


def _place(picture: DrawList, cast: tuple[tuple[str, int, int], ...]) -> None:
    for name, middle, foot in cast:
        frame = SPRITES[name][0]
        width, height = size(frame)
        picture.sprite(frame, middle - width // 2, foot - height)

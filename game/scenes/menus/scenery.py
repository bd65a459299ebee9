"""The layer that a menu's scenery is drawn on."""

from game.ui.context import Context
from game.ui.display import Display
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList, Layer
from game.view.menu_backdrops import TitleAnchors, draw_title
from game.view.plumage import draw_in_plumage
from game.view.viewport import fit

EARTH_ABOVE_BUTTONS = 14
NARROWEST = 220  # a narrower window cuts the scene off, or the tree would stand on the ledge


def scenery_layer(display: Display) -> Layer:
    """The whole screen, at the scale that a level would have there."""
    screen = Box(0, 0, display.screen.width, display.screen.height)
    return Layer(DrawList(), screen, fit(screen).scale)


def draw_home(display: Display, buttons: Box, tick: int) -> tuple[Layer, TitleAnchors]:
    """The ledge and the great tree. On an upright screen they stand above the buttons."""
    layer = scenery_layer(display)
    width, height = layer.size
    width = max(width, NARROWEST)
    top = buttons.y * display.scale // layer.scale
    ground = max(0, height - top) + EARTH_ABOVE_BUTTONS if display.upright else 0
    return layer, draw_title(layer.picture, width, height, tick, ground)


def perch_bird(ctx: Context, picture: DrawList, pose: str, x: int, y: int, step: int = 0) -> None:
    """The player's own bird, standing on x, y."""
    frame = SPRITES[pose][step % len(SPRITES[pose])]
    width, height = size(frame)
    draw_in_plumage(picture, frame, x - width // 2, y - height, ctx.settings.plumage)

"""The layer that a menu's scenery is drawn on."""

from game.ui.context import Context
from game.ui.display import Display
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList, Layer
from game.view.menu_backdrops import GOAL_CLEARANCE, TitleAnchors, draw_title
from game.view.plumage import draw_in_plumage
from game.view.viewport import fit

EARTH_ABOVE_BUTTONS = 14
HERO_ROOM = 16  # from the middle of the hero to a button, or to the edge of the screen
NARROWEST = 220  # a narrower window cuts the scene off, or the tree would stand on the ledge


def scenery_layer(display: Display) -> Layer:
    """The whole screen, at the scale that a level would have there."""
    screen = Box(0, 0, display.screen.width, display.screen.height)
    return Layer(DrawList(), screen, fit(screen).scale)


def draw_home(display: Display, buttons: Box, tick: int) -> tuple[Layer, TitleAnchors]:
    """The ledge and the great tree. The perch is beside the buttons, or else all is above them."""
    layer = scenery_layer(display)
    width, height = layer.size
    width = max(width, NARROWEST)
    left, top = (it * display.scale // layer.scale for it in (buttons.x, buttons.y))
    is_above = display.upright or left < 2 * HERO_ROOM
    ground = max(0, height - top) + EARTH_ABOVE_BUTTONS if is_above else 0
    anchors = draw_title(layer.picture, width, height, tick, ground)
    x, y = anchors.perch
    return layer, anchors if is_above else anchors._replace(perch=(min(x, left - HERO_ROOM), y))


def width_beside_goal(display: Display) -> int:
    """In the interface's pixels: the widest centred panel that ends short of a look's goal."""
    clearance = GOAL_CLEARANCE * scenery_layer(display).scale // display.scale
    return display.whole.width - 2 * clearance


def perch_bird(ctx: Context, picture: DrawList, pose: str, x: int, y: int, step: int = 0) -> None:
    """The player's own bird, standing on x, y."""
    frame = SPRITES[pose][step % len(SPRITES[pose])]
    width, height = size(frame)
    draw_in_plumage(picture, frame, x - width // 2, y - height, ctx.settings.plumage)

"""Draws the touch buttons. They are made of rows of pixels, so they are crisp at any size."""

from functools import partial
from math import sqrt
from typing import NamedTuple

from game.input.touch_layout import TouchLayout
from game.view import text
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import Box, DrawList, Layer, Stamp
from game.view.stamps import StampCache

DEPTH = 2  # pixels that a button stands out, and sinks when it is pressed
OPACITY, PRESSED_OPACITY = 135, 200  # over the world, or when dimmed
HALO = 4
ICON_OPACITY = 230
PANEL_EDGE = ("ink", "slate", "dusk")  # row by row, under the world
PANEL = "night"
MOVE_ICON = "touch.move"
NAME_OVERHANG = 16  # pixels by which a move's name may pass each side of its button


class Colours(NamedTuple):
    side: str
    face: str
    rim: str
    icon: str


PLAIN = Colours("dusk", "slate", "mist", "white")
QUIET = Colours("ink", "dusk", "slate", "cloud")
LIT = Colours("slate", "cloud", "white", "night")
SECOND = (Colours("pine", "teal", "mint", "white"), Colours("teal", "mint", "white", "pine"))
# Button -> its colours at rest, and while it acts.
STYLES = {
    "jump": (
        Colours("orange", "yellow", "cream", "bark"),
        Colours("gold", "cream", "white", "bark"),
    ),
    "run": SECOND,
    "wing": SECOND,
    "move": SECOND,
    "left": (PLAIN, LIT),
    "right": (PLAIN, LIT),
}


class Looks(NamedTuple):
    lit: frozenset[str]  # the buttons that are acting
    asked: frozenset[str]  # by a lesson, which dims the rest
    glowing: frozenset[str]  # those of them that have a halo just now
    has_wing: bool
    move_name: str  # of a maker's move, which takes the wing's place


_stamps = StampCache[Stamp](capacity=32)


def draw_buttons(layout: TouchLayout, looks: Looks) -> Layer:
    layer = Layer(DrawList(), layout.area, layout.scale)
    picture = layer.picture
    if layout.below_world:
        picture.rect(0, 0, *layer.size, COLOURS[PANEL])
        for row, colour in enumerate(PANEL_EDGE):
            picture.rect(0, row, layer.size[0], 1, COLOURS[colour])
    for name in sorted(looks.glowing):
        halo = layout.buttons[name].inset(-HALO)
        picture.stamp(_stamps.get(halo.width, partial(_halo, halo.width)), halo.x, halo.y)
    for name, box in layout.buttons.items():
        look = "wing" if name == "run" and looks.has_wing else name
        if name == "run" and looks.move_name:
            look = "move"
            _draw_name(layer, looks.move_name, box, layout.buttons["jump"])
        is_dimmed = bool(looks.asked) and name not in looks.asked
        is_solid = name in looks.asked or (layout.below_world and not is_dimmed)
        _draw_button(picture, look, box, name in looks.lit, is_solid)
    return layer


def _draw_name(layer: Layer, name: str, button: Box, jump: Box) -> None:
    """Under its button if there is room, or else over it and clear of the jump button."""
    width = min(text.width(name), button.width + 2 * NAME_OVERHANG)
    x, y = button.x + (button.width - width) // 2, button.bottom + 2
    if y + text.LINE > layer.size[1]:
        y = button.y - text.LINE - 1
        x = min(x, jump.x - HALO - width) if jump.x > button.x else max(x, jump.right + HALO)
    x = max(1, min(x, layer.size[0] - width - 1))
    text.write(layer.picture, name, x, y, COLOURS["white"], shadow=COLOURS["ink"], limit=width)


def _halo(diameter: int) -> Stamp:
    stamp = Stamp(diameter, diameter)
    _oval(stamp, Box(0, 0, diameter, diameter), "yellow")
    _oval(stamp, Box(0, 0, diameter, diameter).inset(HALO // 2), "white")
    return stamp


def _draw_button(picture: DrawList, name: str, box: Box, lit: bool, solid: bool) -> None:
    colours = STYLES.get(name, (QUIET, LIT))[lit]
    if not solid:
        picture.alpha(PRESSED_OPACITY if lit else OPACITY)
    key = box.width, colours, lit
    picture.stamp(_stamps.get(key, lambda: _button(*key)), box.x, box.y)
    if not solid:
        picture.alpha(ICON_OPACITY)
    frame = SPRITES[f"touch.{name}"][0]
    width, height = size(frame)
    x = box.x + (box.width - width) // 2
    y = box.y + (box.height - height + (DEPTH if lit else -DEPTH)) // 2
    picture.ink(COLOURS[colours.icon if solid or lit else "white"])
    picture.sprite(frame, x, y)
    picture.ink()
    picture.alpha()


def _button(diameter: int, colours: Colours, pressed: bool) -> Stamp:
    stamp = Stamp(diameter, diameter)
    top = DEPTH if pressed else 0
    outline = Box(0, top, diameter, diameter - top)
    face = Box(1, top + 1, diameter - 2, diameter - 2 - DEPTH)
    _oval(stamp, outline, "ink")
    _oval(stamp, outline.inset(1), colours.side)
    _oval(stamp, face, colours.rim)
    _oval(stamp, Box(face.x, face.y + 1, face.width, face.height - 1), colours.face)
    return stamp


def _oval(picture: DrawList, box: Box, colour: str) -> None:
    for row in range(box.height):
        from_middle = (2 * row + 1) / box.height - 1
        margin = round(box.width / 2 * (1 - sqrt(1 - from_middle**2)))
        picture.rect(box.x + margin, box.y + row, box.width - 2 * margin, 1, COLOURS[colour])

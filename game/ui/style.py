"""How panels, plates and figures look, everywhere."""

from game.physics.units import TICKS_PER_SECOND
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import Box, DrawList

INK, PANEL, PLATE, RIM = COLOURS["ink"], COLOURS["night"], COLOURS["dusk"], COLOURS["slate"]
TEXT, QUIET, BRIGHT = COLOURS["white"], COLOURS["mist"], COLOURS["yellow"]
BRIGHT_RIM, BRIGHT_SHADE = COLOURS["cream"], COLOURS["gold"]
GOOD, BAD, ON = COLOURS["lime"], COLOURS["pink"], COLOURS["grass"]

PRIMARY_DETAIL = COLOURS["bark"]  # lesser words on a primary button

GAP = 3  # between neighbours
MARGIN = 6  # inside a panel, and at the screen's edge


class Tone:
    """The colours of a button, by their names in the palette."""

    def __init__(self, face: str, shine: str, lip: str, words: str, lit: "Tone | None") -> None:
        self.face, self.shine, self.lip = COLOURS[face], COLOURS[shine], COLOURS[lip]
        self.words = COLOURS[words]
        self.lit = lit or self  # under the mouse, or in focus


PLAIN = Tone("dusk", "slate", "night", "white", Tone("slate", "mist", "dusk", "white", None))
PRIMARY = Tone("yellow", "cream", "orange", "ink", Tone("yellow", "white", "gold", "ink", None))
CHOSEN = Tone("blue", "azure", "navy", "white", Tone("azure", "sky", "blue", "white", None))
DANGER = Tone("wine", "red", "peat", "white", Tone("red", "pink", "wine", "white", None))


def rounded(picture: DrawList, box: Box, colour: int) -> None:
    """Three strips that do not overlap, so it can be translucent."""
    x, y, width, height = box
    picture.rect(x + 1, y, width - 2, 1, colour)
    picture.rect(x, y + 1, width, height - 2, colour)
    picture.rect(x + 1, y + height - 1, width - 2, 1, colour)


def panel(picture: DrawList, box: Box) -> None:
    rounded(picture, box, INK)
    rounded(picture, box.inset(1), RIM)
    rounded(picture, box.inset(2), PANEL)


def plate(picture: DrawList, box: Box, tone: Tone = PLAIN, sunk: bool = False) -> None:
    """Draw a button's body, which is raised until it is pressed."""
    x, y, width, height = box.x, box.y + sunk, box.width, box.height - sunk
    rounded(picture, Box(x, y, width, height), INK)
    picture.rect(x + 1, y + 1, width - 2, height - 2, tone.lip)
    picture.rect(x + 1, y + 1, width - 2, height - 4 + sunk, tone.face)
    picture.rect(x + 2, y + 1, width - 4, 1, tone.shine)


def ring(picture: DrawList, box: Box, colour: int = TEXT) -> None:
    """The mark of the focus: a line round the edge, without its corners."""
    x, y, width, height = box
    for edge in (y, y + height - 1):
        picture.rect(x + 1, edge, width - 2, 1, colour)
    for edge in (x, x + width - 1):
        picture.rect(edge, y + 1, 1, height - 2, colour)


def dark_pane(picture: DrawList, box: Box, opacity: int = 170) -> None:
    """A dark pane that makes text readable over anything."""
    picture.alpha(opacity)
    rounded(picture, box, INK)
    picture.alpha()


def icon(picture: DrawList, name: str, x: int, y: int, step: int = 0) -> None:
    """A frame of a sprite, with its middle at x, y."""
    frames = SPRITES[name]
    frame = frames[step % len(frames)]
    width, height = size(frame)
    picture.sprite(frame, x - width // 2, y - height // 2)


def perch(picture: DrawList, name: str, x: int, y: int, step: int = 0) -> None:
    """A frame of a sprite, standing on x, y."""
    height = size(SPRITES[name][0])[1]
    icon(picture, name, x, y - height + height // 2, step)


def hundredths_in(ticks: int) -> int:
    return ticks * 100 // TICKS_PER_SECOND


def hundredths_between(ticks: int, other: int) -> int:
    """The gap between two times as they are shown, so that a player's own sum agrees with it."""
    return abs(hundredths_in(ticks) - hundredths_in(other))


def clock_time(ticks: int) -> str:
    """Such as 1:07.25."""
    return hundredths_time(hundredths_in(ticks))


def hundredths_time(count: int) -> str:
    seconds, hundredths = divmod(count, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"

"""How panels, plates and figures look, everywhere."""

from game.sim.units import TICKS_PER_SECOND
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

INK, PANEL, PLATE, RIM = COLOURS["ink"], COLOURS["night"], COLOURS["dusk"], COLOURS["slate"]
TEXT, QUIET, BRIGHT = COLOURS["white"], COLOURS["mist"], COLOURS["yellow"]
BRIGHT_RIM, BRIGHT_SHADE = COLOURS["cream"], COLOURS["gold"]
GOOD, BAD = COLOURS["lime"], COLOURS["pink"]


def rounded(picture: DrawList, box: Box, colour: int) -> None:
    """Three strips that do not overlap, so it can be translucent."""
    x, y, width, height = box
    picture.rect(x + 1, y, width - 2, 1, colour)
    picture.rect(x, y + 1, width, height - 2, colour)
    picture.rect(x + 1, y + height - 1, width - 2, 1, colour)


def inset(box: Box, by: int) -> Box:
    return Box(box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by)


def centred(width: int, height: int) -> Box:
    return Box((WIDTH - width) // 2, (HEIGHT - height) // 2, width, height)


def panel(picture: DrawList, box: Box) -> None:
    rounded(picture, box, INK)
    rounded(picture, inset(box, 1), RIM)
    rounded(picture, inset(box, 2), PANEL)


def plate(picture: DrawList, box: Box, lit: bool = False) -> None:
    """The face of a button."""
    x, y, width, height = box
    rounded(picture, box, INK)
    picture.rect(x + 1, y + 1, width - 2, height - 2, BRIGHT if lit else PLATE)
    picture.rect(x + 2, y + 1, width - 4, 1, BRIGHT_RIM if lit else RIM)
    picture.rect(x + 1, y + height - 2, width - 2, 1, BRIGHT_SHADE if lit else PANEL)


def smoke(picture: DrawList, box: Box, opacity: int = 170) -> None:
    """A dark pane that makes text readable over anything."""
    picture.alpha(opacity)
    rounded(picture, box, INK)
    picture.alpha()


def dim(picture: DrawList) -> None:
    smoke(picture, Box(-1, -1, WIDTH + 2, HEIGHT + 2), 150)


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


def clock_time(ticks: int) -> str:
    """Such as 1:07.25."""
    seconds, hundredths = divmod(ticks * 100 // TICKS_PER_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"

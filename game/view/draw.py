"""The draw list: one flat array of integers that either host turns into a picture.

A record is a frame number followed by x and y, or a negative operation followed by its
arguments. Positions are top left corners in pixels, and colours are 0xRRGGBB. Each list
starts with no origin, clip or ink, and fully opaque.
"""

from array import array
from itertools import count
from typing import NamedTuple

WIDTH, HEIGHT = 384, 216  # the stage: the part of the screen that shows the game

RECT = -1  # x, y, width, height, colour
ORIGIN = -2  # x, y: added to every later position; replaces the previous origin
CLIP = -3  # x, y, width, height on the screen, whatever the origin; replaces the previous clip
ALPHA = -4  # opacity of what follows, 0 to 255
INK = -5  # colour: later frames are drawn as silhouettes of it, until NO_INK
STRETCH = -6  # frame, x, y, width, height
# key, x, y, width, height, length, then `length` integers: a draw list that the host may
# paint once and keep under `key` for as long as it stays in use.
STAMP = -7

NO_INK = -1
OPAQUE = 255

_stamp_keys = count()


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Label(NamedTuple):
    """A line in a script that the pixel font lacks. The host sets it in a system font.

    It lies above the picture, in screen pixels, cut to its box.
    """

    text: str
    box: Box
    colour: int
    align: str  # "left", "center" or "right"


class DrawList:
    """Drawing calls take positions on the stage, which sits at `left`, `top` on the screen."""

    def __init__(self, left: int = 0, top: int = 0) -> None:
        self.words = array("i")
        self.labels: list[Label] = []
        self.left, self.top = left, top
        self.origin(0, 0)

    def sprite(self, frame: int, x: int, y: int) -> None:
        self.words.fromlist([frame, x, y])

    def stretch(self, frame: int, x: int, y: int, width: int, height: int) -> None:
        self.words.fromlist([STRETCH, frame, x, y, width, height])

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self.words.fromlist([RECT, x, y, width, height, colour])

    def outline(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.rect(x, y, width, 1, colour)
        self.rect(x, y + height - 1, width, 1, colour)
        self.rect(x, y + 1, 1, height - 2, colour)
        self.rect(x + width - 1, y + 1, 1, height - 2, colour)

    def origin(self, x: int, y: int) -> None:
        self.words.fromlist([ORIGIN, self.left + x, self.top + y])

    def clip(self, x: int = 0, y: int = 0, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.words.fromlist([CLIP, self.left + x, self.top + y, width, height])

    def alpha(self, opacity: int = OPAQUE) -> None:
        self.words.fromlist([ALPHA, opacity])

    def ink(self, colour: int = NO_INK) -> None:
        self.words.fromlist([INK, colour])

    def stamp(self, stamp: "Stamp", x: int, y: int) -> None:
        self.words.fromlist([STAMP, stamp.key, x, y, stamp.width, stamp.height, len(stamp.words)])
        self.words.extend(stamp.words)


class Stamp(DrawList):
    """A small picture that costs the host one blit. Draw on it before its first use only."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.key = next(_stamp_keys)
        self.width, self.height = width, height

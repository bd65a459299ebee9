"""The draw list: one flat array of integers that either host turns into a picture.

A record is a frame number followed by x and y, or a negative operation followed by its
arguments. Positions are top left corners in the pixels of a layer, and colours are 0xRRGGBB.
A layer starts with no origin, clip or ink, and fully opaque.
"""

from array import array
from itertools import count
from struct import pack
from typing import NamedTuple

RECT = -1  # x, y, width, height, colour
ORIGIN = -2  # x, y: added to every later position; replaces the previous origin
CLIP = -3  # x, y, width, height on the layer, whatever the origin; replaces the previous clip
ALPHA = -4  # opacity of what follows, 0 to 255
INK = -5  # colour: later frames are drawn as silhouettes of it, until NO_INK
STRETCH = -6  # frame, x, y, width, height
# key, x, y, width, height, length, then `length` integers: a draw list that the host may
# paint once and keep under `key` for as long as it stays in use.
STAMP = -7

NO_INK = -1
OPAQUE = 255
ENDLESS = 1 << 20  # pixels; more than any layer has

_stamp_keys = count()


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def inset(self, margin: int) -> "Box":
        """Smaller on every side, or larger if `margin` is negative."""
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def intersection(self, other: "Box") -> "Box":
        """The part in both, which has no width or no height if they do not overlap."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))


NO_CLIP = Box(0, 0, ENDLESS, ENDLESS)


class Label(NamedTuple):
    """A line in a script that the pixel font lacks. The host sets it in a system font.

    It lies above every layer, cut to its box and to its clip.
    """

    text: str
    box: Box
    colour: int
    align: str  # "left", "center" or "right"
    clip: Box = NO_CLIP


class Scenery(NamedTuple):
    """The part of a draw list that is its backdrop, so that a look can put another there."""

    place: str  # "level", "title" or "map"
    start: int
    end: int
    view: Box
    floor: int  # the y of a level's bottom, or of the land in a menu
    theme: str
    time_of_day: str = ""
    tick: int = 0


class DrawList:
    scenery: Scenery | None = None  # `include` does not pass it on

    def __init__(self) -> None:
        self._words = array("i")
        self._origin = 0, 0
        self._clip = NO_CLIP
        self.labels: list[Label] = []

    def __len__(self) -> int:
        """The number of integers, as a measure of the work that it takes to paint."""
        return len(self._words)

    @staticmethod
    def of_array(words: "array[int]") -> "DrawList":
        picture = DrawList()
        picture._words += words
        return picture

    def to_array(self) -> "array[int]":
        """A copy of the records, for a host to paint."""
        return self._words[:]

    def extend(self, words: list[int]) -> None:
        """Add many whole records at once. A hot loop collects them, and saves a call for each."""
        self._words.frombytes(pack(f"{len(words)}i", *words))  # twice as quick as `fromlist`

    def include(self, other: "DrawList") -> None:
        """Draw what was drawn on `other`, with this list's origin and clip.

        If `other` sets an origin or a clip of its own, include it only while none is set here.
        """
        self._words += other._words
        for label in other.labels:
            self.label(label)

    def sprite(self, frame: int, x: int, y: int) -> None:
        self._words.fromlist([frame, x, y])

    def stretch(self, frame: int, x: int, y: int, width: int, height: int) -> None:
        self._words.fromlist([STRETCH, frame, x, y, width, height])

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self._words.fromlist([RECT, x, y, width, height, colour])

    def outline(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.rect(x, y, width, 1, colour)
        self.rect(x, y + height - 1, width, 1, colour)
        self.rect(x, y + 1, 1, height - 2, colour)
        self.rect(x + width - 1, y + 1, 1, height - 2, colour)

    def stamp(self, stamp: "Stamp", x: int, y: int) -> None:
        self._words.fromlist([STAMP, stamp.key, x, y, stamp.width, stamp.height, len(stamp)])
        self._words += stamp._words

    def prepare(self, stamp: "Stamp") -> None:
        """Have the host paint a stamp now, out of sight, so that its first showing is quick."""
        self.stamp(stamp, 0, -ENDLESS)

    def label(self, label: Label) -> None:
        box, clip = label.box.moved(*self._origin), label.clip.intersection(self._clip)
        self.labels.append(label._replace(box=box, clip=clip))

    def origin(self, x: int = 0, y: int = 0) -> None:
        self._origin = x, y
        self._words.fromlist([ORIGIN, x, y])

    def clip(self, x: int = 0, y: int = 0, width: int = ENDLESS, height: int = ENDLESS) -> None:
        """With no arguments, ends the clip."""
        self._clip = Box(x, y, width, height)
        self._words.fromlist([CLIP, x, y, width, height])

    def alpha(self, opacity: int = OPAQUE) -> None:
        self._words.fromlist([ALPHA, opacity])

    def ink(self, colour: int = NO_INK) -> None:
        self._words.fromlist([INK, colour])


class Stamp(DrawList):
    """A small picture that costs the host one blit. Draw on it before its first use only."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.key = next(_stamp_keys)
        self.width, self.height = width, height


class Layer(NamedTuple):
    """A draw list and its place on the screen. Where nothing is drawn, it is transparent."""

    picture: DrawList
    box: Box  # in device pixels; the picture's top left corner is at the box's
    scale: int  # device pixels to each of the picture's
    opaque: bool = False  # a promise that all of it is drawn on, which saves the host blending it

    @property
    def size(self) -> tuple[int, int]:
        """In the picture's pixels. The box may cut the last column and row short."""
        return -(-self.box.width // self.scale), -(-self.box.height // self.scale)

    def to_screen(self, box: Box) -> Box:
        """From the picture's pixels to device pixels."""
        return Box(*(length * self.scale for length in box)).moved(self.box.x, self.box.y)

    def from_screen(self, x: int, y: int) -> tuple[int, int]:
        """From device pixels to the picture's."""
        return (x - self.box.x) // self.scale, (y - self.box.y) // self.scale

    def screen_labels(self) -> list[Label]:
        """The picture's labels, in device pixels."""
        return [
            label._replace(
                box=self.to_screen(label.box),
                clip=self.to_screen(label.clip).intersection(self.box),
            )
            for label in self.picture.labels
        ]

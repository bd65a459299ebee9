"""Widgets that only show something."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from game.ui import style
from game.ui.geometry import middle
from game.ui.widget import Widget
from game.view import text
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList

LONGEST_WORD = 72  # a longer one is a link or a user's own, and may be split
FIRST_HANZI = "\u4e00"
LEADING = 2  # between lines of Chinese, whose characters fill their line


@lru_cache(text.CACHED_LINES)
def narrowest(words: str) -> int:
    """The least width in which no word is split. Chinese may break anywhere."""
    widths = (text.width(word if word.isascii() else word[:2]) for word in words.split())
    return min(LONGEST_WORD, max(widths, default=0))


class Text(Widget):
    """Wraps to its width. With `lines`, it has just that many, and what is over ends in "…"."""

    needed = True

    def __init__(
        self,
        words: str,
        colour: int = style.TEXT,
        align: str = "left",
        *,
        scale: int = 1,
        lines: int | None = None,
        shadow: int | None = None,
    ) -> None:
        self.words, self.colour, self._align = words, colour, align
        self._scale, self._lines, self._shadow = scale, lines, shadow
        # A fixed number of lines is there to keep one height, whatever the words.
        self._leading = LEADING if not lines and max(words, default="") >= FIRST_HANZI else 0

    def content_width(self) -> int:
        return max(map(text.width, self.words.split("\n"))) * self._scale

    def least_width(self) -> int:
        return narrowest(self.words) * self._scale

    def content_height(self, width: int) -> int:
        return self._height_of(self._lines or len(self._wrapped(width)))

    def draw(self, picture: DrawList) -> None:
        x, y, width, height = self.box
        lines, step = self._wrapped(width), text.LINE * self._scale + self._leading
        x += {"left": 0, "center": width // 2, "right": width}[self._align]
        y += (height - self._height_of(len(lines)) + 1) // 2
        for line in lines:
            text.write(
                picture, line, x, y, self.colour, self._align, self._shadow, self._scale, width
            )
            y += step

    def _height_of(self, lines: int) -> int:
        return lines * text.LINE * self._scale + (lines - 1) * self._leading

    def _wrapped(self, width: int) -> list[str]:
        lines = text.wrap(self.words, width // self._scale)
        if self._lines and len(lines) > self._lines:
            lines[self._lines - 1 :] = [" ".join(lines[self._lines - 1 :])]
        return lines


class Icon(Widget):
    """The first frame of a sprite, in the middle of its box."""

    needed = True

    def __init__(
        self, sprite: str, scale: int = 1, sprites: Mapping[str, list[int]] = SPRITES
    ) -> None:
        self._frame = sprites[sprite][0]
        self._size = [side * scale for side in size(self._frame)]

    def content_width(self) -> int:
        return self._size[0]

    def content_height(self, width: int) -> int:
        return self._size[1]

    def draw(self, picture: DrawList) -> None:
        (x, y), (width, height) = middle(self.box), self._size
        picture.stretch(self._frame, x - width // 2, y - height // 2, width, height)


class Drawing(Widget):
    """Whatever `paint` draws, cut to the box. Give it a size, or let it flex.

    It is kept with the rest of the page, unless it is `live`.
    """

    def __init__(
        self, paint: Callable[[DrawList, Box], None], *, live: bool = False, needed: bool = True
    ) -> None:
        self._paint, self.live, self.needed = paint, live, needed

    def draw(self, picture: DrawList) -> None:
        self._paint(picture, self.box)

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, box.intersection(clip))


class WorldSlot(Widget):
    """Room for something that the scene draws on its world's layer, and that must stay in sight."""

    needed = True

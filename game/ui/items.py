"""The things in a menu. A label is a string's key, or a function that gives the words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from game.ui import style
from game.view import text
from game.view.draw import Box, DrawList

if TYPE_CHECKING:
    from game.app import App

T = TypeVar("T")
Words = str | Callable[[], str]

PADDING = 7


class Item:
    adjusts = False  # whether left and right change it, rather than leave it
    drags = False

    def __init__(self, label: Words) -> None:
        self.label = label
        self.box = Box(0, 0, 0, 0)

    def words(self, app: App) -> str:
        return app.say(self.label) if isinstance(self.label, str) else self.label()

    def caption(self, app: App) -> str:
        """What is written on it; a screen reader gets `words`."""
        return self.words(app)

    def value(self, app: App) -> str:
        return ""

    def press(self) -> None:
        self.adjust(1)

    def adjust(self, step: int) -> None: ...

    def point(self, x: int) -> None:
        """It was clicked or tapped at x, or, if it drags, the pointer has moved there."""
        self.press()

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        x, _, width, _ = self.box
        style.plate(picture, self.box, lit)
        colour, value = style.INK if lit else style.TEXT, self.value(app)
        if value:
            room = width - 2 * PADDING - text.width(value) - 4
            text.write(picture, self.caption(app), x + PADDING, self.baseline, colour, limit=room)
            shade = style.INK if lit else style.BRIGHT
            text.write(picture, value, x + width - PADDING, self.baseline, shade, "right")
        else:
            middle = x + width // 2
            text.write(
                picture, self.caption(app), middle, self.baseline, colour, "center", limit=width - 6
            )

    @property
    def baseline(self) -> int:
        return self.box.y + (self.box.height - text.LINE + 1) // 2


class Button(Item):
    def __init__(
        self, label: Words, action: Callable[[], object], detail: Callable[[], str] = str
    ) -> None:
        super().__init__(label)
        self._action, self._detail = action, detail

    def value(self, app: App) -> str:
        return self._detail()

    def press(self) -> None:
        self._action()


class Symbol(Button):
    """A button that shows a sign in place of its words."""

    def __init__(self, sign: str, label: Words, action: Callable[[], object]) -> None:
        super().__init__(label, action)
        self._sign = sign

    def caption(self, app: App) -> str:
        return self._sign


class Choice(Item, Generic[T]):
    """Steps round a few options. `name` gives the words for one."""

    adjusts = True

    def __init__(
        self,
        label: Words,
        options: Sequence[T],
        read: Callable[[], T],
        write: Callable[[T], object],
        name: Callable[[T], str],
    ) -> None:
        super().__init__(label)
        self._options, self._read, self._write, self._name = options, read, write, name

    def value(self, app: App) -> str:
        return self._name(self._read())

    def adjust(self, step: int) -> None:
        self._write(self._options[(self._options.index(self._read()) + step) % len(self._options)])


class Toggle(Item):
    adjusts = True

    def __init__(
        self, label: Words, read: Callable[[], bool], write: Callable[[bool], object]
    ) -> None:
        super().__init__(label)
        self._read, self._write = read, write

    def value(self, app: App) -> str:
        return app.say("app.on" if self._read() else "app.off")

    def adjust(self, step: int) -> None:
        self._write(not self._read())


class Slider(Item):
    adjusts = drags = True
    LABEL = 50  # percent of the width, left of the track
    FIGURE = 36  # pixels for the value, right of it

    def __init__(
        self,
        label: Words,
        values: range,
        read: Callable[[], int],
        write: Callable[[int], object],
        unit: str = "%",
    ) -> None:
        super().__init__(label)
        self.values, self.read, self._write, self._unit = values, read, write, unit

    def value(self, app: App) -> str:
        return f"{self.read()}{self._unit}"

    def press(self) -> None: ...

    def adjust(self, step: int) -> None:
        self._set(self.read() + step * self.values.step)

    def point(self, x: int) -> None:
        track = self.track
        if x >= track.x - PADDING:  # further left is the label
            self._set(
                self.values.start
                + self.values.step * round((x - track.x) / track.width * (len(self.values) - 1))
            )

    @property
    def track(self) -> Box:
        x, y, width, height = self.box
        start = max(PADDING, width * self.LABEL // 100)
        return Box(x + start, y + height // 2 - 1, width - start - self.FIGURE - PADDING, 2)

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        super().draw(picture, app, lit)
        x, y, width, height = self.track
        along = width * (self.read() - self.values[0]) // max(1, self.values[-1] - self.values[0])
        picture.rect(x, y, width, height, style.BRIGHT_SHADE if lit else style.PANEL)
        picture.rect(x, y, along, height, style.INK if lit else style.QUIET)
        style.rounded(
            picture, Box(x + along - 2, y - 3, 5, height + 6), style.INK if lit else style.TEXT
        )

    def _set(self, value: int) -> None:
        value = max(self.values[0], min(self.values[-1], value))
        if value != self.read():
            self._write(value)

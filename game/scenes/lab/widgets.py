"""Menu items made small enough for the drawer."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui import style
from game.ui.items import Button, Slider, Toggle, Words
from game.view import text
from game.view.draw import Box, DrawList

if TYPE_CHECKING:
    from game.app import App

LAMP = 7  # pixels across
LAMP_MARGIN = 5


class Knob(Slider):
    LABEL = 39
    FIGURE = 57


class Switch(Toggle):
    """A lamp and a name. Left and right leave it, since switches stand side by side."""

    adjusts = False

    def __init__(
        self,
        label: Words,
        read: Callable[[], bool],
        write: Callable[[bool], object],
        colour: int = style.GOOD,
    ) -> None:
        super().__init__(label, read, write)
        self._colour = colour

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        x, y, width, height = self.box
        on = self._read()
        style.plate(picture, self.box, lit)
        lamp = Box(x + LAMP_MARGIN, y + (height - LAMP) // 2, LAMP, LAMP)
        style.rounded(picture, lamp, style.INK)
        if on:
            picture.rect(*style.inset(lamp, 1), self._colour)
        colour = style.INK if lit else style.TEXT if on else style.QUIET
        left = LAMP + 2 * LAMP_MARGIN - 1
        text.write(picture, self.caption(app), x + left, self.baseline, colour, limit=width - left)


class Option(Button):
    """One of a set, which shows when it is the one chosen."""

    def __init__(
        self, label: Words, action: Callable[[], object], chosen: Callable[[], bool]
    ) -> None:
        super().__init__(label, action)
        self._chosen = chosen

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        x, y, width, height = self.box
        chosen = self._chosen()
        if lit or chosen:
            style.plate(picture, self.box, lit)
        else:
            style.rounded(picture, self.box, style.INK)
        if chosen:
            picture.rect(x + 1, y + height - 2, width - 2, 1, style.INK if lit else style.BRIGHT)
        colour = style.INK if lit else style.BRIGHT if chosen else style.QUIET
        middle = x + width // 2
        text.write(picture, self.caption(app), middle, self.baseline, colour, "center", limit=width)


class Tool(Button):
    """A button with an icon. `name` gives both the icon's name and its label's key."""

    def __init__(self, name: Callable[[], str], action: Callable[[], object]) -> None:
        super().__init__("", action)
        self.name = name

    def words(self, app: App) -> str:
        return app.say(self.name())

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        x, y, width, height = self.box
        style.plate(picture, self.box, lit)
        picture.ink(style.INK if lit else style.TEXT)
        style.icon(picture, self.name(), x + width // 2, y + height // 2)
        picture.ink()

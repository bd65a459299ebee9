"""Buttons, and the controls that are made of them."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.hosts.host import Pointer
from game.ui import style
from game.ui.labels import Drawing, Icon, Text
from game.ui.layout import Align, Column, Row
from game.ui.widget import Action, Target, Widget
from game.view import text
from game.view.draw import Box, DrawList

T = TypeVar("T")

PADDING = 6  # at each side of words
ABOVE, BELOW = 2, 3  # the rim, and the rim with the lip
FAINT = 150  # the opacity of the shade over a disabled button
SWITCH = (19, 11)


class Card(Target):
    """A button that holds any widgets, such as a thumbnail beside two lines."""

    def __init__(
        self,
        name: str,
        action: Action,
        content: Widget,
        *,
        tone: style.Tone = style.PLAIN,
        chosen: bool = False,
        enabled: bool = True,
        padding: int = PADDING,
    ) -> None:
        super().__init__(name)
        self.children = [content] if enabled else [content, Drawing(self._veil, needed=False)]
        self._action, self._content, self._padding = action, content, padding
        self.tone = style.CHOSEN if chosen else tone
        self.chosen, self.enabled = chosen, enabled

    def content_width(self) -> int:
        return self._content.wanted_width() + 2 * self._padding

    def least_width(self) -> int:
        return max(self.display.target, self._content.least_width() + 2 * self._padding)

    def content_height(self, width: int) -> int:
        inside = self._content.wanted_height(width - 2 * self._padding)
        return max(self.display.target, inside + ABOVE + BELOW)

    def place(self, box: Box, clip: Box) -> None:
        super().place(box, clip)
        x, y, width, height = box
        inside = Box(
            x + self._padding, y + ABOVE, width - 2 * self._padding, height - ABOVE - BELOW
        )
        self._content.place(inside, clip)
        for veil in self.children[1:]:
            veil.place(box, clip)

    def spoken(self, say: Callable[[str], str]) -> str:
        return say("app.on") if self.chosen else ""

    def press(self) -> None:
        self._action()

    def draw(self, picture: DrawList) -> None:
        style.plate(picture, self.box, self.tone.lit if self.lit else self.tone, self.held)
        if self.focused:
            style.ring(picture, self.box)

    def _veil(self, picture: DrawList, box: Box) -> None:
        picture.alpha(FAINT)
        picture.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2, style.PANEL)
        picture.alpha()


class Button(Card):
    """Words in the middle; or, with a `detail`, words at the left and the detail at the right."""

    def __init__(
        self,
        label: str,
        action: Action,
        *,
        icon: str = "",
        detail: str = "",
        tone: style.Tone = style.PLAIN,
        chosen: bool = False,
        enabled: bool = True,
    ) -> None:
        colour, picture = (style.CHOSEN if chosen else tone).words, Icon(icon) if icon else None
        content: Widget
        if detail:
            accent = style.BRIGHT if colour == style.TEXT else colour
            content = Row(picture, Text(label, colour).flex(), Text(detail, accent, "right"), gap=5)
        else:
            content = Text(label, colour, "center")
            content = Align(Row(picture, content, gap=4)) if picture else content
        super().__init__(label, action, content, tone=tone, chosen=chosen, enabled=enabled)
        self._detail = detail

    def spoken(self, say: Callable[[str], str]) -> str:
        return self._detail or super().spoken(say)


class IconButton(Card):
    """A square with a sprite. With `repeats`, it acts at once and for as long as it is held."""

    def __init__(
        self,
        icon: str,
        name: str,
        action: Action,
        *,
        tone: style.Tone = style.PLAIN,
        chosen: bool = False,
        enabled: bool = True,
        repeats: bool = False,
    ) -> None:
        super().__init__(
            name, action, Icon(icon), tone=tone, chosen=chosen, enabled=enabled, padding=2
        )
        self.repeats = repeats


class Toggle(Card):
    def __init__(self, label: str, on: bool, change: Callable[[bool], object]) -> None:
        switch = Align(Drawing(self._draw_switch).sized(*SWITCH))
        super().__init__(label, lambda: change(not on), Row(Text(label).flex(), switch, gap=5))
        self._on = on

    def spoken(self, say: Callable[[str], str]) -> str:
        return say("app.on" if self._on else "app.off")

    def _draw_switch(self, picture: DrawList, box: Box) -> None:
        x, y, width, height = box
        style.rounded(picture, box, style.INK)
        picture.rect(x + 1, y + 1, width - 2, height - 2, style.ON if self._on else style.PANEL)
        knob = Box(x + (width - height + 1 if self._on else 1), y + 1, height - 2, height - 2)
        style.rounded(picture, knob, style.TEXT if self._on else style.QUIET)


class Choice(Button):
    """Steps round a few options, given as each value with its words."""

    adjusts = True

    def __init__(
        self, label: str, options: Mapping[T, str], value: T, change: Callable[[T], object]
    ) -> None:
        values = list(options)
        self._step: Callable[[int], object] = lambda by: change(
            values[(values.index(value) + by) % len(values)]
        )
        super().__init__(label, lambda: self.adjust(1), detail=options[value])

    def adjust(self, step: int) -> None:
        self._step(step)


class Slider(Card):
    """A label and a figure over a track. Without a label, the figure is beside the track.

    One whose figure is on a button beside it, for typing a value, only speaks the figure.
    """

    adjusts = True
    drags = "across"
    sound = ""
    TRACK = (48, 7)
    KNOB = 5

    def __init__(
        self,
        label: str,
        values: range,
        value: int,
        change: Callable[[int], object],
        figure: str = "",
        *,
        labelled: bool = True,
        shows_figure: bool = True,
    ) -> None:
        self._values, self._value, self._change = values, value, change
        self._figure, self._labelled = figure or str(value), labelled
        self._track = Drawing(self._draw_track).sized(*self.TRACK)
        shown = Text(self._figure if shows_figure else "", style.BRIGHT, "right")
        content: Widget
        if labelled:
            content = Column(Row(Text(label).flex(), shown), self._track, gap=0)
        else:
            # Room for any digits, so that the track keeps its length as the figure changes.
            shown.sized(text.width("0") * len(self._figure))
            content = Row(self._track.flex(), shown if figure else None, gap=5)
        super().__init__(label, lambda: None, Align(content, x=None))

    def spoken(self, say: Callable[[str], str]) -> str:
        return self._figure

    def adjust(self, step: int) -> None:
        self._set(self._value + step * self._values.step)

    def point(self, pointer: Pointer) -> None:
        track, values = self._track.box, self._values
        if self._labelled and pointer.phase == "up" and pointer.y < track.y:
            return  # a tap on the label changes nothing, and a drag has already set the value
        share = (pointer.x - track.x - self.KNOB // 2) / max(1, track.width - self.KNOB)
        self._set(values.start + values.step * round(share * (len(values) - 1)))

    def _set(self, value: int) -> None:
        value = max(self._values[0], min(self._values[-1], value))
        if value != self._value:
            self._value = value
            self._change(value)

    def _draw_track(self, picture: DrawList, box: Box) -> None:
        x, y, width = box.x, box.y + box.height // 2, box.width
        low, high = self._values[0], self._values[-1]
        along = (width - self.KNOB) * (min(high, self._value) - low) // max(1, high - low)
        picture.rect(x, y - 1, width, 3, style.INK)
        picture.rect(x, y - 1, along, 3, style.BRIGHT_SHADE)
        style.rounded(picture, Box(x + max(0, along), y - 3, self.KNOB, 7), style.TEXT)

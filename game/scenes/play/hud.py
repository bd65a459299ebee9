"""The figures and buttons over the world.

The figures are live widgets with kept pictures, so taking a gem does not lay the page out again.
"""

from collections.abc import Callable
from functools import lru_cache

from game.physics.units import TICKS_PER_SECOND
from game.ui import style
from game.ui.buttons import Card
from game.ui.display import Display
from game.ui.labels import Drawing, Text
from game.ui.layout import START, Align, Column, Panel, Row, Spacer
from game.ui.widget import Action, Widget
from game.view import text
from game.view.draw import OPAQUE, Box, DrawList

ICON = 12
TAG_HEIGHT, TAG_GAP = 14, 2
ONE_LINE_WIDTH = 360  # a narrower screen has the figures on two lines
SYMBOL = 9  # the side of the pause and play symbols

Figure = tuple[str, str]  # an icon and a number, either of which may be missing
Figures = tuple[Figure, ...]


class Tags(Widget):
    """A row of figures on dark panes. Build it again when one of them changes its length."""

    live = needed = True

    def __init__(self, read: Callable[[], Figures], opacity: Callable[[], int]) -> None:
        self._read, self._opacity = read, opacity

    def content_width(self) -> int:
        return max(0, sum(_tag_width(*figure) + TAG_GAP for figure in self._read()) - TAG_GAP)

    def content_height(self, width: int) -> int:
        return TAG_HEIGHT

    def draw(self, picture: DrawList) -> None:
        picture.include(_drawn_tags(self.box, self._read(), self._opacity()))


class ClockTag(Tags):
    """The clock. Its hundredths are drawn separately, so that the rest can be cached."""

    def __init__(
        self, ticks: Callable[[], int], opacity: Callable[[], int] = lambda: OPAQUE
    ) -> None:
        super().__init__(lambda: (("ui.clock", style.clock_time(ticks())),), opacity)

    def draw(self, picture: DrawList) -> None:
        ((icon, time),), box, opacity = self._read(), self.box, self._opacity()
        picture.include(_drawn_tag(box, icon, time[:-2], opacity))
        picture.alpha(opacity)
        text.write(picture, time[-2:], box.right - 3, box.y + 2, style.TEXT, "right")
        picture.alpha()


def hud_height(display: Display) -> int:
    lines = TAG_HEIGHT if display.safe.width >= ONE_LINE_WIDTH else 2 * TAG_HEIGHT + TAG_GAP
    return max(lines, display.target)


def build_hud(display: Display, clock: Tags, counts: Tags, buttons: Widget) -> Widget:
    if display.safe.width >= ONE_LINE_WIDTH:
        row = Row(Align(Row(clock, counts, gap=TAG_GAP), y=START), Spacer(), buttons)
    else:
        lines = Column(Align(clock, x=START), Align(counts, x=START), gap=TAG_GAP)
        row = Row(Align(lines, y=START), Spacer(), buttons)
    return row.sized(height=hud_height(display))


def build_caption(display: Display, words: str, buttons: Widget, x: float = START) -> Widget:
    """In place of the figures."""
    is_long = text.width(words) > display.safe.width // 2
    pane = Panel(Text(words, lines=1 + is_long), 3, style.dark_pane)
    return Row(Align(pane, x=x, y=START).flex(), buttons).sized(height=hud_height(display))


def draw_gap(picture: DrawList, room: Box, ticks: int, name: str) -> None:
    """How far behind another run the player is, at the top of the room."""
    figure = f"{ticks / TICKS_PER_SECOND:+.2f}"
    width = text.width(figure, 2) + text.width(name) + 16
    pane = Box(room.x + (room.width - width) // 2, room.y, width, 2 * text.LINE + 2)
    style.dark_pane(picture, pane)
    colour = style.BAD if ticks > 0 else style.GOOD
    text.write(picture, figure, pane.x + 6, pane.y + 2, colour, scale=2)
    text.write(picture, name, pane.right - 5, pane.y + 9, style.TEXT, "right")


def pause_button(name: str, action: Action, paused: bool = False) -> Card:
    """Two bars, or the triangle that goes on again."""

    def draw(picture: DrawList, box: Box) -> None:
        if paused:
            for step in range(SYMBOL // 2 + 1):
                x = box.x + 1 + step * 3 // 2
                picture.rect(x, box.y + step, 2, SYMBOL - 2 * step, style.TEXT)
        else:
            for x in (box.x + 1, box.right - 4):
                picture.rect(x, box.y, 3, SYMBOL, style.TEXT)

    return Card(name, action, Align(Drawing(draw).sized(SYMBOL + 1, SYMBOL)), padding=2)


def _tag_width(icon: str, figure: str) -> int:
    return 4 + ICON * bool(icon) + (text.width(figure) + 3 if figure else 0)


@lru_cache(maxsize=4)
def _drawn_tags(box: Box, figures: Figures, opacity: int) -> DrawList:
    picture, x = DrawList(), box.x
    for icon, figure in figures:
        tag = box._replace(x=x, width=_tag_width(icon, figure))
        picture.include(_drawn_tag(tag, icon, figure, opacity))
        x = tag.right + TAG_GAP
    return picture


@lru_cache(maxsize=8)
def _drawn_tag(box: Box, icon: str, figure: str, opacity: int) -> DrawList:
    picture = DrawList()
    style.dark_pane(picture, box, opacity * 2 // 3)
    picture.alpha(opacity)
    if icon:
        style.icon(picture, icon, box.x + 2 + ICON // 2, box.y + TAG_HEIGHT // 2)
    text.write(picture, figure, box.x + 4 + ICON * bool(icon), box.y + 2, style.TEXT)
    picture.alpha()
    return picture

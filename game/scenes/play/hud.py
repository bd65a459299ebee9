"""The figures and buttons over the world."""

from collections.abc import Callable, Sequence

from game.ui import style
from game.ui.buttons import Card
from game.ui.display import Display
from game.ui.labels import Drawing
from game.ui.layout import START, Align, Column, Row, Spacer
from game.ui.widget import Action, Widget
from game.view import text
from game.view.draw import Box, DrawList

ICON = 12
TAG_HEIGHT, TAG_GAP = 14, 2
ONE_LINE_WIDTH = 400  # a narrower screen has the figures on two lines
SYMBOL = 9  # the side of the pause and play symbols

Figure = tuple[str, str]  # an icon and a number, either of which may be missing


def hud_height(display: Display) -> int:
    lines = TAG_HEIGHT if display.safe.width >= ONE_LINE_WIDTH else 2 * TAG_HEIGHT + TAG_GAP
    return max(lines, display.target)


def build_hud(
    display: Display, clock: Widget, score: int, figures: Sequence[Figure], buttons: Widget
) -> Widget:
    totals = Row(clock, tag("", f"{score:06}"), gap=TAG_GAP)
    counts = Row(*(tag(*figure) for figure in figures), gap=TAG_GAP)
    if display.safe.width >= ONE_LINE_WIDTH:
        row = Row(Align(counts, y=START), Spacer(), Align(totals, y=START), buttons)
    else:
        row = Row(Align(Column(totals, counts, gap=TAG_GAP), y=START), Spacer(), buttons)
    return row.sized(height=hud_height(display))


def tag(icon: str, figure: str) -> Widget:
    drawing = Drawing(lambda picture, box: _draw_tag(picture, box, icon, figure))
    return drawing.sized(_tag_width(icon, figure), TAG_HEIGHT)


def clock_tag(read_ticks: Callable[[], int]) -> Widget:
    """The one figure that is drawn in every frame. Build it again as the minutes go by."""

    def draw(picture: DrawList, box: Box) -> None:
        _draw_tag(picture, box, "ui.clock", style.clock_time(read_ticks()))

    width = _tag_width("ui.clock", style.clock_time(read_ticks()))
    return Drawing(draw, live=True).sized(width, TAG_HEIGHT)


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


def _draw_tag(picture: DrawList, box: Box, icon: str, figure: str) -> None:
    style.smoke(picture, box)
    if icon:
        style.icon(picture, icon, box.x + 2 + ICON // 2, box.y + TAG_HEIGHT // 2)
    text.write(picture, figure, box.right - 3, box.y + 2, style.TEXT, "right")

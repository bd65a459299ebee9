"""A passing message that needs no answer, though it may offer one thing to do."""

from collections.abc import Sequence

from game.ui import style
from game.ui.buttons import Button
from game.ui.geometry import overlap
from game.ui.labels import Text
from game.ui.layout import Panel, Row
from game.ui.widget import Action, Widget
from game.view import text
from game.view.draw import Box

WIDEST = 320
SECONDS, SECONDS_A_PIXEL = 2.0, 0.011  # longer text stays longer
SECONDS_TO_ACT = 6.0


class Toast:
    def __init__(self, message: str, label: str = "", action: Action | None = None) -> None:
        self.message, self._label, self._action = message, label, action
        self.left = SECONDS + text.width(message) * SECONDS_A_PIXEL + SECONDS_TO_ACT * bool(action)

    def build(self) -> Widget:
        button = Button(self._label, self._action, tone=style.PRIMARY) if self._action else None
        words = Text(self.message, align="left" if button else "center").flex()
        return Panel(Row(words, button, gap=style.MARGIN), margin=5)


def free_place(width: int, height: int, room: Box, taken: Sequence[Box]) -> Box | None:
    """The highest place across the middle of the room that covers nothing."""
    x = room.x + (room.width - width) // 2
    for y in sorted({room.y, *(box.bottom for box in taken if box.bottom > room.y)}):
        place = Box(x, y + style.GAP, width, height)
        if place.bottom <= room.bottom and not any(overlap(place, box) for box in taken):
            return place
    return None

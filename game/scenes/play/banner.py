"""The level's name, shown for a moment where it covers nothing."""

from collections.abc import Sequence

from game.ui import style
from game.ui.geometry import contains, overlap
from game.ui.toast import free_place
from game.view import text
from game.view.draw import OPAQUE, Box, DrawList

SECONDS, FADE_SECONDS = 2.6, 0.25
HEIGHT, PADDING = text.LINE + 9, 12


class Banner:
    def __init__(self) -> None:
        self.left = SECONDS
        self.box: Box | None = None  # as last drawn

    def draw(self, picture: DrawList, title: str, room: Box, taken: Sequence[Box]) -> None:
        if self.box and any(overlap(self.box, box) for box in taken):
            self.left = min(self.left, FADE_SECONDS)  # it fades out, since moving would distract
        if not (self.box and contains(room, self.box)):
            width = min(room.width, text.width(title) + 2 * PADDING)
            self.box = free_place(width, HEIGHT, room, taken)
        if box := self.box:
            picture.alpha(int(OPAQUE * min(1, self.left / FADE_SECONDS)))
            style.panel(picture, box)
            middle, limit = box.x + box.width // 2, box.width - PADDING
            text.write(picture, title, middle, box.y + 5, style.BRIGHT, "center", limit=limit)
            picture.alpha()

"""A passing message that needs no answer."""

from game.ui import style
from game.view import text
from game.view.draw import WIDTH, Box, DrawList

TOP = 22
WIDEST = 320
SECONDS, SECONDS_A_PIXEL = 2.0, 0.011  # longer text stays longer


class Toast:
    def __init__(self) -> None:
        self.message = ""  # while it shows
        self._left = 0.0

    def show(self, message: str) -> None:
        self.message = message
        self._left = SECONDS + text.width(message) * SECONDS_A_PIXEL

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.message = ""

    def draw(self, picture: DrawList) -> None:
        if not self.message:
            return
        lines = text.wrap(self.message, WIDEST)
        width = max(map(text.width, lines)) + 16
        style.panel(picture, Box((WIDTH - width) // 2, TOP, width, len(lines) * text.LINE + 9))
        for number, line in enumerate(lines):
            text.write(
                picture, line, WIDTH // 2, TOP + 5 + number * text.LINE, style.TEXT, "center"
            )

"""The transition between screens. It only reveals the new one, so input never waits for it."""

from game.ui import style
from game.view.draw import OPAQUE, Box, DrawList

SECONDS = 0.3
SLAT = 24


class Curtain:
    def __init__(self) -> None:
        self._closed = 0.0

    def drop(self) -> None:
        self._closed = 1.0

    def update(self, seconds: float) -> None:
        self._closed -= seconds / SECONDS

    def draw(self, picture: DrawList, whole: Box, reduced_motion: bool) -> None:
        if self._closed <= 0:
            return
        if reduced_motion:
            picture.alpha(int(OPAQUE * self._closed))
            picture.rect(*whole, style.INK)
            picture.alpha()
            return
        for x in range(0, whole.width, SLAT):  # each slat opens a little after the one to its left
            cover = min(SLAT, int(SLAT * (2 * self._closed - 1 + x / whole.width)))
            picture.rect(x + SLAT - cover, 0, cover, whole.height, style.INK)

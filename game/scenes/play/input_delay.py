"""Ignores the controls for a moment, since they may still be meant for the scene before."""

TICKS = 40


class InputDelay:
    def __init__(self) -> None:
        self._left = 0  # ticks
        self._held = 0  # the buttons of the last tick
        self._outlasts_mashing = False

    @property
    def is_on(self) -> bool:
        return self._left > 0

    def start(self, outlasts_mashing: bool) -> None:
        self._left, self._outlasts_mashing = TICKS, outlasts_mashing

    def filter(self, held: int) -> int:
        """Call once a tick. Gives the buttons that count."""
        if not self.is_on:
            return held
        is_new_press = held & ~self._held
        self._left = TICKS if is_new_press and self._outlasts_mashing else self._left - 1
        self._held = held
        return 0

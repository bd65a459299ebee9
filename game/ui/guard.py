"""Keeps a press from carrying over to a new screen.

The second click of a double-click, or the next beat of a mashed key, was meant for the screen
that has just gone. A press is dropped if it repeats the one that changed the screen, or if the
screen came by itself a moment ago. The dropping goes on for as long as the mashing does. A thumb
cannot see what has come under it, so its taps are dropped at a slower beat too.
"""

from math import inf

from game.hosts.host import Key, Pointer

# In seconds.
REPEAT = 0.45  # a second press within this time counts as a repeat of the first
SURPRISE = 0.5  # the time that a player needs to notice an unexpected screen
MASH = 0.3  # the gap that ends a run of dropped presses
SLOWEST_BEAT = 0.7  # between the presses of mashing that began in play
LATE_BEAT = 1.5  # that mashing ends with a gap of so many beats
THUMB = 1.2  # the gap that ends a run of taps where a touch control was
NEAR = 16  # interface pixels between two presses in one place


class PressGuard:
    def __init__(self) -> None:
        self._last: Key | Pointer | None = None
        self._left = 0.0  # seconds of guarding
        self._everything = False  # whether any press is dropped, or only the last one again
        self._since = self._beat = inf  # since the last press, and between it and the one before
        self._gap = MASH  # that ends this guarding
        self._thumb_left = 0.0  # seconds of guarding the place of the last tap in play
        self._is_unpressed = False  # whether the screen has had no press yet
        self.same_screen = True  # as at the last press that was let through

    def screen_changed(self, by_surprise: bool) -> None:
        self._everything = by_surprise or (self._everything and self._left > 0)
        late = self._beat * LATE_BEAT
        is_mashing = by_surprise and self._beat <= SLOWEST_BEAT and self._since <= late
        self._gap = max(MASH, late) if is_mashing else MASH
        self._left = max(SURPRISE if by_surprise else REPEAT, self._gap)
        if by_surprise and isinstance(self._last, Pointer) and self._since < THUMB:
            self._thumb_left = THUMB
        self.same_screen, self._is_unpressed = False, True

    def relax(self) -> None:
        self._left = self._thumb_left = 0.0

    def update(self, seconds: float) -> None:
        self._left -= seconds
        self._thumb_left -= seconds
        self._since += seconds

    def is_double_tap(self, press: Pointer) -> bool:
        """Whether it is the very next press after one that changed the screen, and repeats it."""
        is_next = not self._everything and self._left > 0 and self._is_unpressed
        return is_next and self._repeats(press)

    def drops(self, press: Key | Pointer) -> bool:
        self._beat, self._since, self._is_unpressed = self._since, 0.0, False
        is_thumb = self._thumb_left > 0 and self._repeats(press)
        if is_thumb:
            self._thumb_left = THUMB
        if is_thumb or (self._left > 0 and (self._everything or self._repeats(press))):
            self._left = max(self._left, self._gap)
            return True
        self._last, self.same_screen = press, True
        self.relax()
        return False

    def _repeats(self, press: Key | Pointer) -> bool:
        last = self._last
        if isinstance(press, Key):
            return isinstance(last, Key) and last.code == press.code
        return isinstance(last, Pointer) and abs(last.x - press.x) + abs(last.y - press.y) <= NEAR

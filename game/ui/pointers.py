"""What the mouse and fingers do to a page: presses, drags and scrolling."""

from collections.abc import Callable

from game.hosts.host import Pointer
from game.ui.scroll import Scroll
from game.ui.widget import Target

SLOP = 6  # pixels that a press may wander before it is a drag
REPEAT_AFTER, REPEAT_EVERY = 0.3, 1 / 30  # seconds
FRICTION = 4  # the share of its speed that a flung list loses in a second
SLOWEST_FLING = 30  # pixels a second


class Press:
    """One pointer, from going down to lifting. It works a target or a list, and never both."""

    def __init__(self, down: Pointer, target: Target | None, scroll: Scroll | None) -> None:
        self.target, self.scroll = target, scroll
        self._down = self._last = down
        self._scrolling = False
        self.dragging = bool(target and target.drags == "always")
        self._ratio = scroll.drag_ratio(down.x, down.y) if scroll else 0
        self._repeat_in = REPEAT_AFTER
        self._moved = 0.0  # in this frame
        self.speed = 0.0  # of the list, in pixels a second

    def move(self, pointer: Pointer) -> None:
        """A list scrolls. Whether the target should follow is then in `dragging`."""
        across, down = abs(pointer.x - self._down.x), abs(pointer.y - self._down.y)
        scroll = self.scroll
        if not self.dragging and not self._scrolling:
            if self.target and self.target.drags and (not scroll or across > max(SLOP, down)):
                self.dragging = True
            elif scroll and (across if scroll.sideways else down) > SLOP:
                self._scrolling, self.target = True, None
        if scroll and self._scrolling:
            step = pointer.x - self._last.x if scroll.sideways else pointer.y - self._last.y
            scroll.move(step * self._ratio)
            self._moved += step * min(0, self._ratio)  # a dragged bar is not flung
            self._last = pointer

    def update(self, seconds: float, repeat: Callable[[Target], None]) -> None:
        if seconds:
            self.speed, self._moved = (self.speed + self._moved / seconds) / 2, 0
        if self.target and self.target.repeats:
            self._repeat_in -= seconds
            if self._repeat_in <= 0:
                self._repeat_in = REPEAT_EVERY
                repeat(self.target)

    def coast(self, seconds: float) -> bool:
        """After it has lifted, its list glides on. False once that has stopped."""
        self.speed *= max(0, 1 - FRICTION * seconds)
        if not self.scroll or abs(self.speed) < SLOWEST_FLING:
            return False
        return self.scroll.move(self.speed * seconds) or not seconds

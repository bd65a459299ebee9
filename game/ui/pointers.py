"""What the mouse and fingers do to a page: presses, drags and scrolling."""

from typing import Protocol

from game.hosts.host import MOUSE, Pointer
from game.ui.areas import Area
from game.ui.layout import Panel
from game.ui.scroll import Scroll
from game.ui.widget import Action, Target, Widget, of_kind, successor

SOLID = (Target, Panel)  # what a press cannot pass through
SLOP = 6  # pixels that a press may wander before it is a drag
REPEAT_AFTER, REPEAT_EVERY = 0.3, 1 / 30  # seconds
FRICTION = 4  # the share of its speed that a flung list loses in a second
SLOWEST_FLING = 30  # pixels a second


class Use(Protocol):
    def __call__(self, target: Target, action: Action, quietly: bool = False) -> None: ...


class Press:
    """One pointer, from down to up. It presses a target or scrolls a list, never both."""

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
            if self.target and self.target.drags and across > max(SLOP, down if scroll else 0):
                self.dragging = True
            elif scroll and (across if scroll.sideways else down) > SLOP:
                self._scrolling, self.target = True, None
        if scroll and self._scrolling:
            step = pointer.x - self._last.x if scroll.sideways else pointer.y - self._last.y
            scroll.move(step * self._ratio)
            self._moved += step * min(0, self._ratio)  # a dragged bar is not flung
            self._last = pointer

    def measure_speed(self, seconds: float) -> None:
        if seconds:
            self.speed, self._moved = (self.speed + self._moved / seconds) / 2, 0

    def repeat_is_due(self, seconds: float) -> bool:
        self._repeat_in -= seconds
        if self._repeat_in > 0:
            return False
        self._repeat_in = REPEAT_EVERY
        return True

    def coast(self, seconds: float) -> bool:
        """After it has lifted, its list glides on. False once that has stopped."""
        self.speed *= max(0, 1 - FRICTION * seconds)
        if not self.scroll or abs(self.speed) < SLOWEST_FLING:
            return False
        return self.scroll.move(self.speed * seconds) or not seconds


class Pointers:
    """Follows every pointer over a page. `use` carries out what one of them does to a target."""

    def __init__(self, use: Use) -> None:
        self._use = use
        self._widgets: list[Widget] = []
        self._presses: dict[int, Press] = {}
        self._flung: Press | None = None
        self._mouse = 0, 0
        self.hovered: Target | None = None
        self.chosen: Target | None = None  # what the last event pressed or pointed at

    @property
    def held(self) -> list[Target]:
        return [press.target for press in self._presses.values() if press.target]

    def move_to(self, widgets: list[Widget]) -> None:
        """The page has been built again. Each press moves to its widget's successor."""
        old, self._widgets = self._widgets, widgets
        self.hovered = self.hovered and self._target_at(*self._mouse)
        for press in filter(None, (*self._presses.values(), self._flung)):
            # If a pressed widget is gone, the press does not pass to the one in its place.
            press.target = successor(press.target, old, of_kind(Target, widgets))
            press.scroll = successor(press.scroll, old, of_kind(Scroll, widgets))

    def release(self) -> None:
        self._presses.clear()
        self._flung = self.hovered = None

    def hear(self, pointer: Pointer) -> bool:
        """True if it was on a target or a panel, or belongs to a press that began on one."""
        self.chosen = None
        if pointer.finger == MOUSE:
            self._mouse = pointer.x, pointer.y
        if press := self._presses.get(pointer.finger):
            self._continue(press, pointer)
            return True
        return self._begin(pointer) if pointer.phase == "down" else self._hover(pointer)

    def wheel(self, across: float, down: float) -> bool:
        scroll = self._scroll_at(*self._mouse)
        if scroll:
            scroll.move(down + across * scroll.sideways)
            self.hovered = self._target_at(*self._mouse)
        return bool(scroll)

    def update(self, seconds: float) -> None:
        for press in list(self._presses.values()):
            press.measure_speed(seconds)
            if (target := press.target) and target.repeats and press.repeat_is_due(seconds):
                self._use(target, target.press, quietly=True)
        if self._flung and not self._flung.coast(seconds):
            self._flung = None

    def covers(self, x: int, y: int) -> bool:
        return self._solid_at(x, y) is not None

    def _begin(self, pointer: Pointer) -> bool:
        x, y = pointer.x, pointer.y
        target, scroll = self._target_at(x, y), self._scroll_at(x, y)
        if self._flung and self._flung.scroll is scroll and self._flung.coast(0):
            target = None  # this press only stops the list
        if pointer.button and not isinstance(target, Area):
            return self.covers(x, y)
        self._flung, self.chosen = None, target
        if target or scroll:
            self._presses[pointer.finger] = Press(pointer, target, scroll)
        if isinstance(target, Area):
            target.point(pointer)
        elif target and target.repeats:
            self._use(target, target.press)
        return self.covers(x, y)

    def _continue(self, press: Press, pointer: Pointer) -> None:
        if pointer.phase == "move":
            press.move(pointer)
        elif pointer.phase != "down":
            del self._presses[pointer.finger]
            self._flung = press if pointer.phase == "up" else None
        target = press.target
        if isinstance(target, Area):
            target.point(pointer)
        elif target and pointer.phase != "cancel" and not target.repeats:
            released = pointer.phase == "up" and target is self._target_at(pointer.x, pointer.y)
            if press.dragging or released:
                self._use(target, lambda: target.point(pointer))

    def _hover(self, pointer: Pointer) -> bool:
        if pointer.finger != MOUSE or pointer.phase == "up":
            return False
        under = self._target_at(pointer.x, pointer.y) if pointer.phase == "move" else None
        self.hovered = self.chosen = under
        if isinstance(under, Area):
            under.point(pointer)
        return bool(under)

    def _target_at(self, x: int, y: int) -> Target | None:
        found = self._solid_at(x, y)
        return found if isinstance(found, Target) else None

    def _scroll_at(self, x: int, y: int) -> Scroll | None:
        scrolls = reversed(of_kind(Scroll, self._widgets))
        return next((scroll for scroll in scrolls if scroll.most and scroll.box.holds(x, y)), None)

    def _solid_at(self, x: int, y: int) -> Widget | None:
        for widget in reversed(self._widgets):
            if isinstance(widget, SOLID) and widget.box.holds(x, y) and widget.clip.holds(x, y):
                return widget
        return None

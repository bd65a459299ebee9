"""A scene's widgets at work: laid out, drawn once and kept, and pressed by any device."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Protocol, TypeVar

from game.hosts.host import MOUSE, Host, Pointer, Wheel
from game.ui import style
from game.ui.areas import Area, HostField, TextField
from game.ui.display import Display
from game.ui.focus import DIRECTIONS, neighbour
from game.ui.geometry import contains, overlap
from game.ui.layout import Panel
from game.ui.pointers import Press
from game.ui.scroll import Scroll
from game.ui.toast import WIDEST, Toast, free_place
from game.ui.widget import Target, Widget, walk
from game.view.draw import Box, DrawList

W = TypeVar("W", bound=Widget)


class Services(Protocol):
    """The part of the context that a page uses."""

    host: Host
    display: Display

    def say(self, key: str, /) -> str: ...

    def announce(self, text: str) -> None: ...

    @property
    def device(self) -> str: ...


def _successor(old: W | None, before: Sequence[W], after: Sequence[W]) -> W | None:
    """What stands for a widget in a new tree: one with its key or name, or else in its place."""
    if old is None or not after:
        return None

    def identity(widget: Widget) -> object:
        return getattr(widget, "name", None) if widget.key is None else widget.key

    twins_before = [it for it in before if identity(it) == identity(old)]
    if twins := [it for it in after if identity(it) == identity(old)]:
        return twins[min(twins_before.index(old), len(twins) - 1)]
    return after[min(before.index(old), len(after) - 1)]


class Page:
    def __init__(
        self, services: Services, build: Callable[[], Widget], busy: Callable[[], list[Box]]
    ) -> None:
        """`busy` gives what a toast must keep off, besides the widgets."""
        self._services, self._build, self._busy = services, build, busy
        self.widgets: list[Widget] = []  # in the order of drawing
        self.targets: list[Target] = []
        self.focus: Target | None = None
        self.hovered: Target | None = None
        self.has_keys = True  # False while the scene uses the arrows for something else
        self.toast: Toast | None = None
        self._stale = True
        self._laid_out_for: object = None
        self._floating: Box | None = None  # the toast, unless room was made for it
        self._scrolls: list[Scroll] = []
        self._offsets: dict[object, float] = {}
        self._presses: dict[int, Press] = {}
        self._flung: Press | None = None
        self._mouse = 0, 0
        self._pointing = False  # whether a pointer was used since the last key
        self._kept: list[DrawList | Widget] = []
        self._drawn_for: object = None
        self.field = HostField(services.host)
        self._speak_value: tuple[str, str] | None = None  # the target last used, as it was then

    # Layout

    def refresh(self) -> None:
        self._stale = True

    def lay_out(self) -> None:
        """Build and place the widgets, if anything has changed."""
        display = self._services.display
        in_the_way = self._floating and any(overlap(self._floating, it) for it in self._busy())
        if not (self._stale or in_the_way) and self._laid_out_for == (display, self.toast):
            return
        resized = not self._laid_out_for or self.widgets[0].display is not display
        self._stale, self._laid_out_for, self._drawn_for = False, (display, self.toast), None
        self._offsets.update((scroll.key, scroll.offset) for scroll in self._scrolls)
        old_targets, root = self.targets, self._build()
        self.widgets = self._adopt(root)
        self._scrolls = [widget for widget in self.widgets if isinstance(widget, Scroll)]
        for number, scroll in enumerate(self._scrolls):
            scroll.key = number if scroll.key is None else scroll.key
            scroll.offset = self._offsets.get(scroll.key, 0)
        root.place(display.safe, display.whole)
        self._place_toast(root, display)
        self.targets = [widget for widget in self.widgets if isinstance(widget, Target)]
        self._carry_over(old_targets)
        self.field.widget = next((it for it in self.widgets if isinstance(it, TextField)), None)
        if resized and self.focus:
            self.reveal(self.focus)

    def _adopt(self, root: Widget) -> list[Widget]:
        widgets = walk(root)
        for widget in widgets:
            widget.display = self._services.display
        return widgets

    def _place_toast(self, root: Widget, display: Display) -> None:
        """Where it covers nothing. If there is no such place, the page makes room for it."""
        last, self._floating = self._floating, None
        if not self.toast:
            return
        toast, room = self.toast.build(), display.safe
        parts = self._adopt(toast)
        width = min(toast.wanted_width(), WIDEST, room.width - 2 * style.GAP)
        height = toast.wanted_height(width)
        taken = [
            it.box.intersection(it.clip) for it in self.widgets if it.needed or type(it) is Panel
        ] + self._busy()
        same_size = last and last[2:] == (width, height) and contains(room, last)
        if last and same_size and not any(overlap(last, box) for box in taken):
            place = self._floating = last
        elif free := free_place(width, height, room, taken):
            place = self._floating = free
        else:
            strip = height + 2 * style.GAP
            place = Box(room.x + (room.width - width) // 2, room.y + style.GAP, width, height)
            root.place(Box(room.x, room.y + strip, room.width, room.height - strip), display.whole)
        toast.place(place, display.whole)
        self.widgets += parts

    def _carry_over(self, old: list[Target]) -> None:
        """The focus, the hover and the presses move to the new tree."""
        choices = self._choices()
        was_focusable = [target for target in old if target.focusable]
        self.focus = _successor(self.focus, was_focusable, choices) or next(
            (target for target in choices if target.autofocus), choices[0] if choices else None
        )
        self.hovered = self.hovered and self._target_at(*self._mouse)
        for press in filter(None, (*self._presses.values(), self._flung)):
            press.target = _successor(press.target, old, self.targets)
            key = press.scroll and press.scroll.key
            press.scroll = next((it for it in self._scrolls if it.key == key), None)

    def _choices(self) -> list[Target]:
        return [target for target in self.targets if target.focusable]

    def find(self, key: object) -> Target | None:
        """The target with this key, or this name."""
        self.lay_out()
        return next((it for it in self.targets if key in (it.key, it.name)), None)

    def reveal(self, target: Target) -> None:
        for scroll in reversed(self._scrolls):
            if target in walk(scroll):
                scroll.reveal(target.box)

    # Keys and pads

    def act(self, action: str) -> bool:
        """False if the action means nothing here, as when there is no target that way."""
        self.lay_out()
        focus, choices = self.focus, self._choices()
        if focus is None:
            return False
        self._pointing, self.hovered = False, None
        if action == "confirm":
            self.reveal(focus)
            self._use(focus, focus.press)
        elif action == "next":
            self.move_focus(choices[(choices.index(focus) + 1) % len(choices)])
        elif action in ("left", "right") and focus.adjusts and focus.enabled:
            self._use(focus, lambda: focus.adjust(DIRECTIONS[action][0]), "move")
        elif action in DIRECTIONS:
            return self._step(focus, choices, action)
        else:
            return False
        return True

    def _step(self, focus: Target, choices: list[Target], direction: str) -> bool:
        target = neighbour(focus, choices, direction)
        across, down = DIRECTIONS[direction]
        if target is None or target.clip != focus.clip:
            # Before the focus leaves, words that it cannot rest on are scrolled into view.
            for scroll in self._scrolls:
                inside = walk(scroll)
                if focus in inside or not any(it in inside for it in choices):
                    step = (across if scroll.sideways else down) * 2 * scroll.display.target
                    if scroll.move(step) and focus not in inside:
                        return True
        if target:
            self.move_focus(target)
        return bool(target)

    def move_focus(self, target: Target | None) -> None:
        if target and target is not self.focus:
            self.focus = target
            self.reveal(target)
            self._services.host.play_sound("move")
            self._services.announce(self.spoken())

    def spoken(self) -> str:
        self.lay_out()
        said = (self.focus.name, self.focus.spoken(self._services.say)) if self.focus else ()
        return ", ".join(filter(None, said))

    @property
    def lit(self) -> Target | None:
        """The target that the player is attending to, by whichever device."""
        held = (press.target for press in self._presses.values() if press.target)
        return next(held, None) or self.hovered or self._shown_focus()

    def _shown_focus(self) -> Target | None:
        by_keys = self.has_keys and not self._pointing and self._services.device != "touch"
        return self.focus if by_keys else None

    def _use(self, target: Target, action: Callable[[], object], sound: str | None = None) -> None:
        sound = "deny" if not target.enabled else target.sound if sound is None else sound
        if sound:
            self._services.host.play_sound(sound)
        if target.enabled:
            self.refresh()
            self._speak_value = target.name, target.spoken(self._services.say)
            action()

    # Pointers

    def point(self, pointer: Pointer) -> bool:
        """True if it was on a target or a panel, or belongs to a press that began on one."""
        self.lay_out()
        press = self._presses.get(pointer.finger)
        if pointer.finger == MOUSE:
            self._mouse = pointer.x, pointer.y
        if press is None:
            return self._begin(pointer) if pointer.phase == "down" else self._hover(pointer)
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
        return True

    def _begin(self, pointer: Pointer) -> bool:
        x, y = pointer.x, pointer.y
        target, scroll = self._target_at(x, y), self._scroll_at(x, y)
        if self._flung and self._flung.scroll is scroll and self._flung.coast(0):
            target = None  # this press only stops the list
        if pointer.button and not isinstance(target, Area):
            return self.covers(x, y)
        self._flung, self._pointing = None, True
        if target or scroll:
            self._presses[pointer.finger] = Press(pointer, target, scroll)
        if isinstance(target, Area):
            target.point(pointer)
        elif target:
            self.focus = target if target.focusable else self.focus
            if target.repeats:
                self._use(target, target.press)
        return self.covers(x, y)

    def _hover(self, pointer: Pointer) -> bool:
        if pointer.finger != MOUSE or pointer.phase == "up":
            return False
        under = self._target_at(pointer.x, pointer.y) if pointer.phase == "move" else None
        if isinstance(under, Area):
            under.point(pointer)
        self.hovered = under
        if under and under.focusable:
            self.focus, self._pointing = under, True
        return bool(under)

    def wheel(self, wheel: Wheel) -> bool:
        self.lay_out()
        scroll = self._scroll_at(*self._mouse)
        if scroll:
            scroll.move((wheel.dy + wheel.dx * scroll.sideways) / self._services.display.scale)
            self.hovered = self._target_at(*self._mouse)
        return bool(scroll)

    def covers(self, x: int, y: int) -> bool:
        return self._at(x, y, (Target, Panel)) is not None

    def _target_at(self, x: int, y: int) -> Target | None:
        found = self._at(x, y, (Target, Panel))
        return found if isinstance(found, Target) else None

    def _scroll_at(self, x: int, y: int) -> Scroll | None:
        under = (it for it in reversed(self._scrolls) if it.most and it.box.holds(x, y))
        return next(under, None)

    def _at(self, x: int, y: int, kinds: tuple[type[Widget], ...]) -> Widget | None:
        for widget in reversed(self.widgets):
            if isinstance(widget, kinds) and widget.box.holds(x, y) and widget.clip.holds(x, y):
                return widget
        return None

    # The frame

    def update(self, seconds: float) -> None:
        for press in list(self._presses.values()):
            press.update(seconds, lambda target: self._use(target, target.press, ""))
        if self._flung and not self._flung.coast(seconds):
            self._flung = None
        if self._speak_value and not self._presses:
            (name, value), self._speak_value = self._speak_value, None
            target = self.find(name)
            if target and target is self.focus and target.spoken(self._services.say) != value:
                self._services.announce(self.spoken())

    def leave(self) -> None:
        """Its scene is no longer on top."""
        self._presses.clear()
        self._flung = self.hovered = self._speak_value = self.toast = None
        self.field.hide()

    def draw(self, picture: DrawList) -> None:
        self.lay_out()
        held = [press.target for press in self._presses.values()]
        focus = self._shown_focus()
        looks = focus, self.hovered, held, [round(scroll.offset) for scroll in self._scrolls]
        if looks != self._drawn_for:
            self._drawn_for = looks
            for target in self.targets:
                target.focused, target.held = target is focus, target in held
                target.lit = target.focused or target.held or target is self.hovered
            self._kept = self._paint()
        for part in self._kept:
            if isinstance(part, DrawList):
                picture.include(part)
            else:
                picture.clip(*part.clip)
                part.draw(picture)
                picture.origin()
            picture.clip()

    def _paint(self) -> list[DrawList | Widget]:
        """What is in view, as kept pictures with the live widgets between them."""
        parts: list[DrawList | Widget] = []
        in_view = (widget for widget in self.widgets if overlap(widget.box, widget.clip))
        for live, widgets in groupby(in_view, lambda widget: widget.live):
            if live:
                parts += widgets
                continue
            parts.append(kept := DrawList())
            for clip, alike in groupby(widgets, lambda widget: widget.clip):
                kept.clip(*clip)
                for widget in alike:
                    widget.draw(kept)
        return parts

    def in_view(self) -> list[Target | TextField]:
        """All that can be pressed and is not scrolled out of sight, even in part."""
        self.lay_out()
        pressable = (it for it in self.widgets if isinstance(it, Target | TextField))
        return [widget for widget in pressable if contains(widget.clip, widget.box)]

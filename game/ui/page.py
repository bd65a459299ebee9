"""Lays out a scene's widgets, caches their picture, and passes them presses from any device."""

from collections.abc import Callable
from itertools import groupby
from typing import Protocol

from game.hosts.host import Host, Pointer, Wheel
from game.ui import style
from game.ui.areas import HostField, TextField
from game.ui.display import Display
from game.ui.focus import DIRECTIONS, neighbour
from game.ui.geometry import contains, overlap
from game.ui.layout import Panel
from game.ui.pointers import Pointers
from game.ui.scroll import Scroll
from game.ui.toast import WIDEST, Toast, free_place
from game.ui.widget import Action, Target, Widget, adopt, of_kind, successor, walk
from game.view.draw import Box, DrawList


class Services(Protocol):
    """The part of the context that a page uses."""

    host: Host
    display: Display

    def say(self, key: str, /) -> str: ...

    def announce(self, text: str) -> None: ...

    @property
    def device(self) -> str: ...


class Page:
    def __init__(
        self, services: Services, build: Callable[[], Widget], busy: Callable[[], list[Box]]
    ) -> None:
        """`busy` gives the boxes that a toast must not cover, besides the widgets."""
        self._services, self._build, self._busy = services, build, busy
        self.widgets: list[Widget] = []  # in the order of drawing
        self.targets: list[Target] = []
        self.focus: Target | None = None
        self.has_keys = True  # False while the scene uses the arrows for something else
        self.toast: Toast | None = None
        self._stale = True
        self._laid_out_for: object = None
        self._floating: Box | None = None  # the toast, unless room was made for it
        # The room made for a toast. It stays afterwards, or rows would move under a finger.
        self._strip = 0
        self._scrolls: list[Scroll] = []
        self._offsets: dict[object, float] = {}
        self._pointers = Pointers(self._use)
        self._pointing = False  # whether a pointer was used since the last key
        self._kept: list[DrawList | Widget] = []
        self._drawn_for: object = None
        self.field = HostField(services.host.text)
        self._last_used: str | None = None  # the value of a target, just before it was used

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
        old_choices, root = self._choices(), self._build()
        self.widgets = adopt(root, display)
        self._scrolls = of_kind(Scroll, self.widgets)
        for number, scroll in enumerate(self._scrolls):
            scroll.key = number if scroll.key is None else scroll.key
            scroll.offset = self._offsets.get(scroll.key, 0)
        self._strip = 0 if resized else self._strip
        self._place(root, display)
        self._place_toast(root, display)
        self.targets = of_kind(Target, self.widgets)
        self._carry_focus_over(old_choices)
        self._pointers.move_to(self.widgets)
        self.field.widget = next(iter(of_kind(TextField, self.widgets)), None)
        if resized and self.focus:
            self.reveal(self.focus)

    def _place(self, root: Widget, display: Display) -> None:
        x, y, width, height = display.safe
        root.place(Box(x, y + self._strip, width, height - self._strip), display.whole)

    def _place_toast(self, root: Widget, display: Display) -> None:
        """Put the toast where it covers nothing, or else make room for it."""
        last, self._floating = self._floating, None
        if not self.toast:
            return
        toast, room = self.toast.build(), display.safe
        parts = adopt(toast, display)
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
            self._strip = max(self._strip, height + 2 * style.GAP)
            place = Box(room.x + (room.width - width) // 2, room.y + style.GAP, width, height)
            self._place(root, display)
        toast.place(place, display.whole)
        self.widgets += parts

    def _carry_focus_over(self, old: list[Target]) -> None:
        """Focus the same target in the new tree, or else the one that is in its place."""
        choices = self._choices()
        if self.focus and self.focus in old and choices:
            place = min(old.index(self.focus), len(choices) - 1)
            self.focus = successor(self.focus, old, choices) or choices[place]
        else:
            self.focus = next((it for it in choices if it.autofocus), next(iter(choices), None))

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
        self._pointing, self._pointers.hovered = False, None
        if action == "confirm":
            self.reveal(focus)
            self._use(focus, focus.press)
        elif action == "next":
            self.move_focus(choices[(choices.index(focus) + 1) % len(choices)])
        elif action in ("left", "right") and focus.adjusts and focus.enabled:
            self._services.host.audio.play_sound("move")
            self._use(focus, lambda: focus.adjust(DIRECTIONS[action][0]), quietly=True)
        elif action in DIRECTIONS:
            return self._step(focus, choices, action)
        else:
            return False
        return True

    def _step(self, focus: Target, choices: list[Target], direction: str) -> bool:
        target = neighbour(focus, choices, direction)
        across, down = DIRECTIONS[direction]
        if target is None or target.clip != focus.clip:
            # Text cannot take the focus, so it is scrolled into view before the focus leaves.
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
            self._services.host.audio.play_sound("move")
            self._services.announce(self.spoken())

    def focus_on(self, key: object) -> None:
        """Bring the focus to a target from outside the page, as a key would."""
        if target := self.find(key):
            self.focus, self._pointing, self._pointers.hovered = None, False, None
            self.move_focus(target)

    def spoken(self) -> str:
        self.lay_out()
        said = (self.focus.name, self.focus.spoken(self._services.say)) if self.focus else ()
        return ", ".join(filter(None, said))

    @property
    def lit(self) -> Target | None:
        """The target that is highlighted, by the focus or by a pointer."""
        return next(iter(self._pointers.held), None) or self.hovered or self._shown_focus()

    def _shown_focus(self) -> Target | None:
        by_keys = self.has_keys and not self._pointing and self._services.device != "touch"
        return self.focus if by_keys else None

    def _use(self, target: Target, action: Action, quietly: bool = False) -> None:
        if target.sound and not quietly:
            self._services.host.audio.play_sound(target.sound if target.enabled else "deny")
        if target.enabled:
            self.refresh()
            self._last_used = target.spoken(self._services.say)
            action()

    # Pointers

    def point(self, pointer: Pointer) -> bool:
        """True if it was on a target or a panel, or belongs to a press that began on one."""
        self.lay_out()
        used, chosen = self._pointers.hear(pointer), self._pointers.chosen
        if chosen and chosen.focusable and chosen in self.targets:
            self.focus, self._pointing = chosen, True
        return used

    def wheel(self, wheel: Wheel) -> bool:
        self.lay_out()
        scale = self._services.display.scale
        return self._pointers.wheel(wheel.dx / scale, wheel.dy / scale)

    def covers(self, x: int, y: int) -> bool:
        return self._pointers.covers(x, y)

    def release(self) -> None:
        """Forget the pointers that are down, since their release may never arrive."""
        self._pointers.release()

    @property
    def hovered(self) -> Target | None:
        return self._pointers.hovered

    # The frame

    def update(self, seconds: float) -> None:
        self._pointers.update(seconds)
        if self._last_used is not None and not self._pointers.held:
            self.lay_out()
            before, self._last_used = self._last_used, None
            if self.focus and self.focus.spoken(self._services.say) != before:
                self._services.announce(self.spoken())

    def leave(self) -> None:
        """Its scene is no longer on top."""
        self.release()
        self._last_used = self.toast = None
        self._strip = 0
        self.field.hide()

    def draw(self, picture: DrawList) -> None:
        self.lay_out()
        held = self._pointers.held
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

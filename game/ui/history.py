"""Keeps the browser's history in step with the scene stack, so that its Back is `Scene.back`.

The history holds one entry for the title, or for the screen that a link opened, one for each kind
of screen on the way from there, and one for each scene that is open on top. Back onto one of these
entries calls `back` on the top scene. The history then moves to whichever entry fits the result.

Once a page adds an entry without a press, Chromium's Back skips all of that page's entries. So
entries are added only after a press, and until then the history moves among those that it has.
"""

import json
from collections.abc import Callable
from typing import NamedTuple

from game.hosts.host import Address, Event, Key, Pointer
from game.store.documents import DAMAGE
from game.ui.context import Context
from game.ui.scene import Scene

LONGEST_MOVE = 1.0  # seconds; a browser may ignore a move, and says nothing if it does
NO_GESTURE = ("Escape", "Shift", "Control", "Alt", "Meta")  # keys that browsers do not count


class Entry(NamedTuple):
    """What the browser keeps with an address, even through a reload."""

    visit: int = 0  # an address that comes from outside begins another
    step: int = 0  # how many entries of its visit lie behind it
    start: str = ""  # the name and address of the screen at step 0
    screens: tuple[str, ...] = ()  # the names of those on the way from there


class History:
    def __init__(self, ctx: Context, open_address: Callable[[str], object]) -> None:
        self._ctx, self._open_address = ctx, open_address
        self._entry = Entry()
        self._last_step = 0  # of the furthest entry that is known to exist
        self._may_add = False  # whether there has been a press since the history last moved
        self._moving_until = 0.0  # while the browser has yet to make a move that was asked for
        self._arrived_over: Scene | None = None  # the screen that an address has yet to replace
        self._followed: list[Scene] | None = None  # the stack that the history fits

    def hear(self, event: Event) -> None:
        if isinstance(event, Address):
            self._land(event)
        elif not self._may_add and _is_gesture(event):
            self._may_add = True
            if self._entry.step < self._count_steps() and not self._arrived_over:
                self._followed = None

    def follow(self) -> None:
        """Once a frame: give the open scenes their address, and as many entries as they need."""
        ctx = self._ctx
        if ctx.stack.scenes is self._followed or ctx.seconds < self._moving_until:
            return
        if self._link_is_opening():
            return
        self._note_screen()
        step, wanted = self._entry.step, self._count_steps()
        if wanted < step and not self._arrived_over:  # or Forward could not pass a closed dialog
            self._move_to(wanted)
        elif step < min(wanted, self._last_step) and not self._may_add:
            self._move_to(min(wanted, self._last_step))
        else:
            self._write(wanted)
            self._followed, self._arrived_over = ctx.stack.scenes, None

    # From the browser to the scenes

    def _land(self, address: Address) -> None:
        before, was_moving = self._entry, self._ctx.seconds < self._moving_until
        entry = _parse_entry(address.mark) or Entry(visit=before.visit + 1)
        self._may_add, self._moving_until, self._followed = False, 0.0, None
        if entry.visit == before.visit and (entry.step < before.step or was_moving):
            self._entry, self._arrived_over = before._replace(step=entry.step), None
            self._go_back(before.step - entry.step)
        else:
            self._arrive(address.fragment, entry)

    def _go_back(self, presses: int) -> None:
        ctx, step = self._ctx, self._entry.step
        if presses > 0 and not self._count_steps():
            ctx.host.history.move(-step - 1)  # the entries left over are of closed dialogs
            self._followed = ctx.stack.scenes
            return
        for _ in range(presses):
            scenes = ctx.stack.scenes
            ctx.stack.top.back()
            if ctx.wait.is_on:  # it leads to a screen that is still opening
                return
            if ctx.stack.scenes is scenes:  # a scene that ignores Back would trap the player
                ctx.open(ctx.home)
            if ctx.stack.scenes[0] is not scenes[0]:
                self._entry = self._entry._replace(screens=self._entry.screens[:-1])
            self._note_screen()
            if self._count_steps() <= step:
                return

    def _arrive(self, fragment: str, entry: Entry) -> None:
        """By a link, a typed address, a reload, Forward, or Back into an earlier visit."""
        stack = self._ctx.stack
        same_visit = entry.visit == self._entry.visit
        self._last_step = max(entry.step, self._last_step if same_visit else 0)
        self._entry = entry._replace(screens=entry.screens[:-1])  # the last is about to be noted
        self._arrived_over = stack.scenes[0]
        if not entry.start or fragment != stack.address:
            self._open_address(fragment)
        elif same_visit:
            self._note_screen()
            self._followed, self._arrived_over = stack.scenes, None
        else:
            self._ctx.return_to(stack.scenes[0])

    # From the scenes to the browser

    def _link_is_opening(self) -> bool:
        """A link keeps its address while it loads, or while a notice gives its error."""
        stack, old = self._ctx.stack, self._arrived_over
        if old is None or not stack.top.overlay:
            return False
        return stack.scenes[0] is old or stack.scenes[0].is_home

    def _note_screen(self) -> None:
        """Returning to a kind of screen that is already listed drops those after it."""
        scene, entry = self._ctx.stack.scenes[0], self._entry
        place = f"{scene.name}#{scene.address}"
        if scene.is_home or entry.start in ("", place):
            self._entry = entry._replace(start=place, screens=())
        else:
            screens = (*entry.screens, scene.name)
            self._entry = entry._replace(screens=screens[: screens.index(scene.name) + 1])

    def _count_steps(self) -> int:
        return len(self._entry.screens) + len(self._ctx.stack.scenes) - 1

    def _move_to(self, step: int) -> None:
        self._ctx.host.history.move(step - self._entry.step)
        self._entry = self._entry._replace(step=step)
        self._moving_until = self._ctx.seconds + LONGEST_MOVE

    def _write(self, wanted: int) -> None:
        """Add entries up to this step. If none is added, the address goes in the current one."""
        host, address, before = self._ctx.host, self._ctx.stack.address, self._entry
        while self._may_add and self._entry.step < wanted:
            entry = self._entry._replace(step=self._entry.step + 1)
            if not host.history.set_address(address, json.dumps(entry), push=True):
                break
            self._entry, self._last_step = entry, entry.step
        if self._entry is before:
            host.history.set_address(address, json.dumps(before), push=False)


def _is_gesture(event: Event) -> bool:
    """Whether a browser counts this as a user's gesture. A finger counts only as it lifts."""
    if isinstance(event, Key):
        return event.down and not event.code.startswith(NO_GESTURE)
    return isinstance(event, Pointer) and event.phase == "up"


def _parse_entry(mark: str) -> Entry | None:
    try:
        visit, step, start, screens = json.loads(mark)
        return Entry(visit, step, start, tuple(screens))
    except DAMAGE:  # it has no mark, or that of another release
        return None

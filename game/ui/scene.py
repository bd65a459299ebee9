"""One screen. Only the one on top of the stack runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Event, OpenedFile, Pointer, Wheel
from game.look.look import Look
from game.ui.layout import Spacer
from game.ui.page import Page
from game.ui.widget import Widget
from game.view.draw import Box, DrawList, Layer

if TYPE_CHECKING:
    from game.ui.context import Context


class Scene:
    name = ""  # as `window.ledgeling.state().scene` gives it
    address: str | None = None  # what follows "#" while it is open; None leaves it to those below
    is_home = False  # whether it is the title, from which the browser's Back leaves the site
    overlay = False  # whether the world of the scene below shows through
    shows_under = False  # whether its interface, too, stays in sight under an overlay
    steers_bird = False  # whether the touch controls are wanted
    shows_touch = False  # whether they are drawn although nothing is steered

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.page = Page(ctx, self.build, self._busy)

    @property
    def on_top(self) -> bool:
        return self.ctx.stack.top is self

    # What it shows

    def look(self) -> Look | None:
        """The look of the pack that it belongs to. None leaves that to the scenes below."""
        return None

    def build(self) -> Widget:
        """Its widgets, for the safe part of the screen.

        They are built again after one is used, on `show`, on a change of size, device or
        language, when `watch` changes, and after `self.page.refresh()`.
        """
        return Spacer()

    def watch(self) -> object:
        """A value that is compared in every frame. When it changes, `build` runs again."""
        return None

    def draw_world(self) -> Layer | None:
        """The opaque picture behind the interface. `state().view` is its box."""
        return None

    def draw(self, picture: DrawList) -> None:
        """The interface, in the pixels of `ctx.display`."""
        self.page.draw(picture)

    def keep_clear(self) -> list[Box]:
        """What a toast must not cover besides the widgets, such as the bird."""
        return []

    def introduction(self) -> str:
        """What a screen reader hears first."""
        return ""

    def report(self) -> dict[str, object]:
        """What it adds to `window.ledgeling.state()`."""
        return {}

    # What happens to it

    def show(self) -> None:
        """It has come to the top, for the first time or again."""
        focus = self.page.spoken() if self.page.has_keys else ""
        if words := ". ".join(filter(None, (self.introduction(), focus))):
            self.ctx.announce(words)

    def hide(self) -> None:
        """It is no longer on top, and may never be again."""

    def update(self, seconds: float) -> None:
        """Once a frame, with the time since the last, which may be none."""

    def handle(self, event: Event) -> bool:
        """Sees each host event first, with pointers in interface pixels. True consumes it."""
        if isinstance(event, Pointer):
            return self.page.point(event)
        return isinstance(event, Wheel) and self.page.wheel(event)

    def act(self, action: str) -> None:
        """One of left, right, up, down, next, confirm, back, pause, resume and restart."""
        if action in ("back", "pause"):
            self.back()
        elif self.page.has_keys:
            self.page.act(action)

    def back(self) -> None:
        """One step towards the title: its own back button, a pad's B, and the browser's Back."""
        self.ctx.host.audio.play_sound("back")
        self.ctx.pop()

    def take_file(self, file: OpenedFile) -> bool:
        """Sees a picked or dropped level file first, even if not on top. True consumes it."""
        return False

    def _busy(self) -> list[Box]:
        buttons = self.ctx.touch_buttons().values()
        return [*self.keep_clear(), *map(self.ctx.display.from_device, buttons)]

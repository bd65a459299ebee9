"""One screen. The app keeps a stack of them, and only the top one runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.hosts.host import Event
from game.view.draw import DrawList

if TYPE_CHECKING:
    from game.app import App


class Scene:
    name = ""  # as `window.ledgeling.state().scene` gives it
    overlay = False  # whether the scene below shows through
    steers_bird = False  # whether the touch controls are wanted
    shows_touch = False  # whether they are drawn even so

    def __init__(self, app: App) -> None:
        self.app = app

    def show(self) -> None:
        """It has come to the top, for the first time or again."""

    def hide(self) -> None:
        """It is no longer on top, and may never be again."""

    def handle(self, event: Event) -> bool:
        """First refusal on a host event, with pointers in stage pixels. True uses it up."""
        return False

    def take_file(self, content: bytes) -> bool:
        """First refusal on a picked or dropped level file, even from under other scenes."""
        return False

    def act(self, action: str) -> None:
        """One of left, right, up, down, next, confirm, back, pause and restart."""

    def update(self, seconds: float) -> None:
        """Once a frame, with the time since the last."""

    def draw(self, picture: DrawList) -> None:
        raise NotImplementedError

    def report(self) -> dict[str, object]:
        """What `window.ledgeling.state()` shows of it."""
        return {}

"""Panels that open over a scene: a menu under a heading, a question, a text field, a wait."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from game.hosts.host import Event, Screen
from game.scenes.scene import Scene
from game.ui import style
from game.ui.items import Button, Item
from game.ui.job import FOREGROUND, Job
from game.ui.menu import ROW, Menu, grid
from game.view import text
from game.view.draw import HEIGHT, Box, DrawList

if TYPE_CHECKING:
    from game.app import App

T = TypeVar("T")

MARGIN = 9
HEADING = 22
FIELD_HEIGHT = 18
MOST_LINES = 9


class MenuScene(Scene):
    """A scene that is mostly one menu."""

    menu: Menu

    def introduction(self) -> str:
        """What a screen reader hears first."""
        return ""

    def back(self) -> None:
        self.app.pop()

    def show(self) -> None:
        self.app.announce(". ".join(filter(None, (self.introduction(), self.menu.spoken()))))

    def handle(self, event: Event) -> bool:
        return self.menu.handle(event)

    def act(self, action: str) -> None:
        if action in ("back", "pause"):
            self.app.host.play_sound("back")
            self.back()
        else:
            self.menu.act(action)

    def report(self) -> dict[str, object]:
        return self.menu.report()


class Dialog(MenuScene):
    """From the top: a heading, a message, `room` pixels for `body`, and the items."""

    name = "dialog"
    overlay = True

    def __init__(
        self,
        app: App,
        heading: str | Callable[[], str],
        items: Sequence[Item],
        message: str = "",
        *,
        width: int = 240,
        across: int = 1,
        room: int = 0,
    ) -> None:
        super().__init__(app)
        self._heading, self.message = heading, message
        inside = width - 2 * MARGIN
        self._lines = text.wrap(message, inside)[:MOST_LINES] if message else []
        words = len(self._lines) * text.LINE + (5 if message else 0)
        rows = -(-len(items) // across) * ROW
        self.box = x, y, _, _ = style.centred(
            width, min(HEIGHT, HEADING + words + room + rows + MARGIN - 1)
        )
        self.body = Box(x + MARGIN, y + HEADING + words, inside, room)
        self.menu = Menu(app, grid(items, x + MARGIN, self.body.y + room, inside, across))

    @property
    def heading(self) -> str:
        """A string's key is translated; the words that a function gives are taken as they are."""
        return self.app.say(self._heading) if isinstance(self._heading, str) else self._heading()

    def introduction(self) -> str:
        return ". ".join(filter(None, (self.heading, self.message)))

    def draw(self, picture: DrawList) -> None:
        if self.app.scene is not self:
            return  # one panel at a time
        x, y, width, _ = self.box
        style.dim(picture)
        style.panel(picture, self.box)
        middle = x + width // 2
        text.write(
            picture, self.heading, middle, y + 6, style.BRIGHT, "center", limit=self.body.width
        )
        for number, line in enumerate(self._lines):
            top = y + HEADING + number * text.LINE
            text.write(picture, line, middle, top, style.TEXT, "center", limit=self.body.width + 4)
        self.draw_body(picture)
        self.menu.draw(picture)

    def draw_body(self, picture: DrawList) -> None: ...

    def report(self) -> dict[str, object]:
        return super().report() | {"message": self.message}


def closing(app: App, action: Callable[[], object]) -> Callable[[], None]:
    """An action for a dialog's button that first closes the dialog."""

    def close_and_act() -> None:
        app.pop()
        action()

    return close_and_act


def tell(app: App, heading: str, message: str) -> None:
    app.push(Dialog(app, heading, [Button("app.ok", app.pop)], message, width=300))


def confirm(app: App, heading: str, message: str, yes: str, action: Callable[[], object]) -> None:
    buttons = [Button("app.cancel", app.pop), Button(yes, closing(app, action))]
    app.push(Dialog(app, heading, buttons, message, across=2))


class FieldDialog(Dialog):
    """A dialog with the host's own text field, which knows input methods and the clipboard."""

    def __init__(
        self,
        app: App,
        heading: str,
        items: Sequence[Item],
        message: str,
        content: str,
        editable: bool,
    ) -> None:
        room = FIELD_HEIGHT + 6
        super().__init__(app, heading, items, message, width=320, across=len(items), room=room)
        self.content, self._editable = content, editable
        self._field: Box | None = None

    def show(self) -> None:
        super().show()
        self._place_field()

    def hide(self) -> None:
        self.content, self._field = self.app.host.field_text(), None
        self.app.host.hide_field()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Screen):
            self.content = self.app.host.field_text()
            self._place_field()
        return super().handle(event)

    def _place_field(self) -> None:
        x, y, width, _ = self.body
        field = Box(self.app.left + x, self.app.top + y, width, FIELD_HEIGHT)
        if field != self._field:
            self._field = field
            self.app.host.show_field(field, self.content, self.heading, self._editable)


class AskText(FieldDialog):
    name = "ask"

    def __init__(
        self, app: App, heading: str, message: str, content: str, then: Callable[[str], object]
    ) -> None:
        buttons = [
            Button("app.ok", closing(app, lambda: then(self.content))),
            Button("app.cancel", app.pop),
        ]
        super().__init__(app, heading, buttons, message, content, editable=True)


class Waiting(Dialog, Generic[T]):
    """Gives a job most of each frame, and hands on its result unless the player gives up."""

    name = "waiting"

    def __init__(self, app: App, heading: str, job: Job[T], then: Callable[[T], object]) -> None:
        super().__init__(app, heading, [Button("app.cancel", app.pop)], width=190, room=26)
        self._job, self._then = job, then

    def update(self, seconds: float) -> None:
        if self._job.work(FOREGROUND):
            self.app.pop()
            self._then(self._job.result)

    def draw_body(self, picture: DrawList) -> None:
        x, y, width, _ = self.body
        style.perch(picture, "bird.run", x + width // 2, y + 18, int(self.app.seconds * 12))

"""Writing a line with a gamepad."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, digits

from game.hosts.host import Event, Key
from game.ui import style
from game.ui.buttons import Button, Card
from game.ui.context import Context
from game.ui.dialogs import AskText, Dialog, Parts, closing
from game.ui.labels import Text
from game.ui.layout import Grid
from game.ui.widget import Action

LETTERS = ascii_lowercase + digits + ".,!?'-"
KEY_WIDTH = 22
DELETE, SPACE, ACCEPT = "Pad2", "Pad3", "Pad9"


class LetterPad(Dialog):
    name = "letters"
    width = 360

    def __init__(
        self, ctx: Context, heading: str, line: str, then: Callable[[str], object], most: int
    ) -> None:
        super().__init__(ctx, heading)
        self._line, self._then, self._most = line, then, most
        self._capital = not line  # whether the next letter is a capital
        self._accept = closing(ctx, lambda: then(self._line))

    def body(self) -> Parts:
        keys = (
            Card(it, partial(self._type, it), Text(it, align="center"), padding=2).keyed(it.lower())
            for it in (LETTERS.upper() if self._capital else LETTERS)
        )
        line = Text(f"{self._line}_", style.BRIGHT, "center", lines=2 + self.ctx.display.upright)
        return [line, Grid(*keys, cell=KEY_WIDTH, gap=1)]

    def actions(self) -> Parts:
        say, name = self.ctx.say, self.ctx.controls.key_name
        return [
            Button(say("editor.letters.capital"), self._shift, chosen=self._capital),
            Button(say("editor.letters.space"), partial(self._type, " "), detail=name(SPACE)),
            Button(say("editor.delete"), self._delete, detail=name(DELETE)),
            Button(say("editor.letters.keyboard"), self._use_keyboard),
            Button(say("app.ok"), self._accept, detail=name(ACCEPT), tone=style.PRIMARY),
        ]

    def handle(self, event: Event) -> bool:
        buttons: dict[str, Action] = {
            DELETE: self._delete,
            SPACE: partial(self._type, " "),
            ACCEPT: self._accept,
        }
        if isinstance(event, Key) and event.down and event.code in buttons:
            self.page.refresh()
            buttons[event.code]()
            return True
        return super().handle(event)

    def _type(self, letter: str) -> None:
        self._line, self._capital = (self._line + letter)[: self._most], False
        self.ctx.announce(self._line)

    def _delete(self) -> None:
        self._line = self._line[:-1]
        self.ctx.announce(self._line)

    def _shift(self) -> None:
        self._capital = not self._capital

    def _use_keyboard(self) -> None:
        self.ctx.swap(AskText(self.ctx, self.heading, "", self._line, self._then))

"""Every piece, to choose from."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.hosts.host import Event, Key
from game.scenes.editor.panel import Panel, then_return
from game.sim.pieces import CODE, PIECES, Piece
from game.ui import style
from game.ui.items import Button
from game.ui.menu import Menu, grid
from game.view import text
from game.view.draw import DrawList

if TYPE_CHECKING:
    from game.app import App
    from game.scenes.editor.editor import Editor

ACROSS, ROW = 7, 27
ROWS = -(-len(PIECES) // ACROSS)
CAPTION = 2 * text.LINE + 8


class _Swatch(Button):
    def __init__(self, editor: Editor, piece: Piece) -> None:
        take = partial(editor.take_piece, CODE[piece.name])
        super().__init__(f"piece.{piece.name}", then_return(editor, take))
        self._icon = f"icon.{piece.name}"

    def value(self, app: App) -> str:
        return app.say(f"{self.label}.about")

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        x, y, width, height = self.box
        style.plate(picture, self.box, lit)
        style.icon(picture, self._icon, x + width // 2, y + height // 2)


class Palette(Panel):
    name = "palette"

    def __init__(self, editor: Editor) -> None:
        back = Button("app.back", editor.app.pop)
        super().__init__(editor, "editor.pieces", [back], width=340, room=ROWS * ROW + CAPTION)
        x, y, width, _ = self.body
        swatches = grid([_Swatch(editor, piece) for piece in PIECES], x, y, width, ACROSS, ROW)
        codes = [CODE[piece.name] for piece in PIECES]
        self.menu = Menu(self.app, [*swatches, back], codes.index(editor.bench.piece))

    def handle(self, event: Event) -> bool:
        openers = self.editor.commands["pieces"].chords.split()
        if isinstance(event, Key) and event.down and event.code in openers:
            self.act("back")
            return True
        return super().handle(event)

    def draw_body(self, picture: DrawList) -> None:
        x, y, width, _ = self.body
        top, focus = y + ROWS * ROW + 4, self.menu.focus
        text.write(picture, focus.words(self.app), x + 2, top, style.BRIGHT)
        for number, line in enumerate(text.wrap(focus.value(self.app), width - 4), 1):
            text.write(picture, line, x + 2, top + number * text.LINE, style.TEXT)

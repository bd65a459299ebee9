"""The bars above and below the grid, and the tips that explain their buttons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.hosts.host import MOUSE, Pointer
from game.scenes.editor.bench import DRAWING_TOOLS, TOOLS
from game.scenes.editor.commands import Command
from game.scenes.editor.viewport import BAR, WINDOW
from game.sim.pieces import BY_CODE
from game.ui import style
from game.ui.items import Item
from game.ui.menu import Menu
from game.view import text
from game.view.draw import HEIGHT, WIDTH, Box, DrawList, Stamp

if TYPE_CHECKING:
    from game.app import App
    from game.scenes.editor.editor import Editor

BUTTON, WORDED_BUTTON, GAP = 24, 54, 4
ICON_ROOM = 16  # in a button that also has a word
FOOT = HEIGHT - BAR
VIEW_BUTTONS = 268  # where they start; right of them is left free for a host page's own button
FIGURES = VIEW_BUTTONS + 3 * BUTTON
FAINT = 90  # the opacity of a button that can do nothing now
TIP_SECONDS = 2.2
TIP_WIDTH = 300


class BarButton(Item):
    """`stem` names its strings: the stem itself, and the stem with ".about"."""

    def __init__(self, editor: Editor, command: Command, stem: str, icon: str) -> None:
        super().__init__(stem)
        self._editor, self.command, self.stem, self._icon = editor, command, stem, icon
        self._faces: dict[object, Stamp] = {}

    def face(self, app: App, lit: bool, state: object) -> Stamp:
        """Its picture in a state, drawn once."""
        key = lit, state, app.settings.language
        if key not in self._faces:
            self._faces[key] = face = Stamp(self.box.width, self.box.height)
            face.origin(-self.box.x, -self.box.y)
            self.draw(face, app, lit)
        return self._faces[key]

    def value(self, app: App) -> str:
        return app.say("app.on") if self.command.chosen() else ""

    def press(self) -> None:
        self._editor.obey(self.command)

    def draw(self, picture: DrawList, app: App, lit: bool) -> None:
        x, y, width, height = self.box
        chosen = bool(self.command.chosen())
        style.plate(picture, self.box, chosen)
        if lit:
            picture.outline(x, y, width, height, style.TEXT)
        if not self.command.ready():
            picture.alpha(FAINT)
        style.icon(picture, self._icon, x + BUTTON // 2, y + BAR // 2)
        if width > BUTTON:
            middle, room = x + (width + ICON_ROOM) // 2, width - ICON_ROOM - GAP
            text.write(
                picture, self.words(app), middle, self.baseline, style.TEXT, "center", limit=room
            )
        picture.alpha()


class Toolbar:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._app = editor, editor.app
        self.focused = False  # whether the arrow keys are here, rather than on the grid
        self._hovered: BarButton | None = None
        self._flashed, self._flash_left = "", 0.0  # a button's stem
        self._upper = [
            *self._row(["menu"], 0, 0),
            *self._row(TOOLS, BUTTON + GAP, 0),
            *self._row(["undo", "redo"], 8 * BUTTON + 2 * GAP, 0),
            *self._row(["solve"], WIDTH - 2 * WORDED_BUTTON - BUTTON, 0),
            *self._row(["play", "share"], WIDTH - 2 * WORDED_BUTTON, 0, WORDED_BUTTON),
        ]
        self._buttons = self._upper
        self.menu = Menu(self._app, self._buttons)
        self._laid_for: object = None
        self._drawn_for: object = None
        self.lay_out()

    def lay_out(self) -> None:
        """With the select tool, its commands take the place of the pieces."""
        bench = self._editor.bench
        wanted = bench.tool == "select", *bench.slots
        if wanted == self._laid_for:
            return
        self._laid_for = wanted
        if bench.tool == "select":
            middle = self._row(
                ["copy", "cut", "paste", "delete"], BUTTON + GAP, FOOT, WORDED_BUTTON + GAP
            )
        else:
            middle = [self._slot(number, code) for number, code in enumerate(bench.slots)]
        view = self._row(["arc", "zoom_out", "zoom_in"], VIEW_BUTTONS, FOOT)
        place = min(self.menu.items.index(self.menu.focus), len(self._upper))
        self._buttons = [*self._upper, *self._row(["pieces"], 0, FOOT), *middle, *view]
        self.menu, self._hovered = Menu(self._app, self._buttons, place), None

    def advance(self) -> bool:
        """Take the focus to the next bar. False if there is none, and so it is given up."""
        if self.focused and self.menu.focus not in self._upper:
            return False
        self.menu.focus = self._buttons[len(self._upper) if self.focused else 0]
        self.focused = True
        self._app.announce(self.menu.spoken())
        return True

    def flash(self, stem: str) -> None:
        """Show a button's tip for a moment, as when its key or a finger has used it."""
        self._flashed, self._flash_left = stem, TIP_SECONDS

    def hush(self) -> None:
        self._hovered, self._flashed = None, ""

    def hear(self, event: Pointer) -> bool:
        if event.finger == MOUSE:
            under = (button for button in self._buttons if button.box.holds(event.x, event.y))
            self._hovered = None if WINDOW.holds(event.x, event.y) else next(under, None)
        if event.phase == "down":
            self.focused, self._flashed = False, ""
        used = self.menu.handle(event)
        if used and event.phase == "down" and event.finger != MOUSE:
            self.flash(str(self.menu.focus.label))
        return used

    def update(self, seconds: float) -> None:
        self._flash_left -= seconds
        if self._flash_left <= 0:
            self._flashed = ""

    def draw(self, picture: DrawList) -> None:
        app, lit = self._app, self.menu.focus if self.focused else self._hovered
        states = [(bool(each.command.ready()), each.command.chosen()) for each in self._buttons]
        wanted = self.menu, lit, states, app.settings.language, picture.left, picture.top
        if wanted != self._drawn_for:
            self._drawn_for, self._bars = wanted, DrawList(picture.left, picture.top)
            self._boxes = {button.words(app): list(button.box) for button in self._buttons}
            for top in (0, FOOT):
                self._bars.rect(0, top, WIDTH, BAR, style.PANEL)
            for button, state in zip(self._buttons, states, strict=True):
                self._bars.stamp(button.face(app, button is lit, state), *button.box[:2])
        picture.words.extend(self._bars.words)
        bench = self._editor.bench
        column, row = bench.cursor
        middle = (FIGURES + WIDTH) // 2
        text.write(picture, f"{column + 1},{row + 1}", middle, FOOT + 6, style.QUIET, "center")

    def report(self) -> dict[str, object]:
        focus = self.menu.focus.words(self._app) if self.focused else ""
        return {"focus": focus, "items": self._boxes}

    def tip(self) -> tuple[BarButton, str, str] | None:
        """The button to explain, its name with its shortcut, and what it does."""
        wanted = self.menu.focus if self.focused else self._hovered
        button = next(
            (
                each
                for each in self._buttons
                if each is wanted or (not wanted and each.stem == self._flashed)
            ),
            None,
        )
        if button is None:
            return None
        app = self._app
        shortcut = button.command.shortcut(app.controls.device)
        heading = button.words(app) + (f"  [{shortcut}]" if shortcut else "")
        return button, heading, app.say(f"{button.stem}.about")

    def draw_tip(self, picture: DrawList, otherwise: str) -> None:
        if tip := self.tip():
            button, heading, about = tip
            # One that was not asked for goes in the sky, where it is least in the way.
            low = bool(button.box.y and (self.focused or self._hovered))
            _draw_note(picture, f"{heading}\n{about}", button.box.x + button.box.width // 2, low)
        elif otherwise:
            _draw_note(picture, otherwise, WIDTH // 2, low=False)

    def _row(self, names: Sequence[str], x: int, y: int, width: int = BUTTON) -> list[BarButton]:
        editor, buttons = self._editor, []
        for number, name in enumerate(names):
            button = BarButton(editor, editor.commands[name], f"editor.{name}", f"editor.{name}")
            button.box = Box(x + number * width, y, width, BAR)
            buttons.append(button)
        return buttons

    def _slot(self, number: int, code: int) -> BarButton:
        editor, bench, name = self._editor, self._editor.bench, BY_CODE[code].name
        command = Command(
            "",  # a piece announces itself
            f"Digit{(number + 1) % len(bench.slots)}",
            lambda: editor.take_piece(code),
            chosen=lambda: bench.piece == code and bench.tool in DRAWING_TOOLS,
        )
        button = BarButton(editor, command, f"piece.{name}", f"icon.{name}")
        button.box = Box((number + 1) * BUTTON + GAP // 2, FOOT, BUTTON, BAR)
        return button


def _draw_note(picture: DrawList, note: str, middle: int, low: bool) -> None:
    """Against the upper or the lower bar, with its first line bright."""
    lines = text.wrap(note, TIP_WIDTH)
    width, height = max(map(text.width, lines)) + 12, len(lines) * text.LINE + 8
    x = max(1, min(middle - width // 2, WIDTH - width - 1))
    y = FOOT - height - 1 if low else BAR + 1
    style.panel(picture, Box(x, y, width, height))
    for number, line in enumerate(lines):
        colour = style.TEXT if number else style.BRIGHT
        text.write(picture, line, x + 6, y + 4 + number * text.LINE, colour)

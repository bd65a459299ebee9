"""Changing the level's size. Nothing happens until the new size is accepted."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.levels.limits import MAX_CELLS, MAX_HEIGHT, MAX_WIDTH, check_size
from game.scenes.editor.panel import Panel, return_to
from game.strings import InputError
from game.ui.dialogs import AskText, tell
from game.ui.items import Button, Choice, Item, Symbol
from game.ui.menu import ROW, Menu, grid
from game.view.draw import Box

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor

LIMITS = {"width": MAX_WIDTH, "height": MAX_HEIGHT}
SIDES = {"width": ("right", "left"), "height": ("top", "bottom")}  # the usual one first
STEPS = (-10, -1, 1, 10)
STEPS_WIDTH = 150
TALL_ROW = 24


class Resize(Panel):
    name = "resize"

    def __init__(self, editor: Editor) -> None:
        app, plan = editor.app, editor.bench.plan
        self._size = {"width": plan.width, "height": plan.height}
        self._side = {axis: sides[0] for axis, sides in SIDES.items()}
        ends = [Button("editor.resize", self._accept), Button("app.cancel", app.pop)]
        limits = app.say("editor.size.about", width=MAX_WIDTH, height=MAX_HEIGHT, cells=MAX_CELLS)
        group = TALL_ROW + ROW + 5
        super().__init__(editor, "editor.size", ends, limits, width=290, across=2, room=2 * group)
        rows = (self._rows(axis, self.body.y + group * n) for n, axis in enumerate(LIMITS))
        self.menu = Menu(app, [*(item for row in rows for item in row), *ends])

    def _rows(self, axis: str, top: int) -> list[Item]:
        say, (x, _, width, _) = self.app.say, self.body
        figure = Button(f"editor.{axis}", partial(self._ask, axis), lambda: str(self._size[axis]))
        steps = [
            Symbol(
                f"{step:+}",
                partial("{} {:+}".format, say(f"editor.{axis}"), step),
                partial(self._step, axis, step),
            )
            for step in STEPS
        ]
        side = Choice(
            f"editor.{axis}.side",
            SIDES[axis],
            lambda: self._side[axis],
            partial(self._side.__setitem__, axis),
            lambda name: say(f"editor.side.{name}"),
        )
        return [
            *grid([figure], x, top, width - STEPS_WIDTH - 2, row=TALL_ROW),
            *grid(steps, x + width - STEPS_WIDTH, top, STEPS_WIDTH, len(steps), TALL_ROW),
            *grid([side], x, top + TALL_ROW, width),
        ]

    def _step(self, axis: str, step: int) -> None:
        self._size[axis] = max(1, min(self._size[axis] + step, LIMITS[axis]))
        self.app.announce(str(self._size[axis]))

    def _ask(self, axis: str) -> None:
        app, most = self.app, LIMITS[axis]
        question = app.say("editor.size.ask", most=most)

        def take(typed: str) -> None:
            digits = typed.strip().replace(",", "")
            if digits.isdecimal() and len(digits) <= len(str(most)) and 1 <= int(digits) <= most:
                self._size[axis] = int(digits)
            else:
                tell(app, f"editor.{axis}", question)

        app.push(AskText(app, f"editor.{axis}", question, str(self._size[axis]), take))

    def _accept(self) -> None:
        editor, plan = self.editor, self.editor.bench.plan
        width, height = self._size.values()
        try:
            check_size(width, height)
        except InputError as error:
            tell(self.app, "editor.size", error.told_in(self.app.settings.language))
            return
        left = plan.width - width if self._side["width"] == "left" else 0
        top = plan.height - height if self._side["height"] == "top" else 0
        return_to(editor)
        column, row = editor.bench.cursor
        editor.change(plan.framed(Box(left, top, width, height)))
        editor.move_cursor((column - left, row - top))

"""Changing the level's size. Nothing happens until the new size is accepted."""

from functools import partial

from game.levels.files.limits import MAX_CELLS, MAX_HEIGHT, MAX_WIDTH, check_size
from game.scenes.editor.dialogs.fields import ask_for_number
from game.scenes.editor.model.doors import numbered
from game.scenes.editor.model.session import EditorSession
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, Card, Choice
from game.ui.dialogs import Dialog, Parts, show_notice
from game.ui.labels import Text
from game.ui.layout import Column, Grid, Row
from game.ui.widget import Widget
from game.view.draw import Box

LIMITS = {"width": MAX_WIDTH, "height": MAX_HEIGHT}
SIDES = {"width": ("right", "left"), "height": ("top", "bottom")}  # the usual one first
STEPS = (-10, -1, 1, 10)
STEP_WIDTH, AXIS_WIDTH = 26, 200


class Resize(Dialog):
    name = "resize"
    width = 290

    def __init__(self, session: EditorSession) -> None:
        ctx, content = session.ctx, session.content
        limits = ctx.say("editor.size.about", width=MAX_WIDTH, height=MAX_HEIGHT, cells=MAX_CELLS)
        super().__init__(ctx, ctx.say("editor.size"), limits)
        self._session = session
        self._size = {"width": content.width, "height": content.height}
        self._side = {axis: sides[0] for axis, sides in SIDES.items()}

    def body(self) -> Parts:
        return [Grid(*map(self._axis, LIMITS), cell=AXIS_WIDTH, gap=style.MARGIN, stretch=True)]

    def actions(self) -> Parts:
        say = self.ctx.say
        return [
            Button(say("app.cancel"), self.back),
            Button(say("editor.resize"), self._accept, tone=style.PRIMARY),
        ]

    def _axis(self, axis: str) -> Widget:
        say, name = self.ctx.say, self.ctx.say(f"editor.{axis}")
        figure = Button(name, partial(self._ask, axis), detail=str(self._size[axis]))
        steps = (
            Card(
                f"{name} {step:+}",
                partial(self._step, axis, step),
                Text(f"{step:+}", align="center"),
                padding=2,
            ).sized(STEP_WIDTH)
            for step in STEPS
        )
        side = Choice(
            say(f"editor.{axis}.side"),
            {side: say(f"editor.side.{side}") for side in SIDES[axis]},
            self._side[axis],
            partial(self._side.__setitem__, axis),
        )
        return Column(Row(figure.flex(), *steps, gap=0), side, gap=1)

    def _step(self, axis: str, step: int) -> None:
        self._size[axis] = max(1, min(self._size[axis] + step, LIMITS[axis]))
        self.ctx.announce(str(self._size[axis]))

    def _ask(self, axis: str) -> None:
        heading, sizes = self.ctx.say(f"editor.{axis}"), range(1, LIMITS[axis] + 1)
        change = partial(self._size.__setitem__, axis)
        ask_for_number(self.ctx, heading, sizes, self._size[axis], change)

    def _accept(self) -> None:
        session, (width, height) = self._session, self._size.values()
        try:
            check_size(width, height)
        except InputError as error:
            show_notice(self.ctx, self.heading, self.ctx.explain(error))
            return
        session.return_to_grid()
        content, (column, row) = session.content, session.tools.cursor
        left = content.width - width if self._side["width"] == "left" else 0
        top = content.height - height if self._side["height"] == "top" else 0
        if (frame := Box(left, top, width, height)) != content.area:
            session.change(numbered(content).framed(frame))
        session.move_cursor((column - left, row - top))

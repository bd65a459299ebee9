"""What belongs to one cell: its piece's properties, and a hint."""

from functools import partial

from game.physics.grid import Cell
from game.scenes.editor.dialogs.fields import Picker, ask_for_line, number_row
from game.scenes.editor.dialogs.rival_run import ask_for_run
from game.scenes.editor.model.doors import DOOR, doors_of, exits_of
from game.scenes.editor.model.properties import options_at, values_at
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import lesson_name, named, names, piece_name, say_or
from game.scenes.play import OF_THE_WING
from game.sim.level import LESSONS
from game.sim.pieces import CODE
from game.sim.properties import Option, Value
from game.ui import style
from game.ui.buttons import Button, Choice
from game.ui.dialogs import Dialog, Parts, closing
from game.ui.labels import Text
from game.ui.layout import END
from game.ui.widget import Widget


def ask_for_lesson(session: EditorSession, cell: Cell) -> None:
    def change(lesson: str) -> None:
        session.change(session.content.with_lesson(cell, lesson))

    ctx, content, lesson = session.ctx, session.content, session.content.lesson_at(cell)
    unused = set(OF_THE_WING) - {"swoop", lesson} if content.move else set()
    lessons = {it: lesson_name(ctx, content, it) for it in ("", *LESSONS) if it not in unused}
    ctx.push(Picker(ctx, ctx.say("editor.hint"), lessons, lesson, change))


def ask_for_words(session: EditorSession, cell: Cell, name: str) -> None:
    def change(line: str) -> None:
        if name in options_at(session.content, cell):  # another tab may have taken the piece away
            session.change(session.content.with_value(cell, name, line))

    ctx, line = session.ctx, str(values_at(session.content, cell)[name])
    longest = options_at(session.content, cell)[name].longest
    ask_for_line(ctx, named(ctx, f"editor.option.{name}"), line, change, longest)


class PieceSettings(Dialog):
    """Its rows come from the table of options, so a new one needs nothing here."""

    name = "adjust"
    width = 250

    def __init__(self, session: EditorSession, cell: Cell) -> None:
        ctx = session.ctx
        super().__init__(ctx, piece_name(ctx, session.content.seen_at(cell)))
        self._session, self._cell = session, cell
        if ctx.display.upright:
            self.place = END

    def body(self) -> Parts:
        ctx, content, cell = self.ctx, self._session.content, self._cell
        options, values = options_at(content, cell), values_at(content, cell)
        scopes = sorted({option.scope for option in options.values()} - {"cell"})
        rows = [self._row(name, option, values[name]) for name, option in options.items()]
        lesson = lesson_name(ctx, content, content.lesson_at(cell))
        return [
            *(Text(ctx.say(f"editor.scope.{scope}"), style.QUIET, "center") for scope in scopes),
            *rows,
            Button(
                ctx.say("editor.hint"), partial(ask_for_lesson, self._session, cell), detail=lesson
            ),
        ]

    def actions(self) -> Parts:
        say, options = self.ctx.say, options_at(self._session.content, self._cell)
        resets = options and self._session.content.at(self._cell) != DOOR
        return [
            Button(say("editor.reset"), self._reset) if resets else None,
            Button(say("app.ok"), self.back, tone=style.PRIMARY),
        ]

    def _row(self, name: str, option: Option, value: Value) -> Widget:
        ctx, key = self.ctx, f"editor.option.{name}"
        label, change = named(ctx, key), partial(self._set, name)
        if name == "pair" and self._session.content.at(self._cell) == DOOR:
            return self._door_row(label)
        if option.numbers:
            figure = f"{value} {say_or(ctx, f'editor.unit.{option.unit}', option.unit)}"
            figure = say_or(ctx, f"{key}.{value}", figure)  # a number that means more than that
            return number_row(ctx, label, option.numbers, int(value), figure, change)
        if option.words:
            return Choice(label, names(ctx, key, option.words), str(value), change)
        if option.is_script and self._session.content.at(self._cell) == CODE["rival"]:
            detail = ctx.say("rival.has_run" if value else "editor.none")
            return Button(label, partial(ask_for_run, self._session, self._cell), detail=detail)
        ask = partial(ask_for_words, self._session, self._cell, name)
        return Button(label, ask, detail=str(value) or ctx.say("editor.none"))

    def _door_row(self, label: str) -> Widget:
        ctx, content = self.ctx, self._session.content
        other = exits_of(content).get(self._cell)
        leads_to = f"{other[0] + 1},{other[1] + 1}" if other else ctx.say("editor.none")
        choose = closing(ctx, partial(self._session.tools.start_pairing, self._cell))
        return Button(label, choose, detail=leads_to, enabled=len(doors_of(content)) > 1)

    def _set(self, name: str, value: Value) -> None:
        session = self._session
        session.change(session.content.with_value(self._cell, name, value), step=(self, name))

    def _reset(self) -> None:
        content = self._session.content
        for name, option in options_at(content, self._cell).items():
            content = content.with_value(self._cell, name, option.default)
        self._session.change(content)

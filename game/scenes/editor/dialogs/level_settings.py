"""What belongs to the level as a whole."""

from functools import partial
from typing import Any

from game.levels.files.limits import MAX_AUTHOR
from game.scenes.editor.dialogs.fields import Picker, ask_for_line
from game.scenes.editor.dialogs.level_title import ask_for_title
from game.scenes.editor.dialogs.piece_settings import ask_for_lesson
from game.scenes.editor.dialogs.resize import Resize
from game.scenes.editor.dialogs.tuning import Tuning
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import lesson_name, named, names, size_of, title_of
from game.sim.level import GOALS, THEMES, TIMES_OF_DAY, TUNES
from game.sim.tuning import RULES
from game.store.author import remember_author
from game.ui.buttons import Button, Choice
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.widget import Action


class LevelSettings(Dialog):
    name = "level-settings"
    width = 340

    def __init__(self, session: EditorSession) -> None:
        super().__init__(session.ctx, session.ctx.say("editor.level"))
        self._session = session

    def show(self) -> None:
        self.ctx.host.audio.play_music(None)
        super().show()

    def body(self) -> Parts:
        ctx, session, content = self.ctx, self._session, self._session.content

        def row(field: str, action: Action, detail: object) -> Button:
            words = str(detail or ctx.say("editor.none"))
            return Button(ctx.say(f"editor.{field}"), action, detail=words)

        return [
            menu(
                row("title", partial(ask_for_title, session), title_of(ctx, content)),
                row("author", self._ask_for_author, content.author),
                self._choice("theme", THEMES),
                self._choice("time_of_day", ("", *TIMES_OF_DAY)),
                row(
                    "music", self._pick_music, named(ctx, f"editor.music.{content.music or 'none'}")
                ),
                row("size", lambda: ctx.push(Resize(session)), size_of(content)),
                self._choice("rules", RULES),
                *([self._move_choice()] if ctx.registry.moves else []),
                self._choice("goal", GOALS),
                row("tweaks", lambda: ctx.push(Tuning(session)), len(content.overrides)),
                row("hints", lambda: ctx.push(Hints(session)), len(content.hints)),
            )
        ]

    def _set(self, field: str, value: Any, step: object = None) -> None:
        self._session.change(self._session.content._replace(**{field: value}), step)

    def _choice(self, field: str, values: tuple[str, ...]) -> Choice:
        key, value = f"editor.{field}", getattr(self._session.content, field)
        return Choice(
            self.ctx.say(key), names(self.ctx, key, values), value, partial(self._set, field)
        )

    def _move_choice(self) -> Choice:
        ctx = self.ctx
        moves = {
            name: it.words_in(ctx.settings.language)[0] for name, it in ctx.registry.moves.items()
        }
        choices, change = {"": ctx.say("editor.none")} | moves, partial(self._set, "move")
        return Choice(ctx.say("editor.own_move"), choices, self._session.content.move, change)

    def _ask_for_author(self) -> None:
        ctx = self.ctx

        def change(author: str) -> None:
            remember_author(ctx.store, author)
            self._set("author", author)

        ask_for_line(
            ctx, ctx.say("editor.author"), self._session.content.author, change, MAX_AUTHOR
        )

    def _pick_music(self) -> None:
        ctx, content = self.ctx, self._session.content

        def change(tune: str) -> None:
            ctx.host.audio.play_music(tune or content.theme)
            self._set("music", tune, step=picker)

        tunes = names(ctx, "editor.music", ("", *TUNES))
        picker = Picker(ctx, ctx.say("editor.music"), tunes, content.music, change, stays=True)
        ctx.push(picker)


class Hints(Dialog):
    width = 260

    def __init__(self, session: EditorSession) -> None:
        ctx = session.ctx
        super().__init__(ctx, ctx.say("editor.hints"), ctx.say("editor.hints.about"))
        self._session = session

    def body(self) -> Parts:
        return [
            Button(
                lesson_name(self.ctx, self._session.content, lesson),
                partial(ask_for_lesson, self._session, (column, row)),
                detail=f"{column + 1},{row + 1}",
            )
            for column, row, lesson in self._session.content.hints
        ]

    def actions(self) -> Parts:
        say, session = self.ctx.say, self._session
        clear = partial(session.change, session.content._replace(hints=()))
        return [
            Button(say("editor.hints.add"), partial(ask_for_lesson, session, session.tools.cursor)),
            Button(say("editor.clear"), clear, enabled=bool(session.content.hints)),
        ]

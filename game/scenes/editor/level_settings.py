"""What belongs to the level as a whole."""

from functools import partial
from typing import Any

from game.scenes.editor.library import ask_for_line
from game.scenes.editor.resize import Resize
from game.scenes.editor.session import EditorSession
from game.scenes.editor.words import named, size_of, title_of
from game.sim.level import THEMES
from game.sim.tuning import DIALS, RULES
from game.ui.buttons import Button, Choice
from game.ui.dialogs import Dialog, Parts, closing, menu


class LevelSettings(Dialog):
    width = 260

    def __init__(self, session: EditorSession) -> None:
        super().__init__(session.ctx, session.ctx.say("editor.level"))
        self._session = session

    def body(self) -> Parts:
        ctx, say, content = self.ctx, self.ctx.say, self._session.content
        ask_title = partial(ask_for_line, ctx, say("editor.title"), content.title, self._retitle)
        resize = partial(ctx.push, Resize(self._session))
        tweaks, hints = self._count(content.departures), self._count(content.hints)
        return [
            menu(
                Button(say("editor.title"), ask_title, detail=title_of(ctx, content)),
                self._choice("theme", THEMES),
                self._choice("rules", RULES),
                Button(say("editor.size"), resize, detail=size_of(content)),
                Button(say("editor.tweaks"), self._show_tweaks, detail=tweaks),
                Button(say("editor.hints"), self._show_hints, detail=hints),
            )
        ]

    def _set(self, field: str, value: Any) -> None:
        self._session.change(self._session.content._replace(**{field: value}))

    def _retitle(self, title: str) -> None:
        session, title = self._session, title or self.ctx.say("editor.untitled")
        self._set("title", session.drafts.unused_title(title, but=session.draft.stored.key))

    def _choice(self, field: str, values: tuple[str, ...]) -> Choice:
        options = {value: named(self.ctx, f"editor.{field}", value) for value in values}
        label, value = self.ctx.say(f"editor.{field}"), getattr(self._session.content, field)
        return Choice(label, options, value, partial(self._set, field))

    def _count(self, things: tuple[object, ...]) -> str:
        return str(len(things)) if things else self.ctx.say("editor.none")

    def _show_tweaks(self) -> None:
        ctx = self.ctx

        def told(name: str, value: int) -> str:
            switch = ctx.say("app.on" if value else "app.off")
            setting = f"{value} {DIALS[name].unit}" if name in DIALS else switch
            return f"{named(ctx, 'lab', name)} {setting}"

        listed = " · ".join(told(*tweak) for tweak in self._session.content.departures)
        self._offer_to_clear("tweaks", listed or ctx.say("editor.tweaks.none"), bool(listed))

    def _show_hints(self) -> None:
        count = len(self._session.content.hints)
        self._offer_to_clear("hints", self.ctx.say("editor.hints.about", count=count), bool(count))

    def _offer_to_clear(self, field: str, message: str, has_any: bool) -> None:
        ctx = self.ctx

        def actions() -> Parts:
            clear = closing(ctx, partial(self._set, field, ()))
            return [Button(ctx.say("editor.clear"), clear) if has_any else None]

        ctx.push(Dialog(ctx, ctx.say(f"editor.{field}"), message, actions=actions))

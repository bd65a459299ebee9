"""The level's overrides from its rules."""

from functools import partial

from game.scenes.editor.dialogs.fields import number_row
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import named
from game.sim.tuning import ADDITIONS, DIALS, NO_LIMIT, SWOOP_DIALS, preset
from game.ui import style
from game.ui.buttons import Button, Toggle
from game.ui.dialogs import Dialog, Parts
from game.ui.layout import Column, Grid
from game.ui.widget import Widget

DIAL_WIDTH, SWITCH_WIDTH = 180, 120


class Tuning(Dialog):
    name = "tuning"
    width = 440

    def __init__(self, session: EditorSession) -> None:
        super().__init__(session.ctx, session.ctx.say("editor.tweaks"))
        self._session = session
        # Once the level has set one, they stay, or a slider would vanish on passing its default.
        self._sets_swoop = False

    def body(self) -> Parts:
        content = self._session.content
        values = preset(content.rules) | dict(content.tweaks)
        switches = (
            Toggle(named(self.ctx, f"lab.{name}"), bool(values[name]), partial(self._set, name))
            for name in ADDITIONS
        )
        self._sets_swoop |= any(name in SWOOP_DIALS for name, _ in content.tweaks)
        swoops = values["feathers"] and not content.move
        hidden = () if swoops or self._sets_swoop else SWOOP_DIALS
        dials = [self._dial(name, values[name]) for name in DIALS if name not in hidden]
        return [
            # A slider keeps left and right for itself, and a gamepad has no Tab.
            Column(*dials) if self.ctx.device == "pad" else Grid(*dials, cell=DIAL_WIDTH),
            Grid(*switches, cell=SWITCH_WIDTH),
        ]

    def actions(self) -> Parts:
        say, session = self.ctx.say, self._session
        reset = partial(session.change, session.content._replace(tweaks=()))
        return [
            Button(say("editor.reset"), reset, enabled=bool(session.content.overrides)),
            Button(say("app.ok"), self.back, tone=style.PRIMARY),
        ]

    def _dial(self, name: str, value: int) -> Widget:
        ctx, dial = self.ctx, DIALS[name]
        unlimited = (name, value) == ("feathers", NO_LIMIT)
        figure = ctx.say("lab.no_limit") if unlimited else f"{value} {dial.unit}".strip()
        values, change = range(dial.least, dial.most + 1), partial(self._set, name)
        return number_row(ctx, named(ctx, f"lab.{name}"), values, value, figure, change)

    def _set(self, name: str, value: int) -> None:
        content = self._session.content
        tweaks = dict(content.tweaks) | {name: value}
        if value == preset(content.rules)[name]:
            del tweaks[name]
        self._session.change(content._replace(tweaks=tuple(tweaks.items())), step=(self, name))

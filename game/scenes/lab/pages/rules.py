"""The presets, and a switch for each thing that they add to the classic one."""

from functools import partial

from game.scenes.lab.pages.page import GAP, LabPage
from game.scenes.lab.values import Values
from game.sim.tuning import ADDITIONS, RULES
from game.ui.buttons import Button, Toggle
from game.ui.layout import Grid
from game.ui.widget import Widget

SWITCH_WIDTH = 116


class RulesPage(LabPage):
    name = "rules"

    def build(self, width: int, height: int) -> Widget:
        return self.scrolling(
            Grid(*map(self._preset, sorted(RULES)), gap=GAP, stretch=True),
            Grid(*map(self._switch, ADDITIONS), cell=SWITCH_WIDTH, gap=GAP),
        )

    def _preset(self, rules: str) -> Widget:
        session, key = self.session, f"lab.{rules}"
        choose = partial(session.replace, Values(rules))
        return Button(self.say(key), choose, chosen=session.values.rules == rules).keyed(key)

    def _switch(self, name: str) -> Widget:
        session, key = self.session, f"lab.{name}"
        on = bool(session.values.by_name()[name])
        return Toggle(self.say(key), on, partial(session.change, name)).keyed(key)

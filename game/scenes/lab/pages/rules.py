"""The two presets, and a switch for each thing that the modern rules add."""

from game.scenes.lab.bench import Bench
from game.scenes.lab.pages.page import LEFT, RIGHT, TOP, Page
from game.scenes.lab.widgets import Option, Switch
from game.sim.tuning import ADDITIONS, RULES, preset
from game.ui.menu import grid

ROW = 18
ACROSS = 3


class Rules(Page):
    name = "rules"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        presets = [self._preset(rules) for rules in reversed(RULES)]
        switches = [self._switch(name) for name in ADDITIONS]
        self.items = [
            *grid(presets, LEFT, TOP, RIGHT - LEFT, len(presets), ROW),
            *grid(switches, LEFT, TOP + ROW + 2, RIGHT - LEFT, ACROSS, ROW),
        ]

    def _preset(self, rules: str) -> Option:
        bench, values = self.bench, preset(rules)
        return Option(f"lab.{rules}", lambda: bench.choose(values), lambda: bench.values == values)

    def _switch(self, name: str) -> Switch:
        bench = self.bench
        return Switch(
            f"lab.{name}", lambda: bool(bench.values[name]), lambda on: bench.choose({name: on})
        )

"""The values that the lab runs on: how they are stored, and how a typed one is read."""

from typing import NamedTuple

from game.levels.files.limits import check_tweak
from game.scenes.lab.playground import PLAYGROUND
from game.sim.tuning import DIALS, RULES, Tweaks, overrides, preset
from game.store.documents import Document, Store
from game.strings import InputError
from game.ui.numbers import parse_whole_number

KEY = "lab"


class Values(NamedTuple):
    """A rule set and the overrides from it, as a level has them."""

    rules: str = PLAYGROUND.rules
    tweaks: Tweaks = ()

    def by_name(self) -> dict[str, int]:
        return preset(self.rules) | dict(self.tweaks)

    def changed(self, changes: dict[str, int]) -> "Values":
        return Values(self.rules, overrides(self.rules, self.by_name() | changes))


def load_values(store: Store) -> Values:
    return store.read(KEY, _parse) or Values()


def save_values(store: Store, values: Values) -> None:
    store.write(KEY, {"rules": values.rules, "tuning": dict(values.tweaks)}, _parse)


def _parse(document: Document) -> Values:
    rules, tuning = document["rules"], document["tuning"]
    if rules not in RULES:
        raise ValueError(rules)
    try:
        for name, value in tuning.items():
            check_tweak(name, value)
    except InputError as error:
        raise ValueError(tuning) from error
    return Values(rules).changed(tuning)


def parse_dial(name: str, typed: str) -> int:
    dial = DIALS[name]
    value = parse_whole_number(typed, dial.unit)
    if value is None or not dial.least <= value <= dial.most:
        raise InputError("lab.bad_value", least=dial.least, most=dial.most)
    return value

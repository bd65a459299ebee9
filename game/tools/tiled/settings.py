"""Tiled's custom properties, as the keys and values of a level file."""

import re
from collections import Counter
from typing import Any

from game.levels.files.limits import MAX_CELLS
from game.sim.properties import Option
from game.sim.registry import is_piece_name
from game.sim.tuning import ADDITIONS, DIALS
from game.tools.tiled.documents import Map
from game.tools.tiled.kit import FIRST, TILESETS

TEXT_SETTINGS = ("title", "author", "rules", "move", "goal", "theme", "music", "time_of_day")


def key(name: object) -> str:
    return str(name).strip().lower().replace("time of day", "time_of_day")


def is_winged(tiled: Map) -> bool:
    """Whether the map says that it knows this game's later pieces, by its rules or a tileset."""
    names = {tileset.name for tileset in tiled.tilesets.values()}
    rules = {key(value) for name, value in tiled.properties.items() if key(name) == "rules"}
    return "winged" in rules or not names.isdisjoint(it.name for it in TILESETS if it != FIRST)


def map_settings(tiled: Map, notes: Counter[str]) -> dict[str, Any]:
    table: dict[str, Any] = {"tuning": {}}
    for given, value in tiled.properties.items():
        name = key(given)
        is_foreign = name == "move" and not (isinstance(value, str) and is_piece_name(key(value)))
        if name in TEXT_SETTINGS and not is_foreign:
            table[name] = value
        elif name in DIALS or name in ADDITIONS:
            table["tuning"][name] = _typed(value)
        else:
            notes[f"Left out the map property {given!r:.60}"] += 1
    return table


def option_value(option: Option, value: object) -> object:
    """The words of a sign stay text, even if they spell a number."""
    if option.numbers:
        if re.fullmatch(r"-?[0-9]{1,18}", str(value).strip()):
            return int(str(value))
        return _typed(value) if isinstance(_typed(value), int) else str(value)
    return key(value) if option.words else str(value)


def _typed(value: object) -> object:
    """A new property in Tiled is text unless its maker picks another type."""
    text = str(value).strip().lower().removesuffix(".0")
    if text.isdecimal() and len(text) < len(str(MAX_CELLS)):
        return int(text)
    return {"true": True, "false": False}.get(text, value)

"""How pieces look in the editor: as icons, and as plain colours where those are too small."""

from functools import cache
from typing import NamedTuple

from game.physics.grid import SOLID
from game.scenes.editor.model.brushes import BACK_WALL, BRUSHES
from game.sim.pieces import BUILT_IN, CODE
from game.sim.traits import CREATURE, MARK, SHARP, TOUCHED
from game.view.atlas import COLOURS, SPRITES

GROUND = CODE["ground"]
ICONS = {code: SPRITES[brush.icon][0] for code, brush in BRUSHES.items()}

_THEMES = {
    "meadow": ("azure", "bark", "grass"),
    "hollow": ("deep", "slate", "teal"),
    "frost": ("plum", "navy", "white"),
    "canopy": ("navy", "bark", "leaf"),
}
_BY_NAME = {"player": "yellow", "flag": "white", "checkpoint": "white", "ice": "ice"}
_BY_TRAIT = {SHARP: "red", CREATURE: "pink", MARK: "lilac", TOUCHED: "lime", SOLID: "gold"}


class ThemeColours(NamedTuple):
    air: int
    earth: int
    turf: int


@cache
def colours_of(theme: str) -> ThemeColours:
    return ThemeColours(*(COLOURS[name] for name in _THEMES.get(theme, _THEMES["meadow"])))


@cache
def colour_of(code: int) -> int:
    piece = BUILT_IN.by_code[code]
    by_trait = (name for trait, name in _BY_TRAIT.items() if piece.traits & trait)
    return COLOURS[_BY_NAME.get(piece.name) or next(by_trait, "cream")]


def scenery_colour(code: int) -> int:
    return COLOURS["night" if code == BACK_WALL else "pine"]

"""How pieces look in the editor: as icons, and as plain colours where those are too small."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.look.look import Look
from game.physics.grid import SOLID
from game.scenes.editor.model.brushes import BACK_WALL, brushes_of
from game.sim.pieces import CODE
from game.sim.registry import Registry
from game.sim.traits import CREATURE, MARK, SHARP, TOUCHED
from game.ui.labels import Icon
from game.view.atlas import COLOURS
from game.view.skin.skin import skin_of
from game.view.sprites import sprites_of

GROUND = CODE["ground"]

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
def icons_of(registry: Registry) -> dict[int, int]:
    """The frame of each brush's icon, by its code."""
    sprites = sprites_of(registry)
    return {code: sprites[brush.icon][0] for code, brush in brushes_of(registry).items()}


def brush_icon(registry: Registry, code: int) -> Icon:
    return Icon(brushes_of(registry)[code].icon, sprites=sprites_of(registry))


@lru_cache(maxsize=16)
def colours_of(theme: str, look: Look) -> ThemeColours:
    ours = [COLOURS[name] for name in _THEMES.get(theme, _THEMES["meadow"])]
    if look.pictures:
        return ThemeColours(*skin_of(look.pictures).scenery.flat_colours(theme, *ours))
    return ThemeColours(*ours)


@cache
def colour_of(registry: Registry, code: int) -> int:
    piece = registry.by_code[code]
    by_trait = (name for trait, name in _BY_TRAIT.items() if piece.traits & trait)
    return COLOURS[_BY_NAME.get(piece.name) or next(by_trait, "cream")]


def scenery_colour(code: int) -> int:
    return COLOURS["night" if code == BACK_WALL else "pine"]

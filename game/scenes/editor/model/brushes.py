"""All that can be drawn: the pieces of a registry, and the scenery of the back map.

A brush is known by its code in a map, with the BACK bit set if it is scenery.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.physics.grid import CODES
from game.sim.piece import GROUPS, NOTHING
from game.sim.registry import Registry
from game.sim.scenery import SCENERY

BACK = CODES  # the first bit that no piece's code uses
BACK_WALL = ord("#") | BACK
BRUSH_GROUPS = (*GROUPS, "scenery")


class Brush(NamedTuple):
    name: str
    group: str
    about: str  # in English, for one that has neither strings nor words
    key: str  # of its strings
    icon: str
    words: Mapping[str, tuple[str, str]] = NOTHING  # its name and `about`, by language


@cache
def brushes_of(registry: Registry) -> dict[int, Brush]:
    pieces = {
        registry.codes[it.name]: Brush(
            it.name, it.group, it.about, f"piece.{it.name}", f"icon.{it.name}", it.words
        )
        for it in registry.placeable
    }
    scenery = {
        ord(it.glyph) | BACK: Brush(
            it.name, "scenery", it.about, f"scenery.{it.name}", f"icon.back.{it.name}"
        )
        for it in SCENERY
    }
    return pieces | scenery

"""All that can be drawn: the pieces, and the scenery of the back map.

A brush is known by its glyph's code, with the BACK bit set if it is scenery.
"""

from typing import NamedTuple

from game.sim.piece import GROUPS
from game.sim.pieces import BUILT_IN
from game.sim.scenery import SCENERY

BACK = 0x80
BACK_WALL = ord("#") | BACK


class Brush(NamedTuple):
    name: str
    group: str
    about: str  # in English, for one that has no strings yet
    key: str  # of its strings
    icon: str


BRUSH_GROUPS = (*GROUPS, "scenery")
BRUSHES = {
    ord(it.glyph): Brush(it.name, it.group, it.about, f"piece.{it.name}", f"icon.{it.name}")
    for it in BUILT_IN.placeable
} | {
    ord(it.glyph) | BACK: Brush(
        it.name, "scenery", it.about, f"scenery.{it.name}", f"icon.back.{it.name}"
    )
    for it in SCENERY
}

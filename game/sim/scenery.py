"""What a level's back map may hold. It is only drawn, and changes no run."""

from typing import NamedTuple


class Scenery(NamedTuple):
    glyph: str
    name: str
    about: str


SCENERY = (
    Scenery(".", "empty", "Nothing."),
    Scenery("#", "back_wall", "The far wall of a burrow or room, which hides the sky."),
    Scenery("F", "flowers", "A clump of flowers."),
    Scenery("B", "bush", "A bush."),
    Scenery("T", "tree", "A tree that stands in this cell."),
    Scenery("R", "rock", "A boulder."),
    Scenery("M", "mushroom", "A toadstool."),
    Scenery("L", "lantern", "A hanging light."),
    Scenery("V", "vines", "Vines that hang down."),
    Scenery("N", "nest", "A nest."),
    Scenery("K", "bark", "A huge trunk or limb, of any shape."),
    Scenery("O", "knot_hole", "A hole in a huge trunk."),
    Scenery("E", "leaves", "A mass of leaves, of any shape."),
    Scenery("S", "snowy_leaves", "A mass of leaves under snow."),
    Scenery("P", "blossom", "A mass of blossom."),
)
SCENERY_BY_GLYPH = {scenery.glyph: scenery for scenery in SCENERY}
BARK = "K"
MASSES = frozenset("#KESP")  # what fills an area and joins up; the rest is decoration

"""The definition of a piece: all that the game needs to know of one kind of thing in a level."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from game.physics.grid import Cell, Point
from game.sim.properties import Option

if TYPE_CHECKING:
    from game.sim.creatures.creature import Creature
    from game.sim.interface import WorldInterface

# The editor's palette, in order.
GROUPS = (
    "terrain", "goals", "prizes", "flight", "machines", "wiring", "hazards", "creatures",
    "dressing",
)  # fmt: skip
MADE_IN_PLAY = ""  # the group of a piece that only a behaviour places, and no level file holds

# How often `on_touch` runs.
EACH_CELL = "each cell"  # in each tick, for each of the piece's cells that the bird overlaps
ONCE_A_TICK = "once a tick"
ON_ENTRY = "on entry"  # once, and not again until the bird has left all of the piece's cells

BEAT = "beat"  # for `turned_by`
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
NOTHING: Mapping[str, Any] = MappingProxyType({})

Behaviour = Callable[["WorldInterface", "Piece", Cell], None]


class Piece(NamedTuple):
    name: str  # in lower case, such as "spring_left"
    glyph: str = ""  # in a map. A piece that has none is named in a level's legend
    group: str = "terrain"
    traits: int = 0
    about: str = ""  # one sentence, for the editor, Tiled and the docs

    # What it does.
    on_touch: Behaviour | None = None  # the bird overlaps it
    touch_rate: str = EACH_CELL
    on_bump: Behaviour | None = None  # the bird's head hits it, or a dive lands on it
    on_stand: Behaviour | None = None  # the bird's feet are on it
    on_timer: Behaviour | None = None  # the timer of its cell has run out
    turned_by: str = ""  # BEAT or a channel, which swaps it between solid and open
    creature: type[Creature] | None = None  # that starts in its cell

    # Values for its behaviours.
    options: Mapping[str, Option] = NOTHING  # what a maker may set on each one that is placed
    heading: Point = UP  # the way that it points, throws or blows
    gives: str = ""  # the prize that a bump hands over

    # How it is shown.
    art: str = ""  # as docs/art.md describes. Without it, the atlas must have "piece.NAME"
    words: Mapping[str, tuple[str, str]] = NOTHING  # its name and `about`, by language

    # A hint for the solver: "spring", "side_spring", "updraft", "seed" or "moth", if the bird can
    # take off from this piece about as it does from that one.
    launches_like: str = ""

"""The traits that a maker may give a `Piece`. Join them with `|`."""

from game.physics.grid import ONE_WAY, SOLID, STOPS_LEFTWARD, STOPS_RIGHTWARD
from game.sim.traits import (
    BREAKS,
    CRUMBLES,
    KEEPS_WALLS,
    LADDER,
    LOCKED,
    ROLLS_LEFT,
    ROLLS_RIGHT,
    SHARP,
    SHEER,
    SLIPPERY,
    SOFT,
    UNSTEADY,
)

__all__ = [
    "BREAKS", "CRUMBLES", "KEEPS_WALLS", "LADDER", "LOCKED", "ONE_WAY", "ROLLS_LEFT", "ROLLS_RIGHT",
    "SHARP", "SHEER", "SLIPPERY", "SOFT", "SOLID", "STOPS_LEFTWARD", "STOPS_RIGHTWARD", "UNSTEADY",
]  # fmt: skip

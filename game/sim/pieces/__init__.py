"""Ledgeling's own pieces and creatures. They are registered by the same call as anyone's."""

from game.sim.creatures import CREATURES
from game.sim.pieces import characters, ground, hazards, machines, nature, prizes, wiring
from game.sim.registry import Registry

BUILT_IN = Registry(
    *ground.PIECES, *prizes.PIECES, *machines.PIECES, *wiring.PIECES, *hazards.PIECES, *CREATURES,
    *characters.PIECES, *nature.PIECES,
)  # fmt: skip

# For code that is about one of our pieces. Its code is the same in every extended registry.
CODE = BUILT_IN.codes
EMPTY = CODE["empty"]

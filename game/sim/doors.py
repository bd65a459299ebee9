"""Which door leads to which."""

from collections import defaultdict

from game.sim.level import Level
from game.sim.pieces import BY_NAME
from game.sim.terrain import Cell


def pair_doors(level: Level) -> dict[Cell, Cell]:
    """Doors with the same number pair off from left to right. An odd one out leads nowhere."""
    numbered = defaultdict(list)
    for cell in sorted(level.find(BY_NAME["door"].glyph)):
        numbered[level.number("door", "pair", [cell])].append(cell)
    exits = {}
    for cells in numbered.values():
        for one, other in zip(cells[::2], cells[1::2], strict=False):
            exits[one], exits[other] = other, one
    return exits

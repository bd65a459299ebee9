"""Which door leads to which."""

from collections import defaultdict

from game.physics.grid import Cell
from game.sim.level import Level
from game.sim.lifts import lines


def pair_doors(level: Level, stacks: bool = True) -> dict[Cell, Cell]:
    """Doors with the same number pair off from left to right. An odd one out leads nowhere.

    With `stacks`, the cells of a stack are one door, whose exit is its lowest cell. If that would
    leave one door of a number over, its cells pair off singly, as levels made before stacks expect.
    """
    numbered = defaultdict(list)
    for cell in sorted(level.cells_of("door")):
        numbered[level.number("door", "pair", [cell])].append(cell)
    exits: dict[Cell, Cell] = {}
    for cells in numbered.values():
        doors = lines(cells, across=0, down=1)
        if not stacks or len(doors) % 2:
            doors = [[cell] for cell in cells]
        for one, other in zip(doors[::2], doors[1::2], strict=False):
            exits |= dict.fromkeys(one, other[-1]) | dict.fromkeys(other, one[-1])
    return exits


def door_exits(level: Level, stacks: bool = True) -> dict[Cell, Cell]:
    """Where each cell of a door puts the bird. A stack never leads into itself."""
    return {
        (column, row): to
        for (column, row), to in pair_doors(level, stacks).items()
        if not (stacks and to in ((column, row - 1), (column, row + 1)))
    }

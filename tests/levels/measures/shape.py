"""A level's outline, and how much of a run is spent indoors."""

from itertools import groupby, product
from typing import NamedTuple

from game.levels.solver.moves import cell_of
from game.physics.grid import SOLID
from game.physics.units import TILE
from game.sim.run import replay

ROOF_ROWS = 8
MOST_UNDER_ROOF = {"meadow": 0.3, "hollow": 0.45, "frost": 0.3, "canopy": 0.3}  # of a world's time


class Stretch(NamedTuple):
    first: tuple[int, int]  # cells
    last: tuple[int, int]
    ticks: int


def is_strip(level):
    """Twice as wide as it is tall, with the goal at the other end from the start."""
    start, _ = level.cells_of("player")[0]
    across = min(abs(column - start) for column, _ in level.goal_cells())
    return level.width >= 2 * level.height and across * 3 >= level.width * 2


def roofed_stretches(level, run):
    """The parts of a run with a solid tile close over the bird. A one-way floor is no roof."""
    moments = [(_has_roof(world), cell_of(world.player)) for world in replay(level, run)]
    parts = (
        [it for _, it in part] for roofed, part in groupby(moments, lambda it: it[0]) if roofed
    )
    return [Stretch(cells[0], cells[-1], len(cells)) for cells in parts]


def roofed_ticks(level, run):
    return sum(it.ticks for it in roofed_stretches(level, run))


def _has_roof(world):
    player, (_, row) = world.player, cell_of(world.player)
    columns = {player.x // TILE, (player.x + player.width - 1) // TILE}
    above = product(columns, range(max(0, row - ROOF_ROWS), row))
    return any(world.terrain.traits_of(cell) & SOLID for cell in above)

"""The part of a cell that a spring or a row of spikes fills."""

from game.physics.grid import Cell
from game.physics.units import TILE
from game.sim.piece import Piece

HALF = TILE // 2


def base_half(piece: Piece, cell: Cell, margin: int = 0) -> tuple[int, int, int, int]:
    """The half of a cell that a piece points away from, less a margin at each end."""
    (across, down), x, y = piece.heading, cell[0] * TILE, cell[1] * TILE
    if across:
        return x + HALF * (across < 0), y + margin, HALF, TILE - 2 * margin
    return x + margin, y + HALF * (down < 0), TILE - 2 * margin, HALF

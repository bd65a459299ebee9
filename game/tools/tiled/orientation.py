"""Which piece a flipped or rotated tile shows."""

from game.sim.piece import Piece
from game.sim.registry import Registry
from game.tools.tiled.shapes import rotated

FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
# Pieces that are one thing facing different ways, by the direction as (right, down).
_FAMILIES = (
    {(0, -1): "spikes", (0, 1): "thorns", (-1, 0): "spikes_left", (1, 0): "spikes_right"},
    {(0, -1): "spring", (0, 1): "spring_down", (-1, 0): "spring_left", (1, 0): "spring_right"},
    {(0, -1): "updraft", (-1, 0): "wind_left", (1, 0): "wind_right"},
    {(-1, 0): "belt_left", (1, 0): "belt_right"},
    {(-1, 0): "one_way_left", (1, 0): "one_way_right"},
)
_DIRECTIONS = {name: (way, family) for family in _FAMILIES for way, name in family.items()}


def facing_piece(piece: Piece, tile_id: int, degrees: float, registry: Registry) -> Piece | None:
    """None if no piece faces that way. Tiled flips diagonally, then on each axis, then rotates."""
    if piece.name not in _DIRECTIONS:
        return piece
    (x, y), family = _DIRECTIONS[piece.name]
    if tile_id & FLIPPED_DIAGONALLY:
        x, y = y, x
    flipped = -x if tile_id & FLIPPED_ACROSS else x, -y if tile_id & FLIPPED_DOWN else y
    [(right, down)] = rotated([flipped], 90 * round(degrees / 90))
    name = family.get((round(right), round(down)))
    return registry.by_name[name] if name else None

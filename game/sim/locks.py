"""Opening a lock with a key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.grid import Cell
from game.physics.units import TILE
from game.sim.traits import LOCKED

if TYPE_CHECKING:
    from game.sim.world import World


def try_key(world: World) -> None:
    """Open a lock that the bird is against, and all that are joined to it."""
    player, terrain = world.player, world.terrain
    around = terrain.under(player.x - 1, player.y - 1, player.width + 2, player.height + 2)
    locks = [cell for cell, code in around if terrain.traits[code] & LOCKED]
    if world.compiled.revision.solids_block_touch:
        locks = [cell for cell in locks if not _is_behind_corner(world, cell)]
    if not locks:
        return
    joined, seen = [locks[0]], {locks[0]}
    for column, row in joined:  # grows as it is read
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in seen and terrain.traits_of(cell) & LOCKED:
                seen.add(cell)
                joined.append(cell)
    world.keys -= 1
    world.reshape(terrain.changed(joined, "empty"))
    world.emit_at("unlock", "lock", joined[0], cells=tuple(joined))


def _is_behind_corner(world: World, cell: Cell) -> bool:
    """Whether a cell meets the bird only at a point, between two solid tiles."""
    player, (column, row) = world.player, cell
    own_column = max(player.x // TILE, min(column, (player.x + player.width - 1) // TILE))
    own_row = max(player.y // TILE, min(row, (player.y + player.height - 1) // TILE))
    return all(map(world.terrain.is_solid, ((own_column, row), (column, own_row))))

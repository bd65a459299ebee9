"""Finds the sign that the bird is near. The HUD shows its words."""

from itertools import product
from typing import NamedTuple

from game.physics.grid import Cell
from game.physics.units import TILE_BITS
from game.physics.units import TILE_PIXELS as TILE
from game.sim.level import Level
from game.sim.world import World

REACH = 2  # cells
_AROUND = sorted(
    product(range(-REACH, REACH + 1), repeat=2), key=lambda step: abs(step[0]) + abs(step[1])
)


class Sign(NamedTuple):
    text: str
    x: int  # the middle of its top, in the level's pixels
    y: int


def read_signs(level: Level) -> dict[Cell, Sign]:
    """Those that have words."""
    return {
        cell: Sign(text, cell[0] * TILE + TILE // 2, cell[1] * TILE)
        for cell in level.cells_of("sign")
        if (text := level.text("sign", "text", [cell]))
    }


def nearest_sign(signs: dict[Cell, Sign], world: World) -> Sign | None:
    if not signs or world.outcome:
        return None
    player = world.player
    column = player.x + player.width // 2 >> TILE_BITS
    row = player.y + player.height // 2 >> TILE_BITS
    near = (signs.get((column + across, row + down)) for across, down in _AROUND)
    return next(filter(None, near), None)

"""Whether a player could see a landing before setting off for it."""

from game.levels.solver.moves import cell_of
from game.physics.grid import ANY_FLOOR, SOLID, Cell
from game.physics.units import TILE_BITS
from game.sim.pieces import CODE
from game.sim.terrain import Terrain
from game.sim.traits import SHARP
from game.sim.world import World

# In tiles from the bird: about what an upright phone shows.
SIGHT_ACROSS, SIGHT_UP, SIGHT_DOWN = 13, 8, 7
UPDRAFT = CODE["updraft"]


def nearest_part(world: World, take_off: Cell) -> Cell:
    """The cell nearest the take-off in the floor, springs or updraft that the bird is on."""
    terrain, player = world.terrain, world.player
    overlapped = terrain.under(player.x, player.y, player.width, player.height)
    for (column, row), code in overlapped:
        if code in (UPDRAFT, CODE["spring"]) and not player.ground_flags:
            while (
                row != take_off[1] and terrain.code_of((column, _towards(row, take_off[1]))) == code
            ):
                row = _towards(row, take_off[1])
            while (
                column != take_off[0]
                and terrain.code_of((_towards(column, take_off[0]), row)) == code
            ):
                column = _towards(column, take_off[0])
            return column, row
    column, row = cell_of(player)[0], (player.y + player.height - 1) >> TILE_BITS
    while column != take_off[0] and _is_floor(terrain, _towards(column, take_off[0]), row):
        column = _towards(column, take_off[0])
    return column, row


def is_in_sight(world: World, take_off: Cell) -> bool:
    column, row = nearest_part(world, take_off)
    return (
        abs(column - take_off[0]) <= SIGHT_ACROSS and -SIGHT_UP <= row - take_off[1] <= SIGHT_DOWN
    )


def _towards(place: int, goal: int) -> int:
    return place + (1 if goal > place else -1)


def _is_floor(terrain: Terrain, column: int, row: int) -> bool:
    is_clear = not terrain.traits_of((column, row)) & (SOLID | SHARP)
    return is_clear and bool(terrain.traits_of((column, row + 1)) & ANY_FLOOR)

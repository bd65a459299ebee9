"""Places in a level. Each is `x + y * 1j` in pixels, and is where a bird's middle would be."""

from game.physics.grid import ANY_FLOOR, SOLID, Cell
from game.physics.units import PIXEL, TILE_PIXELS
from game.sim.player import Player
from game.sim.terrain import Terrain
from game.sim.traits import SHIFTS
from game.view.characters.postures import FEET


def place_of(player: Player) -> complex:
    return complex(player.x + player.width // 2, player.y + player.height // 2) / PIXEL


def place_in(cell: Cell) -> complex:
    """Standing on the cell's floor."""
    return complex(cell[0] * TILE_PIXELS + TILE_PIXELS // 2, (cell[1] + 1) * TILE_PIXELS - FEET)


def is_solid(terrain: Terrain, place: complex) -> bool:
    return bool(_traits_at(terrain, place) & SOLID)


def is_on_floor(terrain: Terrain, place: complex) -> bool:
    feet = place + FEET * 1j
    is_level = (round(feet.imag) + 1) % TILE_PIXELS <= 2
    return is_level and bool(_traits_at(terrain, feet + 2j) & ANY_FLOOR)


def is_gate_between(terrain: Terrain, place: complex, other: complex) -> bool:
    """Whether the straight line passes through something that is shut now, but can open."""
    steps = int(abs(other - place)) // (TILE_PIXELS // 2)
    along = (place + (other - place) * step / steps for step in range(1, steps))
    return any(_traits_at(terrain, it) & (SOLID | SHIFTS) == SOLID | SHIFTS for it in along)


def side_of(place: complex, other: complex) -> int:
    """The way to face, to look at the other."""
    return 1 if other.real >= place.real else -1


def _traits_at(terrain: Terrain, place: complex) -> int:
    column, row = int(place.real // TILE_PIXELS), int(place.imag // TILE_PIXELS)
    if not 0 <= column < terrain.width:
        return SOLID
    return terrain.traits_of((column, row)) if 0 <= row < terrain.height else 0

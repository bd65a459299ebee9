"""The places round a goal where the bird settles and the others land, and the nest's picture."""

from game.physics.grid import Cell
from game.sim.terrain import Terrain
from game.view.atlas import SPRITES, size
from game.view.cells import corner_in_cell
from game.view.characters.places import is_on_floor, is_solid, place_in
from game.view.draw import DrawList

NEST = SPRITES["piece.nest"][0]
NEST_RIM = 16  # px from its underside to the front of its rim
SEAT = -13j  # from where a bird would stand in its cell
BESIDE_SEAT = (-13 - 13j, 13 - 13j)  # for two chicks
BESIDE_GOAL = (38, -38, 64, -64, 90, -90)
HOVER = -26j


def landing_places(terrain: Terrain, goal: Cell) -> list[complex]:
    """The nearest first. Where there is no floor, a place is up in the air."""
    places = (place_in(goal) + across for across in BESIDE_GOAL)
    lifted = (
        it if is_on_floor(terrain, it) and not is_solid(terrain, it) else it + HOVER
        for it in places
    )
    return sorted(lifted, key=lambda it: is_solid(terrain, it))


def draw_nest(picture: DrawList, cell: Cell) -> None:
    """The terrain draws it too, but not while its cell is out of view, and it is three wide."""
    picture.sprite(NEST, *corner_in_cell(NEST, *cell))


def draw_nest_front(picture: DrawList, cell: Cell, view_top: int) -> None:
    """Over whoever sits in it."""
    bottom = corner_in_cell(NEST, *cell)[1] + size(NEST)[1]
    picture.clip(0, bottom - NEST_RIM - view_top)
    draw_nest(picture, cell)
    picture.clip()

"""Pieces that hurt. Burrs and chasers move, so burrs.py and chasers.py hold their rules."""

from game.physics.grid import Cell
from game.physics.units import PIXEL
from game.sim.interface import WorldInterface
from game.sim.piece import DOWN, LEFT, RIGHT, Piece
from game.sim.pieces.shapes import base_half
from game.sim.properties import CHANNELS, DIRECTIONS, Option, motion_options
from game.sim.traits import KEEPS_WALLS, MARK, SHARP

SPIKE_MARGIN = PIXEL
_SPIKES = SHARP | KEEPS_WALLS


def _prick(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    if world.would_hurt(*base_half(piece, cell, SPIKE_MARGIN)):
        world.hurt()


def _chase_options(speed: int, direction: str) -> dict[str, Option]:
    return {
        "speed": Option(speed, range(6, 241), unit="px/s", scope="level"),
        "direction": Option(direction, words=tuple(DIRECTIONS), scope="level"),
        "channel": Option("none", words=("none", *CHANNELS), scope="level"),  # that starts it
    }


PIECES = (
    Piece("spikes", "^", "hazards", _SPIKES, "The lower half of the cell hurts.", on_touch=_prick),
    Piece("thorns", "V", "hazards", _SPIKES, "Hanging spikes: the upper half of the cell hurts.",
          on_touch=_prick, heading=DOWN),
    Piece("storm", "Z", "hazards", MARK, "A wall of wind that chases the bird to the right.",
          options=_chase_options(66, "right")),
    Piece("flood", "~", "hazards", MARK, "Water that rises from this row.",
          options=_chase_options(18, "up")),
    Piece("burr", "X", "hazards", 0, "Hurts, and rolls along the track that it is joined to.",
          options=motion_options(60, "cell")),
    Piece("track", ":", "hazards", 0, "A burr's way: there and back, or round a loop."),
    Piece("spikes_left", "[", "hazards", _SPIKES,
          "Spikes that point left: the right half of the cell hurts.",
          on_touch=_prick, heading=LEFT),
    Piece("spikes_right", "]", "hazards", _SPIKES,
          "Spikes that point right: the left half of the cell hurts.",
          on_touch=_prick, heading=RIGHT),
)  # fmt: skip

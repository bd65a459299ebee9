"""Pieces to stand on and climb, and those that only dress a level."""

from game.physics.grid import ONE_WAY, SOLID, Cell
from game.sim.interface import WorldInterface
from game.sim.piece import MADE_IN_PLAY, Piece
from game.sim.properties import Option
from game.sim.traits import BREAKS, CRUMBLES, KEEPS_WALLS, LADDER, SHEER, SLIPPERY, UNSTEADY

CRACK_TICKS = 30
REGROW_TICKS = 150


def _break(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    world.set_cell(cell, "empty")
    world.emit_at("break", piece, cell)


def _crack(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    world.set_cell(cell, "cracked")
    world.start_timer(cell, CRACK_TICKS)
    world.emit_at("crack", "crumble", cell)


def _fall(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    world.set_cell(cell, "fallen")
    world.start_timer(cell, REGROW_TICKS)
    world.emit_at("crumble", "crumble", cell)


PIECES = (
    Piece("empty", ".", "terrain", 0, "Nothing."),
    Piece("ground", "#", "terrain", SOLID, "Solid."),
    Piece("bough", "", "terrain", SOLID, "Solid, and drawn as the limb of a tree."),
    Piece("platform", "=", "terrain", ONE_WAY, "A floor that can be jumped through from below."),
    Piece("brick", "B", "terrain", SOLID | BREAKS | KEEPS_WALLS,
          "Breaks when bumped from below.", on_bump=_break),
    Piece("ladder", "H", "terrain", LADDER, "Climbed with up and down. Its top is a platform."),
    Piece("ladder_top", "", MADE_IN_PLAY, LADDER | ONE_WAY, "The highest rung."),
    Piece("crumble", "%", "terrain", SOLID | CRUMBLES | UNSTEADY | KEEPS_WALLS,
          "Falls half a second after a landing, then regrows.", on_stand=_crack),
    Piece("cracked", "", MADE_IN_PLAY, SOLID | UNSTEADY | KEEPS_WALLS,
          "A crumbling tile about to fall.", on_timer=_fall),
    Piece("fallen", "", MADE_IN_PLAY, UNSTEADY, "The gap where a crumbling tile will regrow."),
    Piece("ice", "I", "terrain", SOLID | SLIPPERY | SHEER,
          "Slippery on top, with no grip on its sides."),
    Piece("edge", "", MADE_IN_PLAY, SOLID | SHEER, "The wall beyond each side, and far overhead."),
    Piece("false_wall", "&", "dressing", 0, "Looks like ground until the bird is inside."),
    Piece("sign", "N", "dressing", 0,
          "Shows the maker's words to a bird that is near.", options={"text": Option("")}),
)  # fmt: skip

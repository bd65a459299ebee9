"""The start, the goal, and what the bird collects on its way."""

from game.physics.grid import SOLID, Cell
from game.sim.interface import WorldInterface
from game.sim.piece import MADE_IN_PLAY, Piece
from game.sim.traits import KEEPS_WALLS, LOCKED, MARK


def win(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    world.win()


def _collect(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    world.set_cell(cell, "empty")
    world.give(piece.name, cell)


def _empty_block(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    world.set_cell(cell, "spent_block")
    world.emit_at("bump", "spent_block", cell)
    world.give(piece.gives, (cell[0], cell[1] - 1), source=piece.name)


PIECES = (
    Piece("player", "P", "goals", MARK, "Where the bird starts. Exactly one."),
    Piece("flag", "F", "goals", KEEPS_WALLS, "Touch it to win. At least one.", on_touch=win),
    Piece("checkpoint", "C", "goals", 0, "After a death, play goes on from the last one passed."),
    Piece("key", "K", "goals", KEEPS_WALLS, "Opens one lock.", on_touch=_collect),
    Piece("lock", "L", "goals", SOLID | LOCKED,
          "Solid until touched with a key. Joined locks are one."),
    Piece("gem", "*", "prizes", KEEPS_WALLS, "Adds to the score.", on_touch=_collect),
    Piece("berry", "@", "prizes", KEEPS_WALLS,
          "The hard, optional prize.", on_touch=_collect),
    Piece("block", "?", "prizes", SOLID | KEEPS_WALLS,
          "Gives a gem when bumped from below.", on_bump=_empty_block, gives="gem"),
    Piece("feather_block", "!", "prizes", SOLID | KEEPS_WALLS,
          "Gives a feather when bumped.", on_bump=_empty_block, gives="feather"),
    Piece("shell_block", "$", "prizes", SOLID | KEEPS_WALLS,
          "Gives an eggshell when bumped.", on_bump=_empty_block, gives="shell"),
    Piece("spent_block", "", MADE_IN_PLAY, SOLID, "A block that has given what it held."),
    Piece("feather", "W", "prizes", KEEPS_WALLS,
          "One flap after each landing. With wings, one more swoop.",
          on_touch=_collect, launches_like="seed"),
    Piece("shell", "E", "prizes", KEEPS_WALLS,
          "An eggshell that takes one hit.", on_touch=_collect),
)  # fmt: skip

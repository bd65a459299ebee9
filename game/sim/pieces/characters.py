"""The characters of a story. Speakers and rivals are only drawn, and change no run."""

from game.physics.grid import Cell
from game.sim.interface import WorldInterface
from game.sim.piece import Piece
from game.sim.pieces.prizes import win
from game.sim.properties import Option
from game.sim.traits import KEEPS_WALLS, MARK

LONGEST_RUN = 4000  # characters of a rival's script
_SPEAKERS = ("mole", "squirrel", "sibling", "parent", "snail", "hare")
_TEXT = Option("")


def _take_in_tow(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    """A chick is in tow once its cell is empty, so a checkpoint saves that with the terrain."""
    world.set_cell(cell, "empty")
    world.emit_at("found", piece, cell)
    if world.compiled.gems_needed and not world.compiled.goal_cells:
        world.win()  # the last gem may have been taken already


PIECES = (
    Piece("speaker", "", "dressing", MARK, "A character who speaks to a bird that is near.",
          options={
              "who": Option("mole", words=_SPEAKERS),
              "text": _TEXT,
          }),
    Piece("rival", "", "creatures", MARK, "Flies a stored run, in a race or alongside the bird.",
          options={
              "who": Option("sibling", words=("sibling", "parent")),
              "pace": Option("race", words=("race", "alongside")),
              "run": Option("", longest=LONGEST_RUN, is_script=True),
              "text": _TEXT,
          }),
    Piece("lost_chick", "", "goals", KEEPS_WALLS,
          "Follows the bird once touched. The goal counts only with it in tow.",
          on_touch=_take_in_tow, options={"text": _TEXT}),
    Piece("nest", "", "goals", KEEPS_WALLS, "Touch it to win. A level with one needs no flag.",
          on_touch=win),
)  # fmt: skip
CHARACTERS = tuple(piece.name for piece in PIECES)

"""A level as plain data."""

from typing import NamedTuple

from game.sim.pieces import BY_NAME
from game.sim.tuning import Tweaks

THEMES = ("meadow", "hollow", "frost", "canopy")
LESSONS = (
    "move",
    "jump",
    "high_jump",
    "run",
    "stomp",
    "climb",
    "drop",
    "wall_jump",
    "flap",
    "bump",
)


class Hint(NamedTuple):
    """Teaches one control, centred on a cell, in the player's language and for their device."""

    column: int
    row: int
    lesson: str


class Level(NamedTuple):
    rows: tuple[str, ...]  # top first, of equal length, in upper-case glyphs
    title: str = ""
    rules: str = "modern"
    theme: str = "meadow"
    tweaks: Tweaks = ()
    hints: tuple[Hint, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def number_of(self, piece: str) -> int:
        return "".join(self.rows).count(BY_NAME[piece].glyph)

    def find(self, glyph: str) -> list[tuple[int, int]]:
        """The column and row of each such glyph, in reading order."""
        cells = []
        for row, text in enumerate(self.rows):
            column = text.find(glyph)
            while column >= 0:
                cells.append((column, row))
                column = text.find(glyph, column + 1)
        return cells

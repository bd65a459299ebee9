"""A level as plain data."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.sim.move import Move
from game.sim.pieces import BUILT_IN
from game.sim.pieces.characters import CHARACTERS
from game.sim.properties import Property, Value
from game.sim.registry import Registry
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
    "swoop",
    "dive",
    "skim",
    "seed",
)
# With "gems", a flag counts only once every gem is taken. With no flag, the last gem wins.
GOALS = ("flag", "gems")
GOAL_PIECES = ("flag", "nest")
TIMES_OF_DAY = ("day", "dawn", "dusk", "night")
TUNES = (
    "meadow", "brook", "hollow", "drips", "frost", "summit", "canopy", "moonlight",
    "chase", "flood", "blizzard", "owl", "flight",
)  # fmt: skip


class Hint(NamedTuple):
    """Teaches one control, centred on a cell, in the player's language and for their device."""

    column: int
    row: int
    lesson: str


def glyphs_in(rows: Iterable[str]) -> frozenset[str]:
    """Most kinds of piece are missing from any one level, and this saves a search for each."""
    return _glyphs_in(tuple(rows))


@lru_cache(maxsize=2)
def _glyphs_in(rows: tuple[str, ...]) -> frozenset[str]:
    return frozenset("".join(rows))


class Level(NamedTuple):
    rows: tuple[str, ...]  # top first, of equal length. Each character is a piece's code
    title: str = ""
    rules: str = "modern"
    theme: str = "meadow"
    tweaks: Tweaks = ()
    hints: tuple[Hint, ...] = ()
    properties: tuple[Property, ...] = ()  # sorted
    goal: str = "flag"
    # These change no run.
    author: str = ""
    back: tuple[str, ...] = ()  # scenery behind the map: rows of the same size, or none
    music: str = ""  # without it, the theme's tune or a chase's
    time_of_day: str = ""  # without it, the theme's own light
    # The pieces that its rows are made of. Whatever plays, draws or solves it looks them up here.
    registry: Registry = BUILT_IN
    move: str = ""  # the name of a move in the registry, which takes the wing's place

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def chosen_move(self) -> Move | None:
        if self.move and self.move not in self.registry.moves:
            raise ValueError(f"The level's registry has no move named {self.move!r}.")
        return self.registry.moves.get(self.move)

    def number_of(self, piece: str) -> int:
        glyph = self.registry.character(piece)
        return sum(row.count(glyph) for row in self.rows) if glyph in glyphs_in(self.rows) else 0

    def number_of_gems(self) -> int:
        """With those in blocks."""
        blocks = (it.name for it in self.registry.placeable if it.gives == "gem")
        return sum(map(self.number_of, ("gem", *blocks)))

    def goal_cells(self) -> list[tuple[int, int]]:
        """Those of its flags, and then of its nests."""
        return [cell for piece in GOAL_PIECES for cell in self.cells_of(piece)]

    def has_characters(self) -> bool:
        return any(map(self.number_of, CHARACTERS))

    def cells_of(self, piece: str) -> list[tuple[int, int]]:
        """The column and row of each piece with this name, in reading order."""
        return self.find(self.registry.character(piece))

    def find(self, glyph: str) -> list[tuple[int, int]]:
        """The column and row of each such glyph, in reading order."""
        cells = []
        for row, text in enumerate(self.rows if glyph in glyphs_in(self.rows) else ()):
            column = text.find(glyph)
            while column >= 0:
                cells.append((column, row))
                column = text.find(glyph, column + 1)
        return cells

    def value(self, piece: str, name: str, cells: Iterable[tuple[int, int]]) -> Value:
        """A property of a piece: as the first of these cells sets it, or else its default."""
        properties = self.properties
        for column, row in cells if properties else ():
            at = bisect_left(properties, (column, row, name))
            if at < len(properties) and properties[at][:3] == (column, row, name):
                return properties[at].value
        return self.registry.by_name[piece].options[name].default

    def number(self, piece: str, name: str, cells: Iterable[tuple[int, int]]) -> int:
        return int(self.value(piece, name, cells))

    def text(self, piece: str, name: str, cells: Iterable[tuple[int, int]]) -> str:
        return str(self.value(piece, name, cells))

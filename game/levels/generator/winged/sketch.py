"""One section, drawn from left to right in its own coordinates: x along the way, y upwards."""

from collections.abc import Callable
from typing import NamedTuple

from game.levels.rng import Rng
from game.physics.grid import Cell
from game.sim.properties import Value

GRADES = 8  # variants of each kind, from the gentlest
APRON = 5  # tiles of level ground that every section begins with
CHECKPOINT = 1  # its column on the apron
LANDING = 3  # tiles of level ground that most sections end with
HEADROOM = 8  # rows of air between a floor and its roof
PIT_DEPTH = 4  # to the spikes, where a pit has a bottom
STOREY = 14  # rows between a floor and the next, in a tower or a descent


class SketchColumn(NamedTuple):
    floor: int  # the row that a bird would stand in
    is_pit: bool
    headroom: int


class Sketch:
    """Columns are added at a cursor, and all else is placed relative to it."""

    def __init__(self, grade: int, rng: Rng) -> None:
        self.grade, self.rng = grade, rng
        self.y = 0
        self.columns: list[SketchColumn] = []
        self.cells: dict[Cell, str] = {}
        self.properties: dict[tuple[Cell, str], Value] = {}
        self.hints: dict[Cell, str] = {}
        self.shortcut: list[Cell] = []  # a fork's fast way, which is shut to measure the safe one
        self.turns = False  # if so, the next section runs back over or under the apron
        self.ground(APRON)

    @property
    def x(self) -> int:
        return len(self.columns)

    def scale(self, gentlest: int, hardest: int) -> int:
        """The value for this grade, on an even scale from `gentlest` to `hardest`."""
        last = GRADES - 1
        return gentlest + (2 * (hardest - gentlest) * self.grade + last) // (2 * last)

    def ground(self, length: int, top: str = "", headroom: int = HEADROOM) -> None:
        if top:
            self.fill(0, -1, length, 1, top)
        self.columns += [SketchColumn(self.y, False, headroom)] * length

    def pit(self, length: int) -> None:
        self.columns += [SketchColumn(self.y, True, HEADROOM)] * length

    def ledge(self, length: int, glyph: str) -> None:
        """Something to stand on, with the pit going on beneath it."""
        self.fill(0, -1, length, 1, glyph)
        self.pit(length)

    def spikes(self, length: int) -> None:
        """A bed of spikes, sunk one row into the ground."""
        self.y -= 1
        self.fill(0, 0, length, 1, "^")
        self.ground(length)
        self.y += 1

    def put(self, ahead: int, up: int, glyph: str, **properties: Value) -> None:
        cell = self.x + ahead, self.y + up
        self.cells[cell] = glyph
        self.properties.update({(cell, name): value for name, value in properties.items()})

    def fill(self, ahead: int, up: int, width: int, height: int, glyph: str) -> None:
        for x in range(ahead, ahead + width):
            for y in range(up, up + height):
                self.put(x, y, glyph)

    def hint(self, ahead: int, up: int, lesson: str) -> None:
        self.hints[self.x + ahead, self.y + up] = lesson

    def mark_shortcut(self, ahead: int, up: int, height: int) -> None:
        self.shortcut += [(self.x + ahead, self.y + up + row) for row in range(height)]


Draw = Callable[[Sketch], None]

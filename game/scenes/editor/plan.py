"""A level in the making, and the changes that can be made to its cells.

A change gives a new plan that shares every untouched column with the old one. So an undo step
is just an earlier plan, and whoever draws or saves can tell cheaply what is new.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable
from typing import NamedTuple

from game.sim.level import Hint, Level
from game.sim.pieces import CODE
from game.sim.terrain import EMPTY, Cell
from game.sim.tuning import Tweaks, departures
from game.view.draw import Box

Columns = tuple[bytes, ...]  # left to right; each holds glyphs, top first

START = CODE["player"]
RUNS_A_SLICE = 200
_NOTHING = bytes([EMPTY])
_WHERE_DRAWN = bytes(0 if code == EMPTY else 0xFF for code in range(256))


class Plan(NamedTuple):
    """Unlike a level, it may lack a start or a flag. It never has two starts."""

    columns: Columns
    title: str = ""
    rules: str = "modern"
    theme: str = "meadow"
    tweaks: Tweaks = ()  # even those that the rules now make needless, as the rules may change back
    hints: tuple[Hint, ...] = ()

    @classmethod
    def of(cls, level: Level) -> Plan:
        glyphs = "".join(level.rows).encode()
        columns = tuple(glyphs[column :: level.width] for column in range(level.width))
        return cls(columns, level.title, level.rules, level.theme, level.tweaks, level.hints)

    def level(self) -> Level:
        glyphs = b"".join(self.columns).decode()
        rows = tuple(glyphs[row :: self.height] for row in range(self.height))
        return Level(rows, self.title, self.rules, self.theme, self.departures, self.hints)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.columns[0])

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def departures(self) -> Tweaks:
        return departures(self.rules, dict(self.tweaks))

    @property
    def challenge(self) -> tuple[Columns, str, Tweaks]:
        """All that decides whether a run wins."""
        return self.columns, self.rules, self.tweaks

    def at(self, cell: Cell) -> int:
        return self.columns[cell[0]][cell[1]]

    def start(self) -> Cell | None:
        place = b"".join(self.columns).find(START)
        return divmod(place, self.height) if place >= 0 else None

    def copied(self, box: Box) -> Columns:
        columns = self.columns[box.x : box.x + box.width]
        return tuple(cells[box.y : box.y + box.height] for cells in columns)

    def painted(self, boxes: Iterable[Box], code: int) -> Plan:
        """Whatever lies outside the level is left out."""
        columns = list(self.columns)
        for box in boxes:
            left, top, width, height = overlap(box, self.area)
            paint, below = bytes([code]) * height, top + height
            columns[left : left + width] = [
                cells[:top] + paint + cells[below:] for cells in columns[left : left + width]
            ]
        return self._replace(columns=tuple(columns))

    def with_start(self, cell: Cell) -> Plan:
        old = self.start()
        plan = self.painted([Box(*old, 1, 1)], EMPTY) if old else self
        return plan.painted([Box(*cell, 1, 1)], START)

    def pasted(self, patch: Columns, corner: Cell, within: Box) -> Plan:
        """The patch's empty cells leave what is under them."""
        box = Box(*corner, len(patch), len(patch[0]))
        left, top, width, height = overlap(overlap(box, within), self.area)
        columns, skipped, below = list(self.columns), top - box.y, top + height
        for column in range(left, left + width):
            cells, new = columns[column], patch[column - box.x][skipped : skipped + height]
            # As whole numbers, a column's cells are all chosen between in one step.
            under, drawn = int.from_bytes(cells[top:below]), new.translate(_WHERE_DRAWN)
            merged = under ^ ((under ^ int.from_bytes(new)) & int.from_bytes(drawn))
            columns[column] = cells[:top] + merged.to_bytes(height) + cells[below:]
        return self._replace(columns=tuple(columns))

    def filling(self, cell: Cell, code: int) -> Generator[None, None, Plan]:
        """Replace the cells that are joined to one and like it, pausing after each slice."""
        old, stride = self.at(cell), self.height + 1
        # A zero ends each column, and a column of zeros follows the last.
        cells = bytearray(b"\0".join((b"", *self.columns, bytes(stride))))
        waiting = cells.translate(bytes(glyph == old for glyph in range(256)))
        paint, seeds, runs = bytes([code]), [1 + cell[0] * stride + cell[1]], 0
        while seeds:
            seed = seeds.pop()
            if not waiting[seed]:
                continue
            first, end = waiting.rfind(0, 0, seed) + 1, waiting.find(0, seed)
            cells[first:end], waiting[first:end] = paint * (end - first), bytes(end - first)
            for side in (-stride, stride) if first > stride else (stride,):
                seed = first + side
                while (seed := waiting.find(1, seed, end + side)) >= 0:
                    seeds.append(seed)
                    seed = waiting.find(0, seed)
            runs += 1
            if not runs % RUNS_A_SLICE:
                yield
        return self._replace(columns=tuple(bytes(cells).split(b"\0")[1 : self.width + 1]))

    def framed(self, frame: Box) -> Plan:
        """Cut or grown to a box, which may reach past any side. Hints stay with their cells."""
        kept = overlap(frame, self.area)
        above, blank = _NOTHING * (kept.y - frame.y), (_NOTHING * frame.height,)
        columns = blank * (kept.x - frame.x) + tuple(
            (above + cells).ljust(frame.height, _NOTHING) for cells in self.copied(kept)
        )
        plan = self._replace(columns=columns + blank * (frame.width - len(columns)))
        hints = (
            Hint(*plan.nearest((column - frame.x, row - frame.y)), lesson)
            for column, row, lesson in self.hints
        )
        return plan._replace(hints=tuple(hints))

    def nearest(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], self.width - 1)), max(0, min(cell[1], self.height - 1))


def overlap(one: Box, other: Box) -> Box:
    left, top = max(one.x, other.x), max(one.y, other.y)
    width = min(one.x + one.width, other.x + other.width) - left
    height = min(one.y + one.height, other.y + other.height) - top
    return Box(left, top, width, height) if width > 0 and height > 0 else Box(0, 0, 0, 0)


def spanning(one: Cell, other: Cell) -> Box:
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return Box(left, top, right - left + 1, bottom - top + 1)

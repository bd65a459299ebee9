"""A level in the making, and the changes that can be made to its cells.

A change gives a new level that shares every untouched column with the old one. So an undo step
is just an earlier level, and whoever draws or saves can tell cheaply what is new.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable

from game.levels.draft import Columns, DraftLevel
from game.sim.level import Hint
from game.sim.pieces import CODE
from game.sim.terrain import EMPTY, Cell
from game.view.draw import Box

START = CODE["player"]
RUNS_A_SLICE = 200
_NOTHING = bytes([EMPTY])
_WHERE_DRAWN = bytes(0 if code == EMPTY else 0xFF for code in range(256))


class EditableLevel(DraftLevel):
    """It never has two starts."""

    __slots__ = ()

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def part_of(self, box: Box) -> Box:
        """The cells of a box that are in the level. With none, it is empty both ways."""
        part = box.intersection(self.area)
        return part if part.width and part.height else Box(0, 0, 0, 0)

    def at(self, cell: Cell) -> int:
        return self.columns[cell[0]][cell[1]]

    def start(self) -> Cell | None:
        place = b"".join(self.columns).find(START)
        return divmod(place, self.height) if place >= 0 else None

    def copied(self, box: Box) -> Columns:
        columns = self.columns[box.x : box.x + box.width]
        return tuple(cells[box.y : box.y + box.height] for cells in columns)

    def painted(self, boxes: Iterable[Box], code: int) -> EditableLevel:
        """Whatever lies outside the level is left out."""
        columns = list(self.columns)
        for box in boxes:
            left, top, width, height = self.part_of(box)
            paint, below = bytes([code]) * height, top + height
            columns[left : left + width] = [
                cells[:top] + paint + cells[below:] for cells in columns[left : left + width]
            ]
        return self._replace(columns=tuple(columns))

    def with_start(self, cell: Cell) -> EditableLevel:
        old = self.start()
        content = self.painted([Box(*old, 1, 1)], EMPTY) if old else self
        return content.painted([Box(*cell, 1, 1)], START)

    def pasted(self, patch: Columns, corner: Cell, within: Box) -> EditableLevel:
        """The patch's empty cells leave what is under them."""
        box = Box(*corner, len(patch), len(patch[0]))
        left, top, width, height = self.part_of(box.intersection(within))
        columns, skipped, below = list(self.columns), top - box.y, top + height
        for column in range(left, left + width):
            cells, new = columns[column], patch[column - box.x][skipped : skipped + height]
            # As whole numbers, a column's cells are all chosen between in one step.
            under, drawn = int.from_bytes(cells[top:below]), new.translate(_WHERE_DRAWN)
            merged = under ^ ((under ^ int.from_bytes(new)) & int.from_bytes(drawn))
            columns[column] = cells[:top] + merged.to_bytes(height) + cells[below:]
        return self._replace(columns=tuple(columns))

    def filling(self, cell: Cell, code: int) -> Generator[None, None, EditableLevel]:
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

    def framed(self, frame: Box) -> EditableLevel:
        """Cut or grown to a box, which may reach past any side. Hints stay with their cells."""
        kept = self.part_of(frame)
        above, blank = _NOTHING * (kept.y - frame.y), (_NOTHING * frame.height,)
        columns = blank * (kept.x - frame.x) + tuple(
            (above + cells).ljust(frame.height, _NOTHING) for cells in self.copied(kept)
        )
        content = self._replace(columns=columns + blank * (frame.width - len(columns)))
        hints = (
            Hint(*content.nearest((column - frame.x, row - frame.y)), lesson)
            for column, row, lesson in self.hints
        )
        return content._replace(hints=tuple(hints))

    def nearest(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], self.width - 1)), max(0, min(cell[1], self.height - 1))


def spanning(one: Cell, other: Cell) -> Box:
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return Box(left, top, right - left + 1, bottom - top + 1)

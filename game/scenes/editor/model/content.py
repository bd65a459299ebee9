"""A level in the making, and the changes that can be made to it.

A change gives a new level that shares every untouched column with the old one. So an undo step
is just an earlier level, and whoever draws or saves can tell cheaply what is new.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable
from functools import cache

from game.levels.files.draft import Columns, DraftLevel
from game.physics.grid import SOLID, Cell
from game.scenes.editor.model import cells, properties
from game.scenes.editor.model.brushes import BACK
from game.sim.level import Hint
from game.sim.pieces import CODE, EMPTY
from game.sim.properties import Value
from game.sim.registry import Registry
from game.view.draw import Box

START = CODE["player"]
_IN_WALL = 0x80  # no scenery's glyph has this bit, so a fill can tell a cell behind a wall by it


@cache
def _wall_marks(registry: Registry) -> bytes:
    """A table from each piece's code to _IN_WALL or 0."""
    return bytes(
        _IN_WALL if traits & SOLID or code == CODE["false_wall"] else 0
        for code, traits in enumerate(registry.traits_when())
    )


class EditableLevel(DraftLevel):
    """It never has two starts, nor a property without its piece. Codes here are brush codes."""

    __slots__ = ()

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def part_of(self, box: Box) -> Box:
        return cells.part_of(self.columns, box)

    def nearest(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], self.width - 1)), max(0, min(cell[1], self.height - 1))

    def at(self, cell: Cell, layer: int = 0) -> int:
        """`layer` is 0 or BACK."""
        return self._layer(layer)[cell[0]][cell[1]] | layer

    def seen_at(self, cell: Cell) -> int:
        """The piece, or the scenery where there is none."""
        piece, scenery = self.at(cell), self.at(cell, BACK)
        return scenery if piece == EMPTY and scenery != EMPTY | BACK else piece

    def start(self) -> Cell | None:
        return next(cells.find(self.columns, [START]), None)

    def lesson_at(self, cell: Cell) -> str:
        return next((hint.lesson for hint in self.hints if hint[:2] == cell), "")

    def with_lesson(self, cell: Cell, lesson: str) -> EditableLevel:
        others = tuple(hint for hint in self.hints if hint[:2] != cell)
        return self._replace(hints=(*others, Hint(*cell, lesson)) if lesson else others)

    def with_value(self, cell: Cell, name: str, value: Value) -> EditableLevel:
        return self._replace(properties=properties.with_value(self, cell, name, value))

    def with_start(self, cell: Cell) -> EditableLevel:
        old = self.start()
        content = self.painted([Box(*old, 1, 1)], EMPTY) if old else self
        return content.painted([Box(*cell, 1, 1)], START)

    def painted(self, boxes: Iterable[Box], code: int) -> EditableLevel:
        layer = code & BACK
        return self._with_layer(layer, cells.painted(self._layer(layer), boxes, code ^ layer))

    def filling(self, cell: Cell, code: int) -> Generator[None, None, EditableLevel]:
        """Scenery also stops at walls, so that it fills a room."""
        layer = code & BACK
        kinds = columns = self._layer(layer)
        if layer:
            walls = _wall_marks(self.registry)
            kinds = tuple(
                (int.from_bytes(back) | int.from_bytes(front.translate(walls))).to_bytes(len(back))
                for back, front in zip(columns, self.columns, strict=True)
            )
        filled = yield from cells.filling(columns, kinds, cell, code ^ layer)
        return self._with_layer(layer, filled)

    def emptied(self, box: Box) -> EditableLevel:
        """Of pieces, scenery and hints."""
        hints = tuple(hint for hint in self.hints if not box.holds(*hint[:2]))
        return self.painted([box], EMPTY).painted([box], EMPTY | BACK)._replace(hints=hints)

    def copied(self, box: Box) -> EditableLevel:
        hints = tuple(hint for hint in self.hints if box.holds(*hint[:2]))
        return self._replace(hints=hints).framed(box)

    def pasted(self, patch: EditableLevel, corner: Cell, within: Box) -> EditableLevel:
        """If both set a value for a whole track or level, the patch's value is dropped."""
        (left, top), room = corner, self.part_of(within)
        content = self._with_layer(0, cells.pasted(self.columns, patch.columns, corner, room))
        if patch.back:
            back = cells.pasted(self._layer(BACK), patch.back, corner, room)
            content = content._with_layer(BACK, back)
        for column, row, lesson in patch.hints:
            if room.holds(left + column, top + row):
                content = content.with_lesson((left + column, top + row), lesson)

        def is_replaced(cell: Cell, name: str) -> bool:
            under = cell[0] - left, cell[1] - top
            covered = patch.area.holds(*under) and patch.at(under) != EMPTY
            return covered and properties.options_at(content, cell)[name].scope == "cell"

        kept = [it for it in content.properties if not is_replaced(it[:2], it.name)]
        brought = properties.carried(patch, content, corner)
        return content._replace(properties=properties.one_each(content, [*kept, *brought]))

    def framed(self, frame: Box) -> EditableLevel:
        """Cut or grown to a box. A hint that would be cut off stays at the edge."""
        content = self._replace(columns=cells.framed(self.columns, frame))
        content = content._with_layer(BACK, self.back and cells.framed(self.back, frame))
        hints = (
            Hint(*content.nearest((column - frame.x, row - frame.y)), lesson)
            for column, row, lesson in self.hints
        )
        kept = properties.carried(self, content, (-frame.x, -frame.y))
        return content._replace(hints=tuple(hints), properties=properties.one_each(content, kept))

    def _layer(self, layer: int) -> Columns:
        if not layer:
            return self.columns
        return self.back or (bytes([EMPTY]) * self.height,) * self.width

    def _with_layer(self, layer: int, columns: Columns) -> EditableLevel:
        if layer:
            is_bare = columns.count(bytes([EMPTY]) * self.height) == len(columns)
            return self._replace(back=() if is_bare else columns)
        content = self._replace(columns=columns)
        if self.properties and columns != self.columns:
            kept = properties.one_each(content, properties.carried(self, content))
            return content._replace(properties=kept)
        return content

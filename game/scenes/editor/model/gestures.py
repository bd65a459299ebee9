"""What a tool does between a press and its release. Each is one step to undo."""

from game.physics.grid import Cell
from game.scenes.editor.model.cells import spanning
from game.scenes.editor.model.content import EditableLevel
from game.scenes.editor.model.doors import numbered
from game.sim.pieces import EMPTY
from game.view.draw import Box


class Gesture:
    """On its own it changes nothing: that suits the tools that act only on release."""

    def __init__(self, content: EditableLevel, cell: Cell) -> None:
        self.content = content
        self.first = self.cell = cell

    def follow(self, cell: Cell) -> None:
        self.cell = cell

    def box(self) -> Box | None:
        """The cells to draw a line round."""
        return None

    def result(self, within: Box) -> EditableLevel:
        """The level if it ended now. Only cells `within` need be right, so previews are cheap."""
        return self.content


class Stroke(Gesture):
    def __init__(self, content: EditableLevel, cell: Cell, code: int) -> None:
        super().__init__(content.painted([Box(*cell, 1, 1)], code), cell)
        self.code = code

    def follow(self, cell: Cell) -> None:
        """A quick hand skips cells, so join them up."""
        (x, y), across, down = self.cell, cell[0] - self.cell[0], cell[1] - self.cell[1]
        steps = max(abs(across), abs(down))
        line = (
            Box(x + round(across * step / steps), y + round(down * step / steps), 1, 1)
            for step in range(1, steps + 1)
        )
        self.content, self.cell = self.content.painted(line, self.code), cell


class MoveStart(Gesture):
    """There is one start, so every drawing tool only moves it."""

    def result(self, within: Box) -> EditableLevel:
        return self.content.with_start(self.content.nearest(self.cell))


class Marquee(Gesture):
    def box(self) -> Box:
        return self.content.part_of(spanning(self.first, self.cell))


class Rectangle(Marquee):
    def __init__(self, content: EditableLevel, cell: Cell, code: int) -> None:
        super().__init__(content, cell)
        self._code = code

    def result(self, within: Box) -> EditableLevel:
        return self.content.painted([self.box().intersection(within)], self._code)


class Carry(Gesture):
    """Holds a patch by one of its cells. Whatever is put down outside the level is cut off."""

    def __init__(
        self, content: EditableLevel, cell: Cell, patch: EditableLevel, grip: Cell
    ) -> None:
        super().__init__(content, cell)
        self._patch, self._grip = patch, grip

    @classmethod
    def lift(cls, content: EditableLevel, cell: Cell, box: Box) -> "Carry":
        grip, content = (cell[0] - box.x, cell[1] - box.y), numbered(content)
        return cls(content.emptied(box), cell, content.copied(box), grip)

    @classmethod
    def paste(cls, content: EditableLevel, cell: Cell, patch: EditableLevel) -> "Carry":
        if content.start() and (second := patch.start()):
            patch = patch.painted([Box(*second, 1, 1)], EMPTY)
        return cls(content, cell, patch, (patch.width // 2, patch.height // 2))

    def box(self) -> Box:
        column, row = self.content.nearest(self.cell)
        return self._patch.area.moved(column - self._grip[0], row - self._grip[1])

    def result(self, within: Box) -> EditableLevel:
        return self.content.pasted(self._patch, self.box()[:2], within)

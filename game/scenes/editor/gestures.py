"""What a tool does between a press and its release. Each is one step to undo."""

from game.scenes.editor.plan import START, Columns, Plan, overlap, spanning
from game.sim.terrain import EMPTY, Cell
from game.view.draw import Box


class Gesture:
    """On its own it changes nothing: that suits the tools that act only on release."""

    def __init__(self, plan: Plan, cell: Cell) -> None:
        self.plan = plan
        self.first = self.cell = cell

    def follow(self, cell: Cell) -> None:
        self.cell = cell

    def box(self) -> Box | None:
        """The cells to draw a line round."""
        return None

    def result(self, within: Box) -> Plan:
        """The plan if it ended now. Only cells `within` need be right, so previews are cheap."""
        return self.plan


class Stroke(Gesture):
    def __init__(self, plan: Plan, cell: Cell, code: int) -> None:
        super().__init__(plan.painted([Box(*cell, 1, 1)], code), cell)
        self._code = code

    def follow(self, cell: Cell) -> None:
        """A quick hand skips cells, so join them up."""
        (x, y), across, down = self.cell, cell[0] - self.cell[0], cell[1] - self.cell[1]
        steps = max(abs(across), abs(down))
        line = (
            Box(x + round(across * step / steps), y + round(down * step / steps), 1, 1)
            for step in range(1, steps + 1)
        )
        self.plan, self.cell = self.plan.painted(line, self._code), cell


class MoveStart(Gesture):
    """There is one start, so every drawing tool only moves it."""

    def result(self, within: Box) -> Plan:
        return self.plan.with_start(self.plan.nearest(self.cell))


class Marquee(Gesture):
    def box(self) -> Box:
        return overlap(spanning(self.first, self.cell), self.plan.area)


class Rectangle(Marquee):
    def __init__(self, plan: Plan, cell: Cell, code: int) -> None:
        super().__init__(plan, cell)
        self._code = code

    def result(self, within: Box) -> Plan:
        return self.plan.painted([overlap(self.box(), within)], self._code)


class Carry(Gesture):
    """Holds a patch by one of its cells. Whatever is put down outside the level is cut off."""

    def __init__(self, plan: Plan, cell: Cell, patch: Columns, grip: Cell) -> None:
        super().__init__(plan, cell)
        self._patch, self._grip = patch, grip

    @classmethod
    def lift(cls, plan: Plan, cell: Cell, box: Box) -> "Carry":
        grip = cell[0] - box.x, cell[1] - box.y
        return cls(plan.painted([box], EMPTY), cell, plan.copied(box), grip)

    @classmethod
    def paste(cls, plan: Plan, cell: Cell, patch: Columns) -> "Carry":
        if plan.start():
            patch = tuple(cells.replace(bytes([START]), bytes([EMPTY])) for cells in patch)
        return cls(plan, cell, patch, (len(patch) // 2, len(patch[0]) // 2))

    def box(self) -> Box:
        column, row = self.plan.nearest(self.cell)
        return Box(
            column - self._grip[0], row - self._grip[1], len(self._patch), len(self._patch[0])
        )

    def result(self, within: Box) -> Plan:
        return self.plan.pasted(self._patch, self.box()[:2], within)

"""Undo and redo."""

from collections import deque
from operator import is_not

from game.scenes.editor.plan import Plan

MOST_BYTES = 16_000_000
# Roughly what Python spends on a plan, on its reference to a column, and on a column's header.
PLAN_BYTES, REFERENCE_BYTES, HEADER_BYTES = 300, 8, 40


class History:
    """The oldest steps are forgotten when all of them together take too much memory."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.past: deque[tuple[Plan, int]] = deque()  # each with its step's cost in bytes
        self.future: list[Plan] = []
        self._bytes = 0

    def record(self, plan: Plan) -> None:
        self.future.clear()
        self._advance(plan)

    def undo(self) -> None:
        self.future.append(self.plan)
        self.plan, cost = self.past.pop()
        self._bytes -= cost

    def redo(self) -> None:
        self._advance(self.future.pop())

    def _advance(self, plan: Plan) -> None:
        old = self.plan
        unshared = sum(map(is_not, old.columns, plan.columns)) + max(0, old.width - plan.width)
        cost = PLAN_BYTES + old.width * REFERENCE_BYTES + unshared * (old.height + HEADER_BYTES)
        self.past.append((old, cost))
        self.plan = plan
        self._bytes += cost
        while self._bytes > MOST_BYTES:
            self._bytes -= self.past.popleft()[1]

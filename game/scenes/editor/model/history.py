"""Undo and redo."""

from collections import deque
from operator import is_not

from game.scenes.editor.model.content import EditableLevel

MOST_BYTES = 16_000_000
# Roughly what Python spends on a step, on its reference to a column, and on a column's header.
STEP_BYTES, REFERENCE_BYTES, HEADER_BYTES = 300, 8, 40
PROPERTY_BYTES = 80


class History:
    """The oldest steps are forgotten when all of them together take too much memory."""

    def __init__(self, content: EditableLevel) -> None:
        self.content = content
        self.past: deque[tuple[EditableLevel, int]] = deque()  # each with its step's cost in bytes
        self.future: list[EditableLevel] = []
        self._bytes = 0

    def record(self, content: EditableLevel) -> None:
        self.future.clear()
        self._advance(content)

    def amend(self, content: EditableLevel) -> None:
        """Change the latest step, and add none."""
        self.undo()
        self.record(content)

    def rename(self, title: str) -> None:
        """Replace the present title in every step that has it. This adds no step to undo."""
        old = self.content.title

        def renamed(content: EditableLevel) -> EditableLevel:
            return content._replace(title=title) if content.title == old else content

        self.content = renamed(self.content)
        self.past = deque((renamed(content), cost) for content, cost in self.past)
        self.future = list(map(renamed, self.future))

    def undo(self) -> None:
        self.future.append(self.content)
        self.content, cost = self.past.pop()
        self._bytes -= cost

    def redo(self) -> None:
        self._advance(self.future.pop())

    def _advance(self, content: EditableLevel) -> None:
        old = self.content
        cost = STEP_BYTES + len(old.properties) * PROPERTY_BYTES
        for before, after in ((old.columns, content.columns), (old.back, content.back)):
            unshared = sum(map(is_not, before, after)) + max(0, len(before) - len(after))
            cost += len(before) * REFERENCE_BYTES + unshared * (old.height + HEADER_BYTES)
        self.past.append((old, cost))
        self.content = content
        self._bytes += cost
        while self._bytes > MOST_BYTES:
            self._bytes -= self.past.popleft()[1]

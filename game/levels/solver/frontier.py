"""What is still to be tried, in two orders that take turns.

The persistent order suits a hard jump in the right place, and the exploring order suits
a wrong turning. The search cannot tell which of the two holds it up, so it follows both.
"""

from heapq import heappop, heappush
from typing import Generic, TypeVar

from game.levels.solver.work import Counted

Entry = TypeVar("Entry")


class Frontier(Generic[Entry]):
    def __init__(self) -> None:
        # An entry is in both heaps, inside one list that is emptied when either gives it out.
        self._heaps: list[list[tuple[int, int, list[Entry]]]] = [[], []]
        self._added = 0

    def add(self, entry: Entry, persistent: int, exploring: int) -> None:
        self._added += 1
        holder = [entry]
        heappush(self._heaps[0], (persistent, self._added, holder))
        heappush(self._heaps[1], (exploring, self._added, holder))

    def take(self, turn: int) -> Counted[Entry | None]:
        heap = self._heaps[turn % len(self._heaps)]
        while heap:
            _, _, holder = heappop(heap)
            if holder:
                return holder.pop()
            yield 1
        return None

    def clear(self) -> Counted[None]:
        for heap in self._heaps:
            while heap:
                heap.pop()
                yield 1

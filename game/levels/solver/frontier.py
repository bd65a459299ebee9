"""What is still to be tried, in two orders that take turns.

One order is dogged, and suits a hard jump in the right place. The other is restless, and suits
a wrong turning. Nothing tells the two troubles apart, so the search follows both.
"""

from heapq import heappop, heappush
from typing import Generic, TypeVar

from game.levels.solver.work import Working

Lead = TypeVar("Lead")


class Frontier(Generic[Lead]):
    def __init__(self) -> None:
        # A lead is in both heaps, inside one list that is emptied when either gives it out.
        self._heaps: list[list[tuple[int, int, list[Lead]]]] = [[], []]
        self._added = 0

    def add(self, lead: Lead, dogged: int, restless: int) -> None:
        self._added += 1
        holder = [lead]
        heappush(self._heaps[0], (dogged, self._added, holder))
        heappush(self._heaps[1], (restless, self._added, holder))

    def take(self, turn: int) -> Working[Lead | None]:
        heap = self._heaps[turn % len(self._heaps)]
        while heap:
            _, _, holder = heappop(heap)
            if holder:
                return holder.pop()
            yield 1
        return None

    def clear(self) -> Working[None]:
        for heap in self._heaps:
            while heap:
                heap.pop()
                yield 1

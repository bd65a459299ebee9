"""Random choices made of whole numbers alone, so that every platform makes the same ones."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

# The constants of the SplitMix64 generator.
_MASK = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15
_ROUNDS = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1))


class Rng:
    def __init__(self, seed: int, *variants: int) -> None:
        self._state = seed
        for variant in variants:
            self._state = self._next() ^ variant

    def _next(self) -> int:
        bits = self._state = (self._state + _STEP) & _MASK
        for shift, factor in _ROUNDS:
            bits = (bits ^ bits >> shift) * factor & _MASK
        return bits

    def randint(self, least: int, most: int) -> int:
        return least + self._next() % (most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.randint(1, 100) <= percent

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.randint(0, len(items) - 1)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.randint(0, len(left) - 1)) for _ in items]

"""Stops a loop that does not end. `compiler.py` puts a call to these in each of a maker's loops."""

from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from time import perf_counter
from typing import TypeVar

LONGEST_LOOP = 2.0  # seconds
TURNS_BETWEEN_CHECKS = 64  # so that a short loop survives a computer that sleeps in the middle

Item = TypeVar("Item")


class EndlessLoopError(Exception):
    pass


def timed_items(items: Iterable[Item]) -> Iterator[Item]:
    """For a `for` loop or a comprehension."""
    deadline = perf_counter() + LONGEST_LOOP
    for turn, item in enumerate(items, 1):
        if not turn % TURNS_BETWEEN_CHECKS and perf_counter() > deadline:
            raise EndlessLoopError(
                f"this loop ran for {LONGEST_LOOP:g} seconds, so it was stopped. "
                "A rule must return in each tick, and is called again in the next."
            )
        yield item


def timed_turns() -> Callable[[], bool]:
    """For a `while` loop, which calls the result before each turn."""
    return timed_items(repeat(True)).__next__


TIMED_ITEMS, TIMED_TURNS = "__timed_items__", "__timed_turns__"
BUILTINS = {TIMED_ITEMS: timed_items, TIMED_TURNS: timed_turns}

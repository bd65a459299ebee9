"""One line that shows long work going on, if standard error is a terminal."""

import shutil
import sys
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.tools.messages import printable

REDRAW_SECONDS = 0.2

Step = TypeVar("Step")
Result = TypeVar("Result")


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function that replaces the line. Work that is soon over shows nothing."""
    shown = ""
    due = time.monotonic() + REDRAW_SECONDS

    def draw(text: str) -> None:
        # Spaces and not escape codes, which an old Windows console would print.
        nonlocal shown
        print(f"\r{' ' * len(shown)}\r{text}", end="", file=sys.stderr, flush=True)
        shown = text

    def show(text: str) -> None:
        nonlocal due
        if time.monotonic() >= due and sys.stderr.isatty():
            due = time.monotonic() + REDRAW_SECONDS
            draw(printable(text)[: shutil.get_terminal_size().columns - 1])

    try:
        yield show
    finally:
        if shown:
            draw("")


def watch(job: Generator[Step, None, Result], describe: Callable[[Step], str]) -> Result:
    """Run a sliced job to its end, showing its steps."""
    with progress() as show:
        try:
            while True:
                show(describe(next(job)))
        except StopIteration as stop:
            result: Result = stop.value
            return result

"""Runs the game's coroutine inside the browser's animation frame.

Pyodide's own event loop would resume it after the browser has painted, which shows each key press
a frame late. The game only ever waits for the next frame, so it needs no event loop.
"""

import asyncio
import gc
import runpy
from collections.abc import Callable, Coroutine, Generator
from types import coroutine

Frame = tuple[float, str]  # the time in seconds, and the page's events as JSON


@coroutine
def next_frame() -> Generator[None, Frame, Frame]:
    return (yield)


def start(main: str = "main") -> Callable[[float, str], None]:
    """Run the main module up to its first wait. Gives what the page calls for each frame."""
    started: list[Coroutine[None, Frame | None, None]] = []
    asyncio.run = started.append  # type: ignore[assignment]  # a page must not block
    runpy.run_module(main, run_name="__main__")
    [game] = started
    game.send(None)
    gc.freeze()  # the modules live for ever, so collections need not visit them
    gc.enable()
    return lambda now, events: game.send((now, events))

"""An asyncio loop that runs inside the browser's animation frame.

Pyodide's own loop resumes a task after the browser has painted, which shows each key press
a frame late.
"""

import asyncio
import gc
import runpy
from collections.abc import Awaitable, Callable
from contextvars import Context

from pyodide.webloop import WebLoop

Frame = tuple[float, str]  # the time in seconds, and the page's events as JSON


class FrameLoop(WebLoop):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._ready: list[asyncio.Handle] = []
        self._frame: asyncio.Future[Frame] = asyncio.Future(loop=self)

    def call_soon(
        self, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        self._ready.append(handle)
        return handle

    def run_until_complete(self, main: Awaitable[None]) -> None:
        """What `asyncio.run` calls. A page must not block, so this only starts the task."""
        self._main = asyncio.ensure_future(main, loop=self)
        self._run_ready()

    def next_frame(self) -> asyncio.Future[Frame]:
        return self._frame

    def step(self, now: float, events: str) -> None:
        frame, self._frame = self._frame, asyncio.Future(loop=self)
        frame.set_result((now, events))
        self._run_ready()

    def _run_ready(self) -> None:
        ready, self._ready = self._ready, []
        for handle in ready:
            if not handle.cancelled():
                handle._run()
        if self._main.done():
            self._main.result()  # raises what stopped the game, for the page to show


def start(main: str = "main") -> Callable[[float, str], None]:
    """Run the main module up to its first wait. Gives what the page calls for each frame."""
    loop = FrameLoop()
    runpy.run_module(main, run_name="__main__")
    gc.freeze()  # the modules live for ever, so collections need not visit them
    gc.enable()
    return loop.step

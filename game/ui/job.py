"""Long work, done a slice at a time so that frames keep coming."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar

from game.levels.jobs import Idle

T = TypeVar("T")

BACKGROUND = 0.001  # seconds a frame, beside play
FOREGROUND = 0.012  # while the player watches it work
AWAITED = 0.025  # while the player can do nothing but wait for it


class Jobs:
    """Starts the game's jobs, and notes when any of them works."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock  # in seconds
        self.have_worked = False  # since the app last cleared this; if so, frames must keep coming

    def start(self, steps: Generator[object, None, T]) -> "Job[T]":
        """Nothing runs until the job is given time with `work`."""
        return Job(self, steps)


class Job(Generic[T]):
    result: T  # once it is done

    def __init__(self, jobs: Jobs, steps: Generator[object, None, T]) -> None:
        self._jobs, self._steps = jobs, steps
        self.done = False
        self.progress: object = None  # what it last yielded

    def work(self, seconds: float) -> bool:
        """Take at least one step, and more until the time is used. True once it is done."""
        clock = self._jobs.clock
        self._jobs.have_worked |= not self.done
        deadline = clock() + seconds
        while not self.done:
            try:
                self.progress = next(self._steps)
            except StopIteration as end:
                self.done, self.result = True, end.value
            if isinstance(self.progress, Idle) or clock() >= deadline:
                break
        return self.done


def until(ready: Callable[[], bool]) -> Generator[object, None, None]:
    while not ready():
        yield Idle()

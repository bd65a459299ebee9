"""Long work as a generator that pauses after each slice, so that frames can run in between."""

from collections.abc import Generator
from typing import TypeVar

Report = TypeVar("Report")
Result = TypeVar("Result")
Steps = Generator[None, None, Result]  # a job that reports nothing at its pauses


class Idle(float):
    """What a job yields when it can do no more until the next frame: the share that is done."""


def finish(job: Generator[object, None, Result]) -> Result:
    """Run a sliced job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def quietly(job: Generator[object, None, Result]) -> Generator[None, None, Result]:
    """The same job, pausing at the same places, with nothing to say."""
    return reporting(job, None)


def reporting(
    job: Generator[object, None, Result], report: Report
) -> Generator[Report, None, Result]:
    """The same job, saying the same thing at each pause."""
    try:
        while True:
            next(job)
            yield report
    except StopIteration as stop:
        result: Result = stop.value
        return result

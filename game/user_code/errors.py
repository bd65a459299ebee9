"""Tells of an error by the maker's own file and line, instead of by a traceback through ours."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType, FunctionType

from game.strings import InputError

PACKAGE_PREFIX = "_user_code_"  # starts the name of each of a maker's modules


class CodeError(InputError):
    """A mistake in a maker's Python. Python words it, so it has no translation."""

    def told_by(self, say: Callable[..., str]) -> str:
        return self.key


def describe(error: BaseException) -> str:
    """The file, line and message. It is empty if none of a maker's code led to the error."""
    if isinstance(error, CodeError):
        return str(error)
    places, step = [], error.__traceback__
    while step:
        places += _places_in(step.tb_frame, step.tb_lineno)
        step = step.tb_next
    if not places:
        return ""
    kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
    return at_line(*places[-1], f"{kind}{error}".removesuffix(": "))


def at_line(file: str, line: int, message: str) -> str:
    return f"{file}, line {line}: {message}"


@contextmanager
def naming_lines() -> Iterator[None]:
    """Turns whatever a maker's code raises into a `CodeError`."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if message := describe(error):
            raise CodeError(message) from error
        raise


def is_makers(module_name: object) -> bool:
    return str(module_name).startswith(PACKAGE_PREFIX)


def _places_in(frame: FrameType, line: int) -> list[tuple[str, int]]:
    if is_makers(frame.f_globals.get("__name__")):
        return [(frame.f_code.co_filename, line)]
    # What a behaviour did is checked after it returns, by a wrapper that holds it in its closure.
    held = (frame.f_locals.get(name) for name in frame.f_code.co_freevars)
    return [
        (function.__code__.co_filename, function.__code__.co_firstlineno)
        for function in held
        if isinstance(function, FunctionType) and is_makers(function.__module__)
    ]

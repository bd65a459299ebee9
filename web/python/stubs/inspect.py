"""What asyncio and Pyodide's loop ask of `inspect`. The whole needs `ast`, `dis` and `tokenize`."""

from collections.abc import Awaitable
from types import FunctionType, GeneratorType

_COROUTINE, _ITERABLE_COROUTINE = 0x80, 0x100  # flags of a code object


def isfunction(it):
    return isinstance(it, FunctionType)


def isgenerator(it):
    return isinstance(it, GeneratorType)


def iscoroutinefunction(it):
    return hasattr(it, "__code__") and bool(it.__code__.co_flags & _COROUTINE)


def isawaitable(it):
    is_old_style = isgenerator(it) and bool(it.gi_code.co_flags & _ITERABLE_COROUTINE)
    return is_old_style or isinstance(it, Awaitable)


def unwrap(function):
    return unwrap(function.__wrapped__) if hasattr(function, "__wrapped__") else function


def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import _whole_inspect

    return getattr(_whole_inspect, name)

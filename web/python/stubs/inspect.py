"""What Pyodide asks of `inspect`. The whole needs `ast`, `dis` and `tokenize`."""

_COROUTINE = 0x80  # a flag of a code object


def iscoroutinefunction(it):
    return hasattr(it, "__code__") and bool(it.__code__.co_flags & _COROUTINE)


def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import _whole_inspect

    return getattr(_whole_inspect, name)

"""Pyodide imports this as it starts. Until the whole arrives, Python prints errors without it."""


def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import _whole_traceback

    return getattr(_whole_traceback, name)

"""The whole installs a hook for errors, for which it needs all of `traceback`."""

from . import _base, _importhook


def set_excepthook():
    pass

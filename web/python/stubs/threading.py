"""What asyncio asks of `threading`. A page has one thread."""

from _thread import RLock
from _thread import _local as local
from _thread import allocate_lock as Lock


def main_thread():
    return None


current_thread = main_thread


def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import _whole_threading

    return getattr(_whole_threading, name)

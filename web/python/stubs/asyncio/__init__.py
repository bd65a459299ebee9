"""What Pyodide looks up here as it starts. game/hosts/frame_loop.py supplies `run`."""


class CancelledError(BaseException):
    pass


class InvalidStateError(Exception):
    pass


def get_event_loop():
    raise RuntimeError("This page has no event loop. The game can wait only for the next frame.")

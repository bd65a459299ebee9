"""asyncio's tasks, futures and handles, without its sockets, subprocesses and selector loops."""

from .coroutines import *
from .events import *
from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
from .exceptions import *
from .futures import *
from .tasks import *


def run(main, **_):
    """Pyodide replaces this as it starts."""
    raise RuntimeError("Only the page's own event loop can run here")

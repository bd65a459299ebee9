"""Ways to run the `ledgeling` command."""

import io
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from game.tools.cli import main

COMMAND = [sys.executable, "-m", "game.tools.cli"]

HOP = "title = 'Hop 巢'\nmap = '''\n........\n.P.....F\n###..###\n'''\n"
WALLED = "map = '''\n#######\n#P.#.F#\n#######\n'''\n"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def ledgeling(*arguments, piped=""):
    """In this process, which is quicker."""
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO(piped.encode()))
    with redirect_stdout(out), redirect_stderr(err), mock.patch("sys.stdin", stdin):
        status = main([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


def output(*arguments, piped=""):
    result = ledgeling(*arguments, piped=piped)
    assert result.status == 0, result.err
    return result.out


def refusal(*arguments, piped=""):
    """The one line that bad input gets."""
    status, out, err = ledgeling(*arguments, piped=piped)
    assert (status, out, err.count("\n")) == (2, "", 1), err
    return err


@contextmanager
def file_size_limit(size):
    """Writes past this many bytes fail, as on a full disk."""
    import resource  # which Windows lacks

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)

"""The `ledgeling` command: results on standard output, all else on standard error."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.strings import InputError
from game.tools.commands import BAD_INPUT, CLOSED_PIPE, DONE, FAILED, INTERRUPTED
from game.tools.commands.options import parse_options
from game.tools.messages import ProgramError, UnprovenError, print_message
from game.user_code.errors import naming_lines

_CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows would pick its own code page for a pipe
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except InputError as error:
        message = f"ledgeling: {error}"
        for line in message.splitlines() if isinstance(error, ProgramError) else [message]:
            print_message(line)
        return FAILED if isinstance(error, UnprovenError) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename is None:
            # Standard output may be what failed, and Python flushes it again on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if error.errno in _CLOSED_PIPE_ERRORS:
                return CLOSED_PIPE
        about = f"{error.filename}: " if error.filename else ""
        print_message(f"ledgeling: {about}{error.strerror or error}.")
        return BAD_INPUT
    return status


def _run(arguments: Sequence[str]) -> int:
    try:
        options = parse_options(arguments)
    except SystemExit:  # after --help or --version
        return DONE
    # Only the chosen command is loaded, so that the light ones start quickly.
    with naming_lines():
        status: int = import_module(f"game.tools.commands.{options.command}").run(options)
    return status


if __name__ == "__main__":
    sys.exit(main())

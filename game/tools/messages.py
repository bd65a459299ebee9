"""What the command line says beside its results. It speaks English, on standard error."""

import sys
from collections.abc import Callable

from game.strings import InputError


class CommandError(InputError):
    """Bad input that only the command line meets, so its words need no translation."""

    def told_by(self, say: Callable[..., str]) -> str:
        return self.key


class UnprovenError(CommandError):
    """A level has no clear, and the solver found none."""


class ProgramError(InputError):
    """Another program failed. Its output follows the first line, and keeps its line breaks."""


def printable(text: str) -> str:
    """Names come from other people's files, and must not steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def print_message(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)

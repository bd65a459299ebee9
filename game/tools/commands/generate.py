"""`ledgeling generate`."""

from argparse import Namespace

from game.levels.file import format_level
from game.levels.generator import generating
from game.tools.commands import DONE
from game.tools.commands.progress import watch

SETTINGS = ("width", "difficulty", "theme", "rules")


def run(options: Namespace) -> int:
    chosen = {name: value for name in SETTINGS if (value := getattr(options, name)) is not None}
    proven = watch(generating(options.seed, **chosen), lambda _: "Generating and proving")
    print(format_level(proven.level), end="")
    return DONE

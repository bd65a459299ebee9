"""`ledgeling generate`."""

from argparse import Namespace

from game.levels.generator import generating
from game.tools.commands import DONE
from game.tools.commands.output import choose_format, write_level
from game.tools.commands.progress import watch

SETTINGS = ("width", "difficulty", "theme", "rules")


def run(options: Namespace) -> int:
    file_format = choose_format(options.out)
    chosen = {name: value for name in SETTINGS if (value := getattr(options, name)) is not None}
    proven = watch(generating(options.seed, **chosen), lambda _: "Generating and proving")
    write_level(proven.level, file_format, options.out, options.force)
    return DONE

"""`ledgeling generate`."""

from argparse import Namespace
from typing import Any

from game.levels.generator import generating
from game.sim.level import Level
from game.tools.commands import DONE
from game.tools.commands.output import choose_format, write_level
from game.tools.commands.progress import watch

SETTINGS = ("width", "difficulty", "theme", "rules")


def run(options: Namespace) -> int:
    file_format = choose_format(options.out)
    level = generate_level(options.seed, **{name: getattr(options, name) for name in SETTINGS})
    write_level(level, file_format, options.out, options.force)
    return DONE


def generate_level(seed: int, **settings: Any) -> Level:
    """A setting that is None has the generator's default."""
    chosen = {name: value for name, value in settings.items() if value is not None}
    return watch(generating(seed, **chosen), lambda _: "Generating and proving").level

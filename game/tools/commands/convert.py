"""`ledgeling convert`."""

from argparse import Namespace
from pathlib import Path

from game.tools.commands import DONE
from game.tools.commands.game_file import registry_of
from game.tools.commands.output import choose_format, write_level
from game.tools.commands.sources import is_file, load
from game.tools.messages import CommandError


def run(options: Namespace) -> int:
    out: Path | None = options.out
    file_format = choose_format(out, options.to)
    level = load(options.level, registry_of(options.game)).level
    if out:
        check_not_same_file(options.level, out)
    write_level(level, file_format, out, options.force)
    return DONE


def check_not_same_file(source: str, out: Path) -> None:
    if out.exists() and is_file(source) and out.samefile(source):
        raise CommandError(f"Writing {out} would replace the file being read. Pick another name.")

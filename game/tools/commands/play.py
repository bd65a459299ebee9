"""`ledgeling play`. A file is watched, and anything else goes in the page's address."""

from argparse import Namespace
from pathlib import Path

from game.levels.file import format_level
from game.levels.link import fragment_of
from game.tools.commands import DONE
from game.tools.commands.sources import identify, is_file, read_file, resolve


def run(options: Namespace) -> int:
    fragment, watched = "", None
    if options.level is not None:
        found = identify(options.level)
        is_a_level = found.level and not found.run
        # A pipe can be read only once.
        if is_a_level and is_file(options.level) and Path(options.level).is_file():
            watched = Path(options.level)
        else:
            fragment = fragment_of(found)

    from game.tools import server  # slow to import, so after the checks

    server.play(fragment, watched, _as_level_file, options.host, options.port, not options.no_open)
    return DONE


def _as_level_file(path: Path) -> str:
    return format_level(resolve(path.name, read_file(path)).level)

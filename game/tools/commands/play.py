"""`ledgeling play`. A file or a pack's folder is watched, and all else goes in the address."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from game.levels.files.level_file import format_level
from game.levels.jobs import finish
from game.levels.links.link import fragment_of
from game.levels.links.pack_link import encoding
from game.levels.packs.pack import Pack
from game.tools.commands import DONE
from game.tools.commands.pack_folder import PackFolder, find_folder, find_pack
from game.tools.commands.sources import is_file, read_file, resolve


def run(options: Namespace) -> int:
    fragment, watched, read, parts = "", None, _as_level_file, None
    if options.level is not None:
        if folder := find_folder(options.level):
            folder.pack()  # to stop at a mistake, and to show the solver's progress
            watched, read, parts = folder.path, partial(_as_pack_file, folder), folder.files_used
        elif isinstance(found := find_pack(options.level), Pack):
            fragment = finish(encoding(found))
        # A pipe can be read only once.
        elif (
            found.level
            and not found.race
            and is_file(options.level)
            and Path(options.level).is_file()
        ):
            watched = Path(options.level)
        else:
            fragment = fragment_of(found)

    from game.tools import server  # slow to import, so after the checks

    server.play(fragment, watched, read, options.host, options.port, not options.no_open, parts)
    return DONE


def _as_pack_file(folder: PackFolder, _path: Path) -> str:
    return finish(encoding(folder.pack(quiet=True)))


def _as_level_file(path: Path) -> str:
    return format_level(resolve(path.name, read_file(path)).level)

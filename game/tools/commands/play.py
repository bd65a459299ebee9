"""`ledgeling play`. A game, file or pack's folder is watched. All else goes in the address."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from game.levels.files.level_file import format_level
from game.levels.jobs import finish
from game.levels.links.link import fragment_of
from game.levels.links.pack_link import encoding
from game.levels.packs.folder import FILE_NAME
from game.levels.packs.pack import Pack
from game.levels.reference import LevelRef
from game.tools.commands import DONE
from game.tools.commands.game_file import GameFile, game_for
from game.tools.commands.pack_folder import PackFolder, find_folder, find_pack
from game.tools.commands.sources import is_file, read_file, resolve


def run(options: Namespace) -> int:
    if game := game_for(options.level or "", options.game):
        return _play_game(game, options)
    fragment, watched, read, parts = "", None, _as_level_file, None
    if options.level is not None:
        if folder := find_folder(options.level):
            folder.pack()  # to stop at a mistake, and to show the solver's progress
            watched, read, parts = folder.path, partial(_as_pack_file, folder), folder.files_used
        elif isinstance(found := find_pack(options.level), Pack):
            fragment = finish(encoding(found))
        elif _can_be_watched(options.level, found):
            watched = Path(options.level)
        else:
            fragment = fragment_of(found)

    from game.tools import server  # slow to import, so after the checks

    server.play(fragment, watched, read, options.host, options.port, not options.no_open, parts)
    return DONE


def _play_game(game: GameFile, options: Namespace) -> int:
    from game.tools import server
    from game.tools.bundle.browser_limits import check_for_browser
    from game.tools.live.project import Project
    from game.tools.live.site import live_application

    check_for_browser(game.sources(), game.shown_folder)
    registry, fragment = game.load(), ""
    project = Project(str(game.path), str(game.folder) * (game.folder / FILE_NAME).exists())
    if options.level is not None:
        if folder := find_folder(options.level, registry):
            project = project._replace(pack=str(folder.path))
        elif isinstance(found := find_pack(options.level, registry), Pack):
            fragment = finish(encoding(found, registry))
        elif _can_be_watched(options.level, found):
            project = project._replace(level=options.level)
        else:
            fragment = fragment_of(found)
    make = partial(live_application, project, registry, options.host)
    server.serve(make, fragment and f"#{fragment}", options.host, options.port, not options.no_open)
    return DONE


def _can_be_watched(argument: str, found: LevelRef) -> bool:
    """A pipe can be read only once."""
    return bool(found.level and not found.race and is_file(argument) and Path(argument).is_file())


def _as_pack_file(folder: PackFolder, _path: Path) -> str:
    return finish(encoding(folder.pack(quiet=True)))


def _as_level_file(path: Path) -> str:
    return format_level(resolve(path.name, read_file(path)).level)

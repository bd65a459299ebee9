"""`ledgeling desktop`."""

import asyncio
import os
from argparse import Namespace

from game.hosts.host import Address, Event, OpenedFile, Site
from game.levels.files.level_file import format_level
from game.levels.jobs import finish
from game.levels.links.link import fragment_of
from game.levels.links.pack_link import encoding
from game.levels.packs.folder import FILE_NAME
from game.levels.packs.pack import Pack
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.tools.commands import DONE
from game.tools.commands.game_file import find_game, game_for
from game.tools.commands.pack_folder import PackFolder, find_folder, find_pack
from game.tools.commands.proof import NO_RUN_YET, Proof
from game.tools.commands.sources import Loaded
from game.tools.messages import CommandError, print_message


def run(options: Namespace) -> int:
    argument = options.level
    game = game_for(argument or "", options.game)
    registry, own_pack = game.load() if game else BUILT_IN, None
    if game and find_game(argument or ""):
        find_folder(argument, registry)  # which says so if it has no pack.toml
        argument = None
    if game and (game.folder / FILE_NAME).exists():
        own_pack = _UnfinishedFolder(game.folder, registry).pack()
    open_window([] if argument is None else [_opening(argument, registry)], registry, own_pack)
    return DONE


def open_window(events: list[Event], registry: Registry, own_pack: Pack | None = None) -> None:
    """Runs the game until its window is closed. `events` are the first that it gets.

    With `own_pack` it is that pack's game, with a title and saves of its own.
    """
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    from game import app
    from game.export.own_game import pack_document
    from game.hosts.desktop import FileStorage
    from game.hosts.pygame_host import PygameHost
    from game.user_game import session

    is_ours = registry is BUILT_IN
    try:
        # An export would lack a maker's code, which only `build` adds.
        host = PygameHost(events, _open_site if is_ours else None)
    except RuntimeError as error:  # which pygame's own error is
        raise CommandError(f"Cannot open a window: {error}") from None
    if own_pack:
        host.own_pack, host.storage = pack_document(own_pack), FileStorage(own_pack.lasting_id)
        pygame.display.set_caption(own_pack.title)
    asyncio.run(app.run(host, registry) if is_ours else session.run(host, registry, print_message))


def as_file(level: Level) -> Event:
    return OpenedFile("level.toml", format_level(level).encode())


class _UnfinishedFolder(PackFolder):
    """A maker can play a level that is not winnable yet."""

    def _prove(self, loaded: Loaded, quiet: bool) -> Proof:
        run, verdict = super()._prove(loaded, quiet)
        if not run:
            print_message(f"{loaded.name}: {verdict}")
        return Proof(run or NO_RUN_YET, verdict)


def _open_site() -> Site:
    from game.tools import bundle  # slow to import, and only an export needs it
    from game.tools.bundle.pack_site import SiteToBuild

    return SiteToBuild(bundle.cached_build)


def _opening(argument: str, registry: Registry) -> Event:
    found = find_pack(argument, registry)
    if isinstance(found, Pack):
        return Address(finish(encoding(found, registry)))
    if found.level and not found.race:
        return as_file(found.level)
    return Address(fragment_of(found))

"""`ledgeling desktop`."""

import asyncio
import os
from argparse import Namespace

from game.hosts.host import Address, Event, OpenedFile, Site
from game.levels.files.level_file import format_level
from game.levels.jobs import finish
from game.levels.links.link import fragment_of
from game.levels.links.pack_link import encoding
from game.levels.packs.pack import Pack
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.tools.commands import DONE
from game.tools.commands.pack_folder import find_pack
from game.tools.messages import CommandError


def run(options: Namespace) -> int:
    open_window([] if options.level is None else [_opening(options.level)], BUILT_IN)
    return DONE


def open_window(events: list[Event], registry: Registry) -> None:
    """Runs the game until its window is closed. `events` are the first that it gets."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game import app
    from game.hosts.pygame_host import PygameHost

    try:
        host = PygameHost(events, _open_site)
    except RuntimeError as error:  # which pygame's own error is
        raise CommandError(f"Cannot open a window: {error}") from None
    asyncio.run(app.run(host, registry))


def as_file(level: Level) -> Event:
    return OpenedFile("level.toml", format_level(level).encode())


def _open_site() -> Site:
    from game.tools import bundle  # slow to import, and only an export needs it
    from game.tools.bundle.pack_site import SiteToBuild

    return SiteToBuild(bundle.cached_build)


def _opening(argument: str) -> Event:
    found = find_pack(argument)
    if isinstance(found, Pack):
        return Address(finish(encoding(found)))
    if found.level and not found.race:
        return as_file(found.level)
    return Address(fragment_of(found))

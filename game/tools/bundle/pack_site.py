"""The export's way to the site's files, for the commands and the desktop game."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from game.export.own_game import exporting
from game.export.site import LIST_PATTERN
from game.hosts.host import SITE_LIST, Site, SiteError
from game.levels.jobs import finish
from game.levels.packs.pack import Pack
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.strings import InputError
from game.tools.bundle.contents import Files


class FolderSite:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str) -> bytes:
        try:
            if name == SITE_LIST:
                return max(self._folder.glob(LIST_PATTERN)).read_bytes()
            return (self._folder / name).read_bytes()
        except (OSError, ValueError) as error:
            raise SiteError(error) from error


class SiteToBuild:
    """Builds on a thread, so that the window goes on, and can be closed meanwhile."""

    def __init__(self, build: Callable[[], Path]) -> None:
        self._folder = Future[Path]()
        Thread(target=self._build, args=[build], daemon=True).start()

    def read(self, name: str) -> bytes | None:
        return FolderSite(self._folder.result()).read(name) if self._folder.done() else None

    def _build(self, build: Callable[[], Path]) -> None:
        try:
            self._folder.set_result(build())
        except (InputError, OSError) as error:
            self._folder.set_exception(SiteError(error))


def site(pack: Pack, ours: Site, share_url: str, registry: Registry = BUILT_IN) -> Files:
    """`ours` is Ledgeling's own site, with any code that the pack needs."""
    from game.tools.snapshot import pixels_of  # pygame is slow to import

    pack = pack._replace(address=share_url)
    return finish(exporting(pack, ours, pixels_of, registry)).files

"""The packs that the player has opened, each in a document of its own."""

from game.levels.migrations import Migrations
from game.levels.packs.document import format_pack, parse_pack
from game.levels.packs.identity import title_id
from game.levels.packs.limits import MAX_LEVELS
from game.levels.packs.look_checks import check_look
from game.levels.packs.pack import Pack, PackLevel
from game.sim.level import THEMES
from game.store.documents import Document, Store
from game.store.results import Results
from game.strings import InputError

PREFIX = "pack-"
# Version 2 may have an ID, an edition and a look, which release 0.2.0 would take for damage.
MIGRATIONS: Migrations = (dict,)


class Packs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def opened(self) -> list[Pack]:
        """By title, and the newest edition first."""
        found = filter(None, map(self._read, self._store.keys(PREFIX)))
        return sorted(found, key=lambda pack: (pack.title.casefold(), -pack.edition))

    def find(self, name: str) -> Pack | None:
        return self._read(PREFIX + name)

    def is_saved(self, pack: Pack) -> bool:
        return self._store.is_saved(PREFIX + pack.name)

    def newer(self, pack: Pack) -> Pack | None:
        """The newest stored edition of a pack, if it is later than this one."""
        return _newest_after(pack, self.opened())

    def keep(self, pack: Pack, in_progress: bool = False) -> list[Pack]:
        """Gives the editions that it replaced: only earlier ones, and once it is safely stored.

        An edition `in_progress` is still being made, so it also replaces those of its own number.
        """
        if self.find(pack.name):
            return []
        others = [it for it in self.opened() if are_editions(pack, it)]
        for other in others:
            Results(self._store).carry_over(other, pack)
        if not self._write(pack):
            return []
        first_kept = pack.edition + in_progress
        replaced = [it for it in others if it.edition < first_kept]
        for other in replaced:
            self.remove(other)
        return replaced

    def merge(self, packs: list[Pack]) -> bool:
        """Restore a backup's packs, except those that have a later edition here."""
        here = self.opened()
        return self.restore([pack for pack in packs if not _newest_after(pack, here)])

    def restore(self, packs: list[Pack]) -> bool:
        """Nothing is replaced. False if storage refused any."""
        saved = [self._write(pack) for pack in packs]
        return all(saved)

    def remove(self, pack: Pack) -> None:
        """Its results stay, for when it is opened again."""
        self._store.remove(PREFIX + pack.name, parse_kept, MIGRATIONS)

    def _read(self, key: str) -> Pack | None:
        return self._store.read(key, parse_kept, MIGRATIONS)

    def _write(self, pack: Pack) -> bool:
        return self._store.write(PREFIX + pack.name, format_kept(pack), parse_kept, MIGRATIONS)


def _newest_after(pack: Pack, others: list[Pack]) -> Pack | None:
    later = (it for it in others if it.edition > pack.edition and are_editions(pack, it))
    return max(later, key=lambda it: it.edition, default=None)


def are_editions(pack: Pack, other: Pack) -> bool:
    """Many packs will be called "My game", so those that go by a title must also share a level."""
    title_ids = {title_id(it.title, it.author) for it in (pack, other)}
    same_id = pack.lasting_id == other.lasting_id
    if same_id and pack.lasting_id not in title_ids:
        return True
    same_title = len(title_ids) == 1 and not (pack.id and other.id)
    shared = {it.digest for it in pack.levels} & {it.digest for it in other.levels}
    return (same_id or same_title) and bool(shared)


def format_kept(pack: Pack) -> Document:
    return {"name": pack.name, "pack": format_pack(pack)}


def parse_kept(document: Document) -> Pack:
    pack = parse_pack(document["name"], document["pack"])
    for world in pack.worlds:
        if world.theme not in THEMES or not world.path or not isinstance(world.title, str):
            raise ValueError(world)
    for level in pack.levels:
        if _types(level) != _types(PackLevel("", "", "", 0)) or not level.file:
            raise TypeError(level)
        if not 0 <= level.opens_at <= MAX_LEVELS:
            raise ValueError(level)
    if not 0 < len(pack.levels) <= MAX_LEVELS or _types(pack) != _types(Pack("", ())):
        raise TypeError(pack)
    try:
        check_look(pack.look)
    except InputError as error:
        raise ValueError(pack.name) from error
    return pack


def _types(record: Pack | PackLevel) -> list[type]:
    return list(map(type, record))

"""The packs that the player has opened, each in a document of its own."""

from game.levels.campaign import Pack, PackLevel, format_pack, parse_pack, shipped_packs
from game.levels.pack_limits import MAX_LEVELS
from game.sim.level import THEMES
from game.store.documents import Document, Store

PREFIX = "pack-"


class Packs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def opened(self) -> list[Pack]:
        found = (self._store.read(key, parse_kept) for key in self._store.keys(PREFIX))
        return sorted(filter(None, found), key=lambda pack: pack.title.casefold())

    def find(self, name: str) -> Pack | None:
        return shipped_packs().get(name) or self._store.read(PREFIX + name, parse_kept)

    def keep(self, pack: Pack) -> None:
        """It takes the place of an earlier edition, once it is safely stored."""
        if pack.name in shipped_packs():
            return
        if self._store.write(PREFIX + pack.name, format_kept(pack), parse_kept):
            for other in self.opened():
                if other.name != pack.name and _are_editions(pack, other):
                    self.remove(other)

    def restore(self, packs: list[Pack]) -> bool:
        """From a backup, those of which no edition is here. False if storage refused any."""
        here = self.opened()
        new = (pack for pack in packs if not any(_are_editions(pack, it) for it in here))
        saved = [self._store.write(PREFIX + it.name, format_kept(it), parse_kept) for it in new]
        return all(saved)

    def remove(self, pack: Pack) -> None:
        """Its results stay, since they belong to its levels."""
        self._store.remove(PREFIX + pack.name, parse_kept)


def _are_editions(pack: Pack, other: Pack) -> bool:
    """A title alone is not enough: many packs will be called "My levels"."""
    shared = {it.digest for it in pack.levels} & {it.digest for it in other.levels}
    return bool(shared) and (pack.title, pack.author) == (other.title, other.author)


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
    return pack


def _types(record: Pack | PackLevel) -> list[type]:
    return list(map(type, record))

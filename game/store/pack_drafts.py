"""The packs that a maker is putting together: their words, and which drafts are in them."""

import os
import re
from typing import NamedTuple

from game.levels.pack_limits import MAX_LEVELS, TEXT_LIMITS, clean_text
from game.store.documents import Document, Store
from game.strings import InputError

PREFIX = "making-"
KEY_BYTES = 6


class PackDraft(NamedTuple):
    key: str  # it outlasts every edit, so it also names the saves of the exported game
    title: str
    author: str = ""
    opening: str = ""
    closing: str = ""
    drafts: tuple[str, ...] = ()  # their keys, in order; one may have been deleted since


class PackDrafts:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[PackDraft]:
        found = filter(None, map(self.get, self._store.keys(PREFIX)))
        return sorted(found, key=lambda pack: pack.title.casefold())

    def get(self, key: str) -> PackDraft | None:
        return self._store.read(key, parse_pack_draft)

    def create(self, title: str, author: str) -> PackDraft:
        pack = PackDraft(_new_key(), title, author)
        self.save(pack)
        return pack

    def save(self, pack: PackDraft) -> bool:
        return self._store.write(pack.key, pack._asdict(), parse_pack_draft)

    def delete(self, key: str) -> None:
        """Its drafts stay."""
        self._store.remove(key, parse_pack_draft)

    def restore(self, packs: list[PackDraft]) -> bool:
        """Nothing is replaced: another version of one that is here becomes a pack of its own."""
        here, saved = {pack._replace(key="") for pack in self.all()}, True
        for pack in packs:
            if (content := pack._replace(key="")) not in here:
                here.add(content)
                saved &= self.save(pack._replace(key=_new_key()) if self.get(pack.key) else pack)
        return saved


def parse_pack_draft(document: Document) -> PackDraft:
    key, drafts = document["key"], tuple(dict.fromkeys(document["drafts"]))
    is_key = re.fullmatch(f"{PREFIX}[0-9a-f]{{{2 * KEY_BYTES}}}", key)
    if not is_key or len(drafts) > MAX_LEVELS or not all(it.startswith("draft-") for it in drafts):
        raise ValueError(key)
    try:
        title, author, opening, closing = (clean_text(it, document[it]) for it in TEXT_LIMITS)
    except InputError as error:
        raise ValueError(key) from error
    return PackDraft(key, title, author, opening, closing, drafts)


def _new_key() -> str:
    return PREFIX + os.urandom(KEY_BYTES).hex()

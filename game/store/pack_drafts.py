"""The packs that a maker is putting together: their words, their look and their drafts."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from game.levels.migrations import Migrations
from game.levels.packs.identity import check_id, short_hash
from game.levels.packs.limits import (
    MAX_EDITION,
    MAX_LEVELS,
    TEXT_LIMITS,
    check_address,
    check_edition,
    clean_text,
)
from game.levels.packs.look_checks import check_look
from game.levels.packs.look_document import format_look, parse_look
from game.look.cells import CELLS
from game.look.look import NO_LOOK, Look, Picture
from game.store.documents import Document, Store
from game.store.packs import Packs
from game.store.titles import numbered_title
from game.strings import InputError

PREFIX = "making-"
KEY_BYTES = 6
MAX_EARLIER = len(CELLS)  # so that a whole sheet can be replaced


class PackDraft(NamedTuple):
    key: str
    id: str  # a copy that is restored from a backup has another key, but the same ID
    title: str
    author: str = ""
    opening: str = ""
    closing: str = ""
    drafts: tuple[str, ...] = ()  # their keys, in order; one may have been deleted since
    address: str = ""
    edition: int = 0  # the last that was shared
    fingerprint: str = ""  # of that edition's content
    look: Look = NO_LOOK
    earlier: tuple[Picture, ...] = ()  # replaced or removed, latest first; never shared

    def with_look(self, look: Look) -> "PackDraft":
        """The pictures that it displaces are kept."""
        known = dict.fromkeys((*self.look.pictures, *self.earlier))
        earlier = tuple(it for it in known if it not in look.pictures)
        return self._replace(look=look, earlier=earlier[:MAX_EARLIER])


def pack_draft_to_version_2(document: Document) -> Document:
    """The ID is the one under which release 0.2.0's exports kept their players' saves."""
    added = {"id": short_hash(document["key"]), "address": "", "edition": 0, "fingerprint": ""}
    return document | added


MIGRATIONS: Migrations = (pack_draft_to_version_2,)


class PackDrafts:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[PackDraft]:
        found = filter(None, map(self.get, self._store.keys(PREFIX)))
        return sorted(found, key=lambda pack: pack.title.casefold())

    def get(self, key: str) -> PackDraft | None:
        return self._store.read(key, parse_pack_draft, MIGRATIONS)

    def is_saved(self, pack: PackDraft) -> bool:
        return self._store.is_saved(pack.key)

    def holding(self, draft_key: str) -> list[PackDraft]:
        return [pack for pack in self.all() if draft_key in pack.drafts]

    def home_of(self, draft_key: str) -> PackDraft | None:
        """The pack that a draft is edited as part of. Of several, the first that has a look."""
        return min(self.holding(draft_key), key=lambda it: it.look == NO_LOOK, default=None)

    def add_draft(self, key: str, draft_key: str) -> bool:
        """At the end of a pack. False if that is full, or gone."""
        pack = self.get(key)
        if pack is None or len(pack.drafts) >= MAX_LEVELS:
            return False
        self.save(pack._replace(drafts=tuple(dict.fromkeys((*pack.drafts, draft_key)))))
        return True

    def create(self, title: str, author: str) -> PackDraft:
        """A title that another pack has is given a number."""
        key, title = _new_key(), numbered_title(title, {it.title for it in self.all()})
        pack = PackDraft(key, short_hash(key), title, author)
        self.save(pack)
        return pack

    def save(self, pack: PackDraft) -> bool:
        return self._store.write(pack.key, format_pack_draft(pack), parse_pack_draft, MIGRATIONS)

    def edition_for(self, pack: PackDraft, fingerprint: str) -> int:
        """Changed content follows every edition of that ID that is known here."""
        if fingerprint == pack.fingerprint:
            return pack.edition
        made = (it.edition for it in (pack, *self.all()) if it.id == pack.id)
        opened = (it.edition for it in Packs(self._store).opened() if it.id == pack.id)
        return min(max([*made, *opened]) + 1, MAX_EDITION)

    def delete(self, key: str) -> None:
        """Its drafts stay."""
        self._store.remove(key, parse_pack_draft, MIGRATIONS)

    def put_back(self, draft_key: str, holders: Iterable[PackDraft]) -> None:
        """Return a draft to its place in each pack that `holding` gave before it was deleted."""
        for before in holders:
            pack, place = self.get(before.key), before.drafts.index(draft_key)
            if pack and draft_key not in pack.drafts and len(pack.drafts) < MAX_LEVELS:
                drafts = (*pack.drafts[:place], draft_key, *pack.drafts[place:])
                self.save(pack._replace(drafts=drafts))

    def restore(self, packs: list[PackDraft]) -> bool:
        """Nothing is replaced: another version of one that is here is listed beside it."""
        here, saved = {_content(pack): pack for pack in self.all()}, True
        for pack in packs:
            twin = here.get(_content(pack))
            if twin is None or twin.edition < pack.edition:
                key = twin.key if twin else _new_key() if self.get(pack.key) else pack.key
                restored = here[_content(pack)] = pack._replace(key=key)
                saved &= self.save(restored)
        return saved


def format_pack_draft(pack: PackDraft) -> Document:
    document = pack._asdict()
    look, earlier = document.pop("look"), document.pop("earlier")
    if earlier:  # each has its own colours, since together they may have too many
        document["earlier"] = [format_look(Look((it,))) for it in earlier]
    return document if look == NO_LOOK else document | {"look": format_look(look)}


def parse_pack_draft(document: Document) -> PackDraft:
    key, drafts = document["key"], tuple(dict.fromkeys(document["drafts"]))
    is_key = re.fullmatch(f"{PREFIX}[0-9a-f]{{{2 * KEY_BYTES}}}", key)
    if not is_key or len(drafts) > MAX_LEVELS or not all(it.startswith("draft-") for it in drafts):
        raise ValueError(key)
    try:
        title, author, opening, closing = (clean_text(it, document[it]) for it in TEXT_LIMITS)
        return PackDraft(
            key,
            check_id(document["id"]),
            title,
            author,
            opening,
            closing,
            drafts,
            check_address(document["address"]),
            check_edition(document["edition"]),
            str(document["fingerprint"]),
            check_look(parse_look(document["look"])) if "look" in document else NO_LOOK,
            tuple(map(_parse_picture, document.get("earlier", [])[:MAX_EARLIER])),
        )
    except InputError as error:
        raise ValueError(key) from error


def _parse_picture(facts: Document) -> Picture:
    (picture,) = check_look(parse_look(facts)).pictures
    return picture


def _content(pack: PackDraft) -> PackDraft:
    return pack._replace(key="", edition=0, fingerprint="")


def _new_key() -> str:
    return PREFIX + os.urandom(KEY_BYTES).hex()

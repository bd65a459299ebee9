"""The packs that a player has opened, and the one that an exported game is made of.

A pack's document holds all that menus show. A level is unpacked only when it is played.
Results are filed by each level's digest, so they outlast a change to any other level.
"""

import json
import time
from operator import index
from typing import NamedTuple

from game.hosts.host import Host
from game.levels.digest import level_digest
from game.levels.draft import DraftLevel
from game.levels.limits import check_level, clean_title
from game.levels.migrations import Document, current_version, migrate
from game.levels.script import format_script, parse_script
from game.levels.user_pack import (
    TEXT_LIMITS,
    ClearedLevel,
    UserPack,
    WorldStart,
    check_count,
    check_id,
    check_worlds,
    clean_text,
)
from game.sim.level import THEMES
from game.sim.revisions import REVISIONS
from game.sim.run import MAX_TICKS, Run
from game.store import draft_document
from game.store.documents import DAMAGE, Store
from game.store.draft_document import DraftDocument, format_draft, parse_draft
from game.strings import InputError

PREFIX = "pack-"


class KeptLevel(NamedTuple):
    title: str
    theme: str
    digest: str
    par: int  # ticks of the maker's clear
    packed: str  # JSON, for `unpack`

    def unpack(self) -> ClearedLevel:
        """InputError if it has been damaged in storage."""
        try:
            document = json.loads(self.packed)
            draft = migrate(document, document["version"], draft_document.MIGRATIONS)
            level = check_level(parse_draft(draft).content.level())
            if document["revision"] not in REVISIONS or level_digest(level) != self.digest:
                raise ValueError
            return ClearedLevel(
                level, Run(parse_script(document["script"]), False, document["revision"])
            )
        except DAMAGE:
            raise InputError("packs.damaged") from None


class KeptPack(NamedTuple):
    id: str
    title: str
    author: str
    opening: str
    closing: str
    levels: tuple[KeptLevel, ...]
    worlds: tuple[WorldStart, ...]
    opened: int = 0  # when its link last was, in milliseconds since 1970

    @classmethod
    def of(cls, pack: UserPack) -> "KeptPack":
        return cls(**pack._asdict() | {"levels": tuple(map(_kept_level, pack.levels))})

    def unpack(self) -> UserPack:
        fields = self._asdict() | {"levels": tuple(level.unpack() for level in self.levels)}
        return UserPack(**{name: fields[name] for name in UserPack._fields})


class KeptPacks:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[KeptPack]:
        """The one last opened comes first."""
        found = (self._store.read(key, parse_pack) for key in self._store.keys(PREFIX))
        return sorted(filter(None, found), key=lambda pack: -pack.opened)

    def get(self, pack_id: str) -> KeptPack | None:
        return self._store.read(PREFIX + pack_id, parse_pack)

    def keep(self, pack: UserPack) -> KeptPack:
        """It replaces any other version of itself."""
        kept = KeptPack.of(pack)._replace(opened=time.time_ns() // 1_000_000)
        self._write(kept)
        return kept

    def restore(self, pack: KeptPack) -> bool:
        """Unless a version opened later is here. False if storage refused it."""
        here = self.get(pack.id)
        return (here is not None and here.opened >= pack.opened) or self._write(pack)

    def remove(self, pack_id: str) -> None:
        """Its results stay."""
        self._store.remove(PREFIX + pack_id, parse_pack)

    def _write(self, pack: KeptPack) -> bool:
        return self._store.write(PREFIX + pack.id, format_pack(pack), parse_pack)


def own_pack(host: Host) -> KeptPack | None:
    """The pack of an exported game. `host.own_pack` says whether there is one, at no cost."""
    return parse_pack(json.loads(host.own_pack)) if host.own_pack else None


def format_pack(pack: KeptPack) -> Document:
    return pack._asdict() | {"levels": [level._asdict() for level in pack.levels]}


def parse_pack(document: Document) -> KeptPack:
    try:
        check_count(len(document["levels"]))
        levels = tuple(map(_parse_level, document["levels"]))
        worlds = tuple(
            WorldStart(clean_text("title", title), _theme(theme), index(first))
            for title, theme, first in document["worlds"]
        )
        title, author, opening, closing = (clean_text(it, document[it]) for it in TEXT_LIMITS)
        check_worlds(worlds, len(levels))
    except InputError as error:
        raise ValueError from error
    pack_id, opened = check_id(document["id"]), index(document["opened"])
    return KeptPack(pack_id, title, author, opening, closing, levels, worlds, opened)


def _kept_level(cleared: ClearedLevel) -> KeptLevel:
    level, run = cleared
    document = format_draft(DraftDocument(DraftLevel.of(level), 0, 0)) | {
        "version": current_version(draft_document.MIGRATIONS),
        "script": format_script(run.inputs),
        "revision": run.revision,
    }
    packed = json.dumps(document, separators=(",", ":"))
    return KeptLevel(level.title, level.theme, level_digest(level), len(run.inputs), packed)


def _parse_level(document: Document) -> KeptLevel:
    level = KeptLevel(**document)
    if not (level.digest.isalnum() and 0 < index(level.par) <= MAX_TICKS):
        raise ValueError
    return level._replace(title=clean_title(level.title), theme=_theme(level.theme))


def _theme(name: str) -> str:
    if name not in THEMES:
        raise ValueError(name)
    return name

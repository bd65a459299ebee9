"""Results, races, settings, drafts and packs as one piece of text, to keep or take elsewhere."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from typing import Any, NamedTuple

from game.levels.files.limits import MAX_BACKUP_BYTES
from game.levels.migrations import Document, NewerError, current_version, migrate
from game.levels.packs.pack import Pack
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.store.documents import DAMAGE, Store
from game.store.draft_document import format_draft
from game.store.drafts import (
    Drafts,
    ForeignDraft,
    Snapshot,
    format_clear,
    parse_any_draft,
    parse_clear,
)
from game.store.pack_drafts import (
    PackDraft,
    PackDrafts,
    format_pack_draft,
    pack_draft_to_version_2,
    parse_pack_draft,
)
from game.store.packs import Packs, format_kept, parse_kept
from game.store.races import (
    MOST_RACES,
    KeptRace,
    Profile,
    Races,
    format_race,
    parse_profile,
    parse_race,
)
from game.store.results import Result, Results, parse_result, result_to_version_2
from game.store.settings import parse_settings
from game.strings import InputError

MARK, END = "LEDGESAVE", "0"  # base 32 has no zero
ZLIB_HEADER = "PDN"  # in base 32
RESULT_KEY, DRAFT_KEY = "(?!.*-spare)[a-z0-9-]{1,40}", "draft-[a-z0-9-]{1,100}"
MAX_DRAFTS = 1000
MAX_PACKS = 500  # opened, and as many in the making
MAX_DRAFT_STRIPS = 16_384  # 256 levels of the largest size


class Backup(NamedTuple):
    settings: dict[str, Any]  # those that the player chose
    results: dict[str, Result]
    drafts: list[Snapshot]
    races: dict[str, KeptRace]
    profile: Profile | None
    packs: list[Pack]
    pack_drafts: list[PackDraft]
    foreign_drafts: dict[str, ForeignDraft]


def _to_version_2(document: Document) -> Document:
    results = {name: result_to_version_2(result) for name, result in document["best"].items()}
    return {"chosen": document["chosen"], "results": results, "drafts": {}}


def _to_version_3(document: Document) -> Document:
    """Packs have IDs."""
    pack_drafts = [pack_draft_to_version_2(it) for it in document.get("pack_drafts", ())]
    return document | {"pack_drafts": pack_drafts}


MIGRATIONS = (_to_version_2, _to_version_3)


def export_backup(store: Store, settings: dict[str, Any]) -> str:
    """InputError if it would be past the limits of what can be read back."""
    drafts, races = Drafts(store), Races(store)
    profile = races.profile()
    snapshots = filter(None, (drafts.snapshot(draft.key) for draft in drafts.all()))
    kept = {key: (format_draft(draft), clear) for key, draft, clear in snapshots}
    kept |= {key: (it.document, it.clear) for key, it in drafts.foreign().items()}
    document = {
        "version": current_version(MIGRATIONS),
        "chosen": settings,
        "results": {name: it._asdict() for name, it in Results(store).everything().items()},
        "drafts": {
            key: draft | {"clear": clear and format_clear(clear)}
            for key, (draft, clear) in kept.items()
        },
        "races": {digest: format_race(race) for digest, race in races.recent().items()},
        "profile": profile and profile._asdict(),
        "packs": [format_kept(pack) for pack in Packs(store).opened()],
        "pack_drafts": [format_pack_draft(pack) for pack in PackDrafts(store).all()],
    }
    _check_draft_limits(document)
    content = json.dumps(document, separators=(",", ":")).encode()
    code = MARK + b32encode(zlib.compress(content, 9)).decode().rstrip("=") + END
    if max(len(content), len(code)) > MAX_BACKUP_BYTES:
        raise InputError("saves.code_too_large")
    return code


def is_backup(text: str) -> bool:
    """Whether pasted or opened text is meant as a backup, and not as a link or a level."""
    return MARK + ZLIB_HEADER in _letters_and_digits(text)


def read_backup(text: str, registry: Registry = BUILT_IN) -> Backup:
    """Checks all of it, and changes nothing."""
    try:
        document = json.loads(_unpack(text))
        document = migrate(document, document["version"], MIGRATIONS)
        _check_draft_limits(document)
        races = list(document.get("races", {}).items())[:MOST_RACES]
        drafts = {key: _draft(key, it, registry) for key, it in document["drafts"].items()}
        return Backup(
            parse_settings(document),
            {_key(name): parse_result(result) for name, result in document["results"].items()},
            [it for it in drafts.values() if isinstance(it, Snapshot)],
            {_key(digest): parse_race(race) for digest, race in races},
            parse_profile(document["profile"]) if document.get("profile") else None,
            [_whole_pack(parse_kept(pack), registry) for pack in document.get("packs", ())],
            [parse_pack_draft(pack) for pack in document.get("pack_drafts", ())],
            {key: it for key, it in drafts.items() if isinstance(it, ForeignDraft)},
        )
    except NewerError:
        raise InputError("saves.code_newer") from None
    except (*DAMAGE, zlib.error):
        raise InputError("saves.code_damaged") from None


def import_backup(store: Store, backup: Backup) -> bool:
    """Keep the better of each result, and add the drafts and runs that are not here.

    Settings stay, and so does the player's name. False if storage refused any of it.
    """
    results = Results(store)
    saved = [results.merge(name, result) for name, result in backup.results.items()]
    saved += [draft.saved for draft in Drafts(store).restore(backup.drafts)]
    saved.append(Drafts(store).restore_foreign(backup.foreign_drafts))
    races = Races(store)
    saved += [races.merge(digest, race) for digest, race in backup.races.items()]
    if backup.profile and not races.profile():
        saved.append(races.set_profile(backup.profile))
    saved.append(Packs(store).merge(backup.packs))
    saved.append(PackDrafts(store).restore(backup.pack_drafts))
    return all(saved)


def _letters_and_digits(text: str) -> str:
    return re.sub("[^A-Z0-9]+", "", text.upper())


def _unpack(text: str) -> bytes:
    if len(text) > MAX_BACKUP_BYTES:
        raise InputError("saves.code_too_large")
    text = _letters_and_digits(text)
    if MARK not in text:
        raise InputError("saves.not_a_code")
    digits = ZLIB_HEADER + text.partition(MARK + ZLIB_HEADER)[2].partition(END)[0]
    unpacker = zlib.decompressobj()
    content = unpacker.decompress(b32decode(digits + "=" * (-len(digits) % 8)), MAX_BACKUP_BYTES)
    if not unpacker.eof:
        is_large = len(content) == MAX_BACKUP_BYTES
        raise InputError("saves.code_too_large" if is_large else "saves.code_damaged")
    return content


def _check_draft_limits(document: Document) -> None:
    drafts = document["drafts"].values()
    if len(drafts) > MAX_DRAFTS or sum(len(it["strips"]) for it in drafts) > MAX_DRAFT_STRIPS:
        raise InputError("saves.code_many_drafts", limit=MAX_DRAFTS)
    if max(len(document.get(kind, ())) for kind in ("packs", "pack_drafts")) > MAX_PACKS:
        raise InputError("saves.code_many_packs", limit=MAX_PACKS)


def _whole_pack(pack: Pack, registry: Registry) -> Pack:
    from game.levels.packs.folder import remade  # TOML is slow to import

    try:
        return remade(pack, registry)
    except InputError as error:
        raise ValueError from error


def _draft(key: str, draft: Document, registry: Registry) -> Snapshot | ForeignDraft:
    clear = parse_clear(draft["clear"]) if draft["clear"] else None
    key, found = _key(key, DRAFT_KEY), parse_any_draft(draft, registry)
    if isinstance(found, ForeignDraft):
        return found._replace(clear=clear)
    return Snapshot(key, found, clear)


def _key(name: str, form: str = RESULT_KEY) -> str:
    if not re.fullmatch(form, name):
        raise ValueError(name)
    return name

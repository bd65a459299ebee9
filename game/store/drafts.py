"""The editor's drafts: one document each, always read from storage, as other tabs write too."""

import os
import time
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.levels.files.digest import level_digest
from game.levels.files.draft import DraftLevel
from game.levels.files.piece_names import MissingPieceError
from game.levels.migrations import Document
from game.sim.registry import Registry
from game.store import results
from game.store.documents import Store
from game.store.draft_document import MIGRATIONS, DraftDocument, format_draft, parse_draft
from game.store.results import Result, parse_result
from game.store.titles import numbered_title

PREFIX = "draft-"
# A clear has its own document, since version 1's editor drops fields that it does not know.
CLEAR_PREFIX = "clear-"
KEY_BYTES = 6  # random, so that two tabs never choose the same key


class Draft(NamedTuple):
    key: str
    content: DraftLevel
    edited: float  # seconds since 1970
    saved: bool  # False if storage refused it, so that it lasts only until the game is closed


class Clear(NamedTuple):
    digest: str  # of the draft as it was cleared
    result: Result


class Snapshot(NamedTuple):
    """All that is stored for a draft: what a deletion gives back, and what a backup holds."""

    key: str
    document: DraftDocument
    clear: Clear | None


class ForeignDraft(NamedTuple):
    """One that needs pieces which this game lacks. It cannot be opened, but is never lost."""

    document: Document  # as it is stored
    missing: tuple[str, ...]
    clear: Clear | None = None


def format_clear(clear: Clear) -> Document:
    return clear.result._asdict() | {"digest": clear.digest}


def parse_clear(document: Document) -> Clear:
    return Clear(str(document["digest"]), parse_result(document))


def parse_any_draft(document: Document, registry: Registry) -> DraftDocument | ForeignDraft:
    try:
        return parse_draft(document, registry)
    except MissingPieceError as error:
        fields = {name: it for name, it in document.items() if name not in ("version", "clear")}
        return ForeignDraft(fields, error.names)


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parse = partial(parse_draft, registry=store.registry)
        self._parse_any = partial(parse_any_draft, registry=store.registry)

    def all(self) -> list[Draft]:
        """The one last worked on, which is the one to resume, comes first."""
        documents = sorted(self._documents().items(), key=lambda it: it[1].touched, reverse=True)
        return [self._draft(key, document) for key, document in documents]

    def get(self, key: str) -> Draft | None:
        document = self._read(key)
        return self._draft(key, document) if document else None

    def create(self, content: DraftLevel) -> Draft:
        """A title that another draft has is given a number, unless it is empty."""
        content = content.with_listed(*content.listed(), self._store.registry)
        return self._add(DraftDocument(content, self._next_touch(), _now()))

    def open(self, key: str) -> Draft | None:
        """Its newest version, which becomes the one to resume. None if it has been deleted."""
        document = self._read(key)
        if document is None:
            return None
        if self.all()[0].key != key:
            self._write(key, document._replace(touched=self._next_touch()))
        return self._draft(key, document)

    def save(self, draft: Draft, content: DraftLevel) -> tuple[Draft, Draft | None]:
        """Replace `draft`, as this tab last saw it. Gives it as it now is, and perhaps a copy.

        The newest change wins. What another tab has saved in the meantime is kept as the copy.
        """
        stored, copy = self._read(draft.key), None
        if stored and stored.content not in (draft.content, content):
            copy = self._add(stored, self._read_clear(draft.key), taken=[content.title])
            if not copy.saved:  # then the other tab's work is in storage only where it was
                self.delete(copy.key)
                return self.create(content), self._draft(draft.key, stored)
        touched = max(_now(), stored.touched + 1 if stored else 0)
        return self._write(draft.key, DraftDocument(content, touched, _now())), copy

    def rename(self, key: str, title: str) -> Draft | None:
        """It keeps its place in the list. A title that another draft has is given a number."""
        document = self._read(key)
        if document is None:
            return None
        content = document.content._replace(title=self.unused_title(title, but=key))
        return self._write(key, document._replace(content=content, edited=_now()))

    def duplicate(self, key: str) -> Draft | None:
        """The copy is listed just after the original."""
        document = self._read(key)
        if document is None:
            return None
        copy = document._replace(touched=document.touched - 1, edited=_now())
        return self._add(copy, self._read_clear(key))

    def delete(self, key: str) -> Snapshot | None:
        """Gives what `restore` needs to undo it."""
        snapshot = self.snapshot(key)
        self._store.remove(CLEAR_PREFIX + key, parse_clear, results.MIGRATIONS)
        self._store.remove(key, self._parse, MIGRATIONS)
        return snapshot

    def restore(self, snapshots: Iterable[Snapshot]) -> list[Draft]:
        """Bring back deleted or backed-up drafts. Gives those that were not here already.

        Nothing is replaced: another version of a draft that is here becomes a draft of its own.
        """
        here, foreign = self._documents(), self.foreign()
        titles = {document.content.title for document in here.values()}
        added = []
        for key, document, clear in snapshots:
            twin = next((at for at, it in here.items() if _is_same_edit(it, document)), None)
            if key in here and here[key].content == document.content:
                twin = key
            if twin is None:
                twin = _new_key() if self._read(key) or key in foreign else key
                content = document.content._replace(
                    title=numbered_title(document.content.title, titles)
                )
                added.append(self._write(twin, document._replace(content=content)))
                here[twin] = document
                titles.add(content.title)
            kept = self._read_clear(twin)
            if clear and (kept is None or kept.digest == clear.digest):
                self._merge_clear(twin, clear)
        return added

    def foreign(self) -> dict[str, ForeignDraft]:
        """By key. No other method here sees them."""
        found = self._store.read_all(PREFIX, self._parse_any, MIGRATIONS)
        return {
            key: it._replace(clear=self._read_clear(key))
            for key, it in found.items()
            if isinstance(it, ForeignDraft)
        }

    def restore_foreign(self, drafts: dict[str, ForeignDraft]) -> bool:
        """Nothing is replaced. False if storage refused any."""
        here, saved = [it.document for it in self.foreign().values()], True
        for key, (document, _, clear) in drafts.items():
            if document not in here:
                key = _new_key() if self._store.size(key) else key
                saved &= self._store.write(key, document, self._parse_any, MIGRATIONS)
                if clear:
                    self._merge_clear(key, clear)
        return saved

    def snapshot(self, key: str) -> Snapshot | None:
        document = self._read(key)
        return Snapshot(key, document, self._read_clear(key)) if document else None

    def unused_title(self, title: str, but: str = "") -> str:
        """The title, with a number if any draft has it, `but` the one with that key."""
        documents = self._documents().items()
        return numbered_title(title, {it.content.title for key, it in documents if key != but})

    def best_clear(self, draft: Draft) -> Result | None:
        """None once the draft has been changed in a way that affects play."""
        clear = self._read_clear(draft.key)
        is_current = clear and clear.digest == level_digest(draft.content.level())
        return clear.result if clear and is_current else None

    def add_clear(self, draft: Draft, result: Result) -> None:
        self._merge_clear(draft.key, Clear(level_digest(draft.content.level()), result))

    def _merge_clear(self, key: str, clear: Clear) -> None:
        old = self._read_clear(key)
        if old and old.digest == clear.digest:
            clear = old._replace(result=old.result.merged(clear.result))
        self._store.write(CLEAR_PREFIX + key, format_clear(clear), parse_clear, results.MIGRATIONS)

    def _add(
        self, document: DraftDocument, clear: Clear | None = None, taken: Iterable[str] = ()
    ) -> Draft:
        titles = {*taken, *(it.content.title for it in self._documents().values())}
        content = document.content._replace(title=numbered_title(document.content.title, titles))
        draft = self._write(_new_key(), document._replace(content=content))
        if clear:
            self._merge_clear(draft.key, clear)
        return draft

    def _next_touch(self) -> int:
        """Later than any other, even one from a machine whose clock is ahead."""
        return max([_now(), *(it.touched + 1 for it in self._documents().values())])

    def _documents(self) -> dict[str, DraftDocument]:
        return self._store.read_all(PREFIX, self._parse, MIGRATIONS)

    def _read(self, key: str) -> DraftDocument | None:
        return self._store.read(key, self._parse, MIGRATIONS)

    def _read_clear(self, key: str) -> Clear | None:
        return self._store.read(CLEAR_PREFIX + key, parse_clear, results.MIGRATIONS)

    def _write(self, key: str, document: DraftDocument) -> Draft:
        self._store.write(key, format_draft(document), self._parse, MIGRATIONS)
        return self._draft(key, document)

    def _draft(self, key: str, document: DraftDocument) -> Draft:
        return Draft(key, document.content, document.edited / 1e6, self._store.is_saved(key))


def _is_same_edit(one: DraftDocument, other: DraftDocument) -> bool:
    """Titles are not compared, since one may have been given a number when it was restored."""
    if one.edited != other.edited:
        return False
    return one.content._replace(title="") == other.content._replace(title="")


def _new_key() -> str:
    return PREFIX + os.urandom(KEY_BYTES).hex()


def _now() -> int:
    return time.time_ns() // 1000

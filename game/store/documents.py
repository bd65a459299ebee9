"""Versioned documents in the host's storage, handled so that nothing is ever lost."""

import json
from collections.abc import Callable
from typing import TypeVar

from game.hosts.host import HostStorage, StorageError
from game.levels.files.piece_names import MissingPieceError
from game.levels.migrations import Document, Migrations, NewerError, current_version, migrate
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.strings import InputError

__all__ = ["DAMAGE", "Document", "Store", "Trouble"]

T = TypeVar("T")
Parser = Callable[[Document], T]
Trouble = str | InputError

SPARE = "-spare"
# What a parser raises on a document of the wrong shape.
DAMAGE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)


class Store:
    """A document that is damaged, too new, or in need of missing pieces is left where it is.

    Its successor goes under the same key plus "-spare". What storage refuses is kept in memory.
    Each kind of trouble is passed to `warn` once, as a string's key or as an error to tell.
    """

    def __init__(
        self, storage: HostStorage, warn: Callable[[Trouble], object], registry: Registry = BUILT_IN
    ) -> None:
        self.registry = registry  # the pieces that the levels in it are read with
        self._storage, self._warn = storage, warn
        self._warned: set[str] = set()
        self._unsaved: dict[str, str] = {}
        self._under_unsaved: dict[str, str | None] = {}  # what storage held when it refused

    def read(self, key: str, parse: Parser[T], migrations: Migrations = ()) -> T | None:
        """Always from storage, since another tab may have written."""
        return self._find(key, parse, migrations)[1]

    def read_all(self, prefix: str, parse: Parser[T], migrations: Migrations = ()) -> dict[str, T]:
        """By key. A spare that succeeds no unreadable document counts as one of its own.

        An older release, open in another tab, writes one beside each that it finds too new.
        """
        documents, successors = {}, set()
        for key in self._slots(prefix):
            if key not in successors:
                slot, found = self._find(key, parse, migrations)
                successors |= {slot[:end] for end in range(len(slot), len(key), -len(SPARE))}
                if found is not None:
                    documents[key] = found
        return documents

    def write(
        self, key: str, document: Document, parse: Parser[object], migrations: Migrations = ()
    ) -> bool:
        """False if it will last only until the game is closed."""
        slot = self._find(key, parse, migrations)[0]
        return self._put(slot, json.dumps(document | {"version": current_version(migrations)}))

    def remove(self, key: str, parse: Parser[object], migrations: Migrations = ()) -> None:
        slot = self._find(key, parse, migrations)[0]
        self._unsaved.pop(slot, None)
        try:
            self._storage.store(slot, None)
        except StorageError:
            self._trouble("saves.refused")
            return
        # There may be room now for what was refused, unless another tab has written since.
        for slot, text in list(self._unsaved.items()):
            if self._load_stored(slot) == self._under_unsaved[slot]:
                self._put(slot, text)

    def keys(self, prefix: str) -> list[str]:
        return sorted({slot.partition(SPARE)[0] for slot in self._slots(prefix)})

    def size(self, key: str) -> int:
        """In characters."""
        return len(self._load(key) or "")

    def is_saved(self, key: str) -> bool:
        """False if storage refused the last write."""
        return all(slot.removeprefix(key).replace(SPARE, "") for slot in self._unsaved)

    def _slots(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.stored_keys()
        except StorageError:
            stored = []
        return sorted({slot for slot in (*stored, *self._unsaved) if slot.startswith(prefix)})

    def _find(self, slot: str, parse: Parser[T], migrations: Migrations) -> tuple[str, T | None]:
        """The first slot that is free or can be read, and what it holds."""
        trouble = ""
        while (text := self._load(slot)) is not None:
            try:
                document = json.loads(text)
                return slot, parse(migrate(document, document["version"], migrations))
            except MissingPieceError as error:
                self._trouble(InputError("saves.missing_pieces", pieces=error.shown))
            except DAMAGE as error:
                trouble = "saves.newer" if isinstance(error, NewerError) else "saves.damaged"
            slot += SPARE
        if trouble:
            self._trouble(trouble)
        return slot, None

    def _put(self, slot: str, text: str) -> bool:
        try:
            self._storage.store(slot, text)
        except StorageError:
            self._unsaved[slot], self._under_unsaved[slot] = text, self._load_stored(slot)
            self._trouble("saves.refused")
            return False
        self._unsaved.pop(slot, None)
        return True

    def _load(self, slot: str) -> str | None:
        return self._unsaved[slot] if slot in self._unsaved else self._load_stored(slot)

    def _load_stored(self, slot: str) -> str | None:
        try:
            return self._storage.load(slot)
        except StorageError:
            self._trouble("saves.refused")
            return None

    def _trouble(self, trouble: Trouble) -> None:
        if str(trouble) not in self._warned:
            self._warned.add(str(trouble))
            self._warn(trouble)

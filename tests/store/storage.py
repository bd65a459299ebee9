"""A host's storage in a dictionary, which several stores may share as tabs do."""

import json
from pathlib import Path

from game.hosts.host import StorageError
from game.store.documents import Store

RELEASED = Path(__file__).parents[1] / "corpus" / "version-1"


class Storage(dict):
    room = None  # characters
    blocked = False

    def load(self, key):
        self._allow()
        return self.get(key)

    def store(self, key, text):
        self._allow()
        if text is None:
            self.pop(key, None)
        elif self.room is not None and self.used - len(self.get(key, "")) + len(text) > self.room:
            raise StorageError("full")
        else:
            self[key] = text

    def stored_keys(self):
        self._allow()
        return list(self)

    @property
    def used(self):
        return sum(map(len, self.values()))

    def _allow(self):
        if self.blocked:
            raise StorageError("blocked")


def store_on(storage, warnings=None):
    return Store(storage, ([] if warnings is None else warnings).append)


def released_storage():
    """What the first release left in a browser."""
    return Storage(json.loads((RELEASED / "storage.json").read_bytes()))

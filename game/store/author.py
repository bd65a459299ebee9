"""The name that the player last signed a level with."""

from game.levels.files.limits import MAX_AUTHOR, clean_title
from game.store.documents import Document, Store

KEY = "author"


def last_author(store: Store) -> str:
    return store.read(KEY, _parse) or ""


def remember_author(store: Store, name: str) -> None:
    store.write(KEY, {"name": name}, _parse)


def _parse(document: Document) -> str:
    return clean_title(document["name"])[:MAX_AUTHOR]

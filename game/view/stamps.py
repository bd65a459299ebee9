"""The cache of stamps: pictures that are drawn once, and then cost the host one blit each."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Picture = TypeVar("Picture")


class StampCache(Generic[Picture]):
    """Keeps the pictures used most recently. A picture is a stamp, or a record that holds one."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._pictures: dict[
            Hashable, tuple[object, Picture]
        ] = {}  # the longest unused comes first

    def get(self, key: Hashable, make: Callable[[], Picture], source: object = None) -> Picture:
        """The picture for a key. It is made again when `source`, what it shows, has changed."""
        kept = self._pictures.pop(key, None)
        if kept is None or kept[0] != source:
            kept = source, make()
            while len(self._pictures) >= self.capacity:
                del self._pictures[next(iter(self._pictures))]
        self._pictures[key] = kept
        return kept[1]

    def peek(self, key: Hashable) -> Picture | None:
        """The picture as it was last made, even if its source has changed since."""
        kept = self._pictures.get(key)
        return kept[1] if kept else None

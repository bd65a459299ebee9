"""The cache of stamps: layers that are drawn once, and then cost the host one blit each."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Layer = TypeVar("Layer")


class StampCache(Generic[Layer]):
    """Keeps the layers used most recently. A layer is a stamp, or a record that holds one."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._layers: dict[Hashable, tuple[object, Layer]] = {}  # the longest unused comes first

    def get(self, key: Hashable, make: Callable[[], Layer], source: object = None) -> Layer:
        """The layer for a key. It is made again when `source`, what it shows, is not as it was."""
        kept = self._layers.pop(key, None)
        if kept is None or kept[0] != source:
            kept = source, make()
            while len(self._layers) >= self.capacity:
                del self._layers[next(iter(self._layers))]
        self._layers[key] = kept
        return kept[1]

    def peek(self, key: Hashable) -> Layer | None:
        """The layer as it was last made, even if its source has changed since."""
        kept = self._layers.get(key)
        return kept[1] if kept else None

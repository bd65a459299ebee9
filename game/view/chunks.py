"""A map is drawn in chunks, so that a frame costs the same in a level of any size."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from game.view.draw import Box
from game.view.stamps import StampCache

Contents = TypeVar("Contents")
Picture = TypeVar("Picture")


def chunks_over(area: Box, width: int, height: int) -> tuple[range, range]:
    """The columns and rows of the chunks of this size that an area overlaps."""
    return (
        range(area.x // width, (area.right - 1) // width + 1),
        range(area.y // height, (area.bottom - 1) // height + 1),
    )


class ChunkCache(Generic[Contents, Picture]):
    """Keeps each chunk's picture until the cells that it shows have changed."""

    def __init__(self, capacity: int) -> None:
        self._chunks = StampCache[tuple[Contents, Picture]](capacity)

    def get(
        self,
        key: Hashable,
        source: object,
        read: Callable[[], Contents],
        paint: Callable[[Contents], Picture],
    ) -> Picture:
        """There are two tests for a change, and the cheap one comes first.

        `source` is more than the chunk shows, such as whole columns, but is quick to compare.
        Only if it differs does `read` cut out the chunk's own contents, and only if those differ
        too does `paint` make a new picture.
        """
        old = self._chunks.peek(key)

        def refresh() -> tuple[Contents, Picture]:
            contents = read()
            return old if old and old[0] == contents else (contents, paint(contents))

        return self._chunks.get(key, refresh, source)[1]

    def peek(self, key: Hashable) -> Picture | None:
        """The picture as it was last painted, even if it is out of date."""
        chunk = self._chunks.peek(key)
        return chunk[1] if chunk else None

    def __contains__(self, key: Hashable) -> bool:
        return self._chunks.peek(key) is not None

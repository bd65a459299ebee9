"""Unpacks a PNG file of any kind with pypng, a row at a time, within limits."""

import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from itertools import starmap

import png

from game.look.cells import MAX_SHEET_BYTES, LookError
from game.look.png_filters import PixelArtReader

PACKED_AT_ONCE = 512  # bytes, which inflate to at most about a thousand times as many
INTERLACED_PASSES = 7

Row = Sequence[int]  # `planes` values for each pixel


@contextmanager
def _as_look_error() -> Iterator[None]:
    try:
        yield
    except (png.Error, zlib.error, EOFError, ValueError, IndexError, AttributeError):
        raise LookError("sheet.damaged") from None


class PngFile:
    """Making one reads only the header, so that the size can be refused before unpacking."""

    def __init__(self, content: bytes) -> None:
        if len(content) > MAX_SHEET_BYTES:
            raise LookError("sheet.too_big", megabytes=MAX_SHEET_BYTES // 1_000_000)
        if not content.startswith(png.signature):
            raise LookError("sheet.not_png")
        self._content = content
        with _as_look_error():
            self.width, self.height, _, facts = png.Reader(bytes=content).read()
        self.planes: int = facts["planes"]
        self.is_interlaced = bool(facts["interlace"])
        self._depth, self._clear = facts["bitdepth"], facts.get("transparent")
        # A true-colour file may suggest a palette too.
        self._palette = facts.get("palette") if self.planes == 1 else None
        if self.planes == 1 and not (self._palette or facts["greyscale"]):
            raise LookError("sheet.damaged")
        self._known: dict[bytes, list[bytes]] = {}
        self._cached_rgba = lru_cache(maxsize=1024)(self._rgba)

    def checking(self) -> Generator[None, None, None]:
        """Run this before `rows`. pypng inflates a chunk whole, whatever the header says.

        So this refuses data that outgrows the picture, and cuts the rest into small chunks.
        """
        row_bytes = self.width * self.planes * self._depth // 8
        room = (row_bytes + 2 * INTERLACED_PASSES) * self.height
        with _as_look_error():
            chunks = list(png.Reader(bytes=self._content).chunks())
            packed = b"".join(data for kind, data in chunks if kind == b"IDAT")
            kept = [chunk for chunk in chunks if chunk[0] in (b"IHDR", b"PLTE")]
            inflater = zlib.decompressobj()
            for at in range(0, len(packed), PACKED_AT_ONCE):
                kept.append((b"IDAT", part := packed[at : at + PACKED_AT_ONCE]))
                room -= len(inflater.decompress(part))
                if room < 0:
                    raise LookError("sheet.damaged")
                yield
        png.write_chunks(file := BytesIO(), [*kept, (b"IEND", b"")])
        self._content = file.getvalue()

    def rows(self) -> Iterator[Row]:
        with _as_look_error():
            _, _, rows, _ = PixelArtReader(bytes=self._content).read()
            for _, row in zip(range(self.height), rows, strict=True):
                yield row

    def colours(self, row: Row, start: int, stop: int) -> list[bytes]:
        """Some pixels of a row in RGBA. One that cannot be seen is all zeros.

        The list may be one that was given before, so do not change it.
        """
        values = row[start * self.planes : stop * self.planes]
        if (key := bytes(values)) not in self._known:  # rows of blank cells are all alike
            planes = (values[at :: self.planes] for at in range(self.planes))
            with _as_look_error():
                self._known[key] = list(starmap(self._cached_rgba, zip(*planes, strict=True)))
        return self._known[key]

    def _rgba(self, *values: int) -> bytes:
        if self._palette:
            channels = [*self._palette[values[0]]]
        else:
            most = 2**self._depth - 1
            channels = [(value * 255 + most // 2) // most for value in values]
            if self.planes < 3:  # grey
                channels[:1] *= 3
        rgba = bytes([*channels, 255][:4])
        return rgba if rgba[3] and values != self._clear else bytes(4)

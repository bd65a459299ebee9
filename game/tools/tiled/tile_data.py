"""A layer's tile ids, unpacked no further than its stated size. The library has no such limit."""

import base64
import struct
import zlib

import zstandard

from game.levels.files.limits import MAX_CELLS
from game.tools.messages import CommandError

MAX_LAYER_CELLS = 8 * MAX_CELLS
_ID_BYTES = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Budget:
    """Counts the cells of all layers and objects, before the work of each is done."""

    def __init__(self) -> None:
        self._left = MAX_LAYER_CELLS

    def spend(self, cells: int) -> None:
        self._left -= abs(cells)
        if self._left < 0:
            raise CommandError(
                f"The layers and objects hold more than the limit of {MAX_LAYER_CELLS:,} cells."
            )


def unpack_ids(encoded: str, compression: str, count: int) -> list[int]:
    packed = base64.b64decode(encoded)
    one_too_many = abs(count) * _ID_BYTES + 1
    try:
        if compression == "zstd":
            packed = zstandard.ZstdDecompressor().stream_reader(packed).read(one_too_many)
        elif compression in ("zlib", "gzip"):
            packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, one_too_many)
        elif compression:
            raise CommandError(f"A layer has the unknown compression {compression[:40]!r}.")
    except (zlib.error, zstandard.ZstdError):
        raise CommandError(f"A layer's {compression} data is damaged.") from None
    check_count(len(packed) / _ID_BYTES, count)
    return list(struct.unpack(f"<{count}I", packed))


def check_count(found: float, stated: int) -> None:
    if found != stated:
        amount = "more" if found > stated else "fewer"
        raise CommandError(
            f"A layer holds {amount} tiles than the {stated:,} that its size calls for."
        )

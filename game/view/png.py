"""Pixels as a PNG file. The browser's Python has no picture library."""

import struct
import zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
DEPTH, TRUE_COLOUR, CHANNELS = 8, 2, 3


def to_png(pixels: bytes, width: int, scale: int = 1) -> bytes:
    """From rows of RGB, with each pixel enlarged to a square of side `scale`."""
    wide = bytearray(len(pixels) * scale)
    for place in range(CHANNELS * scale):
        wide[place :: CHANNELS * scale] = pixels[place % CHANNELS :: CHANNELS]
    stride = CHANNELS * width * scale
    rows = [(b"\0" + wide[at : at + stride]) * scale for at in range(0, len(wide), stride)]
    header = struct.pack(">2I5B", width * scale, len(rows) * scale, DEPTH, TRUE_COLOUR, 0, 0, 0)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(rows)), b"IEND"
    return SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )

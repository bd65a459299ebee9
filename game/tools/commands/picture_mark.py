"""The mark by which `render` knows a picture of its own, which nobody has changed since.

It is a comment just before the picture's end, and holds a digest of all that comes before it.
"""

from hashlib import sha256
from zlib import crc32

_END_BYTES = {".png": 12, ".gif": 1}  # the IEND chunk, and the trailer
_GIF_COMMENT = b"\x21\xfe"


def marked(picture: bytes, suffix: str) -> bytes:
    end = len(picture) - _END_BYTES[suffix]
    return picture[:end] + _comment(picture[:end], suffix) + picture[end:]


def is_marked(picture: bytes, suffix: str) -> bool:
    end = len(picture) - _END_BYTES[suffix]
    start = end - len(_comment(b"", suffix))
    return picture[start:end] == _comment(picture[:start], suffix)


def _comment(before: bytes, suffix: str) -> bytes:
    words = f"ledgeling render {sha256(before).hexdigest()[:16]}".encode()
    if suffix == ".gif":
        return _GIF_COMMENT + bytes([len(words)]) + words + b"\0"
    content = b"Comment\0" + words
    return len(content).to_bytes(4) + b"tEXt" + content + crc32(b"tEXt" + content).to_bytes(4)

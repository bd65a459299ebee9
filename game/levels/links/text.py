"""Bytes as a code that survives chat and mail apps, and the search for codes in pasted text.

A code is a mark, a header, then the bytes and their checksum in base 62. The header holds the
version and the length, so that the code's end can be found among other words, and has a check
of its own, so that a damaged code is not taken for a newer or a cut one. No version changes this.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from game.levels.jobs import Steps
from game.strings import InputError

MARK = "LDG"
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
HYPHEN_EVERY = 100
MAX_TEXT = 1_000_000  # characters: three times the longest code

_BASE = len(DIGITS)
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_LENGTH_DIGITS, _CHECK_DIGITS = 4, 2
_HEADER = len(MARK) + 1 + _LENGTH_DIGITS + _CHECK_DIGITS
_CHECKSUM_BYTES = 4
_BLOCK_BYTES, _BLOCK_DIGITS = 32, 43  # 62**43 is just over 256**32
_BLOCKS_A_STEP = 64
# The search stops at either, so that no text is slow to read.
_MOST_MARKS = 100
_MOST_DIGITS_READ = 3 * MAX_TEXT

# A code whose case was changed is still found, to be called altered.
_START = f"{MARK}[0-9]|(?i:{MARK})[0-9]0"
# Additions that hold letters or digits of their own, and so need more than skipping.
_PERCENT = r"%(?:25)*([0-9A-Fa-f]{2})"
_ESCAPES = r"&#?\w{1,8};|\\u[0-9A-Fa-f]{4}|\\[nrt]|<w?br ?/?>"


class Code(NamedTuple):
    digits: str  # with no hyphens
    content: bytes
    version: int


class BrokenCode(NamedTuple):
    digits: str  # as far as they run without a break
    error: InputError

    @property
    def may_be_a_word(self) -> bool:
        """As the mark in "BLDG 12" is."""
        return len(self.digits) < _HEADER


def to_code(content: bytes, version: int) -> str:
    content += crc32(content).to_bytes(_CHECKSUM_BYTES)
    blocks = (content[at : at + _BLOCK_BYTES] for at in range(0, len(content), _BLOCK_BYTES))
    body = "".join(_spell(int.from_bytes(block), _digits_for(len(block))) for block in blocks)
    code = _header(version, len(body)) + body
    return "-".join(code[at : at + HYPHEN_EVERY] for at in range(0, len(code), HYPHEN_EVERY))


def unescape(text: str) -> str:
    """Undo percent-encoding, however often it was done, and drop HTML and backslash escapes."""
    if len(text) > MAX_TEXT:
        raise InputError("link.too_long", limit=MAX_TEXT)
    return re.sub(_ESCAPES, "\n", re.sub(_PERCENT, lambda code: chr(int(code[1], 16)), text))


def from_code(text: str) -> tuple[bytes, int]:
    """The bytes and version of the first whole code. An app may show a shortened one before it."""
    errors = []
    for code in filter(None, find_codes(unescape(text))):
        if isinstance(code, Code):
            return code.content, code.version
        errors.append(code.error)
    raise errors[0] if errors else InputError("link.not_a_link")


def find_codes(text: str) -> Iterator[Code | BrokenCode | None]:
    """Each in turn, from unescaped text. If the search gives up, the last one's error says so.

    None is a place to pause, within a long code.
    """
    unwrapped = "".join(line.strip(" >=\\") for line in text.splitlines()).replace("-", "")
    words = re.findall("[0-9A-Za-z]+", unwrapped)
    digits, word_ends = "".join(words), list(accumulate(map(len, words)))
    tried = digits_read = searched_to = 0
    for mark in re.finditer(_START, digits):
        if (start := mark.start()) < searched_to:  # a code may hold the mark by chance
            continue
        unbroken = digits[start : word_ends[bisect(word_ends, start)]]
        if (tried := tried + 1) > _MOST_MARKS or digits_read > _MOST_DIGITS_READ:
            yield BrokenCode(digits[start:], InputError("link.too_many"))
            return
        try:
            version, size = _read_header(digits[start : start + _HEADER])
            code = digits[start : start + size]
            digits_read += len(code)
            stops_early = _HEADER <= len(unbroken) < size
            content = yield from _read_body(code, size, stops_early)
        except InputError as error:
            yield BrokenCode(unbroken, error)
        else:
            yield Code(code, content, version)
            searched_to = start + size


def _read_header(header: str) -> tuple[int, int]:
    """The code's version, and its size with the header."""
    if len(header) < _HEADER:
        raise InputError("link.cut")
    version, length = divmod(_value(header[len(MARK) : -_CHECK_DIGITS]), _BASE**_LENGTH_DIGITS)
    if header != _header(version, length):
        raise InputError("link.altered")
    return version, _HEADER + length


def _read_body(code: str, size: int, stops_early: bool) -> Steps[bytes]:
    """If the code stops early, what makes up its size may be the words after it."""
    if len(code) < size:
        raise InputError("link.cut")
    blocks = []
    for at in range(_HEADER, size, _BLOCK_DIGITS):
        blocks.append(_block_bytes(code[at : at + _BLOCK_DIGITS]))
        if len(blocks) % _BLOCKS_A_STEP == 0:
            yield
    content = b"".join(blocks)
    content, checksum = content[:-_CHECKSUM_BYTES], content[-_CHECKSUM_BYTES:]
    if checksum != crc32(content).to_bytes(_CHECKSUM_BYTES):
        raise InputError("link.cut" if stops_early else "link.altered")
    return content


def _header(version: int, length: int) -> str:
    facts = MARK + DIGITS[version] + _spell(length, _LENGTH_DIGITS)
    return facts + _spell(crc32(facts.encode()), _CHECK_DIGITS)


def _digits_for(size: int) -> int:
    return -(-size * _BLOCK_DIGITS // _BLOCK_BYTES)


def _block_bytes(block: str) -> bytes:
    size = len(block) * _BLOCK_BYTES // _BLOCK_DIGITS
    try:
        return _value(block).to_bytes(size)
    except OverflowError:  # no code holds such a block, and the checksum will say so
        return bytes(size)


def _spell(number: int, count: int) -> str:
    """The last `count` digits of a number."""
    return "".join(DIGITS[number // _BASE**place % _BASE] for place in reversed(range(count)))


def _value(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + _VALUES[digit]
    return number

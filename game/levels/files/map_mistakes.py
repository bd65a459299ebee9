"""Slips that leave a map valid, but not the map that its maker drew."""

import re
from collections.abc import Iterable, Sequence

from game.levels.files.limits import CellError

_COMMENT = r"(?<!\S)(?:#++|//)(?= |[a-z]{4})[^#/]*+$"
_WORD = r"([A-Za-z])(?!\1)(?:[a-z]|[A-Z]{3})|[^ -~]"
# Up to the first backslash that ends a line, unless the three quotes close first.
_JOINED_LINE = r'(?:\\[ \t]*+\n)?+(?:[^\\"]|"(?!"")|\\(?![ \t]*+\n).)*+(?=\\)'


def check_no_comment(rows: Sequence[str], glyphs: Iterable[str]) -> None:
    """Most letters are glyphs, so a comment in a map would become pieces.

    Words after a hash count as one if they stick out past every row, or are in lower case in
    a map of capitals. So does a character beyond ASCII, unless it is one of the map's `glyphs`.
    """
    as_punctuation = {ord(glyph): "?" for glyph in glyphs if not glyph.isascii()}
    rows = [text.translate(as_punctuation) for text in rows]
    comments = {
        row: found
        for row, text in enumerate(rows)
        if (found := re.search(_COMMENT, text)) and re.search(_WORD, found[0])
    }
    if not comments:
        return
    cells = [
        text[: comments[row].start()] if row in comments else text for row, text in enumerate(rows)
    ]
    width, in_capitals = max(map(len, cells)), "".join(cells).isupper()
    for row, found in comments.items():
        sticks_out = len(rows) > 1 and found.end() > width
        if sticks_out or (in_capitals and re.search("[a-z]", found[0])):
            raise CellError("toml.map_comment", (found.start(), row))


def find_joining_backslash(text: str, start: int) -> int | None:
    """In three double quotes that open at `start`, TOML drops it and joins the two rows.

    One straight after the quotes has no row before it, and does no harm.
    """
    if not text.startswith('"""', start):
        return None
    found = re.compile(_JOINED_LINE).match(text, start + len('"""'))
    return found.end() if found else None

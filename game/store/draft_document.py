"""A draft as a stored document.

The cells are packed in strips of columns, and both packing and unpacking are remembered. So a
save works only on the strips that changed, however large the level is.
"""

import zlib
from binascii import a2b_base64, b2a_base64
from functools import lru_cache
from operator import index
from typing import NamedTuple

from game.levels.draft import Columns, DraftLevel
from game.levels.limits import MAX_CELLS, check_size, check_tweak, clean_title
from game.levels.migrations import Document, Migrations
from game.sim.level import LESSONS, THEMES, Hint
from game.sim.pieces import BY_GLYPH
from game.sim.tuning import RULES
from game.strings import InputError

MIGRATIONS: Migrations = ()
STRIP_CELLS = 4096
CACHED_STRIPS = 3 * MAX_CELLS // STRIP_CELLS
LATEST_TIME = 1 << 55  # in the year 3111, so any date can be shown
_GLYPHS = "".join(BY_GLYPH).encode()


class DraftDocument(NamedTuple):
    """Times are in microseconds since 1970."""

    content: DraftLevel
    touched: int  # when it was last opened or changed
    edited: int  # when it was last changed


def format_draft(draft: DraftDocument) -> Document:
    content = draft.content
    step = STRIP_CELLS // content.height
    return {
        "touched": draft.touched,
        "edited": draft.edited,
        "title": content.title,
        "rules": content.rules,
        "theme": content.theme,
        "tweaks": dict(content.tweaks),
        "hints": content.hints,
        "height": content.height,
        "strips": [_pack(content.columns[at : at + step]) for at in range(0, content.width, step)],
    }


def parse_draft(document: Document) -> DraftDocument:
    columns: list[bytes] = []
    tweaks = tuple(document["tweaks"].items())
    try:
        for strip in document["strips"]:
            columns += _unpack(strip, document["height"])
            check_size(len(columns), document["height"])
        for name, value in tweaks:
            check_tweak(name, value)
    except (InputError, zlib.error) as error:
        raise ValueError from error
    hints = tuple(
        Hint(index(column), index(row), lesson) for column, row, lesson in document["hints"]
    )
    title, rules, theme = clean_title(document["title"]), document["rules"], document["theme"]
    known = rules in RULES and theme in THEMES and all(hint.lesson in LESSONS for hint in hints)
    if not (columns and known):
        raise ValueError
    times = document["touched"], document["edited" if "edited" in document else "touched"]
    touched, edited = (max(0, min(index(time), LATEST_TIME)) for time in times)
    content = DraftLevel(tuple(columns), title, rules, theme, tweaks, hints)
    return DraftDocument(content, touched, edited)


@lru_cache(CACHED_STRIPS)
def _pack(columns: Columns) -> str:
    return b2a_base64(zlib.compress(b"".join(columns), zlib.Z_BEST_SPEED), newline=False).decode()


@lru_cache(CACHED_STRIPS)
def _unpack(strip: str, height: int) -> Columns:
    unpacker = zlib.decompressobj()
    cells = unpacker.decompress(a2b_base64(strip), STRIP_CELLS + 1)
    if not unpacker.eof or height < 1 or len(cells) % height or cells.translate(None, _GLYPHS):
        raise ValueError
    return tuple(cells[at : at + height] for at in range(0, len(cells), height))

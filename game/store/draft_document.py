"""A draft as a stored document.

The cells are packed in strips of columns, and both packing and unpacking are remembered. So a
save works only on the strips that changed, however large the level is.
"""

import zlib
from binascii import a2b_base64, b2a_base64
from functools import lru_cache
from operator import index
from typing import NamedTuple

from game.levels.files.draft import Columns, DraftLevel
from game.levels.files.limits import (
    MAX_AUTHOR,
    MAX_CELLS,
    MAX_HEIGHT,
    MAX_HINTS,
    MAX_TITLE,
    MAX_WIDTH,
    check_size,
    check_tweak,
    clean_title,
)
from game.levels.files.piece_names import LISTED_CODES, MissingPieceError, check_move, stored_codes
from game.levels.files.property_checks import MAX_PROPERTIES, check_property
from game.levels.migrations import Document, Migrations
from game.sim.level import GOALS, LESSONS, THEMES, TIMES_OF_DAY, TUNES, Hint
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.sim.registry import Registry, is_piece_name
from game.sim.scenery import SCENERY_BY_GLYPH
from game.sim.tuning import RULES
from game.strings import InputError


def _to_version_2(document: Document) -> Document:
    """The version is raised so that the first release, which would drop these, keeps off."""
    added = {
        "properties": [],
        "goal": "flag",
        "author": "",
        "back": [],
        "music": "",
        "time_of_day": "",
    }
    return {"edited": document["touched"]} | added | document


# Version 3 may have a move, which release 0.2.0 would drop, and what it would take for damage.
MIGRATIONS: Migrations = (_to_version_2, dict)
STRIP_CELLS = 4096
CACHED_STRIPS = 4 * MAX_CELLS // STRIP_CELLS
LATEST_TIME = 1 << 55  # in the year 3111, so any date can be shown
_BACK_GLYPHS = "".join(SCENERY_BY_GLYPH).encode()
_CHOICES = {
    "rules": RULES,
    "theme": THEMES,
    "goal": GOALS,
    "music": ("", *TUNES),
    "time_of_day": ("", *TIMES_OF_DAY),
}


class DraftDocument(NamedTuple):
    """Times are in microseconds since 1970."""

    content: DraftLevel
    touched: int  # when it was last opened or changed
    edited: int  # when it was last changed


def format_draft(draft: DraftDocument) -> Document:
    content = draft.content
    columns, names = content.listed()
    return {
        "touched": draft.touched,
        "edited": draft.edited,
        "title": content.title,
        "author": content.author,
        **{name: getattr(content, name) for name in _CHOICES},
        "tweaks": dict(content.tweaks),
        "hints": content.hints,
        "properties": content.properties,
        "height": content.height,
        "strips": _strips(columns, content.height),
        **({"pieces": names} if names else {}),
        **({"move": content.move} if content.move else {}),
        "back": _strips(content.back, content.height),
    }


def parse_draft(document: Document, registry: Registry = BUILT_IN) -> DraftDocument:
    """ValueError for one that is past a level's limits, since the editor would hang on it.

    MissingPieceError for one that is within them, but needs what the registry lacks.
    """
    names, move = document.get("pieces", ()), document.get("move", "")
    if "move" in document and not is_piece_name(move):
        raise ValueError
    if len(names) > len(LISTED_CODES) or not all(map(is_piece_name, names)):
        raise ValueError
    codes = "".join(sorted(stored_codes(names))).encode("latin-1")
    if len(document["properties"]) > MAX_PROPERTIES or len(document["hints"]) > MAX_HINTS:
        raise ValueError
    tweaks = tuple(document["tweaks"].items())
    properties = tuple(
        Property(index(x), index(y), *rest) for x, y, *rest in document["properties"]
    )
    try:
        columns = _columns(document["strips"], document["height"], codes)
        back = _columns(document["back"], document["height"], _BACK_GLYPHS)
        for name, value in tweaks:
            check_tweak(name, value)
    except (InputError, zlib.error) as error:
        raise ValueError from error
    hints = tuple(
        Hint(index(column), index(row), lesson) for column, row, lesson in document["hints"]
    )
    known = all(document[name] in choices for name, choices in _CHOICES.items())
    known = known and all(hint.lesson in LESSONS for hint in hints)
    cells = [*(it[:2] for it in hints), *(it[:2] for it in properties)]
    in_range = all(0 <= column < MAX_WIDTH and 0 <= row < MAX_HEIGHT for column, row in cells)
    if not (columns and known and in_range and len(back) in (0, len(columns))):
        raise ValueError
    times = document["touched"], document["edited"]
    touched, edited = (max(0, min(index(time), LATEST_TIME)) for time in times)
    content = DraftLevel(
        columns,
        clean_title(document["title"])[:MAX_TITLE],
        tweaks=tweaks,
        hints=hints,
        properties=properties,
        author=clean_title(document["author"])[:MAX_AUTHOR],
        back=back,
        move=move,
        **{name: document[name] for name in _CHOICES},
    )
    try:
        content = content.with_listed(columns, names, registry)
        check_move(move, registry)
        for it in properties:
            check_property(it, registry.by_code[content.columns[it.column][it.row]])
    except MissingPieceError:
        raise
    except (InputError, IndexError) as error:
        raise ValueError from error
    return DraftDocument(content, touched, edited)


def _strips(columns: Columns, height: int) -> list[str]:
    step = STRIP_CELLS // height
    return [_pack(columns[at : at + step]) for at in range(0, len(columns), step)]


def _columns(strips: list[str], height: int, glyphs: bytes) -> Columns:
    columns: list[bytes] = []
    for strip in strips:
        columns += _unpack(strip, height, glyphs)
        check_size(len(columns), height)
    return tuple(columns)


@lru_cache(CACHED_STRIPS)
def _pack(columns: Columns) -> str:
    return b2a_base64(zlib.compress(b"".join(columns), zlib.Z_BEST_SPEED), newline=False).decode()


@lru_cache(CACHED_STRIPS)
def _unpack(strip: str, height: int, glyphs: bytes) -> Columns:
    unpacker = zlib.decompressobj()
    cells = unpacker.decompress(a2b_base64(strip), STRIP_CELLS + 1)
    if not unpacker.eof or height < 1 or len(cells) % height or cells.translate(None, glyphs):
        raise ValueError
    return tuple(cells[at : at + height] for at in range(0, len(cells), height))

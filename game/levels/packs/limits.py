"""How large a pack may be, and what its own values may hold."""

import re
from unicodedata import normalize

from game.levels.files.limits import MAX_TITLE, clean_title
from game.sim.level import Level
from game.strings import InputError

MAX_LEVELS = 50
MAX_WORDS = 300  # characters of an opening or a closing
MAX_PACK_CELLS = 1_048_576
MAX_PACK_TICKS = 432_000  # two hours
MAX_EDITION = 999_999
MAX_ADDRESS = 200  # characters
TEXT_LIMITS = {"title": MAX_TITLE, "author": MAX_TITLE, "opening": MAX_WORDS, "closing": MAX_WORDS}


class Totals:
    """Adds up a pack's levels as they are read, so that reading stops at the first too many."""

    def __init__(self, levels: int) -> None:
        check_count(levels)
        self._cells = self._ticks = 0

    def add(self, level: Level, ticks: int = 0) -> None:
        self._cells += level.width * level.height
        self._ticks += ticks
        if self._cells > MAX_PACK_CELLS:
            raise InputError("packs.too_large", limit=MAX_PACK_CELLS)
        if self._ticks > MAX_PACK_TICKS:
            raise InputError("packs.too_slow", limit=MAX_PACK_TICKS)


def check_count(levels: int) -> None:
    if not 1 <= levels <= MAX_LEVELS:
        raise InputError("packs.count", size=levels, limit=MAX_LEVELS)


def check_edition(edition: object) -> int:
    """0 means that it has none."""
    if type(edition) is not int or not 0 <= edition <= MAX_EDITION:
        raise InputError("pack.bad_edition", limit=MAX_EDITION)
    return edition


def check_address(text: object) -> str:
    """A web page's address, without any part after "#". It may be empty."""
    if isinstance(text, str):
        address = text.strip().partition("#")[0]
        is_page = re.fullmatch(r"(?i)https?://[^\s/]\S*", address) and address.isprintable()
        if not text.strip() or (is_page and len(address) <= MAX_ADDRESS):
            return address
    raise InputError("pack.bad_address", limit=MAX_ADDRESS)


def clean_text(name: str, text: object) -> str:
    """One of a pack's own words, as one safe line, however its accents were typed."""
    if (
        not isinstance(text, str)
        or len(text := normalize("NFC", clean_title(text))) > TEXT_LIMITS[name]
    ):
        raise InputError("pack.bad_text", name=name, limit=TEXT_LIMITS[name])
    return text

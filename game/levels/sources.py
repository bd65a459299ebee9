"""Where a level comes from when it is named and not carried, and the text that stores that.

    home/1-1            a PackLevel
    day=2027-01-02      Daily, from the winged generator
    daily=2027-01-01    Daily, from the first generator
    climb=7             Endless, from the winged generator
    endless=7           Endless, from the first generator

`daily`, `climb` and `endless` alone leave the date or seed open, until `pinned` chooses it.
"""

import time
from typing import NamedTuple

from game.levels import days
from game.levels.packs.campaign import find_level
from game.levels.packs.pack import PackLevel
from game.strings import InputError

FRESH_SEEDS = 1_000_000  # short enough to read out
MAX_SEED_DIGITS = 18


# Records compare as tuples. No `Daily` equals an `Endless`, since a date is never a seed.
class Daily(NamedTuple):
    date: str = ""  # YYYY-MM-DD, or "" for whichever day it is played on
    is_winged: bool = True  # False for the first generator


class Endless(NamedTuple):
    seed: int | None = None  # of a whole climb, or None for a fresh one
    is_winged: bool = True


Source = PackLevel | Daily | Endless


def daily_on(date: str) -> Daily:
    """The level that everyone plays on a date."""
    return Daily(date, is_winged=date >= days.FIRST_DATE)


def pinned(source: Source) -> Source:
    """With today's date, or a fresh seed, where the source leaves that open."""
    match source:
        case Daily(date=""):
            return daily_on(days.date_of(days.today()))
        case Endless(seed=None):
            return source._replace(seed=time.time_ns() // 1_000_000 % FRESH_SEEDS)
    return source


def format_source(source: Source) -> str:
    if isinstance(source, PackLevel):
        return source.source
    if isinstance(source, Endless):
        word = "climb" if source.is_winged else "endless"
        return word if source.seed is None else f"{word}={source.seed}"
    word = "day" if source.is_winged else "daily"
    return f"{word}={source.date}" if source.date else "daily"


def parse_source(text: str) -> Source:
    """The reverse of `format_source`. It also takes a shipped level's short name, such as 1-1."""
    word, has_value, value = text.partition("=")
    if word in ("climb", "endless"):
        return Endless(parse_seed(value) if has_value else None, is_winged=word == "climb")
    if word == "daily":
        return Daily(parse_date(value), is_winged=False) if has_value else Daily()
    if word == "day":
        daily = daily_on(parse_date(value))
        if not daily.is_winged:
            raise InputError("link.bad_date", value=value)
        return daily
    return find_level(text)


def parse_date(text: str) -> str:
    from datetime import date  # few addresses need it

    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise InputError("link.bad_date", value=text) from None


def parse_seed(text: str) -> int:
    if not (text.isascii() and text.isdigit()) or len(text) > MAX_SEED_DIGITS:
        raise InputError("link.bad_seed", value=text, digits=MAX_SEED_DIGITS)
    return int(text)

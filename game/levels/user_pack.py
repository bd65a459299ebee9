"""A maker's pack: levels in order, each with the clear that proves it, and their limits."""

import re
from collections.abc import Generator
from typing import NamedTuple

from game.levels.limits import MAX_TITLE, clean_title
from game.sim.level import Level
from game.sim.run import Run, replay
from game.strings import InputError

MAX_LEVELS = 50
MAX_WORDS = 240  # characters, to open and again to close
MAX_PACK_CELLS = 1_048_576
MAX_PACK_TICKS = 432_000  # two hours
ID_DIGITS = 10
TEXT_LIMITS = {"title": MAX_TITLE, "author": MAX_TITLE, "opening": MAX_WORDS, "closing": MAX_WORDS}


class ClearedLevel(NamedTuple):
    level: Level
    run: Run  # the maker's, whose time sets the medals


class WorldStart(NamedTuple):
    """A page of the map, which runs on to the next one's first level."""

    title: str
    theme: str
    first: int


class UserPack(NamedTuple):
    id: str  # hexadecimal; it outlasts edits, so that a new version replaces the old
    title: str
    author: str = ""
    opening: str = ""
    closing: str = ""
    levels: tuple[ClearedLevel, ...] = ()
    worlds: tuple[WorldStart, ...] = ()  # with none, the map chooses its own pages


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


def check_id(text: str) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{ID_DIGITS}}}", text):
        raise ValueError(text)
    return text


def clean_text(name: str, text: object, limit: int = 0) -> str:
    """One of a pack's own words, as one safe line."""
    limit = limit or TEXT_LIMITS[name]
    if not isinstance(text, str) or len(text := clean_title(text)) > limit:
        raise InputError("pack.bad_text", name=name, limit=limit)
    return text


def check_worlds(worlds: tuple[WorldStart, ...], levels: int) -> tuple[WorldStart, ...]:
    starts = [world.first for world in worlds]
    if starts and (starts[0] or starts[-1] >= levels or starts != sorted(set(starts))):
        raise InputError("pack.bad_worlds")
    return worlds


def check_pack(pack: UserPack) -> UserPack:
    totals = Totals(len(pack.levels))
    for level, run in pack.levels:
        totals.add(level, len(run.inputs))
    return pack


def proving(cleared: ClearedLevel) -> Generator[None, None, bool]:
    """Whether the clear wins, on its last tick and with no assist. It pauses after each tick."""
    if cleared.run.assisted or cleared.run.invincible:
        return False
    ticks, outcome = 0, None
    for world in replay(*cleared):
        ticks, outcome = ticks + 1, world.outcome
        yield
    return outcome == "won" and ticks == len(cleared.run.inputs)

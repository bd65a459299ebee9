"""The one way to refer to a level, and the one function that turns a reference into the level."""

import time
from collections.abc import Generator
from typing import NamedTuple

from game.levels import days
from game.levels.files.digest import level_digest
from game.levels.jobs import finish
from game.levels.packs.campaign import PackLevel, campaign_level, find_level, stored_win
from game.levels.runs.racers import NO_RACE_ID, Racer
from game.levels.runs.script import parse_script
from game.sim.level import Level
from game.sim.run import Run

FRESH_SEEDS = 1_000_000  # short enough to read out
# The word that begins a generated level's source, and its kind. "day" and "climb" are winged.
_KINDS = {"daily": "daily", "day": "daily", "endless": "endless", "climb": "endless"}


class LevelRef(NamedTuple):
    """A level, either carried whole or named, and any runs to race on it."""

    level: Level | None = None
    # "ledges/1-1", "day=2027-01-02" or "climb=7"; or, for the first generator's levels,
    # "daily=2027-01-01" or "endless=7". "daily", "climb" and "endless" leave the rest open.
    source: str = ""
    run: Run | None = None  # one with no name, such as the maker's clear
    racers: tuple[Racer, ...] = ()
    race_id: int = NO_RACE_ID  # which tells apart the races on one level

    @property
    def race(self) -> tuple[Racer, ...]:
        """Every run that it holds."""
        return (Racer(self.run), *self.racers) if self.run else self.racers

    @property
    def kind(self) -> str:
        """One of "carried", "pack", "daily" and "endless"."""
        word = self.source.partition("=")[0]
        return _KINDS.get(word, "pack" if word else "carried")

    @property
    def is_winged(self) -> bool:
        """Whether the winged generator makes it."""
        return self.source.partition("=")[0] in ("day", "climb")

    @property
    def value(self) -> str:
        """A generated level's date or seed."""
        return self.source.partition("=")[2]

    @property
    def is_generated(self) -> bool:
        return self.kind in ("daily", "endless")

    def pinned(self) -> "LevelRef":
        """With today's date, or a fresh seed, where the source gives none."""
        if self.source == "daily":
            return self._replace(source=daily_source(days.date_of(days.today())))
        if self.source in ("endless", "climb"):
            seed = time.time_ns() // 1_000_000 % FRESH_SEEDS
            return self._replace(source=f"{self.source}={seed}")
        return self


def daily_source(date: str) -> str:
    """Of the level that everyone plays on a date."""
    return f"day={date}" if date >= days.FIRST_DATE else f"daily={date}"


class Resolved(NamedTuple):
    level: Level
    ref: LevelRef  # pinned, with a pack's level under its full name
    digest: str
    solution: Run | None = None  # a win that comes with a pack's level; see `known_win`
    entry: PackLevel | None = None  # its place in a pack

    def with_run(self, run: Run | None) -> LevelRef:
        """What to share. An endless seed names a whole climb, so one stage of it is carried."""
        if self.ref.kind == "endless":
            return LevelRef(self.level, run=run)
        return self.ref._replace(run=run, racers=(), race_id=NO_RACE_ID)


def resolving(ref: LevelRef, stage: int = 1) -> Generator[None, None, Resolved]:
    """Pauses after each slice of work, which only a generated level has. `stage` is endless's."""
    ref = ref.pinned()
    if ref.is_generated:
        from game.levels import generator

        if ref.kind == "daily":
            making = generator.making_daily(ref.value, is_winged=ref.is_winged)
        else:
            making = generator.making_endless(int(ref.value), stage, is_winged=ref.is_winged)
        level = yield from making
        return Resolved(level, ref, level_digest(level))
    if ref.source:
        entry = find_level(ref.source)
        if entry.file:
            return resolve_entry(entry)
        name = entry.source
        ref = ref._replace(source=name)
        return Resolved(campaign_level(name), ref, entry.digest, stored_win(name), entry)
    if ref.level is None:
        raise ValueError("A reference needs a level or a source.")
    return Resolved(ref.level, ref, level_digest(ref.level))


def known_win(found: Resolved) -> Generator[None, None, Run | None]:
    """One that takes no search. A winged daily level's must be played, which no start waits for."""
    if not (found.ref.is_winged and found.ref.kind == "daily"):
        return found.solution
    from game.levels import generator

    inputs = yield from generator.daily_win(found.ref.value)
    return Run(inputs) if inputs else None


def resolve(ref: LevelRef, stage: int = 1) -> Resolved:
    """With its known win."""
    found = finish(resolving(ref, stage))
    return found._replace(solution=finish(known_win(found)))


def resolve_entry(entry: PackLevel) -> Resolved:
    """A level of any pack. One that is not shipped is carried."""
    if not entry.file:
        return resolve(LevelRef(source=entry.source))
    from game.levels.files.level_file import read_level  # TOML is slow to import

    found = resolve(LevelRef(read_level(entry.file.encode())))
    solution = Run(parse_script(entry.script), revision=entry.revision)
    return found._replace(solution=solution, entry=entry)

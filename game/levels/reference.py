"""The one way to refer to a level, and the one function that turns a reference into the level."""

import time
from collections.abc import Generator
from typing import NamedTuple

from game.levels.campaign import PackLevel, campaign_level, find_level, shipped_packs, stored_runs
from game.levels.digest import level_digest
from game.levels.jobs import finish
from game.levels.racers import Racer
from game.levels.script import parse_script
from game.sim.level import Level
from game.sim.run import Run

FRESH_SEEDS = 1_000_000  # short enough to read out


class LevelRef(NamedTuple):
    """A level, either carried whole or named, and any runs to race on it."""

    level: Level | None = None
    # "ledges/1-1", "daily=2027-01-02" or "endless=7". "daily" and "endless" leave the rest open.
    source: str = ""
    run: Run | None = None  # one with no name, such as the maker's clear
    racers: tuple[Racer, ...] = ()

    @property
    def race(self) -> tuple[Racer, ...]:
        """Every run that it holds."""
        return (Racer(self.run), *self.racers) if self.run else self.racers

    @property
    def kind(self) -> str:
        """One of "carried", "pack", "daily" and "endless"."""
        word = self.source.partition("=")[0]
        return word if word in ("daily", "endless") else "pack" if word else "carried"

    @property
    def value(self) -> str:
        """A generated level's date or seed."""
        return self.source.partition("=")[2]

    @property
    def is_generated(self) -> bool:
        """If so, resolving it imports the generator, which a browser loads late."""
        return self.kind in ("daily", "endless")

    def pinned(self) -> "LevelRef":
        """With today's date, or a fresh seed, where the source gives none."""
        if self.source == "daily":
            return self._replace(source=time.strftime("daily=%Y-%m-%d", time.gmtime()))
        if self.source == "endless":
            return self._replace(source=f"endless={time.time_ns() // 1_000_000 % FRESH_SEEDS}")
        return self


class Resolved(NamedTuple):
    level: Level
    ref: LevelRef  # pinned, with a pack's level under its full name
    digest: str
    solution: Run | None = None  # a win that comes with a shipped level
    entry: PackLevel | None = None  # its place in a pack

    def with_run(self, run: Run | None) -> LevelRef:
        """What to share. An endless seed names a whole climb, so one stage of it is carried."""
        if self.ref.kind == "endless":
            return LevelRef(self.level, run=run)
        return self.ref._replace(run=run, racers=())


def resolving(ref: LevelRef, stage: int = 1) -> Generator[None, None, Resolved]:
    """Pauses after each slice of work, which only a generated level has. `stage` is endless's."""
    ref = ref.pinned()
    if ref.is_generated:
        from game.levels.generator import daily_level, endless_level

        yield  # the import is a slice of its own
        is_daily = ref.kind == "daily"
        level = daily_level(ref.value) if is_daily else endless_level(int(ref.value), stage)
        return Resolved(level, ref, level_digest(level))
    if ref.source:
        entry = find_level(ref.source)
        if entry.file:
            return resolve_entry(entry)
        name = entry.source
        solution = Run(stored_runs(name).win, revision=shipped_packs()[entry.pack].revision)
        ref = ref._replace(source=name)
        return Resolved(campaign_level(name), ref, entry.digest, solution, entry)
    if ref.level is None:
        raise ValueError("A reference needs a level or a source.")
    return Resolved(ref.level, ref, level_digest(ref.level))


def resolve(ref: LevelRef, stage: int = 1) -> Resolved:
    return finish(resolving(ref, stage))


def resolve_entry(entry: PackLevel) -> Resolved:
    """A level of any pack. One that is not shipped is carried."""
    if not entry.file:
        return resolve(LevelRef(source=entry.source))
    from game.levels.file import read_level  # TOML is slow to import

    found = resolve(LevelRef(read_level(entry.file.encode())))
    solution = Run(parse_script(entry.script), revision=entry.revision)
    return found._replace(solution=solution, entry=entry)

"""The one way to refer to a level, and the one function that turns a reference into the level."""

from collections.abc import Generator
from functools import lru_cache
from typing import NamedTuple

from game.levels.files.digest import level_digest
from game.levels.jobs import finish
from game.levels.packs.campaign import CACHED_LEVELS, campaign_level, stored_win
from game.levels.packs.pack import PackLevel
from game.levels.runs.racers import NO_RACE_ID, Racer
from game.levels.runs.script import parse_script
from game.levels.sources import Daily, Endless, Source, pinned
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.sim.run import Run


class LevelRef(NamedTuple):
    """A level, either carried whole or named, and any runs to race on it."""

    level: Level | None = None
    source: Source | None = None  # None if the level is carried
    run: Run | None = None  # one with no name, such as the maker's clear
    racers: tuple[Racer, ...] = ()
    race_id: int = NO_RACE_ID  # which tells apart the races on one level

    @property
    def race(self) -> tuple[Racer, ...]:
        """Every run that it holds."""
        return (Racer(self.run), *self.racers) if self.run else self.racers

    @property
    def is_carried(self) -> bool:
        return self.source is None

    def pinned(self) -> "LevelRef":
        """With today's date, or a fresh seed, where the source leaves that open."""
        return self._replace(source=self.source and pinned(self.source))


class Resolved(NamedTuple):
    level: Level
    ref: LevelRef  # pinned
    digest: str
    solution: Run | None = None  # a win that comes with a pack's level; see `known_win`
    entry: PackLevel | None = None  # its place in a pack

    def with_run(self, run: Run | None) -> LevelRef:
        """What to share. An endless seed names a whole climb, so one stage of it is carried."""
        if isinstance(self.ref.source, Endless):
            return LevelRef(self.level, run=run)
        return self.ref._replace(run=run, racers=(), race_id=NO_RACE_ID)


def resolving(
    ref: LevelRef, stage: int = 1, registry: Registry = BUILT_IN
) -> Generator[None, None, Resolved]:
    """Pauses after each slice of work, which a pack's level needs none of. `stage` is endless's."""
    ref = ref.pinned()
    source = ref.source
    if isinstance(source, PackLevel):
        found = resolve_entry(source, registry)
        return found if source.file else found._replace(ref=ref)
    level = (yield from _generating(source, stage)) if source else ref.level
    if level is None:
        raise ValueError("A reference needs a level or a source.")
    yield
    return Resolved(level, ref, level_digest(level))


def _generating(source: Daily | Endless, stage: int) -> Generator[None, None, Level]:
    from game.levels import generator  # which the title screen does not need

    if isinstance(source, Daily):
        return generator.making_daily(source.date, is_winged=source.is_winged)
    assert source.seed is not None, "The source must be pinned."
    return generator.making_endless(source.seed, stage, is_winged=source.is_winged)


def known_win(found: Resolved) -> Generator[None, None, Run | None]:
    """One that takes no search. A winged daily level's must be played, which no start waits for."""
    source = found.ref.source
    if not (isinstance(source, Daily) and source.is_winged):
        return found.solution
    from game.levels import generator

    inputs = yield from generator.daily_win(source.date)
    return Run(inputs) if inputs else None


def resolve(ref: LevelRef, stage: int = 1, registry: Registry = BUILT_IN) -> Resolved:
    """With its known win."""
    found = finish(resolving(ref, stage, registry))
    return found._replace(solution=finish(known_win(found)))


def resolve_entry(entry: PackLevel, registry: Registry = BUILT_IN) -> Resolved:
    """A level of any pack. One that is not shipped is carried."""
    if not entry.file:
        level, win = campaign_level(entry.source), stored_win(entry.source)
        return Resolved(level, LevelRef(source=entry), entry.digest, win, entry)
    return _resolve_carried(entry, registry)


@lru_cache(CACHED_LEVELS)
def _resolve_carried(entry: PackLevel, registry: Registry) -> Resolved:
    from game.levels.files.level_file import read_level  # TOML is slow to import

    found = resolve(LevelRef(read_level(entry.file.encode(), registry=registry)))
    solution = Run(parse_script(entry.script), revision=entry.revision)
    return found._replace(solution=solution, entry=entry)

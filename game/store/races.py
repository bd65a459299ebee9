"""Recent races, each under the digest of its level, and who the player is in them.

Runs are kept as soon as their link is opened, and weeded once they have been replayed. So closing
the tab early loses nobody, and a run that only claims to be quick pushes nobody out.
"""

import os
import time
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.levels.limits import MAX_TITLE, clean_title
from game.levels.migrations import Document, NewerError
from game.levels.racers import MAX_RACE_TICKS, MAX_RACERS, PLAYER_IDS, Racer, check_name
from game.levels.script import format_script, parse_script
from game.sim.revisions import REVISIONS
from game.sim.run import Run
from game.store.documents import Store
from game.strings import InputError

T = TypeVar("T")

PREFIX, PROFILE_KEY = "race-", "profile"
MOST_RACES = 30
MOST_CHARACTERS = 1_000_000  # of all together, so that links cannot crowd drafts out of storage
LINKS_KEPT = 3  # full links' worth of runs that may wait for their replay
MOST_RUNS = LINKS_KEPT * MAX_RACERS
LONGEST_TITLE = 2 * MAX_TITLE  # a level's own, with room for its number or date


class Profile(NamedTuple):
    name: str
    player: int
    renames: int = 0


class KeptRace(NamedTuple):
    address: str  # that opens its level
    title: str
    opened: int  # milliseconds since 1970
    racers: tuple[Racer, ...]


def format_race(race: KeptRace) -> Document:
    def plain(racer: Racer) -> Document:
        run = racer.run._asdict() | {"inputs": format_script(racer.run.inputs)}
        return racer._asdict() | {"run": run}

    return race._asdict() | {"racers": list(map(plain, race.racers))}


def parse_race(document: Document) -> KeptRace:
    racers = _within_limits(map(_parse_racer, document["racers"][:MOST_RUNS]))
    title = clean_title(document["title"])[:LONGEST_TITLE]
    return KeptRace(
        _typed(document["address"], str), title, _typed(document["opened"], int), racers
    )


def parse_profile(document: Document) -> Profile:
    player, renames = _typed(document["player"], int), _typed(document["renames"], int)
    if not (0 <= player < PLAYER_IDS and 0 <= renames < PLAYER_IDS):
        raise ValueError(document)
    try:
        return Profile(check_name(document["name"]), player, renames)
    except InputError as error:
        raise ValueError(error) from None


def _parse_racer(document: Document) -> Racer:
    fields, who = document["run"], parse_profile(document)
    if fields["revision"] not in REVISIONS:
        raise NewerError(fields["revision"])
    try:
        inputs, plumage = parse_script(fields["inputs"]), check_name(document["plumage"])
    except InputError as error:
        raise ValueError(error) from None
    run = Run(inputs, _typed(fields["assisted"], bool), _typed(fields["revision"], int))
    return Racer(run, who.name, plumage, who.player, who.renames)


def _typed(value: T, kind: type) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _within_limits(racers: Iterable[Racer]) -> tuple[Racer, ...]:
    kept: dict[Racer, None] = {}
    ticks = 0
    for racer in racers:
        ticks += racer.ticks * (racer not in kept)
        if len(kept) == MOST_RUNS or ticks > LINKS_KEPT * MAX_RACE_TICKS:
            break
        kept[racer] = None
    return tuple(kept)


class Races:
    def __init__(self, store: Store) -> None:
        self._store = store

    def profile(self) -> Profile | None:
        return self._store.read(PROFILE_KEY, parse_profile)

    def set_profile(self, profile: Profile) -> bool:
        return self._store.write(PROFILE_KEY, profile._asdict(), parse_profile)

    def choose_name(self, name: str) -> None:
        if not (old := self.profile()):
            self.set_profile(Profile(name, 1 + int.from_bytes(os.urandom(4)) % (PLAYER_IDS - 1)))
        elif name != old.name:
            self.set_profile(Profile(name, old.player, old.renames + 1))

    def supersede(self) -> None:
        """Count a change of plumage as a renaming, so that the newer look wins in every merge."""
        if old := self.profile():
            self.set_profile(old._replace(renames=old.renames + 1))

    def get(self, digest: str) -> KeptRace | None:
        return self._store.read(PREFIX + digest, parse_race)

    def recent(self) -> dict[str, KeptRace]:
        """By digest, the last opened first."""
        digests = (key.removeprefix(PREFIX) for key in self._store.keys(PREFIX))
        races = [(digest, race) for digest in digests if (race := self.get(digest))]
        return dict(sorted(races, key=lambda it: -it[1].opened))

    def open(self, digest: str, address: str, title: str, racers: Iterable[Racer]) -> None:
        self.merge(digest, KeptRace(address, title, time.time_ns() // 10**6, tuple(racers)))

    def merge(self, digest: str, race: KeptRace) -> bool:
        """Add its runs to those that are kept. False if storage refused."""
        if old := self.get(digest):
            newer = race if race.opened >= old.opened else old
            race = newer._replace(racers=old.racers + race.racers)
        saved = self._write(digest, race)
        self._drop_oldest()
        return saved

    def settle(self, digest: str, replayed: Iterable[Racer], standings: Iterable[Racer]) -> None:
        """Replace runs by what their replay left. Those that another tab has added stay."""
        if race := self.get(digest):
            seen = set(replayed)
            racers = (*standings, *(it for it in race.racers if it not in seen))
            if not racers:
                self._store.remove(PREFIX + digest, parse_race)
            elif racers != race.racers:
                self._write(digest, race._replace(racers=racers))

    def _drop_oldest(self) -> None:
        """Until the rest are within the limits. The last opened always stays."""
        keys = self._store.keys(PREFIX)
        if len(keys) <= MOST_RACES and sum(map(self._store.size, keys)) <= MOST_CHARACTERS:
            return
        room = MOST_CHARACTERS
        for place, key in enumerate(PREFIX + digest for digest in self.recent()):
            room -= self._store.size(key)
            if place >= MOST_RACES or (place and room < 0):
                self._store.remove(key, parse_race)

    def _write(self, digest: str, race: KeptRace) -> bool:
        document = format_race(race._replace(racers=_within_limits(race.racers)))
        return self._store.write(PREFIX + digest, document, parse_race)

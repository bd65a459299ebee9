"""Recent races, and who the player is in them.

A race's key is the digest of its level, a hyphen and a number. Up to release 0.2.0 a level had
one race, under its digest alone. Such a race stays there, as one whose links have no race ID.

Runs are kept as soon as their link is opened, and pruned once they have been replayed. So closing
the tab early loses nobody, and a run that only claims to be quick pushes nobody out.
"""

import time
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.levels.files.limits import MAX_TITLE, clean_title
from game.levels.migrations import Document, NewerError
from game.levels.runs.racers import (
    MAX_RACE_TICKS,
    MAX_RACERS,
    NO_RACE_ID,
    PLAYER_IDS,
    RACE_IDS,
    Racer,
    check_name,
    new_race_id,
    random_id,
    share_a_racer,
)
from game.levels.runs.script import format_script, parse_script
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
    address: str  # of the link that was last opened or sent
    title: str
    opened: int  # milliseconds since 1970
    racers: tuple[Racer, ...]
    race_ids: tuple[int, ...] = (NO_RACE_ID,)  # of its links: several, if races were joined

    def joined(self, other: "KeptRace") -> "KeptRace":
        newer = other if other.opened >= self.opened else self
        race_ids = tuple(dict.fromkeys(self.race_ids + other.race_ids))
        return newer._replace(racers=self.racers + other.racers, race_ids=race_ids)


def digest_of(key: str) -> str:
    """Of a race's level."""
    return key.partition("-")[0]


def format_race(race: KeptRace) -> Document:
    def plain(racer: Racer) -> Document:
        run = racer.run._asdict() | {"inputs": format_script(racer.run.inputs)}
        return racer._asdict() | {"run": run}

    return race._asdict() | {"racers": list(map(plain, race.racers))}


def parse_race(document: Document) -> KeptRace:
    racers = _within_limits(map(_parse_racer, document["racers"][:MOST_RUNS]))
    title = clean_title(document["title"])[:LONGEST_TITLE]
    address, opened = _typed(document["address"], str), _typed(document["opened"], int)
    race_ids = tuple(_typed(it, int) for it in document.get("race_ids", [NO_RACE_ID]))
    if not (race_ids and all(0 <= it < RACE_IDS for it in race_ids)):
        raise ValueError(race_ids)
    return KeptRace(address, title, opened, racers, race_ids)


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
            self.set_profile(Profile(name, random_id(PLAYER_IDS)))
        elif name != old.name:
            self.set_profile(Profile(name, old.player, old.renames + 1))

    def supersede(self) -> None:
        """Count a change of plumage as a renaming, so that the newer look wins in every merge."""
        if old := self.profile():
            self.set_profile(old._replace(renames=old.renames + 1))

    def get(self, key: str) -> KeptRace | None:
        return self._store.read(PREFIX + key, parse_race)

    def recent(self, digest: str = "") -> dict[str, KeptRace]:
        """By key, the last opened first. With a digest, only those on that level."""
        keys = (it.removeprefix(PREFIX) for it in self._store.keys(PREFIX + digest))
        races = [(key, race) for key in keys if (race := self.get(key))]
        return dict(sorted(races, key=lambda it: -it[1].opened))

    def rivals(self, race: KeptRace) -> list[Racer]:
        """Its runs, except the player's."""
        profile = self.profile()
        return [it for it in race.racers if not profile or it.player != profile.player]

    def open(
        self,
        digest: str,
        address: str,
        title: str,
        racers: Iterable[Racer],
        race_id: int = NO_RACE_ID,
    ) -> str:
        """Add a link's runs to the race that they belong to, or to a new one. Gives its key."""
        link = KeptRace(address, title, _now(), tuple(racers), (race_id,))
        key, *others = self._races_of(digest, link) or [f"{digest}-{race_id or new_race_id():x}"]
        for other in others:
            self.join(key, other)
        self.merge(key, link)
        return key

    def start(self, digest: str, address: str, title: str, own: Racer, race_id: int) -> None:
        """Keep a challenge, in place of the unanswered ones on its level.

        So challenges never crowd out races. A late answer brings its whole race with it.
        """
        for key, race in self.recent(digest).items():
            if NO_RACE_ID not in race.race_ids and not self.rivals(race):
                self.remove(key)
        self.open(digest, address, title, [own], race_id)

    def reply(self, key: str, address: str, title: str, own: Racer, race_id: int) -> None:
        self.merge(key, KeptRace(address, title, _now(), (own,), (race_id,)))

    def merge(self, key: str, race: KeptRace) -> bool:
        """Add its runs to those that are kept. False if storage refused."""
        if not self.get(key) and (race_ids := set(race.race_ids) - {NO_RACE_ID}):
            # It may have been joined to another, under that one's key.
            kept = self.recent(digest_of(key)).items()
            key = next((at for at, it in kept if race_ids & set(it.race_ids)), key)
        old = self.get(key)
        saved = self.put(key, old.joined(race) if old else race)
        self._drop_oldest()
        return saved

    def join(self, key: str, other_key: str) -> None:
        """Make one race of two on a level. The links of both then add to it."""
        race, other = self.get(key), self.get(other_key)
        if race and other and self.put(key, race.joined(other)):
            self.remove(other_key)

    def put(self, key: str, race: KeptRace) -> bool:
        """In place of what is kept. False if storage refused."""
        document = format_race(race._replace(racers=_within_limits(race.racers)))
        return self._store.write(PREFIX + key, document, parse_race)

    def remove(self, key: str) -> None:
        self._store.remove(PREFIX + key, parse_race)

    def settle(self, key: str, replayed: Iterable[Racer], standings: Iterable[Racer]) -> None:
        """Replace runs by their replayed versions. Those that another tab has added stay."""
        if race := self.get(key):
            seen = set(replayed)
            racers = (*standings, *(it for it in race.racers if it not in seen))
            if not racers:
                self.remove(key)
            elif racers != race.racers:
                self.put(key, race._replace(racers=racers))

    def _races_of(self, digest: str, link: KeptRace) -> list[str]:
        """The keys of the kept races that a link belongs to."""
        [race_id] = link.race_ids
        races = {key: it for key, it in self.recent(digest).items() if race_id in it.race_ids}
        if race_id:
            return list(races)
        rivals = self.rivals(link)
        if keys := [key for key, it in races.items() if share_a_racer(it.racers, rivals)]:
            return keys
        # The player is in every race that they have replied to, so that must not join two.
        same = [key for key, it in races.items() if it.address == link.address]
        own = [key for key, it in races.items() if share_a_racer(it.racers, link.racers)]
        return (same + own)[:1]

    def _drop_oldest(self) -> None:
        """Until the rest are within the limits. The last opened always stays."""
        keys = self._store.keys(PREFIX)
        if len(keys) <= MOST_RACES and sum(map(self._store.size, keys)) <= MOST_CHARACTERS:
            return
        room = MOST_CHARACTERS
        for place, key in enumerate(self.recent()):
            room -= self._store.size(PREFIX + key)
            if place >= MOST_RACES or (place and room < 0):
                self.remove(key)


def _now() -> int:
    return time.time_ns() // 10**6

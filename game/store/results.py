"""Best results. Each level has its own document, so two tabs never undo each other's.

A result is filed under the digest of its level. In a pack that is not shipped, the pack's ID and
a number follow, so that each level there is cleared by being played there.

Version 1 filed a result under a name, and under another prefix. Those documents are read and
never written, since a copy of that release may still be using them.
"""

from functools import cache, reduce
from typing import NamedTuple, overload
from zlib import crc32

from game.levels.files.digest import gameplay_fields
from game.levels.migrations import Document, NewerError
from game.levels.packs.campaign import FIRST_CAMPAIGN, shipped_packs
from game.levels.packs.pack import Pack, PackLevel
from game.levels.reference import Resolved
from game.levels.runs.script import format_script, parse_script
from game.levels.sources import Daily
from game.sim.revisions import NEWEST, REVISIONS
from game.sim.run import Run
from game.sim.world import World
from game.store.documents import Store
from game.strings import InputError

PREFIX, VERSION_1_PREFIX = "result-", "best-"
LARGEST_NUMBER = 1 << 40


class Result(NamedTuple):
    ticks: int = 0  # of the best clear; 0 if the level was only skipped
    assisted: bool = False  # whether that clear was
    script: str = ""  # its inputs
    revision: int = NEWEST  # and its rules
    score: int = 0
    gems: int = 0
    berry: bool = False
    helped: bool = False  # whether any of those three took an assist
    # Up to release 0.2.0, a result counted for every level that plays the same. Those still do.
    for_twins: bool = False

    @classmethod
    def of(cls, run: Run, world: World) -> "Result":
        """A clear, from its run and the world at the flag."""
        assisted = run.assisted or run.invincible
        clear = world.tick, assisted, format_script(run.inputs), run.revision
        return cls(*clear, world.score, world.gems, bool(world.berries), assisted)

    def run(self) -> Run | None:
        try:
            inputs = parse_script(self.script)
        except InputError:
            return None
        return Run(inputs, self.assisted, self.revision) if inputs else None

    def beats(self, other: "Result") -> bool:
        """Any clear beats a skip, and any unassisted clear beats an assisted one."""
        mine, theirs = ((not it.ticks, it.assisted, it.ticks) for it in (self, other))
        return mine < theirs

    def merged(self, other: "Result") -> "Result":
        most = _most([self, other])
        helped = most != _most([it for it in (self, other) if not it.helped])
        quicker = other if other.beats(self) else self
        best = quicker._replace(score=most[0], gems=most[1], berry=most[2], helped=helped)
        return best._replace(for_twins=self.for_twins or other.for_twins)


SKIPPED = Result(assisted=True)


def _most(results: list[Result]) -> tuple[int, int, bool]:
    return (
        max((result.score for result in results), default=0),
        max((result.gems for result in results), default=0),
        any(result.berry for result in results),
    )


def result_to_version_2(document: Document) -> Document:
    """A run names its revision, and invincibility is one of its buttons."""
    script = document["script"]
    if document["invincible"]:
        script = " ".join(f"I{word}" for word in script.split())
    return document | {"script": script, "revision": 1}


MIGRATIONS = (result_to_version_2,)


def parse_result(document: Document) -> Result:
    document = {"for_twins": True} | document
    result = Result(*(document[field] for field in Result._fields))
    for value, default in zip(result, Result(), strict=True):
        if type(value) is not type(default):
            raise TypeError(value)
        if isinstance(value, int) and not 0 <= value < LARGEST_NUMBER:
            raise ValueError(value)
    if result.revision not in REVISIONS:
        raise NewerError(result.revision)
    return result


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def best(self, level: Resolved | PackLevel) -> Result | None:
        own, names = _own_name(level), _names_of(level)
        if own != level.digest:
            shared = self.named(*names)
            return best_of(self.named(own), shared if shared and shared.for_twins else None)
        if isinstance(level, Resolved) and level.ref.is_carried:
            names += sorted(self.names(f"{own}-"))  # a friend's reply carries a pack's level alone
        return self.named(*names)

    def add(self, level: Resolved | PackLevel, result: Result) -> None:
        self.merge(_own_name(level), best_of(self.best(level), result))

    def carry_over(self, edition: Pack, to: Pack) -> None:
        """Editions of one pack differ in ID if one is from before packs had any."""
        for level in edition.levels if edition.lasting_id != to.lasting_id else ():
            if result := self.named(_own_name(level)):
                self.merge(_own_name(level._replace(pack_id=to.lasting_id)), result)

    def of_pack(self, pack: Pack) -> dict[PackLevel, Result]:
        """Those of its levels, in any edition, that have been cleared or skipped."""
        filed = self.names()  # asking storage about each level would take a phone several frames
        editions = (it for place in pack.levels for it in (*place.earlier, place))
        found = (it for it in editions if not filed.isdisjoint((_own_name(it), *_names_of(it))))
        return {level: result for level in found if (result := self.best(level))}

    def count_replaced(self, pack: Pack) -> int:
        """How many of a maker's levels were cleared or skipped, and have since been changed."""
        if not (pack_id := pack.levels[0].pack_id):
            return 0
        filed = {name for name in self.names() if f"-{pack_id}-" in name}
        return len(filed - set(map(_own_name, pack.levels)))

    def endless_score(self, assisted: bool = False) -> int:
        result = self.named(_endless_name(assisted))
        return result.score if result else 0

    def add_endless_score(self, score: int, assisted: bool) -> None:
        self.merge(_endless_name(assisted), Result(assisted=assisted, score=score))

    def everything(self) -> dict[str, Result]:
        """By the name that each is filed under."""
        return {name: result for name in sorted(self.names()) if (result := self.named(name))}

    def names(self, start: str = "") -> set[str]:
        """The names that results are filed under, and that begin with `start`."""
        prefixes = PREFIX, VERSION_1_PREFIX
        return {key.removeprefix(it) for it in prefixes for key in self._store.keys(it + start)}

    def merge(self, name: str, result: Result) -> bool:
        """Keep the better of this and what is filed under the name. False if storage refused."""
        document = best_of(self.named(name), result)._asdict()
        return self._store.write(PREFIX + name, document, parse_result, MIGRATIONS)

    def named(self, *names: str) -> Result | None:
        keys = (prefix + name for name in names for prefix in (PREFIX, VERSION_1_PREFIX))
        return best_of(*(self._store.read(key, parse_result, MIGRATIONS) for key in keys))


@overload
def best_of(first: Result | None, last: Result, /) -> Result: ...
@overload
def best_of(*results: Result | None) -> Result | None: ...
def best_of(*results: Result | None) -> Result | None:
    """The results that are not None, merged into one."""
    found = [it for it in results if it]
    return reduce(Result.merged, found) if found else None


def _endless_name(assisted: bool) -> str:
    return "endless-assisted" if assisted else "endless"


@cache
def _first_campaign_names() -> dict[str, list[str]]:
    return {level.digest: [level.name] for level in shipped_packs()[FIRST_CAMPAIGN].levels}


def _own_name(level: Resolved | PackLevel) -> str:
    """What its new results are filed under."""
    entry = level.entry if isinstance(level, Resolved) else level
    return (
        f"{level.digest}-{entry.pack_id}-{entry.twin}" if entry and entry.pack_id else level.digest
    )


def _names_of(found: Resolved | PackLevel) -> list[str]:
    """Its digest, and what version 1 filed it under: a name, a date or a CRC."""
    names = [found.digest, *_first_campaign_names().get(found.digest, ())]
    if isinstance(found, Resolved):
        level, source = found.level, found.ref.source
        if isinstance(source, Daily) and not source.is_winged:
            names.append(f"daily-{source.date}")
        if not found.entry and gameplay_fields(level).keys() <= {"rows", "rules", "tweaks"}:
            played = level.rows, level.rules, level.tweaks
            names.append(f"level-{crc32(repr(played).encode()):08x}")
    return names

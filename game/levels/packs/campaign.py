"""Packs as they are played, and the shipped ones, of which one is the campaign.

Menus read only index.json, which `python -m game.tools.pack_index` writes from the packs, so
they need no TOML and no level file. `make_pack` in pack.py makes a pack that is not shipped.
"""

import json
from collections import Counter
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.assets import ASSETS
from game.levels.packs.identity import title_id
from game.levels.runs.runs_file import read_scripts
from game.sim.level import Level
from game.sim.run import Run
from game.strings import InputError, phrases, say

FOLDER = ASSETS / "levels"
INDEX = FOLDER / "index.json"
EARLIER = "earlier"  # the folder of editions that have left the map, which is downloaded late
FIRST_CAMPAIGN = "ledges"  # what a short name means in links and saves of version 1
# The most that each medal allows, in percent of the stored winning run's time.
MEDALS = {"gold": 130, "silver": 175, "bronze": 260}
CACHED_LEVELS = 6
LONGEST_LABEL = 4  # characters that fit a stop on the map


def _translated(language: str, key: str, own_words: str) -> str:
    """Only a shipped pack has phrases. A maker's words are shown as they are."""
    return say(language, key) if key in phrases("en") else own_words


def edition_name(name: str, edition: int) -> str:
    return name if edition == 1 else f"{name}-v{edition}"


class PackLevel(NamedTuple):
    pack: str
    name: str  # "1-1"
    digest: str
    par: int  # ticks of the stored winning run
    title: str = ""
    has_berry: bool = False
    opens_at: int = 0  # if it is an extra level, how many of its world's berries open it
    # A level that is not shipped brings its file's text, and its winning run.
    file: str = ""
    script: str = ""
    revision: int = 0
    # A shipped level allows more where its stored run is far quicker than an ordinary player.
    silver: int = MEDALS["silver"]
    bronze: int = MEDALS["bronze"]
    # A released level never changes. Its place on the map gets a new edition instead.
    edition: int = 1
    earlier: tuple["PackLevel", ...] = ()  # the editions that it replaced, oldest first
    is_replaced: bool = False
    # A level that is not shipped has results of its own, apart from any level that plays the same.
    pack_id: str = ""
    twin: int = 0  # how many earlier levels of its pack have its digest

    @property
    def edition_name(self) -> str:
        return edition_name(self.name, self.edition)

    @property
    def source(self) -> str:
        """The full name, which means this edition of this level for ever."""
        return f"{self.pack}/{self.edition_name}"

    @property
    def shortest_name(self) -> str:
        return self.name if self.pack == campaign().name and not self.is_replaced else self.source

    @property
    def title_key(self) -> str:
        return f"pack.{self.pack}.{self.edition_name}"

    def shipped_file(self, suffix: str) -> Path:
        stem = f"{EARLIER}/{self.source}" if self.is_replaced else f"{self.pack}/{self.name}"
        return FOLDER / f"{stem}{suffix}"

    def title_in(self, language: str) -> str:
        return _translated(language, self.title_key, self.title)

    def medal_ticks(self) -> dict[str, int]:
        percents = MEDALS | {"silver": self.silver, "bronze": self.bronze}
        return {medal: self.par * percent // 100 for medal, percent in percents.items()}

    def medal_for(self, ticks: int) -> str:
        return next((medal for medal, most in self.medal_ticks().items() if ticks <= most), "none")


class PackWorld(NamedTuple):
    title_key: str
    theme: str  # of its page on the map; each level has its own
    levels: tuple[PackLevel, ...]
    title: str = ""

    @property
    def path(self) -> tuple[PackLevel, ...]:
        """The levels that lead on to each other: all but the extra ones."""
        return tuple(level for level in self.levels if not level.opens_at)

    def title_in(self, language: str) -> str:
        return _translated(language, self.title_key, self.title)


class Pack(NamedTuple):
    name: str  # of a pack that is not shipped, a hash that differs for every edition
    worlds: tuple[PackWorld, ...]
    title: str = ""
    author: str = ""
    opening: str = ""  # words for before the first level
    closing: str = ""  # and for after the last
    id: str = ""  # the same for every edition; release 0.2.0 gave none
    edition: int = 0  # counts up from 1, if it has an ID
    address: str = ""  # of its exported game
    # The rest is from shipped.toml.
    frozen: bool = False
    revision: int = 0  # of the stored runs
    scenes: tuple[str, ...] = ()  # of the story: one to open it, then one to close each world
    all_open: bool = False  # whether its levels can be played in any order
    succeeds: str = ""  # an earlier pack, whose players have as many levels open in this one

    @property
    def title_key(self) -> str:
        return f"pack.{self.name}"

    @property
    def lasting_id(self) -> str:
        return self.id or title_id(self.title, self.author)

    @property
    def is_ours(self) -> bool:
        """False for a maker's, even as the campaign of a game of its own."""
        return self.frozen and self.author == "Ledgeling"

    @property
    def levels(self) -> tuple[PackLevel, ...]:
        return tuple(level for world in self.worlds for level in world.levels)

    @property
    def path(self) -> tuple[PackLevel, ...]:
        return tuple(level for world in self.worlds for level in world.path)

    def title_in(self, language: str) -> str:
        return _translated(language, self.title_key, self.title) or say(language, "packs.untitled")

    def opening_in(self, language: str) -> str:
        return _translated(language, f"{self.title_key}.opening", self.opening)

    def closing_in(self, language: str) -> str:
        return _translated(language, f"{self.title_key}.closing", self.closing)

    def label(self, level: PackLevel) -> str:
        """Its name, if the pack's levels have names such as "1-2". Or else its number."""
        levels = self.levels
        if all(len(it.name) <= LONGEST_LABEL and it.name[:1].isdecimal() for it in levels):
            return level.name
        return str(levels.index(self.place_of(level)) + 1)

    def place_of(self, level: PackLevel) -> PackLevel:
        """The edition of a level that is on the map."""
        return next(it for it in self.levels if level == it or level in it.earlier)

    def world_of(self, level: PackLevel) -> PackWorld:
        return next(world for world in self.worlds if level in world.levels)

    def after(self, level: PackLevel) -> PackLevel | None:
        """None for the last of the path, and for an extra level."""
        path = self.path
        return next(iter(path[path.index(level) + 1 :]), None) if level in path else None


def parse_pack(name: str, facts: dict[str, Any]) -> Pack:
    """From the form that the index and the store keep."""
    worlds = tuple(
        PackWorld(
            f"pack.{name}.world_{number}",
            world["theme"],
            tuple(_parse_level(name, level, it) for level, it in world["levels"].items()),
            world["title"],
        )
        for number, world in enumerate(facts["worlds"], 1)
    )
    rest: dict[str, Any] = facts | {"worlds": worlds, "scenes": tuple(facts.get("scenes", ()))}
    pack = Pack(name, **rest)
    return _with_pack_id(pack) if any(level.file for level in pack.levels) else pack


def _with_pack_id(pack: Pack) -> Pack:
    """Gives each level its `pack_id` and `twin`."""
    pack_id, seen = pack.lasting_id, Counter[str]()
    worlds = []
    for world in pack.worlds:
        levels = []
        for level in world.levels:
            levels.append(level._replace(pack_id=pack_id, twin=seen[level.digest]))
            seen[level.digest] += 1
        worlds.append(world._replace(levels=tuple(levels)))
    return pack._replace(worlds=tuple(worlds))


def _parse_level(pack: str, name: str, facts: dict[str, Any]) -> PackLevel:
    earlier = tuple(_parse_level(pack, name, it) for it in facts.get("earlier", ()))
    return PackLevel(pack, name, **facts)._replace(earlier=earlier)


def format_pack(pack: Pack) -> dict[str, Any]:
    """The reverse of `parse_pack`. What is at its default is left out."""

    def given(record: Pack | PackLevel, *but: str) -> dict[str, Any]:
        fields, defaults = record._asdict().items(), record._field_defaults
        return {key: it for key, it in fields if key not in but and it != defaults.get(key)}

    worlds = [
        {
            "title": world.title,
            "theme": world.theme,
            "levels": {
                level.name: given(level, "pack", "name", "pack_id", "twin")
                for level in world.levels
            },
        }
        for world in pack.worlds
    ]
    return given(pack, "name", "worlds") | {"worlds": worlds}


class StoredRuns(NamedTuple):
    win: bytes
    berry: bytes  # also wins, and takes the berry on the way


class _Index(NamedTuple):
    campaign: str
    packs: dict[str, Pack]


_own: list[Pack] = []  # in an exported game, its pack


def set_own_pack(document: str) -> None:
    """Make an exported game's pack the campaign. With "", the shipped one is."""
    _own[:] = [parse_pack(**json.loads(document))] if document else []


@cache
def _index() -> _Index:
    index = json.loads(INDEX.read_bytes())
    packs = {name: parse_pack(name, facts) for name, facts in index["packs"].items()}
    return _Index(index["campaign"], packs)


def shipped_packs() -> dict[str, Pack]:
    return {pack.name: pack for pack in _own} | _index().packs


def campaign() -> Pack:
    return _own[0] if _own else _index().packs[_index().campaign]


def find_level(name: str) -> PackLevel:
    """A full name, such as `home/1-1`, is one edition. A short one follows the campaign's map."""
    pack_name, _, short = name.lower().rpartition("/")
    pack = shipped_packs().get(pack_name) if pack_name else campaign()
    for place in pack.levels if pack else ():
        if not pack_name and place.name.lower() == short:
            return place
        for level in (*place.earlier, place):
            if level.edition_name.lower() == short:
                return level
    levels = (pack or campaign()).path
    raise InputError("link.no_such_level", name=name, first=levels[0].name, last=levels[-1].name)


def campaign_level(name: str) -> Level:
    return _read_level(find_level(name).shipped_file(".toml"))


def stored_runs(name: str) -> StoredRuns:
    """Both are under the revision that `stored_win` gives."""
    return read_runs(_runs_text(name))


def stored_win(name: str) -> Run:
    """Under the revision that its file names, or else the one that its pack does."""
    inputs, revision = next(read_scripts(_runs_text(name)))
    return Run(inputs, revision=revision or shipped_packs()[find_level(name).pack].revision)


def _runs_text(name: str) -> str:
    return find_level(name).shipped_file(".runs").read_text("utf-8")


def read_runs(text: str) -> StoredRuns:
    """A .runs file: one input script on each of two lines."""
    return StoredRuns(*(script.inputs for script in read_scripts(text)))


@lru_cache(CACHED_LEVELS)
def _read_level(file: Path) -> Level:
    from game.levels.files.level_file import (
        read_level,  # TOML is slow to import, and the title needs none
    )

    return read_level(file.read_bytes())

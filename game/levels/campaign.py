"""The shipped packs, one of which is the campaign.

Menus read only index.json, which `python -m game.tools.pack_index` writes from the packs, so
they need no TOML and no level file.
"""

import json
from functools import cache, lru_cache
from typing import NamedTuple

from game.assets import ASSETS
from game.levels.script import parse_script
from game.sim.level import Level
from game.strings import InputError

FOLDER = ASSETS / "levels"
INDEX = FOLDER / "index.json"
FIRST_CAMPAIGN = "ledges"  # what a short name means in links and saves of version 1
# The most that each medal allows, in percent of the stored winning run's time.
MEDALS = {"gold": 130, "silver": 175, "bronze": 260}
CACHED_LEVELS = 6


class PackLevel(NamedTuple):
    pack: str
    name: str  # "1-1"
    digest: str
    par: int  # ticks of the stored winning run

    @property
    def source(self) -> str:
        """The full name, which means this level whichever pack is the campaign."""
        return f"{self.pack}/{self.name}"

    @property
    def shortest_name(self) -> str:
        return self.name if self.pack == campaign().name else self.source

    @property
    def title_key(self) -> str:
        return f"pack.{self.pack}.{self.name}"

    def medal_ticks(self) -> dict[str, int]:
        return {medal: self.par * percent // 100 for medal, percent in MEDALS.items()}

    def medal_for(self, ticks: int) -> str:
        return next((medal for medal, most in self.medal_ticks().items() if ticks <= most), "none")


class PackWorld(NamedTuple):
    title_key: str
    theme: str  # of its page on the map; each level has its own
    levels: tuple[PackLevel, ...]


class Pack(NamedTuple):
    name: str
    author: str
    frozen: bool
    revision: int  # of the stored runs
    worlds: tuple[PackWorld, ...]

    @property
    def title_key(self) -> str:
        return f"pack.{self.name}"

    @property
    def levels(self) -> tuple[PackLevel, ...]:
        return tuple(level for world in self.worlds for level in world.levels)

    def after(self, level: PackLevel) -> PackLevel | None:
        return next(iter(self.levels[self.levels.index(level) + 1 :]), None)


class StoredRuns(NamedTuple):
    win: bytes
    berry: bytes  # also wins, and takes the berry on the way


class _Index(NamedTuple):
    campaign: str
    packs: dict[str, Pack]


@cache
def _index() -> _Index:
    index = json.loads(INDEX.read_bytes())
    packs = {}
    for name, pack in index["packs"].items():
        worlds = tuple(
            PackWorld(
                f"pack.{name}.world_{number}",
                world["theme"],
                tuple(PackLevel(name, level, **facts) for level, facts in world["levels"].items()),
            )
            for number, world in enumerate(pack["worlds"], 1)
        )
        packs[name] = Pack(name, pack["author"], pack["frozen"], pack["revision"], worlds)
    return _Index(index["campaign"], packs)


def shipped_packs() -> dict[str, Pack]:
    return _index().packs


def campaign() -> Pack:
    return shipped_packs()[_index().campaign]


def find_level(name: str) -> PackLevel:
    """By its full name, such as `ledges/1-1`, or by its short name in the campaign."""
    pack_name, _, short = name.lower().rpartition("/")
    pack = shipped_packs().get(pack_name) if pack_name else campaign()
    levels = (pack or campaign()).levels
    for level in levels if pack else ():
        if level.name == short:
            return level
    raise InputError("link.no_such_level", name=name, first=levels[0].name, last=levels[-1].name)


def campaign_level(name: str) -> Level:
    return _read_level(find_level(name).source)


def stored_runs(name: str) -> StoredRuns:
    """They are under the revision that the level's pack names."""
    return read_runs((FOLDER / f"{find_level(name).source}.runs").read_text("utf-8"))


def read_runs(text: str) -> StoredRuns:
    """A .runs file: one input script on each of two lines."""
    return StoredRuns(*map(parse_script, text.splitlines()))


@lru_cache(CACHED_LEVELS)
def _read_level(source: str) -> Level:
    from game.levels.file import read_level  # TOML is slow to import, and the title needs none

    return read_level((FOLDER / f"{source}.toml").read_bytes())

"""A pack as it is played: worlds, and their levels in order. `make_pack` in folder.py makes one."""

from typing import NamedTuple

from game.levels.medals import MEDAL_PERCENTS, MedalTicks, medal_for
from game.levels.packs.identity import title_id
from game.look.look import NO_LOOK, Look
from game.strings import phrases, say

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
    # The ticks that a shipped level states for a medal, or 0 for the usual multiple of par.
    gold: int = 0
    silver: int = 0
    bronze: int = 0
    gems: int = 0  # how many it holds; only a shipped level says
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
    def title_key(self) -> str:
        return f"pack.{self.pack}.{self.edition_name}"

    def title_in(self, language: str) -> str:
        return _translated(language, self.title_key, self.title)

    def medal_ticks(self) -> MedalTicks:
        stated = {"gold": self.gold, "silver": self.silver, "bronze": self.bronze}
        return {
            medal: stated[medal] or self.par * percent // 100
            for medal, percent in MEDAL_PERCENTS.items()
        }

    def medal_for(self, ticks: int) -> str:
        return medal_for(self.medal_ticks(), ticks)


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
    look: Look = NO_LOOK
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

"""Addresses in words, such as `play=1-1`, `daily` and `pack=ledges/3`: finding and reading them."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from game.levels.packs.catalog import Catalog
from game.levels.reference import LevelRef
from game.levels.sources import Daily, Endless, Source, daily_on, parse_date, parse_seed
from game.strings import InputError

LONGEST_VALUE = 100  # characters

_LEVEL_WORDS = ("play", "daily", "endless", "climb")
_ADDRESS = r"""(?ax)
    (?: ^\W*+ (?: (?P<alone>(?=\w++\W*+$)) | (?=\w++=) )  # at the start, it needs no hash
      | (?P<in_link>(?<=[\w/=]))? \# )
    (?P<word>\w++)
    (?: =(?P<value>[\w-]*+ (?:/\w[\w-]*+)?) | (?!-) )
"""


class PackAddress(NamedTuple):
    pack: str
    number: str  # of one of its levels, counted from 1, or ""


class ScreenAddress(NamedTuple):
    name: str


class Address(NamedTuple):
    """As it was found. Its value is yet to be checked."""

    word: str
    value: str | None  # what follows "=", if there is one

    def __str__(self) -> str:
        return f"#{self.word}" if self.value is None else f"#{self.word}={self.value}"

    def target(self, catalog: Catalog) -> LevelRef | PackAddress | ScreenAddress:
        if self.word in _LEVEL_WORDS:
            return LevelRef(source=self._level_source(catalog))
        if self.value is None:
            return ScreenAddress(self.word)
        pack, _, number = self.value.partition("/")
        return PackAddress(pack, number)

    def _level_source(self, catalog: Catalog) -> Source:
        value = self.value or ""
        first = value.partition("/")[0]
        if self.word == "play":  # a pack's name begins with a letter
            return catalog.find_level(value if first[:1].isalpha() else first)
        if self.word == "daily":
            return Daily() if self.value is None else daily_on(parse_date(first))
        seed = None if self.value is None else parse_seed(first)
        return Endless(seed, is_winged=self.word == "climb")


def find_addresses(
    text: str, catalog: Catalog, screens: Collection[str], hashtags: bool
) -> list[Address]:
    """From unescaped text, the likeliest to be meant first.

    A hashtag is a word with no value, among other words and in no link. It comes last.
    """
    with suppress(InputError):
        return [Address("play", catalog.find_level(text.strip()).source)]
    ranks: dict[Address, tuple[bool, ...]] = {}
    for found in re.finditer(_ADDRESS, text):
        word, value = found["word"].lower(), found["value"]
        is_other = word in screens if value is None else word == "pack"
        stands_out = found["in_link"] is not None or found["alone"] is not None
        if (word in _LEVEL_WORDS or is_other) and (hashtags or stands_out or value is not None):
            address = Address(word, value and value[:LONGEST_VALUE].rstrip("_-"))
            rank = (value is None, not stands_out, is_other)
            ranks[address] = min(rank, ranks.get(address, rank))
    return sorted(ranks, key=ranks.__getitem__)

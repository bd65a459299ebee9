"""The packs that one build of the game comes with, and the names of their levels."""

import json
from functools import lru_cache

from game.levels.packs.document import parse_pack
from game.levels.packs.pack import Pack, PackLevel
from game.strings import InputError


@lru_cache(maxsize=1)  # a page reads it before its memory is kept
def parse_own_pack(document: str) -> Pack:
    return parse_pack(**json.loads(document))


class Catalog:
    """Ledgeling's own is `shipped_catalog()`. A scene uses `ctx.catalog`, which may differ."""

    def __init__(
        self, packs: dict[str, Pack], campaign: Pack, is_ours: bool = True, has_code: bool = False
    ) -> None:
        self.packs = packs  # by name
        self.campaign = campaign  # the pack that the title screen plays
        self.is_ours = is_ours  # False in a game that was exported from a maker's pack
        look = campaign.look
        has_hero = "hero" in dict(look.words) or any(it.name == "hero" for it in look.pictures)
        # Endless mode and the lab are about the bird's moves, which such a game may not have.
        self.offers_our_modes = not (has_hero or has_code)

    def with_own_pack(self, document: str, has_code: bool = False) -> "Catalog":
        """The catalog of an exported game, whose campaign is the pack in the JSON `document`."""
        own = parse_own_pack(document)
        return Catalog({own.name: own} | self.packs, own, is_ours=False, has_code=has_code)

    def offered(self) -> list[Pack]:
        """The packs to list. Ours tell the bird's story, so a look or a maker's code hides them."""
        has_ours = self.offers_our_modes and not self.campaign.look.pictures
        return list(self.packs.values()) if has_ours else [self.campaign]

    def find_level(self, name: str) -> PackLevel:
        """A full name, such as `home/1-1`, is one edition. A short one follows the map."""
        pack_name, _, short = name.lower().rpartition("/")
        pack = self.packs.get(pack_name) if pack_name else self.campaign
        for place in pack.levels if pack else ():
            if not pack_name and place.name.lower() == short:
                return place
            for level in (*place.earlier, place):
                if level.edition_name.lower() == short:
                    return level
        levels = (pack or self.campaign).path
        raise InputError(
            "link.no_such_level", name=name, first=levels[0].name, last=levels[-1].name
        )

    def shortest_name(self, level: PackLevel) -> str:
        """The shortest name for which `find_level` gives this level."""
        is_on_the_map = level.pack == self.campaign.name and not level.is_replaced
        return level.name if is_on_the_map else level.source

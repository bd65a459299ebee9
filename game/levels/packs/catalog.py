"""The packs that one build of the game comes with, and the names of their levels."""

import json

from game.levels.packs.document import parse_pack
from game.levels.packs.pack import Pack, PackLevel
from game.strings import InputError


class Catalog:
    """Ledgeling's own is `shipped_catalog()`. A scene uses `ctx.catalog`, which may differ."""

    def __init__(self, packs: dict[str, Pack], campaign: Pack, is_ours: bool = True) -> None:
        self.packs = packs  # by name
        self.campaign = campaign  # the pack that the title screen plays
        self.is_ours = is_ours  # False in a game that was exported from a maker's pack

    def with_own_pack(self, document: str) -> "Catalog":
        """The catalog of an exported game, whose campaign is the pack in the JSON `document`."""
        own = parse_pack(**json.loads(document))
        return Catalog({own.name: own} | self.packs, own, is_ours=False)

    def offered(self) -> list[Pack]:
        """The packs to list. Ours tell the bird's story, so a game with a look leaves them out."""
        return [self.campaign] if self.campaign.look.pictures else list(self.packs.values())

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

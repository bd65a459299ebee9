"""Everywhere that a scene can ask to go, as plain data: `ctx.open(routes.WorldMap())`.

game/router.py says which function opens each.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.hosts.host import OpenedFile
from game.levels.packs.pack import Pack, PackLevel
from game.levels.reference import LevelRef
from game.sim.level import Level


class Title(NamedTuple):
    pass


class WorldMap(NamedTuple):
    source: str = ""  # the level to stand on, or else the next one to play
    pack: Pack | None = None  # the campaign, unless another is given


class Ending(NamedTuple):
    pack: Pack | None = None


class Story(NamedTuple):
    pack: Pack
    number: int  # of the world that it closes, or 0 for the opening
    again: bool = False  # if so, it leads back to the map
    then: Callable[[], object] | None = None  # called on its return to the scene beneath it


class OpenPack(NamedTuple):
    """Keeps any pack under More levels, and shows its map, with its opening words."""

    pack: Pack


class PackAddress(NamedTuple):
    """The map of a pack that is shipped or kept, by its name; or one of its levels."""

    pack: str
    number: str = ""  # counted from 1


class PlayInPack(NamedTuple):
    pack: Pack
    level: PackLevel
    ghost: str = ""  # the rank of one to race


class MoreLevels(NamedTuple):
    pass


class Wardrobe(NamedTuple):
    pass


class SettingsMenu(NamedTuple):
    pass


class Play(NamedTuple):
    """A shipped, carried, daily or endless level, with any runs to race."""

    ref: LevelRef
    code: str = ""  # the bare link that carried the level, if one did
    by_link: bool = False  # if so, the level first shows what it is and how to play


class Calendar(NamedTuple):
    """The daily levels so far."""

    day: int | None = None  # the number of the one to show, or else today's


class Races(NamedTuple):
    """The list of recent races."""


class Editor(NamedTuple):
    level: Level | None = None  # becomes a new draft; without one, the last draft is resumed
    at_packs: bool = False  # with the list of the maker's packs open


class Lab(NamedTuple):
    level: Level | None = None  # whose tuning to take up; without one, the kept values


class Share(NamedTuple):
    """The link to a level, to copy, send or scan."""

    ref: LevelRef
    title: str = ""
    note: str = ""  # a line of its own above the link


class PackLink(NamedTuple):
    """Any text that holds a pack's link."""

    text: str
    watched: bool = False  # as for an `OpenedFile`


class SharePack(NamedTuple):
    pack: Pack
    as_file: bool = False


class ExportPack(NamedTuple):
    pack: Pack


class SaveLevel(NamedTuple):
    level: Level


class AskForLink(NamedTuple):
    pass


class Address(NamedTuple):
    """What follows "#" in the page's address, or any pasted text that holds a link."""

    text: str


class File(NamedTuple):
    file: OpenedFile


class Backup(NamedTuple):
    """The menu that exports and imports one. Given a backup's text, it asks whether to import."""

    text: str = ""


class Break(NamedTuple):
    """The player has just earned or made something, and is at rest. The screen stays.

    It asks the browser to keep its storage, and offers a backup once if that will not last.
    """


class MapPad(NamedTuple):
    """The offer to map a gamepad of unknown layout."""


Route = (
    Title | WorldMap | Ending | Story | OpenPack | PackAddress | MoreLevels | Wardrobe
    | PlayInPack | Races | SettingsMenu | MapPad | AskForLink | Address | File | Share
    | PackLink | SharePack | ExportPack | SaveLevel | Backup | Break | Play | Calendar | Editor
    | Lab
)  # fmt: skip

# The screens that a word after "#" names.
ADDRESSES: dict[str, Route] = {
    "": Title(),
    "map": WorldMap(),
    "ending": Ending(),
    "packs": MoreLevels(),
    "calendar": Calendar(),
    "editor": Editor(),
    "lab": Lab(),
}

"""Links and addresses: all that can follow "#" in the page's address, or be pasted."""

import re
from typing import NamedTuple

from game.levels.campaign import NAMES
from game.levels.limits import check_level
from game.levels.link_bytes import Shared, check_ticks, pack, unpack
from game.levels.link_text import from_code, to_code, unescape
from game.strings import InputError

__all__ = ["CHAT_LIMIT", "Place", "Shared", "decode", "encode", "link", "parse_address"]

CHAT_LIMIT = 2000  # characters: some chats cut a longer message
MAX_SEED_DIGITS = 18

_PLACE = r"(?ia)(?:#|^\W*+(?=\w+=|\w+\W*$))(play|daily|endless)(?:=([\w-]*)|(?![\w-]))"


class Place(NamedTuple):
    """Somewhere in the game that a few words can name."""

    kind: str  # "play", "daily" or "endless"
    value: str = ""  # a campaign name, a date or a seed; "" means today, or a fresh seed

    @property
    def fragment(self) -> str:
        return f"{self.kind}={self.value}" if self.value else self.kind


def encode(shared: Shared) -> str:
    if not shared.source:
        if shared.level is None:
            raise ValueError("A link needs a level or a source.")
        check_level(shared.level)
    if shared.run:
        check_ticks(len(shared.run.inputs))
    return to_code(pack(shared))


def link(base_url: str, code: str) -> str:
    """The code alone if there is no page to point at."""
    return f"{base_url.partition('#')[0]}#{code}" if base_url else code


def decode(text: str) -> Shared:
    """Read a link or code, whatever was put round it. Only a replay can tell if its run wins."""
    try:
        shared = unpack(from_code(text))
    except InputError as error:
        if error.key.startswith("link."):
            raise
        raise InputError("link.bad_level", mistake=error) from None
    if shared.source:
        try:
            place = _find_place(shared.source)
        except InputError:
            place = None
        if not (place and place.value and shared.source in (place.value, place.fragment)):
            raise InputError("link.newer")
    return shared


def parse_address(text: str) -> Place | Shared:
    """Read a code, `play=1-1`, `daily[=DATE]` or `endless[=SEED]`, alone or in a link.

    A campaign name alone is a place too, so a link's source can be read with this.
    """
    try:
        return decode(text)
    except InputError as error:
        place = _find_place(unescape(text)) if error.key == "link.not_a_link" else None
        if place is None:
            raise
        return place


def _find_place(text: str) -> Place | None:
    if text.strip() in NAMES:
        return Place("play", text.strip())
    found = re.search(_PLACE, text)
    if found is None:
        return None
    kind, value = found[1].lower(), (found[2] or "").rstrip("_-")[:40]
    if kind == "play" and value not in NAMES:
        raise InputError("link.no_such_level", name=value, first=NAMES[0], last=NAMES[-1])
    if kind == "daily" and value:
        value = _date(value)
    if kind == "endless" and value:
        if not value.isdigit() or len(value) > MAX_SEED_DIGITS:
            raise InputError("link.bad_seed", value=value, digits=MAX_SEED_DIGITS)
        value = str(int(value))
    return Place(kind, value)


def _date(text: str) -> str:
    from datetime import date  # few addresses need it

    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise InputError("link.bad_date", value=text) from None

"""Links and addresses: all that can follow "#" in the page's address, or be pasted."""

import re
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from itertools import accumulate

from game.levels.campaign import find_level, shipped_packs
from game.levels.limits import MAX_FILE_BYTES, check_level
from game.levels.link_bytes import VERSION, check_race_size, pack, unpack
from game.levels.link_text import from_code, to_code, unescape
from game.levels.link_values import check_race_ticks, check_ticks
from game.levels.racers import MAX_RACE_TICKS, MAX_RACERS, Racer, check_name
from game.levels.reference import LevelRef, daily_source, resolve_entry
from game.sim.level import Level
from game.strings import InputError

CHAT_LIMIT = 2000  # characters: some chats cut a longer message
MAX_SEED_DIGITS = 18

_ADDRESS = (
    r"(?ia)(?:#|^\W*+(?=\w+=|\w+\W*$))(play|daily|endless|climb)"
    r"(?:=((?:[a-z][\w-]*+/(?=\w))?[\w-]*)|(?![\w-]))"
)
_MAP_KEY = r"""(?im)^[^\S\n]*+["']?map["']?[^\S\n]*+="""


def encode(ref: LevelRef) -> str:
    """A code. It names a level that can never change, and carries any other."""
    ref = ref.pinned()
    if ref.kind == "pack":
        entry = find_level(ref.source)
        if shipped_packs()[entry.pack].frozen:
            ref = ref._replace(source=entry.source)
        else:
            ref = ref._replace(level=resolve_entry(entry).level, source="")
    if not ref.source:
        if ref.level is None:
            raise ValueError("A link needs a level or a source.")
        check_level(ref.level)
    check_race_size(len(ref.race))
    for racer in ref.race:
        check_ticks(racer.ticks)
        check_name(racer.name)
    check_race_ticks(sum(racer.ticks for racer in ref.race))
    return to_code(pack(ref), VERSION)


def fitting(
    ref: LevelRef, standings: Sequence[Racer], room: int
) -> Generator[None, None, tuple[str, int]]:
    """The code with as many of the leaders as fit in `room` characters, and their number.

    If not even the first fits, then leaving anyone out would gain nothing.
    """

    def code_for(count: int) -> str:
        return encode(ref._replace(run=None, racers=tuple(standings[:count])))

    totals = accumulate(racer.ticks for racer in standings[:MAX_RACERS])
    count = sum(total <= MAX_RACE_TICKS for total in totals)
    code = code_for(count)
    if len(code) > room >= len(code_for(1)):
        while len(code) > room:
            yield
            count -= 1
            code = code_for(count)
    return code, count


def fragment_of(ref: LevelRef) -> str:
    """What follows "#" in the address that opens it: a few words if they will do, or a code."""
    if ref.race or not ref.source:
        return encode(ref)
    if ref.kind == "daily" and ref.value:
        # The first generator has a level for every date, but only a code names a later one.
        return f"daily={ref.value}" if ref.source == daily_source(ref.value) else encode(ref)
    if ref.is_generated:
        return ref.source
    return f"play={find_level(ref.source).shortest_name}"


def link(base_url: str, code: str) -> str:
    """The code alone if there is no page to point at."""
    return f"{base_url.partition('#')[0]}#{code}" if base_url else code


def decode(text: str) -> LevelRef:
    """Read a link or code, whatever was put round it. Only a replay can tell if its run wins."""
    try:
        ref = unpack(*from_code(text))
    except InputError as error:
        if error.key.startswith("link."):
            raise
        raise InputError("link.bad_level", mistake=error) from None
    if ref.source and not _is_pinned_source(ref):
        raise InputError("link.newer")
    return ref


def parse_address(text: str) -> LevelRef:
    """Read a code, `play=NAME`, `daily[=DATE]`, `climb[=SEED]` or `endless[=SEED]`.

    Each may be in a link. The name of a shipped level will do by itself.
    """
    try:
        return decode(text)
    except InputError as error:
        source = _find_source(unescape(text)) if error.key == "link.not_a_link" else ""
        if not source:
            raise
        return LevelRef(source=source)


def parse_file(content: bytes, check: Callable[[Level], Level] = check_level) -> LevelRef:
    """Read a level file, or a file of text that holds a link."""
    from game.levels.file import read_level  # TOML is slow to import

    text = content.decode("utf-8-sig", "replace")
    if len(content) <= MAX_FILE_BYTES and not re.search(_MAP_KEY, text.replace("\r", "\n")):
        try:
            return parse_address(text)
        except InputError as error:
            if error.key not in ("link.not_a_link", "link.too_long"):
                raise
    return LevelRef(read_level(content, check))


def _is_pinned_source(ref: LevelRef) -> bool:
    with suppress(InputError):
        if ref.kind == "daily":
            return ref.source in (f"daily={_date(ref.value)}", daily_source(_date(ref.value)))
        return _find_source(ref.source) == ref.source and ref.pinned() == ref
    return False


def _find_source(text: str) -> str:
    with suppress(InputError):
        return find_level(text.strip()).source
    found = re.search(_ADDRESS, text)
    if found is None:
        return ""
    kind, value = found[1].lower(), (found[2] or "").rstrip("_-")[:40]
    if kind == "play":
        return find_level(value).source
    if not value:
        return kind
    return daily_source(_date(value)) if kind == "daily" else f"{kind}={_seed(value)}"


def _date(text: str) -> str:
    from datetime import date  # few addresses need it

    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise InputError("link.bad_date", value=text) from None


def _seed(text: str) -> int:
    if not text.isdigit() or len(text) > MAX_SEED_DIGITS:
        raise InputError("link.bad_seed", value=text, digits=MAX_SEED_DIGITS)
    return int(text)

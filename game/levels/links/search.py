"""The one reader of text that may hold links: a paste, an address, a file or an argument.

It finds every code and address, picks one thing to open, and lists what it left out. A code
comes before any address. The runs of all the codes of one race are joined.
"""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.levels.files.limits import MAX_FILE_BYTES, check_level
from game.levels.files.piece_names import MissingPieceError
from game.levels.jobs import Steps, finish
from game.levels.links.addresses import PackAddress, ScreenAddress, find_addresses
from game.levels.links.records import IS_PACK, unpacking
from game.levels.links.text import BrokenCode, Code, find_codes, unescape
from game.levels.packs.campaign import shipped_catalog
from game.levels.packs.catalog import Catalog
from game.levels.reference import LevelRef
from game.levels.runs.racers import MAX_RACE_TICKS, MAX_RACERS, Racer, share_a_racer, standings
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.strings import InputError, say

MOST_CODES = 20  # different ones; enough for a full race's first link and every reply
MOST_LISTED = 3  # of the things that were left out

_LINE_START = r"""(?im)^[^\S\n]*+["']?"""
_PNG_START = b"\x89PNG"
_MAP_KEY = _LINE_START + r"""map["']?[^\S\n]*+="""
_TOML_LINE = _LINE_START + r"""(?:\w++["']?[^\S\n]*+=[^\S\n]*+["'\[]|\[tuning\])"""
_COMMENT_LINE = r"(?m)^[^\S\n]*+#.*"


class PackCode(NamedTuple):
    code: str  # for `pack_link.decoding`, which is slow


class Ignored(NamedTuple):
    """Something in the text that was not opened."""

    kind: str  # "address", "other", "race", "broken", "runs" or "rest"; each has a phrase
    detail: str = ""


class Found(NamedTuple):
    target: LevelRef | PackCode | PackAddress | ScreenAddress
    ignored: tuple[Ignored, ...] = ()

    def level(self) -> LevelRef:
        """For a caller that can open nothing else."""
        if isinstance(self.target, LevelRef):
            return self.target
        raise InputError(IS_PACK if isinstance(self.target, PackCode) else "link.not_a_level")

    def note(self, language: str) -> str:
        """What was left out, in one line, or "" if nothing was."""
        kinds = list(dict.fromkeys(self.ignored))
        items = [
            say(language, f"link.ignored.{it.kind}", detail=it.detail, count=self.ignored.count(it))
            for it in kinds[:MOST_LISTED]
        ]
        listed = ", ".join(items + ["..."] * (len(kinds) > MOST_LISTED))
        return listed and say(language, "link.ignored", items=listed)


class _Codes(NamedTuple):
    """Those of one text, each in the order found."""

    targets: list[LevelRef | PackCode]
    broken: list[BrokenCode]


def search_text(
    text: str,
    screens: Collection[str] = (),
    hashtags: bool = True,
    catalog: Catalog | None = None,
    registry: Registry = BUILT_IN,
) -> Found:
    """`screens` are the words that name screens. For `hashtags`, see `find_addresses`.

    Names of levels are looked up in `catalog`, or else in the shipped one.
    """
    return finish(searching_text(text, screens, hashtags, catalog or shipped_catalog(), registry))


def searching_text(
    text: str, screens: Collection[str], hashtags: bool, catalog: Catalog, registry: Registry
) -> Steps[Found]:
    text = unescape(text)
    yield
    codes = yield from _read_codes(text, registry)
    yield
    addresses = find_addresses(text, catalog, screens, hashtags)
    ignored = tuple(Ignored("address", str(it)) for it in addresses)
    if addresses and not codes.targets and all(it.may_be_a_word for it in codes.broken):
        return Found(addresses[0].target(catalog), ignored[1:])
    found = _choose(codes)
    return found._replace(ignored=found.ignored + ignored)


def search_codes(text: str, registry: Registry = BUILT_IN) -> Found:
    """As `search_text`, but an address in words does not count."""
    return _choose(finish(_read_codes(unescape(text), registry)))


def search_file(
    content: bytes,
    check: Callable[[Level], Level] = check_level,
    catalog: Catalog | None = None,
    registry: Registry = BUILT_IN,
) -> Found:
    """A level file, or a file of text that holds a link. A level file's comments hold none."""
    return finish(searching_file(content, check, catalog or shipped_catalog(), registry))


def searching_file(
    content: bytes, check: Callable[[Level], Level], catalog: Catalog, registry: Registry
) -> Steps[Found]:
    from game.levels.files.level_file import KEYS, read_level  # TOML is slow to import
    from game.levels.files.toml_tables import decode, normalized

    if content.startswith(_PNG_START):
        raise InputError("making.look.elsewhere")
    text = normalized(content.decode("utf-8-sig", "replace"))
    if len(content) <= MAX_FILE_BYTES and not re.search(_MAP_KEY, text):
        is_toml = bool(re.search(_TOML_LINE, text))
        try:
            uncommented = re.sub(_COMMENT_LINE, "", text) if is_toml else text
            return (yield from searching_text(uncommented, (), False, catalog, registry))
        except InputError as error:
            if error.key != "link.not_a_link" and not (is_toml and error.key == "link.too_long"):
                raise
        if not (is_toml or re.search(rf"{_LINE_START}(?:{'|'.join(KEYS)})\W{{0,9}}[=:＝：]", text)):
            decode(content)  # a level file in another encoding is told so
            raise InputError("link.not_in_file")
    return Found(LevelRef(read_level(content, check, registry)))


def count_within_limits(racers: Sequence[Racer]) -> int:
    """How many of them, from the first, one link can hold."""
    totals = accumulate(racer.ticks for racer in racers[:MAX_RACERS])
    return sum(total <= MAX_RACE_TICKS for total in totals)


def _read_codes(text: str, registry: Registry) -> Steps[_Codes]:
    whole: dict[str, Code] = {}
    targets, broken = [], []
    for code in find_codes(text):
        if code is None:
            yield
        elif isinstance(code, BrokenCode):
            broken.append(code)
        elif code.digits not in whole:
            if len(whole) == MOST_CODES:
                broken.append(BrokenCode(code.digits, InputError("link.too_many")))
                break
            whole[code.digits] = code
            try:
                targets.append((yield from _unpack(code, registry)))
            except InputError as error:
                broken.append(BrokenCode(code.digits, error))

    def is_shortened_copy(code: BrokenCode) -> bool:
        """Some apps show the start of a link as its label."""
        return any(it != code.digits and it.startswith(code.digits) for it in whole)

    return _Codes(targets, [code for code in broken if not is_shortened_copy(code)])


def _unpack(code: Code, registry: Registry) -> Steps[LevelRef | PackCode]:
    try:
        return (yield from unpacking(code.content, code.version, registry))
    except InputError as error:
        if error.key == IS_PACK:
            return PackCode(code.digits)
        if error.key.startswith("link.") or isinstance(error, MissingPieceError):
            raise
        raise InputError("link.bad_level", mistake=error) from None


def _choose(codes: _Codes) -> Found:
    """The first code that can be opened, with the runs of those that join it."""
    if not codes.targets:
        likeliest = min(codes.broken, key=lambda it: it.may_be_a_word, default=None)
        raise likeliest.error if likeliest else InputError("link.not_a_link")
    target, *others = codes.targets
    on_its_level = [it for it in others if isinstance(it, LevelRef) and _same_level(target, it)]
    ignored = [Ignored("other")] * (len(others) - len(on_its_level))
    if isinstance(target, LevelRef):
        target, apart = _with_replies(target, on_its_level)
        ignored += [Ignored("race")] * len(apart)
    if isinstance(target, LevelRef) and count_within_limits(target.race) < len(target.race):
        best = standings(target.race)
        count = count_within_limits(best)
        target = target._replace(run=None, racers=tuple(best[:count]))
        ignored += [Ignored("runs")] * (len(best) - count)
    for code in codes.broken:
        if not code.may_be_a_word:
            ignored.append(Ignored("rest" if code.error.key == "link.too_many" else "broken"))
    return Found(target, tuple(ignored))


def _same_level(first: LevelRef | PackCode, other: LevelRef) -> bool:
    return isinstance(first, LevelRef) and (first.source, first.level) == (
        other.source,
        other.level,
    )


def _with_replies(first: LevelRef, others: list[LevelRef]) -> tuple[LevelRef, list[LevelRef]]:
    """With the runs of those that join it; and those that do not.

    Each that joins may bring the racer by which an earlier one joins too.
    """
    apart = others.copy()
    while reply := next((it for it in apart if _joins(first, it)), None):
        apart.remove(reply)
        added = (racer for racer in reply.race if racer not in first.race)
        race_id = first.race_id or reply.race_id
        first = first._replace(racers=(*first.racers, *added), race_id=race_id)
    return first, apart


def _joins(first: LevelRef, other: LevelRef) -> bool:
    """Whether two links of one level can be opened as one race."""
    if not (first.race and other.race):
        return True
    if first.race_id or other.race_id:
        return first.race_id == other.race_id
    return share_a_racer(first.race, other.race)

"""Links and addresses: making all that can follow "#" in the page's address, and reading it."""

from collections.abc import Callable, Generator, Sequence

from game.levels.files.limits import check_level
from game.levels.jobs import Steps, finish
from game.levels.links.records import VERSION, check_race_size, packing
from game.levels.links.search import count_within_limits, search_codes, search_file, search_text
from game.levels.links.text import to_code
from game.levels.links.values import check_race_ticks, check_ticks
from game.levels.packs.campaign import shipped_catalog, shipped_packs
from game.levels.packs.catalog import Catalog
from game.levels.packs.pack import PackLevel
from game.levels.reference import LevelRef, resolve_entry
from game.levels.runs.racers import Racer, check_name
from game.levels.sources import Daily, Endless, daily_on, format_source
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry

CHAT_LIMIT = 2000  # characters: some chats cut a longer message
SHORT_CHAT_LIMIT = 1000  # Instagram's


def encode(ref: LevelRef, registry: Registry = BUILT_IN) -> str:
    """A code. It names a level that can never change, and carries any other.

    `registry` is for a pack's level, which is yet to be read.
    """
    return finish(encoding(ref, registry))


def encoding(ref: LevelRef, registry: Registry = BUILT_IN) -> Steps[str]:
    ref = ref.pinned()
    entry = ref.source
    if isinstance(entry, PackLevel) and (entry.file or not shipped_packs()[entry.pack].frozen):
        ref = ref._replace(level=resolve_entry(entry, registry).level, source=None)
    if ref.is_carried:
        if ref.level is None:
            raise ValueError("A link needs a level or a source.")
        check_level(ref.level)
    check_race_size(len(ref.race))
    for racer in ref.race:
        check_ticks(racer.ticks)
        check_name(racer.name)
    check_race_ticks(sum(racer.ticks for racer in ref.race))
    return to_code((yield from packing(ref)), VERSION)


def fitting(
    ref: LevelRef, standings: Sequence[Racer], room: int
) -> Generator[None, None, tuple[str, int]]:
    """The code with as many of the leaders as fit in `room` characters, and their number.

    If not even the first fits, then leaving anyone out would gain nothing.
    """

    def code_for(count: int) -> str:
        return encode(ref._replace(run=None, racers=tuple(standings[:count])))

    count = count_within_limits(standings)
    code = code_for(count)
    if len(code) > room >= len(code_for(1)):
        while len(code) > room:
            yield
            count -= 1
            code = code_for(count)
    return code, count


def fragment_of(ref: LevelRef, catalog: Catalog | None = None) -> str:
    """What follows "#" in the address that opens it: a few words if they will do, or a code."""
    source = ref.source
    if ref.race or source is None:
        return encode(ref)
    if isinstance(source, PackLevel):
        return f"play={(catalog or shipped_catalog()).shortest_name(source)}"
    if isinstance(source, Daily) and source.date:
        # The first generator has a level for every date, but only a code names a later one.
        return f"daily={source.date}" if source == daily_on(source.date) else encode(ref)
    if isinstance(source, Endless) and source.seed is not None:
        return encode(ref)  # a seed that is cut short is another seed, so it needs a code's check
    return format_source(source)


def link(base_url: str, code: str) -> str:
    """The code alone if there is no page to point at."""
    return f"{base_url.partition('#')[0]}#{code}" if base_url else code


def post_size(text: str) -> int:
    """As chats count it: an emoji is two characters."""
    return len(text.encode("utf-16-le")) // 2


def decode(text: str, registry: Registry = BUILT_IN) -> LevelRef:
    """Read a link or code, whatever was put round it. Only a replay can tell if its run wins."""
    return search_codes(text, registry).level()


def parse_address(text: str, registry: Registry = BUILT_IN) -> LevelRef:
    """Read a code, `play=NAME`, `daily[=DATE]`, `climb[=SEED]` or `endless[=SEED]`.

    Each may be in a link. The name of a shipped level will do by itself.
    """
    return search_text(text, registry=registry).level()


def parse_file(
    content: bytes, check: Callable[[Level], Level] = check_level, registry: Registry = BUILT_IN
) -> LevelRef:
    """Read a level file, or a file of text that holds a link."""
    return search_file(content, check, registry=registry).level()

"""A pack as one link. A pack file is that link as text.

After a mark come the pack's own words, its identity, its worlds and its look, then each level
with its clear, as a level's link has them. All share one coder, so that what it learns from one
level shortens the next. The jobs here yield the share of the levels that is done.
"""

import re
from collections.abc import Generator

from game.levels.jobs import reporting
from game.levels.links.look_link import read_look, write_look
from game.levels.links.records import PACK_MARK, VERSION, read_ref, write_ref
from game.levels.links.text import from_code, to_code
from game.levels.links.values import Reader, Writer
from game.levels.packs.folder import PackFile, WorldFile, make_pack, numbered_name, with_identity
from game.levels.packs.identity import ID_DIGITS
from game.levels.packs.limits import (
    MAX_ADDRESS,
    MAX_EDITION,
    MAX_LEVELS,
    TEXT_LIMITS,
    Totals,
    clean_text,
)
from game.levels.packs.pack import LONGEST_LABEL, Pack
from game.levels.reference import LevelRef, resolve_entry
from game.look.look import NO_LOOK
from game.sim.level import THEMES, Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.sim.run import Run, replay
from game.strings import InputError

FILE_SUFFIX = ".pack.txt"
MAX_CODE = 500_000  # characters
# The layout has a bit for each optional part, so that a game which lacks one calls the link newer.
WITH_ID, WITH_LOOK = 1, 2
_LENGTH_BYTES = 3
_UTF8_BYTES = 4  # the most for a character
_LABEL = f"[\\w-]{{1,{LONGEST_LABEL}}}"


def encoding(pack: Pack, registry: Registry = BUILT_IN) -> Generator[float, None, str]:
    writer, levels = Writer(), pack.levels
    layout = (WITH_ID if pack.id else 0) | (WITH_LOOK if pack.look != NO_LOOK else 0)
    writer.count(layout)
    writer.count(len(levels))
    for name in TEXT_LIMITS:
        writer.text(getattr(pack, name))
    if layout & WITH_ID:
        for digit in pack.id:
            writer.bits(("id",), 4, int(digit, 16))
        writer.count(pack.edition)
        writer.text(pack.address)
    for world in pack.worlds:
        writer.count(len(world.levels) - 1)
        writer.text("" if world.title == pack.title else world.title)
        writer.word(world.theme)
    if layout & WITH_LOOK:
        yield from reporting(write_look(writer, pack.look), 0.0)
    for done, entry in enumerate(levels):
        yield done / len(levels)
        found = resolve_entry(entry, registry)
        writer.text(entry.name if re.fullmatch(_LABEL, entry.name) else "")
        writer.count(entry.opens_at)
        ref = LevelRef(found.level, run=found.solution)
        yield from reporting(write_ref(writer, ref), done / len(levels))
    code = to_code(PACK_MARK + writer.packed(_LENGTH_BYTES), VERSION)
    if len(code) > MAX_CODE:
        raise InputError("packs.long_link", limit=MAX_CODE)
    return code


def decoding(text: str, registry: Registry = BUILT_IN) -> Generator[float, None, Pack]:
    """From any text that holds the link. Its clears are only claims until `verifying`."""
    packed, version = from_code(text)
    if version != VERSION or not packed.startswith(PACK_MARK):
        raise InputError("link.newer" if version > VERSION else "packs.not_a_pack")
    reader = Reader(packed.removeprefix(PACK_MARK), _LENGTH_BYTES)
    if (layout := reader.count()) > WITH_ID | WITH_LOOK:
        raise InputError("link.newer")
    totals = Totals(size := reader.count())
    title, author, opening, closing = (_read_text(reader, name) for name in TEXT_LIMITS)
    identity = _read_identity(reader) if layout & WITH_ID else ("", 0, "")
    spans = _read_worlds(reader, size, title)
    look = (yield from reporting(read_look(reader), 0.0)) if layout & WITH_LOOK else NO_LOOK
    clears: dict[str, tuple[Level, Run]] = {}
    extras = {}
    for done in range(size):
        yield done / size
        label, opens_at = reader.text(), reader.count()
        ref = yield from reporting(read_ref(reader, registry), done / size)
        name = label or numbered_name(done + 1)
        misplaced = opens_at and any(done == span.start for _, _, span in spans)
        if misplaced or name in clears or not (ref.level and ref.run):
            raise InputError("link.altered")
        if ref.racers or opens_at > MAX_LEVELS or (label and not re.fullmatch(_LABEL, label)):
            raise InputError("link.altered")
        totals.add(ref.level, len(ref.run.inputs))
        clears[name], extras[name] = (ref.level, ref.run), opens_at
    worlds = tuple(WorldFile(it, theme, tuple(clears)[span]) for it, theme, span in spans)
    file = PackFile(
        title, author, worlds, opening, closing, tuple(extras.items()), words=look.words
    )
    return make_pack(with_identity(file, *identity), clears, look.pictures)


def verifying(pack: Pack, registry: Registry = BUILT_IN) -> Generator[float, None, Pack]:
    """Replays every clear."""
    levels = pack.levels
    for done, entry in enumerate(levels):
        found = resolve_entry(entry, registry)
        assert found.solution
        if not (yield from reporting(_wins(found.level, found.solution), done / len(levels))):
            raise InputError("packs.not_cleared", number=done + 1)
    return pack


def _wins(level: Level, run: Run) -> Generator[None, None, bool]:
    """On its last tick, since its length sets the medals."""
    ticks, outcome = 0, None
    for world in replay(level, run):
        ticks, outcome = ticks + 1, world.outcome
        yield
    return outcome == "won" and ticks == len(run.inputs) and not run.invincible


def _read_text(reader: Reader, name: str) -> str:
    return clean_text(name, reader.text(_UTF8_BYTES * TEXT_LIMITS[name]))


def _read_identity(reader: Reader) -> tuple[str, int, str]:
    """The ID, the edition and the address."""
    pack_id = "".join(f"{reader.bits(('id',), 4):x}" for _ in range(ID_DIGITS))
    return pack_id, reader.count(MAX_EDITION), reader.text(_UTF8_BYTES * MAX_ADDRESS)


def _read_worlds(reader: Reader, size: int, title: str) -> list[tuple[str, str, slice]]:
    """The title, theme and levels of each."""
    worlds, end = [], 0
    while end < size:
        start, end = end, end + 1 + reader.count(size - end - 1)
        worlds.append(
            (_read_text(reader, "title") or title, reader.word(THEMES), slice(start, end))
        )
    return worlds

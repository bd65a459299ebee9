"""A pack as one link. A pack file is that link as text.

After a mark come the pack's own words, then each level with its clear as a level's link has
them. All share one coder, so that what it learns from one level shortens the next.
Both directions pause after each level, and yield the share that is done.
"""

from collections.abc import Generator

from game.levels.jobs import reporting
from game.levels.link_bytes import PACK_MARK, VERSION, read_ref, write_ref
from game.levels.link_text import from_code, to_code
from game.levels.link_values import Reader, Writer
from game.levels.reference import LevelRef
from game.levels.user_pack import (
    ID_DIGITS,
    TEXT_LIMITS,
    ClearedLevel,
    Totals,
    UserPack,
    WorldStart,
    check_pack,
    check_worlds,
    clean_text,
    proving,
)
from game.sim.level import THEMES
from game.strings import InputError

FILE_SUFFIX = ".pack.txt"
MAX_CODE = 500_000  # characters
LAYOUT = 0  # raised when a pack gains a part, so that older games call it newer
_LENGTH_BYTES = 3
_UTF8_BYTES = 4  # the most for a character


def encoding(pack: UserPack) -> Generator[float, None, str]:
    writer = Writer()
    writer.count(LAYOUT)
    writer.count(len(check_pack(pack).levels))
    writer.bits((), 4 * ID_DIGITS, int(pack.id, 16))
    for name in TEXT_LIMITS:
        writer.text(getattr(pack, name))
    writer.count(len(pack.worlds))
    for world in pack.worlds:
        writer.text(world.title)
        writer.word(world.theme)
        writer.count(world.first)
    for done, (level, run) in enumerate(pack.levels):
        yield done / len(pack.levels)
        write_ref(writer, LevelRef(level, run=run))
    return _check_length(to_code(PACK_MARK + writer.packed(_LENGTH_BYTES), VERSION))


def decoding(text: str) -> Generator[float, None, UserPack]:
    """From any text that holds the link. Its clears are only claims until `verifying`."""
    packed, version = from_code(text)
    if version != VERSION or not packed.startswith(PACK_MARK):
        raise InputError("link.newer" if version > VERSION else "packs.not_a_pack")
    reader = Reader(packed.removeprefix(PACK_MARK), _LENGTH_BYTES)
    if reader.count() != LAYOUT:
        raise InputError("link.newer")
    totals = Totals(size := reader.count())
    pack = _read_heading(reader, size)
    levels = []
    for done in range(size):
        yield done / size
        levels.append(cleared := _read_level(reader))
        totals.add(cleared.level, len(cleared.run.inputs))
    return pack._replace(levels=tuple(levels))


def verifying(pack: UserPack) -> Generator[float, None, UserPack]:
    """Replays every clear."""
    for done, cleared in enumerate(pack.levels):
        if not (yield from reporting(proving(cleared), done / len(pack.levels))):
            raise InputError("packs.not_cleared", number=done + 1)
    return pack


def _check_length(code: str) -> str:
    if len(code) > MAX_CODE:
        raise InputError("packs.long_link", limit=MAX_CODE)
    return code


def _read_heading(reader: Reader, size: int) -> UserPack:
    def text(name: str) -> str:
        return clean_text(name, reader.text(_UTF8_BYTES * TEXT_LIMITS[name]))

    pack_id = f"{reader.bits((), 4 * ID_DIGITS):0{ID_DIGITS}x}"
    title, author, opening, closing = map(text, TEXT_LIMITS)
    worlds = tuple(
        WorldStart(text("title"), reader.word(THEMES), reader.count())
        for _ in range(reader.count(size))
    )
    return UserPack(pack_id, title, author, opening, closing, worlds=check_worlds(worlds, size))


def _read_level(reader: Reader) -> ClearedLevel:
    ref = read_ref(reader)
    if not (ref.level and ref.run):
        raise InputError("link.altered")
    return ClearedLevel(ref.level, ref.run)

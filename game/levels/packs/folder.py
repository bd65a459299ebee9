"""A pack: a folder whose pack.toml gives a title, an author, and level files in order."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from game.levels.files.digest import level_digest
from game.levels.files.level_file import format_level, read_level
from game.levels.files.limits import MAX_TITLE, clean_title
from game.levels.files.piece_names import MissingPieceError
from game.levels.files.toml_tables import (
    Table,
    check_keys,
    choice,
    decode,
    lower_keys,
    normalized,
    parse_table,
    typed,
)
from game.levels.packs.document import format_pack, parse_pack
from game.levels.packs.identity import check_id, short_hash
from game.levels.packs.limits import (
    MAX_LEVELS,
    TEXT_LIMITS,
    Totals,
    check_address,
    check_count,
    check_edition,
    clean_text,
)
from game.levels.packs.look_checks import check_look, clean_words
from game.levels.packs.pack import Pack, PackLevel, PackWorld
from game.levels.runs.script import format_script, parse_script
from game.look.look import Look, Picture
from game.sim.level import THEMES, Level
from game.sim.registry import Registry
from game.sim.revisions import REVISIONS
from game.sim.run import Run
from game.strings import InputError

FILE_NAME = "pack.toml"
STAMP_KEYS = ("id", "edition", "fingerprint", "address")  # those that the commands write
KEYS = (
    "title", "author", "levels", "worlds", "opening", "closing", "extras", "look", "words",
    *STAMP_KEYS,
)  # fmt: skip
WORLD_KEYS = ("title", "theme", "first")


class WorldFile(NamedTuple):
    title: str
    theme: str  # or "" for that of its first level
    levels: tuple[str, ...]  # file names


class PackFile(NamedTuple):
    title: str
    author: str
    worlds: tuple[WorldFile, ...]  # a pack that names none is one world
    opening: str = ""
    closing: str = ""
    extras: tuple[tuple[str, int], ...] = ()  # a file name, and the berries that open it
    id: str = ""
    edition: int = 0
    address: str = ""
    fingerprint: str = ""  # of the content that `edition` was given to
    sheet: str = ""  # the file name of its look's pictures
    words: tuple[tuple[str, str], ...] = ()  # of its look


def make_pack(
    file: PackFile, clears: Mapping[str, tuple[Level, Run]], pictures: tuple[Picture, ...] = ()
) -> Pack:
    """A pack that holds its levels. `clears` has each, with a run that wins, by its file name.

    `pictures` are those of its sheet. Its name is a hash of its content, so that no pack can
    stand in for another.
    """
    totals = Totals(len(clears))

    def entry(name: str) -> PackLevel:
        level, run = clears[name]
        totals.add(level, len(run.inputs))
        return PackLevel(
            "",
            PurePosixPath(name).stem,
            level_digest(level),
            len(run.inputs),
            level.title,
            bool(level.number_of("berry")),
            dict(file.extras).get(name, 0),
            format_level(level),
            format_script(run.inputs),
            run.revision,
        )

    def world(it: WorldFile) -> PackWorld:
        theme = it.theme or clears[it.levels[0]][0].theme
        return PackWorld("", theme, tuple(map(entry, it.levels)), it.title)

    worlds = tuple(map(world, file.worlds))
    pack = Pack("", worlds, file.title, file.author, file.opening, file.closing)
    pack = pack._replace(address=file.address, look=Look(pictures, file.words))
    return as_edition(pack, file.id, file.edition)


def as_edition(pack: Pack, pack_id: str, edition: int) -> Pack:
    """Under the name that follows from that. Where its game is hosted is no part of the name."""
    pack = pack._replace(id=pack_id, edition=edition)
    name = short_hash(ascii(format_pack(pack._replace(address=""))))
    return parse_pack(name, format_pack(pack))


def fingerprint(pack: Pack) -> str:
    """Of its words, look, levels and clears. When that changes, the pack is a new edition."""
    return as_edition(pack, "", 0).name


def remade(pack: Pack, registry: Registry) -> Pack:
    """From the levels that it holds, so that nothing else in it is taken on trust.

    One that needs another game's pieces cannot be made again here. It is kept as it is, under
    the name that its content gives, if all that can be checked is sound.
    """
    clears, extras = {}, {}
    for entry in pack.levels:
        if entry.revision not in REVISIONS:
            raise InputError("link.newer")
        run = Run(parse_script(entry.script), revision=entry.revision)
        with suppress(MissingPieceError):
            clears[f"{entry.name}.toml"] = read_level(entry.file.encode(), registry=registry), run
        extras[f"{entry.name}.toml"] = entry.opens_at
    worlds = tuple(
        WorldFile(
            clean_text("title", it.title),
            it.theme,
            tuple(f"{level.name}.toml" for level in it.levels),
        )
        for it in pack.worlds
    )
    title, author, opening, closing = (clean_text(it, getattr(pack, it)) for it in TEXT_LIMITS)
    file = PackFile(title, author, worlds, opening, closing, tuple(extras.items()))
    file = with_identity(file, pack.id, pack.edition, pack.address)
    look = check_look(pack.look)
    if len(clears) == len(extras):
        return make_pack(file._replace(words=look.words), clears, look.pictures)
    texts = [(name, getattr(pack, name)) for name in TEXT_LIMITS]
    texts += [("title", world.title) for world in pack.worlds]
    if any(clean_text(name, text) != text for name, text in texts) or any(
        clean_title(it.title)[:MAX_TITLE] != it.title for it in pack.levels
    ):
        raise InputError("link.altered")
    kept = Pack("", pack.worlds, title, author, opening, closing, address=file.address, look=look)
    return as_edition(kept, file.id, file.edition)


def with_identity(file: PackFile, pack_id: object, edition: object, address: object) -> PackFile:
    """InputError unless each is valid or empty."""
    return file._replace(
        id="" if pack_id == "" else check_id(pack_id),
        edition=check_edition(edition),
        address=check_address(address),
    )


def numbered_name(number: int) -> str:
    """For a level that has no file. It is too long for a label, so the map shows its number."""
    return f"level-{number}"


def read_pack(content: bytes) -> PackFile:
    table = check_keys(lower_keys(parse_table(normalized(decode(content)))), KEYS)
    title, levels = _text(table, "title"), _file_names(table.get("levels"))
    worlds = table.get("worlds", [{"title": title, "first": levels[0]}])
    if not isinstance(worlds, list) or not all(isinstance(world, dict) for world in worlds):
        raise InputError("pack.bad_worlds")
    worlds = [check_keys(lower_keys(world), WORLD_KEYS) for world in worlds]
    starts = [levels.index(it["first"]) if it.get("first") in levels else -1 for it in worlds]
    if starts[:1] != [0] or starts != sorted(set(starts)):
        raise InputError("pack.bad_worlds")
    file = PackFile(
        title,
        _text(table, "author"),
        tuple(
            WorldFile(_text(world, "title"), _theme(world), levels[start:end])
            for world, start, end in zip(worlds, starts, [*starts[1:], None], strict=True)
        ),
        _text(table, "opening"),
        _text(table, "closing"),
        _extras(table.get("extras", {}), set(levels) - {levels[start] for start in starts}),
        fingerprint=typed(table, "fingerprint", ""),
        sheet=_sheet(table),
        words=_words(table.get("words", {})),
    )
    return with_identity(
        file, table.get("id", ""), table.get("edition", 0), table.get("address", "")
    )


def _theme(world: Table) -> str:
    return choice(world, "theme", THEMES) if "theme" in world else ""


def _text(table: Table, name: str) -> str:
    return clean_text(name, table.get(name, ""))


def _sheet(table: Table) -> str:
    name: str = typed(table, "look", "").strip()
    return name and _file_name(name)


def _words(words: object) -> tuple[tuple[str, str], ...]:
    if not isinstance(words, dict):
        raise InputError("pack.bad_words")
    return clean_words(lower_keys(words))


def _extras(extras: object, allowed: set[str]) -> tuple[tuple[str, int], ...]:
    if not isinstance(extras, dict) or not all(
        name in allowed and type(berries) is int and 0 < berries <= MAX_LEVELS
        for name, berries in extras.items()
    ):
        raise InputError("pack.bad_extras")
    return tuple(extras.items())


def _file_names(levels: object) -> tuple[str, ...]:
    if not (isinstance(levels, list) and levels and all(isinstance(it, str) for it in levels)):
        raise InputError("pack.no_levels")
    check_count(len(levels))
    stems = set()
    for name in levels:
        stem = PurePosixPath(_file_name(name)).stem.lower()
        if stem in stems:
            raise InputError("pack.same_name", file=repr(name[:40]))
        stems.add(stem)
    return tuple(levels)


def _file_name(name: str) -> str:
    if not PurePosixPath(name).stem.strip(".") or set(name) & set("/\\:"):
        raise InputError("pack.bad_file_name", file=repr(name[:40]))
    return name

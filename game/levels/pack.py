"""A pack: a folder whose pack.toml gives a title, an author, and level files in order."""

from pathlib import PurePosixPath
from typing import NamedTuple

from game.levels.limits import MAX_TITLE, clean_title
from game.levels.toml_tables import (
    Table,
    check_keys,
    choice,
    decode,
    lower_keys,
    normalized,
    parse_table,
)
from game.sim.level import THEMES
from game.strings import InputError

FILE_NAME = "pack.toml"
KEYS, WORLD_KEYS = ("title", "author", "levels", "worlds"), ("title", "theme", "first")


class WorldFile(NamedTuple):
    title: str
    theme: str
    levels: tuple[str, ...]  # file names


class PackFile(NamedTuple):
    title: str
    author: str
    worlds: tuple[WorldFile, ...]  # a pack that names none is one world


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
    return PackFile(
        title,
        _text(table, "author"),
        tuple(
            WorldFile(_text(world, "title"), choice(world, "theme", THEMES), levels[start:end])
            for world, start, end in zip(worlds, starts, [*starts[1:], None], strict=True)
        ),
    )


def _text(table: Table, name: str) -> str:
    value = table.get(name, "")
    if not isinstance(value, str) or len(value := clean_title(value)) > MAX_TITLE:
        raise InputError("pack.bad_text", name=name, limit=MAX_TITLE)
    return value


def _file_names(levels: object) -> tuple[str, ...]:
    if not (isinstance(levels, list) and levels and all(isinstance(it, str) for it in levels)):
        raise InputError("pack.no_levels")
    stems = set()
    for name in levels:
        stem = PurePosixPath(name).stem.lower()
        if not stem.strip(".") or set(name) & set("/\\:"):
            raise InputError("pack.bad_file_name", file=repr(name[:40]))
        if stem in stems:
            raise InputError("pack.same_name", file=repr(name[:40]))
        stems.add(stem)
    return tuple(levels)

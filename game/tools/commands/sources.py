"""Turns a LEVEL or SCRIPT argument, in any of its forms, into the thing itself."""

import os
import re
import sys
from codecs import BOM_UTF8
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from game.levels import reference
from game.levels.files.limits import MAX_FILE_BYTES
from game.levels.files.piece_names import MissingMoveError, MissingPieceError
from game.levels.files.toml_tables import decode
from game.levels.links.records import IS_PACK
from game.levels.links.search import Found, PackCode, search_file, search_text
from game.levels.packs.campaign import find_level, shipped_catalog
from game.levels.reference import LevelRef
from game.levels.runs.racers import Racer
from game.levels.runs.runs_file import Script, read_script
from game.levels.sources import Daily, Endless, Source, format_source
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.sim.run import Run
from game.strings import InputError
from game.tools.messages import CommandError, print_message
from game.tools.tiled import MAX_TILED_BYTES, Admit, admit_any

PIPED = "-"
TILED_SUFFIXES = (".tmx", ".tmj", ".json")
# XML or JSON, but not a link in angle brackets.
TYPO = 0.75  # how alike two names must be, for one to be taken for a slip of the other
_TILED_START = rb"<[?!]|<(?:map|tileset|template)\b|\{"
LONGEST_SHOWN = 60  # characters of a link


class IsPackError(CommandError):
    """The argument holds a pack. A command that takes only levels lets this stop it."""

    def __init__(self, text: str) -> None:
        super().__init__(str(InputError(IS_PACK)))
        self.text = text


class Loaded(NamedTuple):
    name: str  # for messages
    level: Level
    source: Source | None = None  # as in a link
    run: Run | None = None  # a stored run, which is yet to be replayed
    race: tuple[Racer, ...] = ()  # all of a link's runs, likewise
    revision_unknown: bool = False  # whether `run` is from a script that names none


def load(argument: str, registry: Registry = BUILT_IN) -> Loaded:
    return resolve(argument, identify(argument, registry))


def identify(argument: str, registry: Registry = BUILT_IN) -> LevelRef:
    """Read a file or an address, without generating the level that an address may name."""
    if argument == PIPED:
        content = sys.stdin.buffer.read(MAX_TILED_BYTES + 1)
        return read_content("standard input", content, Path(), registry=registry)
    if is_file(argument) and argument.lower().endswith(".py"):
        raise CommandError(
            f"{argument} is a game. Name one of its levels, and add --game {argument}"
        )
    if is_file(argument):
        return read_file(Path(argument), registry=registry)
    try:
        return _level_of(search_text(argument, registry=registry))
    except InputError as error:
        if error.key != "link.not_a_link" or "://" in argument:
            raise
    if os.path.isdir(argument):  # noqa: PTH112
        if Path(argument, "pack.toml").exists():
            raise CommandError(f"{argument}: {InputError(IS_PACK)}")
        raise CommandError(
            f"{argument} is a folder. Name a level file in it, or give it a pack.toml."
        )
    if re.fullmatch(r"(\w+/)?\d+-\d+", argument):
        find_level(argument)  # which says what the names are
    raise CommandError(
        f"There is no file {argument!r:.300}, and it is not a campaign name, link or code."
    )


def is_file(argument: str) -> bool:
    """Pipes count. pathlib would raise on a link, which is too long to be a file's name."""
    return os.path.exists(argument) and not os.path.isdir(argument)  # noqa: PTH110, PTH112


def is_document(text: str) -> bool:
    """Whether it is the content of a level file or Tiled map, and not a name for one."""
    start = text.lstrip("\ufeff \t").encode(errors="replace")
    return "\n" in text or bool(re.match(_TILED_START + rb"|(?i:map)\s*=", start))


def read_file(path: Path, admit: Admit = admit_any, registry: Registry = BUILT_IN) -> LevelRef:
    with path.open("rb") as file:
        return read_content(str(path), file.read(MAX_TILED_BYTES + 1), path.parent, admit, registry)


def resolve(argument: str, found: LevelRef) -> Loaded:
    if isinstance(found.source, Endless) and found.source.seed is None:
        word = format_source(found.source)
        raise CommandError(f"Endless mode needs a seed to name a level, as in {word}=7.")
    resolved = reference.resolve(found)
    source, race = resolved.with_run(None).source, found.race
    run = race[0].run if race else resolved.solution
    if resolved.entry:
        name = shipped_catalog().shortest_name(resolved.entry)
        return Loaded(name, resolved.level, source, run, race)
    if named := resolved.ref.source:
        name = f"daily={named.date}" if isinstance(named, Daily) else format_source(named)
        return Loaded(name, resolved.level, source, run, race)
    return Loaded(_name_of(argument, resolved.level), resolved.level, run=run, race=race)


def _name_of(argument: str, level: Level) -> str:
    """A link or a code tells a reader nothing, so its level goes by its title if it has one."""
    if argument == PIPED or is_file(argument):
        return argument
    is_short = len(argument) <= LONGEST_SHOWN
    return level.title or (argument if is_short else f"{argument[:LONGEST_SHOWN]}...")


def read_inputs(text: str, revision: int | None) -> Script:
    """From the options --inputs and --revision."""
    if text == PIPED:
        text = decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
    script = read_script(text)
    if revision and script.revision not in (None, revision):
        raise CommandError(f"The script names revision {script.revision}, but --revision differs.")
    return Script(script.inputs, script.revision or revision)


def read_content(
    name: str, content: bytes, folder: Path, admit: Admit = admit_any, registry: Registry = BUILT_IN
) -> LevelRef:
    """Piped content has no file name to go by, but no level file begins as a Tiled map does."""
    start = content.removeprefix(BOM_UTF8).lstrip()
    try:
        if not start:
            raise CommandError("There is nothing in it.")
        if re.match(_TILED_START, start) or name.lower().endswith(TILED_SUFFIXES):
            from game.tools.tiled.reading import read_map

            level, notes = read_map(content, folder, admit, registry)
            for note in notes:
                print_message(f"{name}: {note}")
            return LevelRef(level)
        return _level_of(search_file(content, registry=registry))
    except IsPackError:
        raise
    except InputError as error:
        raise CommandError(f"{name}: {error}{_advice(error, registry)}") from None


def _advice(error: InputError, registry: Registry) -> str:
    if not isinstance(error, MissingPieceError):
        return ""
    known = registry.moves if isinstance(error, MissingMoveError) else registry.by_name
    if close := get_close_matches(error.names[0], known, n=1, cutoff=TYPO):
        return f" Did you mean {close[0]!r}?"
    if registry is BUILT_IN:
        return " If you have that game's main.py, add --game with it, or name it as the pack."
    return " If your code defines it, list it in ledgeling.Game(...)."


def _level_of(found: Found) -> LevelRef:
    if note := found.note("en"):
        print_message(note)
    if isinstance(found.target, PackCode):
        raise IsPackError(found.target.code)
    return found.level()

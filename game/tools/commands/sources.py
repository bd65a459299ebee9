"""Turns a LEVEL or SCRIPT argument, in any of its forms, into the thing itself."""

import os
import re
import sys
from codecs import BOM_UTF8
from pathlib import Path
from typing import NamedTuple

from game.levels.campaign import NAMES, campaign_level, stored_runs
from game.levels.limits import MAX_FILE_BYTES
from game.levels.link import Place, Shared, encode, parse_address
from game.levels.link_text import MARK
from game.levels.script import parse_script
from game.sim.level import Level
from game.sim.run import Run
from game.strings import InputError
from game.tools.messages import Refusal, tell
from game.tools.tiled import MAX_TILED_BYTES

PIPED = "-"
TILED_SUFFIXES = (".tmx", ".tmj", ".json")
LONGEST_SHOWN = 60  # characters of a link


class Loaded(NamedTuple):
    name: str  # for messages
    level: Level
    source: str = ""  # as in a link
    run: Run | None = None  # a stored run, which is yet to be replayed


def load(argument: str) -> Loaded:
    return resolve(argument, identify(argument))


def identify(argument: str) -> Place | Shared:
    """Read a file or an address, without generating the level that an address may name."""
    if argument == PIPED:
        return _read_content("standard input", sys.stdin.buffer.read(MAX_TILED_BYTES + 1), Path())
    if is_file(argument):
        return read_file(Path(argument))
    try:
        return parse_address(argument)
    except InputError as error:
        if error.key != "link.not_a_link" or "://" in argument:
            raise
    if os.path.isdir(argument):  # noqa: PTH112
        raise Refusal(f"{argument} is a folder. Name a level file in it.")
    if re.fullmatch(r"\d+-\d+", argument):
        raise InputError("link.no_such_level", name=argument, first=NAMES[0], last=NAMES[-1])
    raise Refusal(
        f"There is no file {argument!r:.300}, and it is not a campaign name, link or code."
    )


def is_file(argument: str) -> bool:
    """Pipes count. pathlib would raise on a link, which is too long to be a file's name."""
    return os.path.exists(argument) and not os.path.isdir(argument)  # noqa: PTH110, PTH112


def fragment_of(found: Place | Shared) -> str:
    return found.fragment if isinstance(found, Place) else encode(found)


def read_file(path: Path) -> Place | Shared:
    with path.open("rb") as file:
        return _read_content(str(path), file.read(MAX_TILED_BYTES + 1), path.parent)


def resolve(argument: str, found: Place | Shared) -> Loaded:
    if isinstance(found, Place):
        return _visit(found)
    if found.level is None:
        named = resolve(argument, parse_address(found.source))
        return named._replace(run=found.run or named.run)
    is_shown_whole = len(argument) <= LONGEST_SHOWN or is_file(argument)
    name = argument if is_shown_whole else f"{argument[:LONGEST_SHOWN]}..."
    return Loaded(name, found.level, run=found.run)


def read_inputs(script: str) -> bytes:
    if script == PIPED:
        piped = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        if len(piped) > MAX_FILE_BYTES:
            raise InputError("level.big_file", limit=MAX_FILE_BYTES // 10**6)
        script = piped.decode("utf-8-sig", "replace")
    return parse_script(script)


def _read_content(name: str, content: bytes, folder: Path) -> Place | Shared:
    """Piped content has no file name to go by, but no level file begins as a map or link does."""
    start = content.removeprefix(BOM_UTF8).lstrip()
    try:
        if not start:
            raise Refusal("There is nothing in it.")
        if start.startswith((b"<", b"{")) or name.lower().endswith(TILED_SUFFIXES):
            from game.tools.tiled.reading import read_map

            level, notes = read_map(content, folder)
            for note in notes:
                tell(f"{name}: {note}")
            return Shared(level)
        if start.startswith((b"http://", b"https://", MARK.encode())):
            return parse_address(start.decode(errors="replace"))
        from game.levels.file import read_level

        return Shared(read_level(content))
    except InputError as error:
        raise Refusal(f"{name}: {error}") from None


def _visit(place: Place) -> Loaded:
    if place.kind == "play":
        name = place.value
        return Loaded(name, campaign_level(name), name, Run(stored_runs(name).win))

    from datetime import UTC, datetime

    from game.levels.generator import daily_settings, endless_settings, generate

    if place.kind == "daily":
        place = place._replace(value=place.value or datetime.now(UTC).date().isoformat())
        proven = generate(*daily_settings(place.value))
        return Loaded(place.fragment, proven.level, place.fragment, Run(proven.inputs))
    if not place.value:
        raise Refusal("Endless mode needs a seed to name a level, as in endless=7.")
    proven = generate(*endless_settings(int(place.value), 1))
    return Loaded(place.fragment, proven.level, run=Run(proven.inputs))

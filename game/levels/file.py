"""The level file: TOML with a map of glyphs."""

import json
import re
import tomllib
from collections.abc import Callable, Sequence
from os.path import commonprefix
from typing import Any

from game.levels.limits import (
    MAX_FILE_BYTES,
    MAX_HEIGHT,
    MAX_WIDTH,
    CellError,
    check_level,
    check_size,
    check_tweak,
    clean_title,
)
from game.levels.toml_errors import explain
from game.sim.level import LESSONS, THEMES, Hint, Level
from game.sim.pieces import BY_GLYPH, BY_NAME
from game.sim.tuning import RULES, departures
from game.strings import InputError

Check = Callable[[Level], Level]

VERSION = 1
KEYS = ("version", "title", "rules", "theme", "map", "hints", "tuning")

_EMPTY = BY_NAME["empty"].glyph
_TO_GLYPH = str.maketrans({" ": _EMPTY} | {glyph.lower(): glyph for glyph in BY_GLYPH})
_GLYPHS = frozenset(BY_GLYPH)
_STRINGS_AND_COMMENTS = (
    r"(?s)#[^\n]*"
    r"|'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*'?"
    r'|"{3}(?:\\.|[^"]|"(?!""))*+"{0,5}|"(?:\\.|[^"\n])*+"?'
)
# tomllib's time and memory grow with the square of the parts in a key such as a.b.c.
_DEEP_KEY = r"(?:\.[ \t]*+[\w-]++[ \t]*+){32}"


def read_level(content: bytes, check: Check = check_level) -> Level:
    if len(content) > MAX_FILE_BYTES:
        raise InputError("level.big_file", limit=MAX_FILE_BYTES // 1_000_000)
    try:
        return parse_level(content.decode("utf-8-sig"), check)
    except UnicodeDecodeError:
        raise InputError("level.not_utf8") from None


def parse_level(text: str, check: Check = check_level) -> Level:
    # Text copied from a web page or a chat often has no-break spaces.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if re.search(_DEEP_KEY, re.sub(_STRINGS_AND_COMMENTS, "_", text)):
        raise InputError("level.deep_key")
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise explain(text, str(error)) from None
    try:
        table = _known_keys(_lower_keys(table))
        map_text = _MapText(_typed(table, "map", ""))
        return make_level(map_text.rows(), table, check)
    except CellError as error:
        line, column = map_text.place_in(text, *error.cell)
        raise InputError("level.at", line=line, column=column, mistake=error) from None
    except InputError as error:
        name = error.values.get("name")
        key = _find_key(text, name) if isinstance(name, str) else None
        if key is None:
            raise
        line, column = _place(text, key.start("key"))
        raise InputError("level.at", line=line, column=column, mistake=error) from None


def make_level(rows: tuple[str, ...], table: dict[str, Any], check: Check = check_level) -> Level:
    """A checked level, from its cells and the other keys of a level file."""
    rules = _choice(table, "rules", RULES)
    tuning = _lower_keys(_typed(table, "tuning", {}))
    for name, value in tuning.items():
        check_tweak(name, value)
    level = Level(
        rows=rows,
        title=clean_title(_typed(table, "title", "")),
        rules=rules,
        theme=_choice(table, "theme", THEMES),
        tweaks=departures(rules, tuning),
        hints=tuple(_hint(entry) for entry in _typed(table, "hints", [])),
    )
    return check(level)


def format_level(level: Level) -> str:
    # A JSON string is also a TOML string.
    lines = [f"version = {VERSION}", f"title = {json.dumps(level.title, ensure_ascii=False)}"]
    lines += [f'rules = "{level.rules}"', f'theme = "{level.theme}"']
    if level.hints:
        lines.append(f"hints = {json.dumps(level.hints)}")
    lines += ["map = '''", *level.rows, "'''"]
    if level.tweaks:
        lines += ["", "[tuning]", *(f"{name} = {json.dumps(v)}" for name, v in level.tweaks)]
    return "\n".join(lines) + "\n"


class _MapText:
    """The map as it was typed: blank lines round it and an indent before it are not cells."""

    def __init__(self, typed: str) -> None:
        lines = [line.rstrip() for line in typed.split("\n")]
        drawn = [number for number, line in enumerate(lines) if line] or [0]
        self._first = drawn[0]
        self._lines = lines[drawn[0] : drawn[-1] + 1]
        indents = [line.removesuffix(line.lstrip(" \t")) for line in self._lines if line]
        # A tab matches a tab, and no number of spaces.
        self._indent = len(commonprefix(indents))  # noqa: RUF071

    def rows(self) -> tuple[str, ...]:
        width = max(len(line) for line in self._lines) - self._indent
        check_size(width, len(self._lines))
        rows = [line[self._indent :].translate(_TO_GLYPH) for line in self._lines]
        for row, glyphs in enumerate(rows):
            if not _GLYPHS.issuperset(glyphs):
                column = next(at for at, glyph in enumerate(glyphs) if glyph not in _GLYPHS)
                if glyphs[column] == "\t":
                    raise CellError("toml.tab", (column, row))
                raise CellError("level.unknown_glyph", (column, row), glyph=repr(glyphs[column]))
        return tuple(glyphs.ljust(width, _EMPTY) for glyphs in rows)

    def place_in(self, text: str, column: int, row: int) -> tuple[int, int]:
        """The line and column of the file, counted from 1, that a cell was typed at."""
        key = _find_key(text, "map")
        line, first_column = _place(text, key.end() if key else 0)
        below = self._first + row
        return line + below, (1 if below else first_column) + self._indent + column


def _find_key(text: str, name: str) -> re.Match[str] | None:
    """Where a key is set, up to the start of its text if it has any."""
    key = rf"""(?P<key>["']?{re.escape(name)}["']?)"""
    return re.search(rf"""(?im)^[ \t]*{key}[ \t]*=[ \t]*(("{{3}}|'{{3}})\n?|["'])?""", text)


def _place(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def _known_keys(table: dict[str, Any]) -> dict[str, Any]:
    version = table.get("version", VERSION)
    if version != VERSION:
        newer = isinstance(version, int) and version > VERSION
        raise InputError(
            "level.newer" if newer else "level.bad_version", name="version", known=VERSION
        )
    for name in table:
        if name not in KEYS:
            raise InputError("level.unknown_key", name=name[:40], known=", ".join(KEYS))
    if "map" not in table:
        raise InputError("level.no_map")
    return table


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for name, value in table.items():
        if name.lower() in lowered:
            raise InputError("level.twice", name=name[:40])
        lowered[name.lower()] = value
    return lowered


def _typed(table: dict[str, Any], name: str, default: object) -> Any:
    value = table.get(name, default)
    if type(value) is not type(default):
        raise InputError(f"level.not_{type(default).__name__}", name=name)
    return value


def _choice(table: dict[str, Any], name: str, known: Sequence[str]) -> str:
    value: str = _typed(table, name, known[0]).strip().lower()
    if value not in known:
        raise InputError(
            "level.unknown_value", name=name, value=repr(value[:40]), known=", ".join(known)
        )
    return value


def _hint(entry: object) -> Hint:
    match entry:
        case [int(column), int(row), str(lesson)] if lesson.lower() in LESSONS:
            if 0 <= column < MAX_WIDTH and 0 <= row < MAX_HEIGHT:
                return Hint(int(column), int(row), lesson.lower())
    raise InputError("level.bad_hint", name="hints", known=", ".join(LESSONS))

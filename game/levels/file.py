"""The level file: TOML with a map of glyphs."""

import json
import re
from collections.abc import Callable
from os.path import commonprefix

from game.levels.limits import (
    MAX_HEIGHT,
    MAX_WIDTH,
    CellError,
    check_level,
    check_size,
    check_tweak,
    clean_title,
)
from game.levels.migrations import Migrations, NewerError, current_version, migrate
from game.levels.toml_tables import (
    Table,
    check_keys,
    choice,
    decode,
    lower_keys,
    normalized,
    parse_table,
    typed,
)
from game.sim.level import LESSONS, THEMES, Hint, Level
from game.sim.pieces import BY_GLYPH, BY_NAME
from game.sim.tuning import RULES, departures
from game.strings import InputError

Check = Callable[[Level], Level]

MIGRATIONS: Migrations = ()
VERSION = current_version(MIGRATIONS)
KEYS = ("version", "title", "rules", "theme", "map", "hints", "tuning")

_EMPTY = BY_NAME["empty"].glyph
_TO_GLYPH = str.maketrans({" ": _EMPTY} | {glyph.lower(): glyph for glyph in BY_GLYPH})
_GLYPHS = frozenset(BY_GLYPH)


def read_level(content: bytes, check: Check = check_level) -> Level:
    return parse_level(decode(content), check)


def parse_level(text: str, check: Check = check_level) -> Level:
    text = normalized(text)
    table = parse_table(text)
    try:
        table = _migrated(lower_keys(table))
        map_text = _MapText(typed(table, "map", ""))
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


def make_level(rows: tuple[str, ...], table: Table, check: Check = check_level) -> Level:
    """A checked level, from its cells and the other keys of a level file."""
    rules = choice(table, "rules", RULES)
    tuning = lower_keys(typed(table, "tuning", {}))
    for name, value in tuning.items():
        check_tweak(name, value)
    level = Level(
        rows=rows,
        title=clean_title(typed(table, "title", "")),
        rules=rules,
        theme=choice(table, "theme", THEMES),
        tweaks=departures(rules, tuning),
        hints=tuple(_hint(entry) for entry in typed(table, "hints", [])),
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

    def __init__(self, text: str) -> None:
        lines = [line.rstrip() for line in text.split("\n")]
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


def _migrated(table: Table) -> Table:
    try:
        table = migrate(table, table.get("version", 1), MIGRATIONS)
    except ValueError as error:
        key = "level.newer" if isinstance(error, NewerError) else "level.bad_version"
        raise InputError(key, name="version", known=VERSION) from None
    if "map" not in check_keys(table, KEYS):
        raise InputError("level.no_map")
    return table


def _hint(entry: object) -> Hint:
    match entry:
        case [int(column), int(row), str(lesson)] if lesson.lower() in LESSONS:
            if 0 <= column < MAX_WIDTH and 0 <= row < MAX_HEIGHT:
                return Hint(int(column), int(row), lesson.lower())
    raise InputError("level.bad_hint", name="hints", known=", ".join(LESSONS))

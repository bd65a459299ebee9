"""The level file: TOML with a map of glyphs."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import groupby
from os.path import commonprefix
from string import ascii_uppercase

from game.levels.files.limits import (
    MAX_FILE_BYTES,
    MAX_HEIGHT,
    MAX_WIDTH,
    CellError,
    check_level,
    check_size,
    check_tweak,
    cleaned,
)
from game.levels.files.map_mistakes import check_no_comment, find_joining_backslash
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
from game.levels.migrations import Migrations, NewerError, current_version, migrate
from game.sim.level import GOALS, LESSONS, THEMES, TIMES_OF_DAY, TUNES, Hint, Level
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.sim.scenery import SCENERY_BY_GLYPH
from game.sim.tuning import NO_LIMIT, RULES
from game.strings import InputError

Check = Callable[[Level], Level]
Rows = tuple[str, ...]

MIGRATIONS: Migrations = ()
VERSION = current_version(MIGRATIONS)
KEYS = (
    "version", "title", "author", "rules", "goal", "theme", "music", "time_of_day",
    "map", "back", "hints", "properties", "tuning",
)  # fmt: skip
NO_LIMIT_WORDS = "no limit"  # for the top of the feathers dial

_NUMBER_OR_SWITCH = r"(?i)\d+|true|false"
_EMPTY = BUILT_IN.by_name["empty"].glyph
_TO_GLYPH = str.maketrans({" ": _EMPTY} | {letter.lower(): letter for letter in ascii_uppercase})


def read_level(content: bytes, check: Check = check_level) -> Level:
    return parse_level(decode(content), check)


def parse_level(text: str, check: Check = check_level) -> Level:
    text = normalized(text)
    table = parse_table(text)
    _check_rows_stay_apart(text)
    try:
        table = _migrated(lower_keys(table))
        drawing = front = _MapText("map", table)
        rows = front.rows(BUILT_IN.by_glyph)
        back: Rows = ()
        if typed(table, "back", "").strip():
            drawing = _MapText("back", table, front.indent)
            back = tuple(row.ljust(len(rows[0]), _EMPTY) for row in drawing.rows(SCENERY_BY_GLYPH))
        drawing = front
        return make_level(rows, table, check, back)
    except CellError as error:
        line, column = drawing.place_in(text, *error.cell)
        raise InputError("level.at", line=line, column=column, mistake=error) from None
    except InputError as error:
        name = error.values.get("name")
        key = _find_key(text, name) if isinstance(name, str) else None
        if key is None:
            raise
        line, column = _place(text, key.start("key"))
        raise InputError("level.at", line=line, column=column, mistake=error) from None


def make_level(rows: Rows, table: Table, check: Check = check_level, back: Rows = ()) -> Level:
    """A checked level, from its cells and the other keys of a level file."""
    rules = choice(table, "rules", RULES)
    tuning = lower_keys(typed(table, "tuning", {}))
    for name, value in tuning.items():
        if isinstance(value, str) and re.fullmatch(_NUMBER_OR_SWITCH, value):
            raise InputError("toml.quoted_value", name=name[:40])
        tuning[name] = _feathers(value) if name == "feathers" else value
        check_tweak(name, tuning[name])
    level = Level(
        rows=rows,
        title=typed(table, "title", ""),
        rules=rules,
        theme=choice(table, "theme", THEMES),
        tweaks=tuple(tuning.items()),
        hints=tuple(_hint(entry) for entry in typed(table, "hints", [])),
        properties=tuple(it for entry in typed(table, "properties", []) for it in _entry(entry)),
        goal=choice(table, "goal", GOALS),
        author=typed(table, "author", ""),
        back=back,
        music=_optional_choice(table, "music", TUNES),
        time_of_day=_optional_choice(table, "time_of_day", TIMES_OF_DAY),
    )
    return check(cleaned(level))


def format_level(level: Level) -> str:
    settings = {
        "version": VERSION,
        "title": level.title,
        "rules": level.rules,
        "theme": level.theme,
    }
    for name in ("author", "goal", "music", "time_of_day", "hints"):
        if getattr(level, name) != Level._field_defaults[name]:
            settings[name] = getattr(level, name)
    lines = [_assignment(*item) for item in settings.items()]
    lines += ["map = '''", *level.rows, "'''"]
    if level.back:
        lines += ["back = '''", *level.back, "'''"]
    if level.properties:
        lines.append("properties = [")
        for cell, values in groupby(level.properties, lambda it: it[:2]):
            items = [("at", cell), *(it[2:] for it in values)]
            lines.append(f"  {{ {', '.join(_assignment(*item) for item in items)} }},")
        lines.append("]")
    if level.tweaks:
        lines += ["", "[tuning]", *(_assignment(*item) for item in written_tweaks(level).items())]
    return "\n".join(lines) + "\n"


def written_tweaks(level: Level) -> dict[str, int | str]:
    return {
        name: NO_LIMIT_WORDS if (name, value) == ("feathers", NO_LIMIT) else value
        for name, value in level.tweaks
    }


def _assignment(name: str, value: object) -> str:
    return f"{name} = {json.dumps(value, ensure_ascii=False)}"  # this much JSON is also TOML


class _MapText:
    """The map as it was typed: blank lines round it and an indent before it are not cells."""

    def __init__(self, key: str, table: Table, most_indent: int = MAX_FILE_BYTES) -> None:
        self._key = key
        lines = [line.rstrip() for line in typed(table, key, "").split("\n")]
        drawn = [number for number, line in enumerate(lines) if line] or [0]
        self._first = drawn[0]
        self._lines = lines[drawn[0] : drawn[-1] + 1]
        indents = [line.removesuffix(line.lstrip(" \t")) for line in self._lines if line]
        # A tab matches a tab, and no number of spaces.
        self.indent = min(len(commonprefix(indents)), most_indent)  # noqa: RUF071

    def rows(self, known: Iterable[str]) -> Rows:
        allowed = frozenset(known)
        width = max(len(line) for line in self._lines) - self.indent
        check_size(width, len(self._lines))
        typed_rows = [line[self.indent :] for line in self._lines]
        check_no_comment(typed_rows)
        rows = [row.translate(_TO_GLYPH) for row in typed_rows]
        for row, glyphs in enumerate(rows):
            if not allowed.issuperset(glyphs):
                column = next(at for at, glyph in enumerate(glyphs) if glyph not in allowed)
                if glyphs[column] == "\t":
                    raise CellError("toml.tab", (column, row))
                raise CellError(
                    "level.unknown_glyph",
                    (column, row),
                    glyph=repr(typed_rows[row][column]),
                )
        return tuple(glyphs.ljust(width, _EMPTY) for glyphs in rows)

    def place_in(self, text: str, column: int, row: int) -> tuple[int, int]:
        """The line and column of the file, counted from 1, that a cell was typed at."""
        key = _find_key(text, self._key)
        line, first_column = _place(text, key.end() if key else 0)
        below = self._first + row
        return line + below, (1 if below else first_column) + self.indent + column


def _check_rows_stay_apart(text: str) -> None:
    for name in ("map", "back"):
        key = _find_key(text, name)
        if key and (offset := find_joining_backslash(text, key.start("quotes"))):
            line, column = _place(text, offset)
            mistake = InputError("toml.joined_rows")
            raise InputError("level.at", line=line, column=column, mistake=mistake)


def _find_key(text: str, name: str) -> re.Match[str] | None:
    """Where a key is set, up to the start of its text if it has any."""
    key = rf"""(?P<key>["']?{re.escape(name)}["']?)"""
    return re.search(
        rf"""(?im)^[ \t]*{key}[ \t]*=[ \t]*(?P<quotes>("{{3}}|'{{3}})\n?|["']|)""", text
    )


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


def _feathers(value: object) -> int:
    """The number that stands for no limit is the game's own, and would mislead in a file."""
    if str(value).strip().lower() == NO_LIMIT_WORDS:
        return NO_LIMIT
    if type(value) is not int or not 0 <= value < NO_LIMIT:
        raise InputError("level.bad_feathers", name="feathers", most=NO_LIMIT - 1)
    return value


def _optional_choice(table: Table, name: str, known: tuple[str, ...]) -> str:
    return choice(table, name, known) if typed(table, name, "") else ""


def _entry(entry: object) -> list[Property]:
    """The properties of one cell. Only a sign's text keeps its letter case."""
    values = lower_keys(entry) if isinstance(entry, dict) else {}
    match values.pop("at", None):
        case [int(column), int(row)] if all(isinstance(it, int | str) for it in values.values()):
            words = {name: value.lower() for name, value in values.items() if type(value) is str}
            words.pop("text", None)
            return [Property(column, row, *item) for item in (values | words).items()]
    raise InputError("level.bad_property", name="properties")


def _hint(entry: object) -> Hint:
    match entry:
        case [int(column), int(row), str(lesson)] if lesson.lower() in LESSONS:
            if 0 <= column < MAX_WIDTH and 0 <= row < MAX_HEIGHT:
                return Hint(int(column), int(row), lesson.lower())
    raise InputError("level.bad_hint", name="hints", known=", ".join(LESSONS))

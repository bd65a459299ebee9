"""The level file: TOML with a map of glyphs."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import groupby
from os.path import commonprefix

from game.levels.files.legend import TO_CAPITALS, LegendError, read_legend, with_legend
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
from game.levels.files.piece_names import MissingPieceError, Rows
from game.levels.files.property_checks import with_words_as_listed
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
from game.sim.registry import Registry
from game.sim.scenery import SCENERY_BY_GLYPH
from game.sim.tuning import NO_LIMIT, RULES
from game.strings import InputError

Check = Callable[[Level], Level]

MIGRATIONS: Migrations = ()
VERSION = current_version(MIGRATIONS)
KEYS = (
    "version", "title", "author", "rules", "move", "goal", "theme", "music", "time_of_day",
    "map", "back", "hints", "properties", "legend", "tuning",
)  # fmt: skip
NO_LIMIT_WORDS = "no limit"  # for the top of the feathers dial

_NUMBER_OR_SWITCH = r"(?i)\d+|true|false"
_EMPTY = BUILT_IN.by_name["empty"].glyph
_SCENERY = {glyph: glyph for glyph in SCENERY_BY_GLYPH}
_LEGEND_START = r"""(?im)^[ \t]*(?:\[[ \t]*)?["']?legend\b"""
_LEGEND_HEADER = r"(?im)^[ \t]*\[[ \t]*legend[ \t]*\]"
_HASH_AS_KEY = r"""(?m)^[ \t]*(#)[ \t]*=[ \t]*["']"""


def read_level(content: bytes, check: Check = check_level, registry: Registry = BUILT_IN) -> Level:
    return parse_level(decode(content), check, registry)


def parse_level(text: str, check: Check = check_level, registry: Registry = BUILT_IN) -> Level:
    text = normalized(text)
    table = parse_table(text)
    _check_rows_stay_apart(text)
    _check_legend_has_no_bare_hash(text)
    try:
        table = _migrated(lower_keys(table))
        drawing = front = _MapText("map", table)
        rows = front.rows(read_legend(typed(table, "legend", {}), registry))
        back: Rows = ()
        if typed(table, "back", "").strip():
            drawing = _MapText("back", table, front.indent)
            back = tuple(row.ljust(len(rows[0]), _EMPTY) for row in drawing.rows(_SCENERY))
        drawing = front
        return make_level(rows, table, registry, check, back)
    except LegendError as error:
        raise _error_at(text, _find_legend_key(text, error.glyph), error.mistake) from None
    except CellError as error:
        line, column = drawing.place_in(text, *error.cell)
        raise InputError("level.at", line=line, column=column, mistake=error) from None
    except InputError as error:
        name = error.values.get("name")
        key = _find_key(text, name) if isinstance(name, str) else None
        if key is None:
            raise
        raise _error_at(text, key.start("key"), error) from None


def make_level(
    rows: Rows, table: Table, registry: Registry, check: Check = check_level, back: Rows = ()
) -> Level:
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
        registry=registry,
        move=typed(table, "move", "").strip().lower(),
    )
    return check(cleaned(with_words_as_listed(level)))


def format_level(level: Level) -> str:
    settings = {
        "version": VERSION,
        "title": level.title,
        "rules": level.rules,
        "theme": level.theme,
    }
    for name in ("move", "author", "goal", "music", "time_of_day", "hints"):
        if getattr(level, name) != Level._field_defaults[name]:
            settings[name] = getattr(level, name)
    lines = [_assignment(*item) for item in settings.items()]
    rows, legend = with_legend(level.rows, level.registry)
    lines += ["map = '''", *rows, "'''"]
    if level.back:
        lines += ["back = '''", *level.back, "'''"]
    if level.properties:
        lines.append("properties = [")
        for cell, values in groupby(level.properties, lambda it: it[:2]):
            items = [("at", cell), *(it[2:] for it in values)]
            lines.append(f"  {{ {', '.join(_assignment(*item) for item in items)} }},")
        lines.append("]")
    if legend:
        lines += ["", "[legend]", *(_assignment(*item) for item in legend.items())]
    if level.tweaks:
        lines += ["", "[tuning]", *(_assignment(*item) for item in written_tweaks(level).items())]
    return "\n".join(lines) + "\n"


def written_tweaks(level: Level) -> dict[str, int | str]:
    return {
        name: NO_LIMIT_WORDS if (name, value) == ("feathers", NO_LIMIT) else value
        for name, value in level.tweaks
    }


def _assignment(name: str, value: object) -> str:
    key = name if re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name) else f'"{name}"'
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"  # this much JSON is also TOML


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

    def rows(self, characters: Mapping[str, str]) -> Rows:
        """`characters` has each glyph that is allowed, with what it becomes in the rows."""
        table = str.maketrans({**characters, " ": _EMPTY})
        allowed = frozenset(map(chr, table))
        width = max(len(line) for line in self._lines) - self.indent
        check_size(width, len(self._lines))
        typed_rows = [line[self.indent :] for line in self._lines]
        check_no_comment(typed_rows, allowed)
        rows = [row.translate(TO_CAPITALS) for row in typed_rows]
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
        return tuple(glyphs.translate(table).ljust(width, _EMPTY) for glyphs in rows)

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
            raise _error_at(text, offset, InputError("toml.joined_rows"))


def _check_legend_has_no_bare_hash(text: str) -> None:
    """TOML takes `# = "marble"` for a comment, so the map's hashes would stay ground."""
    header = re.search(_LEGEND_HEADER, text)
    section = re.split(r"\n[ \t]*\[", text[header.end() :], maxsplit=1)[0] if header else ""
    if header and (found := re.search(_HASH_AS_KEY, section)):
        mistake = InputError("toml.bare_glyph", fixed='"#" = "..."')
        raise _error_at(text, header.end() + found.start(1), mistake)


def _find_legend_key(text: str, glyph: str) -> int:
    """Where a glyph's entry starts or, if it is spelled with an escape, where the legend does."""
    legend = re.search(_LEGEND_START, text)
    start = legend.end() if legend else 0
    key = re.compile(rf"""(?<=[\s{{,.])(["']?){re.escape(glyph[:100])}\1[ \t]*[=.]""")
    found = key.search(text, start) or legend
    return found.start() if found else 0


def _error_at(text: str, offset: int, mistake: InputError) -> InputError:
    line, column = _place(text, offset)
    if isinstance(mistake, MissingPieceError):  # callers tell it from a mistake by its class
        return MissingPieceError(mistake.names, (line, column))
    return InputError("level.at", line=line, column=column, mistake=mistake)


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
    """The properties of one cell."""
    values = lower_keys(entry) if isinstance(entry, dict) else {}
    match values.pop("at", None):
        case [int(column), int(row)] if all(isinstance(it, int | str) for it in values.values()):
            return [Property(column, row, *item) for item in values.items()]
    raise InputError("level.bad_property", name="properties")


def _hint(entry: object) -> Hint:
    match entry:
        case [int(column), int(row), str(lesson)] if lesson.lower() in LESSONS:
            if 0 <= column < MAX_WIDTH and 0 <= row < MAX_HEIGHT:
                return Hint(int(column), int(row), lesson.lower())
    raise InputError("level.bad_hint", name="hints", known=", ".join(LESSONS))

"""Whether a level's properties belong to its pieces, and have values that those can take."""

from game.levels.runs.script import parse_script
from game.sim.level import Level
from game.sim.lifts import lines
from game.sim.piece import Piece
from game.sim.properties import MOST_SCRIPT_TICKS, Option, Property
from game.strings import InputError

MAX_PROPERTIES = 1000
MAX_SIGNS = 32  # that have words


def check_properties(level: Level) -> None:
    if len(level.properties) > MAX_PROPERTIES:
        raise InputError("level.many_properties", limit=MAX_PROPERTIES)
    if sum(_is_text(level, it) for it in level.properties) > MAX_SIGNS:
        raise InputError("level.many_signs", limit=MAX_SIGNS)
    for it in level.properties:
        try:
            check_property(it, _piece_under(level, it))
        except InputError as error:
            raise InputError("level.property", x=it.column, y=it.row, mistake=error) from None


def check_agreement(level: Level) -> None:
    """A value that holds for a whole track, or the whole level, must not be given two ways."""
    track_starts = {
        cell: line[0]
        for name, step in (("ferry", (1, 0)), ("lift", (0, 1)))
        for line in lines(level.cells_of(name) if level.properties else [], *step)
        for cell in line
    }
    first: dict[object, Property] = {}
    for it in level.properties:
        option, cell = _option(it, _piece_under(level, it)), (it.column, it.row)
        owner = id(option) if option.scope == "level" else track_starts.get(cell, cell)
        other = first.setdefault((owner, it.name), it)
        if other.value != it.value:
            clash = InputError("level.property_clash", what=it.name, x=other.column, y=other.row)
            raise InputError("level.property", x=it.column, y=it.row, mistake=clash)


def _piece_under(level: Level, it: Property) -> Piece:
    if not (0 <= it.column < level.width and 0 <= it.row < level.height):
        raise InputError("level.property_outside")
    return level.registry.by_code[ord(level.rows[it.row][it.column])]


def _known_option(level: Level, it: Property) -> Option | None:
    try:
        return _option(it, _piece_under(level, it))
    except InputError:
        return None


def _is_text(level: Level, it: Property) -> bool:
    option = _known_option(level, it)
    if not option:
        return it.name == "text"
    return not (option.numbers or option.words or option.is_script)


def with_words_as_listed(level: Level) -> Level:
    """A word that is chosen from a list may be typed in any letter case. Text keeps its own."""

    def as_listed(it: Property) -> Property:
        option = _known_option(level, it)
        words = {word.lower(): word for word in option.words} if option else {}
        if words and isinstance(it.value, str):
            return it._replace(value=words.get(it.value.lower(), it.value.lower()))
        return it

    return level._replace(properties=tuple(map(as_listed, level.properties)))


def _option(it: Property, piece: Piece) -> Option:
    if not piece.options:
        raise InputError("level.no_properties", piece=piece.name)
    if it.name not in piece.options:
        raise InputError("level.unknown_key", name=it.name[:40], known=", ".join(piece.options))
    return piece.options[it.name]


def check_property(it: Property, piece: Piece) -> None:
    option = _option(it, piece)
    if numbers := option.numbers:
        if type(it.value) is not int or it.value not in numbers:
            raise InputError("level.out_of_range", name=it.name, least=numbers[0], most=numbers[-1])
    elif not isinstance(it.value, str):
        raise InputError("level.not_str", name=it.name)
    elif option.words and it.value not in option.words:
        value, known = repr(it.value[:40]), ", ".join(option.words)
        raise InputError("level.unknown_value", name=it.name, value=value, known=known)
    elif len(it.value) > option.longest:
        raise InputError("level.long_text", name=it.name, limit=option.longest)
    elif option.is_script:
        parse_script(it.value, MOST_SCRIPT_TICKS)

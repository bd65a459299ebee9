"""Keeping properties with their pieces. A value that several cells share is stored at just one."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from game.levels.files.draft import DraftLevel
from game.physics.grid import Cell
from game.scenes.editor.model.cells import find
from game.sim.pieces import CODE
from game.sim.properties import Option, Property, Value

Properties = tuple[Property, ...]
UPRIGHT_TRACKS = (CODE["lift"],)


def options_at(content: DraftLevel, cell: Cell) -> Mapping[str, Option]:
    return content.registry.by_code[_code_at(content, cell)].options


def values_at(content: DraftLevel, cell: Cell) -> dict[str, Value]:
    """Each of a piece's options, as it holds there."""
    options = options_at(content, cell)
    owners = {name: _owner(content, cell, name) for name in options}
    return {name: option.default for name, option in options.items()} | {
        it.name: it.value
        for it in reversed(content.properties)
        if it.name in owners and _owner(content, it[:2], it.name) == owners[it.name]
    }


def with_value(content: DraftLevel, cell: Cell, name: str, value: Value) -> Properties:
    owner = _owner(content, cell, name)
    others = [it for it in content.properties if _owner(content, it[:2], it.name) != owner]
    is_default = value == options_at(content, cell)[name].default
    return tuple(sorted(others if is_default else [*others, Property(*cell, name, value)]))


def carried(old: DraftLevel, new: DraftLevel, shift: Cell = (0, 0)) -> Iterator[Property]:
    """The old level's properties, wherever their pieces are still in the new one.

    Each part of a track that is cut keeps the track's values.
    """

    def moved(cell: Cell) -> Cell:
        return cell[0] + shift[0], cell[1] + shift[1]

    def remains(cell: Cell) -> bool:
        return _code_at(new, moved(cell)) == _code_at(old, cell)

    for it in old.properties:
        home, options = it[:2], options_at(old, it[:2])
        scope = options[it.name].scope
        places = [moved(home)] if remains(home) else []
        if scope == "track":
            parts = (list(part) for stays, part in groupby(_track(old, home), remains) if stays)
            places += [moved(part[0]) for part in parts]
        elif scope == "level" and not places:
            alike = (code for code, it in new.registry.by_code.items() if it.options is options)
            places = [cell] if (cell := next(find(new.columns, alike), None)) else []
        for place in places:
            yield Property(*place, it.name, it.value)


def one_each(content: DraftLevel, properties: Iterable[Property]) -> Properties:
    """Keep only the first of the properties that apply to the same cells."""
    first: dict[object, Property] = {}
    for it in properties:
        first.setdefault(_owner(content, it[:2], it.name), it)
    return tuple(sorted(first.values()))


def _owner(content: DraftLevel, cell: Cell, name: str) -> object:
    """A key that is equal for all the cells that share this option's value."""
    option = options_at(content, cell)[name]
    if option.scope == "level":
        return id(option)
    return _track(content, cell)[0] if option.scope == "track" else cell, name


def _track(content: DraftLevel, cell: Cell) -> list[Cell]:
    code = _code_at(content, cell)
    across, down = (0, 1) if code in UPRIGHT_TRACKS else (1, 0)
    while _code_at(content, before := (cell[0] - across, cell[1] - down)) == code:
        cell = before
    line = [cell]
    while _code_at(content, cell := (cell[0] + across, cell[1] + down)) == code:
        line.append(cell)
    return line


def _code_at(content: DraftLevel, cell: Cell) -> int:
    (column, row), columns = cell, content.columns
    inside = 0 <= column < len(columns) and 0 <= row < len(columns[0])
    return columns[column][row] if inside else CODE["edge"]

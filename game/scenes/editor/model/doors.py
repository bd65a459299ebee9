"""Pairing doors. Each pair gets a number of its own, so that no later edit can split it."""

from collections import defaultdict
from itertools import count, islice
from math import dist

from game.physics.grid import Cell
from game.scenes.editor.model.cells import find
from game.scenes.editor.model.content import EditableLevel
from game.sim.doors import door_exits
from game.sim.pieces import BUILT_IN, CODE
from game.sim.properties import Property

DOOR = CODE["door"]
NUMBERS = BUILT_IN.by_name["door"].options["pair"].numbers or range(0)
MOST_DOORS = 2 * len(NUMBERS)  # past this there are too few numbers, so they are left alone


def doors_of(content: EditableLevel) -> list[Cell]:
    doors = list(islice(find(content.columns, [DOOR]), MOST_DOORS + 1))
    return doors if len(doors) <= MOST_DOORS else []


def exits_of(content: EditableLevel) -> dict[Cell, Cell]:
    return door_exits(content.level()) if doors_of(content) else {}


def numbers_of(content: EditableLevel) -> dict[Cell, int]:
    given = {it[:2]: int(it.value) for it in content.properties if it.name == "pair"}
    return {door: given.get(door, 0) for door in doors_of(content)}


def numbered(content: EditableLevel) -> EditableLevel:
    """Give each pair a number, even if the level file paired it only by its order."""
    numbers, exits = numbers_of(content), exits_of(content)
    return _with_exits(content, exits, numbers, _feet(numbers, exits))


def paired(content: EditableLevel, one: Cell, other: Cell) -> EditableLevel:
    """Pair two doors. Their former partners then lead to each other."""
    numbers, old = numbers_of(content), exits_of(content)
    feet = _feet(numbers, old)
    one, other = feet.get(one, one), feet.get(other, other)
    if one == other:
        return content
    exits = {door: to for door, to in old.items() if not {door, to} & {one, other}}
    if one in old and other in old and old[one] != other:
        _join(exits, old[one], old[other])
    _join(exits, one, other)
    return _with_exits(content, exits, numbers, feet)


def with_new_doors_paired(old: EditableLevel, new: EditableLevel) -> EditableLevel:
    """Pairs that were moved or pasted hold, and a cell drawn over or under a door makes it taller.

    Any other new door takes the nearest lone one.
    """
    before = set(doors_of(old))
    if not (doors := doors_of(new)) or set(doors) == before:
        return new
    numbers = numbers_of(new)
    kept = {door: number for door, number in numbers_of(numbered(old)).items() if door in numbers}
    numbers |= {door: number for door, number in kept.items() if not numbers[door]}
    for step, cells in ((-1, sorted(doors)), (1, sorted(doors, reverse=True))):
        for column, row in cells:
            numbers[column, row] = numbers[column, row] or numbers.get((column, row + step), 0)
    feet, exits = _feet(numbers, {}), dict[Cell, Cell]()
    doors = [door for door in doors if feet[door] == door]
    standing = {feet[door] for door in kept}
    alike = defaultdict(list)
    for door in sorted(doors, key=lambda door: door not in standing):
        if numbers[door]:
            alike[numbers[door]].append(door)
    for twins in alike.values():
        for one, other in zip(twins[::2], twins[1::2], strict=False):
            _join(exits, one, other)
    waiting = [door for door in doors if door in standing and door not in exits]
    for door in [door for door in doors if door not in standing and door not in exits]:
        if waiting:
            waiting.sort(key=lambda other: dist(door, other))
            _join(exits, door, waiting.pop(0))
        else:
            waiting.append(door)
    return _with_exits(new, exits, numbers, feet)


def _feet(numbers: dict[Cell, int], exits: dict[Cell, Cell]) -> dict[Cell, Cell]:
    """For each cell of a door, the door's lowest cell, which identifies it."""
    feet: dict[Cell, Cell] = {}
    for cell in sorted(numbers, reverse=True):
        below = cell[0], cell[1] + 1
        is_joined = (numbers[cell], exits.get(cell)) == (numbers.get(below), exits.get(below))
        feet[cell] = feet[below] if is_joined else cell
    return feet


def _join(exits: dict[Cell, Cell], one: Cell, other: Cell) -> None:
    exits[one], exits[other] = other, one


def _with_exits(
    content: EditableLevel,
    exits: dict[Cell, Cell],
    numbers: dict[Cell, int],
    feet: dict[Cell, Cell],
) -> EditableLevel:
    """Each pair or lone door keeps its number if it can. Any past the last number share 0."""
    if not numbers:
        return content
    given: dict[Cell, int] = {}
    fresh = (number for number in count(1) if number not in numbers.values())
    for door, number in numbers.items():
        if door not in given and feet[door] == door:
            other = exits.get(door, door)
            own = [it for it in (number, numbers[other]) if it and it not in given.values()]
            given[door] = given[other] = own[0] if own else next(fresh)
    pairs = [Property(*it, "pair", given[feet[it]]) for it in numbers if given[feet[it]] in NUMBERS]
    others = [it for it in content.properties if it.name != "pair"]
    return content._replace(properties=tuple(sorted(others + pairs)))

"""Pairing doors. Each pair gets a number of its own, so that no later edit can split it."""

from collections import defaultdict
from itertools import count, islice
from math import dist

from game.scenes.editor.cells import find
from game.scenes.editor.content import EditableLevel
from game.sim.doors import pair_doors
from game.sim.pieces import CODE
from game.sim.properties import OPTIONS, Property
from game.sim.terrain import Cell

DOOR = CODE["door"]
NUMBERS = OPTIONS["door"]["pair"].numbers or range(0)
MOST_DOORS = 2 * len(NUMBERS)  # past this there are too few numbers, so they are left alone


def doors_of(content: EditableLevel) -> list[Cell]:
    doors = list(islice(find(content.columns, [DOOR]), MOST_DOORS + 1))
    return doors if len(doors) <= MOST_DOORS else []


def exits_of(content: EditableLevel) -> dict[Cell, Cell]:
    return pair_doors(content.level()) if doors_of(content) else {}


def numbers_of(content: EditableLevel) -> dict[Cell, int]:
    given = {it[:2]: int(it.value) for it in content.properties if it.name == "pair"}
    return {door: given.get(door, 0) for door in doors_of(content)}


def numbered(content: EditableLevel) -> EditableLevel:
    """The same pairs, even those that a level file left to pair off from left to right."""
    return _with_exits(content, exits_of(content))


def paired(content: EditableLevel, one: Cell, other: Cell) -> EditableLevel:
    """The two that this leaves behind lead to each other."""
    old = exits_of(content)
    exits = {door: to for door, to in old.items() if not {door, to} & {one, other}}
    if one in old and other in old and old[one] != other:
        _join(exits, old[one], old[other])
    _join(exits, one, other)
    return _with_exits(content, exits)


def with_new_doors_paired(old: EditableLevel, new: EditableLevel) -> EditableLevel:
    """Pairs that were moved or pasted hold. Any other new door takes the nearest lone one."""
    before, numbers = set(doors_of(old)), numbers_of(new)
    if not numbers or numbers.keys() == before:
        return new
    exits = {
        door: to
        for door, to in exits_of(old).items()
        if door in numbers and numbers[door] == numbers.get(to)
    }
    alike = defaultdict(list)
    for door, number in numbers.items():
        if number and door not in exits:
            alike[number].append(door)
    for doors in alike.values():
        for one, other in zip(doors[::2], doors[1::2], strict=False):
            _join(exits, one, other)
    waiting = [door for door in numbers if door in before and door not in exits]
    for door in [door for door in numbers if door not in before and door not in exits]:
        if waiting:
            waiting.sort(key=lambda other: dist(door, other))
            _join(exits, door, waiting.pop(0))
        else:
            waiting.append(door)
    return _with_exits(new, exits)


def _join(exits: dict[Cell, Cell], one: Cell, other: Cell) -> None:
    exits[one], exits[other] = other, one


def _with_exits(content: EditableLevel, exits: dict[Cell, Cell]) -> EditableLevel:
    """Each pair or lone door keeps its number if it can. Any past the last number share 0."""
    numbers, given = numbers_of(content), dict[Cell, int]()
    if not numbers:
        return content
    fresh = (number for number in count(1) if number not in numbers.values())
    for door, number in numbers.items():
        if door not in given:
            other = exits.get(door, door)
            own = [it for it in (number, numbers[other]) if it and it not in given.values()]
            given[door] = given[other] = own[0] if own else next(fresh)
    pairs = [Property(*door, "pair", it) for door, it in given.items() if it in NUMBERS]
    others = [it for it in content.properties if it.name != "pair"]
    return content._replace(properties=tuple(sorted(others + pairs)))

"""A rough grid of where the bird can stand and rise. It only guides the search.

Cells are numbered down each column in turn, inside a border. A set of cells is one big integer
with a byte for each, so that a shift moves the whole set and a huge level is mapped quickly.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.levels.solver.work import Working
from game.sim.layout import Layout
from game.sim.lifts import LIFT_WIDTH
from game.sim.pieces import (
    BY_CODE,
    CODE,
    CRUMBLES,
    LADDER,
    LOCKED,
    ONE_WAY,
    SHARP,
    SHEER,
    SHIFTS,
    SOLID,
)
from game.sim.terrain import Cell
from game.sim.tuning import FLAP_LIFT, HELD_BOUNCE_LIFT, SPRING_VELOCITY
from game.sim.units import TILE, TILE_BITS

SKY = 4  # rows mapped above the level
BYTE = 8
CELLS_A_UNIT = 6000  # in one operation on a set
BORDER = 0  # the code of the cells round the grid
LONGEST_SPREAD = 16  # tiles

# Costs, in ticks. What looks impossible is costly but allowed, since the grid may be wrong.
WALL_JUMP_COST = 18
UNLIKELY = 180


def _codes(any_of: int = 0, *names: str) -> frozenset[int]:
    having = (code for code, piece in BY_CODE.items() if piece.traits & any_of)
    return frozenset((*having, *(CODE[name] for name in names)))


BEATING = _codes(SHIFTS)
TEMPORARY = BEATING | _codes(CRUMBLES | LOCKED, "brick")  # solid, but not for ever
WALLS = _codes(SOLID) - TEMPORARY
HARMFUL = _codes(SHARP)
_FLOORS = _codes(SOLID | ONE_WAY) | BEATING
_GRIPPED = (_codes(SOLID) | BEATING) - _codes(SHEER)


class Costs(NamedTuple):
    """The extra ticks, for each cell, to..."""

    rise: bytes  # go up out of it
    cross: bytes  # enter it sideways without sinking
    land: bytes  # end a fall in it


class Grid:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.tuning = tuning = layout.tuning
        self.stride = 1 + SKY + layout.terrain.height + 1
        self.size = self.stride * (layout.terrain.width + 2)
        self.pace = tuning.walk_speed * (100 + tuning.run_bonus) // 100
        self.ticks_across = max(1, TILE // self.pace)
        self.codes = b""
        self.beat_near = b""
        self._work = 1 + self.size // CELLS_A_UNIT
        self._open = 0
        self._costs: dict[bool, Costs] = {}

    def index(self, column: int, row: int) -> int:
        return (column + 1) * self.stride + 1 + SKY + row

    def cell(self, index: int) -> Cell:
        column, row = divmod(index, self.stride)
        return column - 1, row - 1 - SKY

    def build(self) -> Working[None]:
        terrain, border = self.layout.terrain, bytes([BORDER])
        sky = border + bytes([CODE["empty"]] * SKY)
        columns = [border * self.stride]
        for column in terrain.columns[:-1]:
            columns.append(sky + column[: terrain.height] + border)
            yield len(columns) % 2
        self.codes = b"".join([*columns, columns[0]])
        self._open = yield from self._having(frozenset(BY_CODE) - WALLS - {CODE["lock"]})
        near = yield from self._having(BEATING)
        for step in (1, 2, 3):  # six cells each way
            for shift in (step * BYTE, step * BYTE * self.stride):
                near |= near << shift | near >> shift
                yield 2 * self._work
        self.beat_near = (near & (1 << self.size * BYTE) - 1).to_bytes(self.size, "little")

    def find(self, *names: str) -> Working[list[int]]:
        found = []
        for name in names:
            index = -1
            while (index := self.codes.find(CODE[name], index + 1)) >= 0:
                found.append(index)
                yield 1
        return found

    def costs(self, feather: bool) -> Working[Costs]:
        if feather not in self._costs:
            self._costs[feather] = yield from self._set_costs(feather)
        return self._costs[feather]

    def _set_costs(self, feather: bool) -> Working[Costs]:
        jump, sideways = self.tuning.jump_velocity, self.stride * BYTE
        floors = (yield from self._having(_FLOORS)) >> BYTE
        floors &= ~(yield from self._having(HARMFUL))
        floors |= yield from self._having(_codes(LADDER, "feather") if feather else _codes(LADDER))
        floors |= yield from self._placed(self._lift_cells())
        moths = yield from self._placed(self._moth_cells())
        springs = yield from self._having(_codes(0, "spring"))
        walls = (yield from self._having(_GRIPPED)) if self.tuning.wall_reach else 0
        walls = walls << sideways | walls >> sideways

        rise = cross = 0
        bounce = jump * HELD_BOUNCE_LIFT // 100
        for starts, velocity in ((floors, jump), (moths, bounce), (springs, SPRING_VELOCITY)):
            rising, crossing = yield from self._leap(starts, velocity, feather)
            rise, cross = rise | rising, cross | crossing
        wall_rise, wall_cross = yield from self._leap(walls, jump, feather)
        return Costs(
            (yield from self._graded_costs(rise, wall_rise)),
            (yield from self._graded_costs(cross, wall_cross)),
            (yield from self._graded_costs(floors | moths | springs, walls)),
        )

    def _leap(self, starts: int, velocity: int, feather: bool) -> Working[tuple[int, int]]:
        """The cells that a leap from any start can rise out of, and those that it can reach."""
        gravity = self.tuning.gravity
        flap = self.tuning.jump_velocity * FLAP_LIFT // 100 if feather else 0
        height = (velocity**2 + flap**2) // (2 * gravity)
        if not self.tuning.apex_speed:
            height -= velocity // 2  # what whole ticks lose, and the hang at the apex wins back
        across = 1 + ((velocity + 2 * flap) // gravity * self.pace + TILE // 2) // TILE
        straight_up = starts & self._open
        layer = reached = yield from self._spread(straight_up, across)
        rising = 0
        for _ in range(height // TILE if starts else 0):
            rising |= layer
            straight_up = straight_up >> BYTE & self._open
            layer = layer >> BYTE & self._open | (yield from self._spread(straight_up, across))
            reached |= layer
            yield 4 * self._work
        return rising, reached

    def _spread(self, cells: int, tiles: int) -> Working[int]:
        sideways = self.stride * BYTE
        for _ in range(min(tiles, LONGEST_SPREAD) if cells else 0):
            cells |= (cells << sideways | cells >> sideways) & self._open
            yield 3 * self._work
        return cells

    def _graded_costs(self, free: int, by_wall: int) -> Working[bytes]:
        grades = (free << 1 | by_wall) & (1 << self.size * BYTE) - 1
        yield 3 * self._work
        graded = grades.to_bytes(self.size, "little")
        yield 3 * self._work
        return graded.translate(bytes([UNLIKELY, WALL_JUMP_COST]).ljust(1 << BYTE, b"\0"))

    def _having(self, codes: frozenset[int]) -> Working[int]:
        marked = self.codes.translate(bytes(code in codes for code in range(1 << BYTE)))
        yield 4 + self._work
        cells = int.from_bytes(marked, "little")
        yield 3 * self._work
        return cells

    def _placed(self, cells: Iterable[Cell]) -> Working[int]:
        marked, terrain = bytearray(self.size), self.layout.terrain
        for column, row in cells:
            if 0 <= column < terrain.width and row < terrain.height:
                marked[self.index(column, row)] = 1
            yield 1
        yield 3 * self._work
        return int.from_bytes(marked, "little")

    def _lift_cells(self) -> Iterable[Cell]:
        for lift in self.layout.lifts:
            left, top, _, bottom = lift.track()
            right = left + LIFT_WIDTH - 1 + (0 if lift.rises else lift.travel)
            for column in range(left >> TILE_BITS, (right >> TILE_BITS) + 1):
                for row in range(top >> TILE_BITS, (bottom >> TILE_BITS) + 1):
                    yield column, row - 1

    def _moth_cells(self) -> Iterable[Cell]:
        for home in self.layout.homes:
            if home.kind.name == "moth":
                yield from ((home.column, home.row + down) for down in (-1, 0, 1))

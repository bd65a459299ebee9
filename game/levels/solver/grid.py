"""The level as one string of cells, with where the bird can take off. It only guides the search.

Cells are numbered down each column in turn, inside a border. A set of cells is one big integer
with a byte for each, so that a shift moves the whole set and a huge level is mapped quickly.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.levels.solver.assumptions import assumptions_for
from game.levels.solver.reach import (
    CHIMNEY,
    FLOOR,
    LONE_WALL,
    top_speed,
)
from game.levels.solver.work import Counted
from game.physics.grid import SOLID, Cell
from game.physics.units import TILE, TILE_BITS
from game.sim.compiled_level import CompiledLevel
from game.sim.lifts import LIFT_WIDTH
from game.sim.pieces import CODE
from game.sim.properties import CHANNELS

SKY = 4  # rows mapped above the level
BYTE = 8
CELLS_A_UNIT = 6000  # in one operation on a set
BORDER = 0  # the code of the cells round the grid
WIDEST_CHIMNEY = 7  # tiles


class ChannelLayer(NamedTuple):
    """The grid with certain channels on."""

    codes: bytes  # with each gate and bridge as ground or as empty
    takeoffs: bytes  # for each cell, one of the kinds in reach.py


class Switch(NamedTuple):
    channel: int  # its bit
    timed: bool


class Grid:
    def __init__(self, compiled: CompiledLevel) -> None:
        self.compiled = compiled
        self.tuning = compiled.tuning
        self.registry = compiled.level.registry
        self.assumed = assumptions_for(self.registry)
        self.stride = 1 + SKY + compiled.terrain.height + 1
        self.size = self.stride * (compiled.terrain.width + 2)
        self.pace = top_speed(compiled.tuning)
        self.ticks_across = max(1, TILE // self.pace)
        self.codes = self.beat_near = b""
        self.doors = {self.index(*one): self.index(*to) for one, to in compiled.doors.items()}
        leading_to = defaultdict(list)
        for door, to in self.doors.items():
            leading_to[to].append(door)
        # For each cell of a door, the cells of its pair.
        self.entrances = {door: leading_to[self.doors[to]] for door, to in self.doors.items()}
        self.switches: dict[int, Switch] = {}
        self.channels = 0  # a bit for each channel that has both a switch and a gate or bridge
        self.layers: dict[int, ChannelLayer] = {}  # by the channels that are on
        self._work = 1 + self.size // CELLS_A_UNIT

    def index(self, column: int, row: int) -> int:
        return (column + 1) * self.stride + 1 + SKY + row

    def cell(self, index: int) -> Cell:
        column, row = divmod(index, self.stride)
        return column - 1, row - 1 - SKY

    def build(self) -> Counted[None]:
        terrain, border = self.compiled.terrain, bytes([BORDER])
        columns = [border * self.stride]
        for column in terrain.columns[:-1]:
            columns.append(border + column[-SKY:] + column[: terrain.height] + border)
            yield len(columns) % 2
        self.codes = b"".join([*columns, columns[0]])
        near = yield from self._having(self.codes, self.assumed.beat_blocks)
        for step in (1, 2, 3):  # six cells each way
            for shift in (step * BYTE, step * BYTE * self.stride):
                near |= near << shift | near >> shift
                yield 2 * self._work
        self.beat_near = self._as_bytes(near)
        yield from self._find_switches()
        for channels in range(self.channels + 1):
            if not channels & ~self.channels:
                self.layers[channels] = yield from self._layer(channels)

    def find(self, *names: str) -> Counted[list[int]]:
        found = []
        for name in names:
            index = -1
            while (index := self.codes.find(CODE[name], index + 1)) >= 0:
                found.append(index)
                yield 1
        return found

    def _find_switches(self) -> Counted[None]:
        for number, colour in enumerate(CHANNELS):
            pieces = self.registry.by_code.items()
            if any(piece.turned_by == colour and code in self.codes for code, piece in pieces):
                for index in (yield from self.find(name := f"{colour}_switch")):
                    seconds = self.compiled.level.number(name, "seconds", [self.cell(index)])
                    self.switches[index] = Switch(1 << number, seconds > 0)
                    self.channels |= 1 << number
                    yield 1

    def _layer(self, channels: int) -> Counted[ChannelLayer]:
        traits, table = self.registry.traits_when(0, channels), bytearray(range(1 << BYTE))
        for code in self.assumed.switched:
            table[code] = CODE["ground" if traits[code] & SOLID else "empty"]
        codes = self.codes.translate(table)

        floors = (yield from self._having(codes, self.assumed.floors)) >> BYTE
        floors &= ~(yield from self._having(codes, self.assumed.harmful))
        floors |= yield from self._having(codes, self.assumed.ladders)
        floors |= yield from self._placed(self._lift_cells())
        kinds = yield from self._beside_walls(codes)
        kinds[FLOOR] = floors
        for kind, pieces in self.assumed.launching.items():
            kinds[kind] = yield from self._launch_cells(codes, pieces)
        takeoffs, free = 0, (yield from self._having(codes, self.assumed.all - self.assumed.walls))
        for kind in sorted(kinds, reverse=True):
            takeoffs |= (kinds[kind] & free) * kind
            free &= ~kinds[kind]
            yield 5 * self._work
        return ChannelLayer(codes, self._as_bytes(takeoffs))

    def _beside_walls(self, codes: bytes) -> Counted[dict[int, int]]:
        if not self.tuning.wall_reach:
            return {}
        walls, step = (yield from self._having(codes, self.assumed.kickable)), self.stride * BYTE
        on_left, on_right = walls << step, walls >> step
        if not self.tuning.one_kick:
            return {CHIMNEY: on_left | on_right}
        # One kick must lead to another wall, which may begin a little higher.
        facing, higher = 0, (walls | walls << 2 * BYTE)
        for tiles in range(1, WIDEST_CHIMNEY + 1):
            facing |= on_left & higher >> tiles * step | on_right & higher << tiles * step
            yield 6 * self._work
        return {CHIMNEY: facing, LONE_WALL: on_left | on_right}

    def _as_bytes(self, cells: int) -> bytes:
        return (cells & (1 << self.size * BYTE) - 1).to_bytes(self.size, "little")

    def _having(self, codes: bytes, wanted: frozenset[int]) -> Counted[int]:
        marked = codes.translate(bytes(code in wanted for code in range(1 << BYTE)))
        yield 4 + self._work
        cells = int.from_bytes(marked, "little")
        yield 3 * self._work
        return cells

    def _placed(self, cells: Iterable[Cell]) -> Counted[int]:
        marked, terrain = bytearray(self.size), self.compiled.terrain
        for column, row in cells:
            if 0 <= column < terrain.width and row < terrain.height:
                marked[self.index(column, row)] = 1
            yield 1
        yield 3 * self._work
        return int.from_bytes(marked, "little")

    def _lift_cells(self) -> Iterable[Cell]:
        for lift in self.compiled.lifts:
            left, top, _, bottom = lift.track()
            right = left + LIFT_WIDTH - 1 + (0 if lift.rises else lift.travel)
            for column in range(left >> TILE_BITS, (right >> TILE_BITS) + 1):
                for row in range(top >> TILE_BITS, (bottom >> TILE_BITS) + 1):
                    yield column, row - 1

    def _launch_cells(self, codes: bytes, pieces: frozenset[int]) -> Counted[int]:
        """Where some pieces are. A creature is taken to stay within a tile of its spawn point."""
        kinds = {self.registry.by_code[code].creature for code in pieces}
        cells = (yield from self._having(codes, pieces)) if None in kinds else 0
        if kinds - {None}:
            spawns = (spawn for spawn in self.compiled.spawn_points if spawn.kind in kinds)
            near = ((it.column, it.row + down) for it in spawns for down in (-1, 0, 1))
            cells |= yield from self._placed(near)
        return cells

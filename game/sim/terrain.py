"""The grid of cells. A change makes a new terrain, so copies of a world can share one."""

from collections.abc import Iterator, Sequence
from functools import cache

from game.physics.units import TILE, TILE_BITS
from game.sim.pieces import BUMPED, BY_CODE, CODE, CREATURE, CRUMBLES, MARK, SHIFTS, SOLID
from game.sim.properties import CHANNELS

Cell = tuple[int, int]  # column, row
Point = tuple[int, int]  # x, y

EMPTY = CODE["empty"]
_EDGE = bytes([CODE["edge"]])
_LADDER, _LADDER_TOP = CODE["ladder"], CODE["ladder_top"]

# Look-ups need no bounds checks. Each column goes on below the level, and its tail is what
# negative rows wrap round to. One extra column is both the right wall and, as -1, the left.
PIT_ROWS, SKY_ROWS = 8, 120
_BEYOND = bytes([EMPTY] * PIT_ROWS) + _EDGE + bytes([EMPTY] * SKY_ROWS)
CLOSED_SKY_ROWS = 8


@cache
def traits_when(beat: int = 0, channels: int = 0) -> tuple[int, ...]:
    """Traits by cell code, on the first or second beat, with these channels' bits on."""
    traits = [BY_CODE[code].traits if code in BY_CODE else 0 for code in range(128)]
    turned = ["sun_block", "moon_block"] if beat else []
    for bit, channel in enumerate(CHANNELS):
        if channels >> bit & 1:
            turned += f"{channel}_gate", f"{channel}_bridge"
    for name in turned:
        traits[CODE[name]] ^= SOLID
    return tuple(traits)


BEATS = traits_when(0, 0), traits_when(1, 0)

_ONLY_CELLS = bytes(
    EMPTY if code in BY_CODE and BY_CODE[code].traits & (CREATURE | MARK) else code
    for code in range(256)
)


def column_of(glyphs: str, closed_top: bool = False) -> bytes:
    """The stored form of one column of a map, given top first."""
    cells = glyphs.encode().translate(_ONLY_CELLS)
    if _LADDER in cells:
        shifted = bytes([EMPTY]) + cells
        cells = bytes(
            _LADDER_TOP if code == _LADDER != over else code
            for code, over in zip(cells, shifted, strict=False)
        )
    if not closed_top:
        return cells + _BEYOND
    # What reaches the top goes on upwards, to a roof just out of sight.
    traits = BY_CODE[cells[0]].traits
    above = cells[0] if traits & (SOLID | SHIFTS) else EMPTY
    if traits & (BUMPED | CRUMBLES):
        above = CODE["ground"]
    sky = _EDGE + bytes([above]) * CLOSED_SKY_ROWS
    return cells + _BEYOND[: -len(sky)] + sky


class Terrain:
    __slots__ = ("columns", "height", "traits", "width")

    def __init__(self, columns: list[bytes], traits: tuple[int, ...] = BEATS[0]) -> None:
        self.columns = columns  # columns[column][row] is a cell code
        self.traits = traits  # traits[code] is how that cell behaves now
        self.width = len(columns) - 1
        self.height = len(columns[0]) - len(_BEYOND)

    @classmethod
    def from_rows(cls, rows: Sequence[str], closed_top: bool = False) -> "Terrain":
        glyphs, width = "".join(rows), len(rows[0])
        columns = [column_of(glyphs[column::width], closed_top) for column in range(width)]
        return cls([*columns, _EDGE * len(columns[0])])

    def traits_at(self, x: int, y: int) -> int:
        return self.traits[self.columns[x >> TILE_BITS][y >> TILE_BITS]]

    def sample(self, x1: int, y1: int, x2: int, y2: int) -> int:
        """The traits under two points together. A point's cell is its place divided by a tile."""
        columns, traits = self.columns, self.traits
        return traits[columns[x1 // TILE][y1 // TILE]] | traits[columns[x2 // TILE][y2 // TILE]]

    def code_of(self, cell: Cell) -> int:
        return self.columns[cell[0]][cell[1]]

    def traits_of(self, cell: Cell) -> int:
        return self.traits[self.code_of(cell)]

    def is_solid(self, cell: Cell) -> bool:
        return bool(self.traits_of(cell) & SOLID)

    def under(self, x: int, y: int, width: int, height: int) -> Iterator[tuple[Cell, int]]:
        """Each cell that a box overlaps, with its code."""
        for column in range(x >> TILE_BITS, ((x + width - 1) >> TILE_BITS) + 1):
            cells = self.columns[column]
            for row in range(y >> TILE_BITS, ((y + height - 1) >> TILE_BITS) + 1):
                yield (column, row), cells[row]

    def changed(self, cells: Sequence[Cell], code: int) -> "Terrain":
        columns = self.columns.copy()
        for column, row in cells:
            edited = bytearray(columns[column])
            edited[row] = code
            columns[column] = bytes(edited)
        return Terrain(columns, self.traits)

    def with_traits(self, traits: tuple[int, ...]) -> "Terrain":
        return Terrain(self.columns, traits)

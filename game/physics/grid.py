"""A grid of tiles. To find the tile under a point, divide its x and y by the size of a tile."""

from collections.abc import Iterator, Mapping, Sequence

from game.physics.units import TILE

Cell = tuple[int, int]  # column, row
Point = tuple[int, int]  # x, y

# Traits say how a tile behaves, with one bit each. A game may add its own, from FIRST_FREE_TRAIT.
SOLID = 1
ONE_WAY = 2  # a floor from above, and nothing from any other side
STOPS_RIGHTWARD = 4  # a wall to a body that is moving right, and nothing to any other
STOPS_LEFTWARD = 8
FIRST_FREE_TRAIT = 16
ANY_FLOOR = SOLID | ONE_WAY

CODES = 256  # a cell is stored as one byte, its code
PIT_ROWS, SKY_ROWS = 8, 120  # how far a body can go below and above the level
MARGIN_ROWS = PIT_ROWS + 1 + SKY_ROWS


class TileGrid:
    __slots__ = ("columns", "height", "traits", "width")

    def __init__(self, columns: list[bytes], traits: tuple[int, ...]) -> None:
        """The columns come from `with_margins`."""
        self.columns = columns  # columns[column][row] is a code
        self.traits = traits  # traits[code] is how a cell with that code behaves
        self.width = len(columns) - 1
        self.height = len(columns[0]) - MARGIN_ROWS

    def traits_at(self, x: int, y: int) -> int:
        return self.traits[self.columns[x // TILE][y // TILE]]

    def sample(self, x1: int, y1: int, x2: int, y2: int) -> int:
        """The traits under two points together."""
        columns, traits = self.columns, self.traits
        return traits[columns[x1 // TILE][y1 // TILE]] | traits[columns[x2 // TILE][y2 // TILE]]

    def sample_corners(self, x: int, y: int, width: int, height: int) -> int:
        """The traits under the four corners of a box together."""
        left, right = self.columns[x // TILE], self.columns[(x + width - 1) // TILE]
        top, bottom, traits = y // TILE, (y + height - 1) // TILE, self.traits
        return traits[left[top]] | traits[left[bottom]] | traits[right[top]] | traits[right[bottom]]

    def code_of(self, cell: Cell) -> int:
        return self.columns[cell[0]][cell[1]]

    def traits_of(self, cell: Cell) -> int:
        return self.traits[self.code_of(cell)]

    def is_solid(self, cell: Cell) -> bool:
        return bool(self.traits_of(cell) & SOLID)

    def under(self, x: int, y: int, width: int, height: int) -> Iterator[tuple[Cell, int]]:
        """Each cell that a box overlaps, with its code."""
        for column in range(x // TILE, (x + width - 1) // TILE + 1):
            cells = self.columns[column]
            for row in range(y // TILE, (y + height - 1) // TILE + 1):
                yield (column, row), cells[row]


def with_margins(columns: Sequence[bytes], air: int, wall: int) -> list[bytes]:
    """Surround a level with cells, so that no look-up has to check that it is inside the level.

    Python counts a negative index from the end, so one margin serves two sides. Each column goes
    on with the pit, a wall, and then the sky, whose last cell is row -1. One more column is both
    the right wall and, as column -1, the left. Checking bounds instead makes a move 30% slower.
    """
    margin = bytes([air] * PIT_ROWS + [wall] + [air] * SKY_ROWS)
    padded = [column + margin for column in columns]
    return [*padded, bytes([wall]) * len(padded[0])]


def grid_from_text(rows: Sequence[str], legend: Mapping[str, int]) -> TileGrid:
    """A grid from rows of characters, top first. The legend gives the traits of each character."""
    air, wall = len(legend), len(legend) + 1
    codes = {character: code for code, character in enumerate(legend)}
    columns = [bytes(codes[it] for it in column) for column in zip(*rows, strict=True)]
    return TileGrid(with_margins(columns, air, wall), (*legend.values(), 0, SOLID))

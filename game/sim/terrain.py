"""The level's tiles. A change makes a new terrain, so copies of a world can share one."""

from collections.abc import Sequence
from functools import cache

from game.physics.grid import CODES, SOLID, Cell, TileGrid, with_margins
from game.sim.piece import Piece
from game.sim.registry import Registry
from game.sim.traits import BUMPED, CREATURE, MARK, SHIFTS, STOOD_ON

CLOSED_SKY_ROWS = 8


class Terrain(TileGrid):
    __slots__ = ("registry",)

    def __init__(self, columns: list[bytes], traits: tuple[int, ...], registry: Registry) -> None:
        super().__init__(columns, traits)
        self.registry = registry

    @classmethod
    def from_rows(
        cls, rows: Sequence[str], registry: Registry, closed_top: bool = False
    ) -> "Terrain":
        cells, width = "".join(rows).encode("latin-1"), len(rows[0])
        columns = stored_columns([cells[column::width] for column in range(width)], registry)
        if closed_top:
            columns[:width] = [_with_roof(column, registry) for column in columns[:width]]
        return cls(columns, registry.traits_when(), registry)

    def piece_at(self, cell: Cell) -> Piece:
        return self.registry.by_code[self.code_of(cell)]

    def changed(self, cells: Sequence[Cell], piece: str) -> "Terrain":
        """With a piece, given by name, in each of these cells."""
        columns, code = self.columns.copy(), self.registry.codes[piece]
        for column, row in cells:
            edited = bytearray(columns[column])
            edited[row] = code
            columns[column] = bytes(edited)
        return Terrain(columns, self.traits, self.registry)

    def with_traits(self, traits: tuple[int, ...]) -> "Terrain":
        return Terrain(self.columns, traits, self.registry)


def stored_columns(columns: Sequence[bytes], registry: Registry) -> list[bytes]:
    """A map's columns as a terrain holds them: tiles only, with ladders' tops and margins."""
    codes, height = registry.codes, len(columns[0])
    air, ladder, top = (bytes([codes[name]]) for name in ("empty", "ladder", "ladder_top"))
    cells = air.join(columns).translate(_tiles_only(registry))  # all at once, for a wide level
    # Every rung becomes a top, and then each that is under another becomes a rung again.
    cells = cells.replace(ladder, top).replace(top + top, top + ladder)
    cells = cells.replace(ladder + top, ladder + ladder)
    tiles = [cells[at : at + height] for at in range(0, len(cells), height + 1)]
    return with_margins(tiles, codes["empty"], codes["edge"])


@cache
def _tiles_only(registry: Registry) -> bytes:
    """A table that empties the cells which only mark where something starts."""
    air, traits = registry.codes["empty"], registry.traits_when()
    return bytes(air if traits[code] & (CREATURE | MARK) else code for code in range(CODES))


def _with_roof(column: bytes, registry: Registry) -> bytes:
    """A wall or waterfall at the level's top goes on upwards, to a roof just out of sight."""
    codes, traits = registry.codes, registry.by_code[column[0]].traits
    goes_on = traits & (SOLID | SHIFTS) or column[0] == codes["waterfall"]
    above = column[0] if goes_on else codes["empty"]
    if traits & (BUMPED | STOOD_ON):
        above = codes["ground"]
    sky = bytes([codes["edge"]] + [above] * CLOSED_SKY_ROWS)
    return column[: -len(sky)] + sky

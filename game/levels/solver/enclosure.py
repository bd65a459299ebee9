"""The solver's one proof that a level cannot be won: walls shut the flag off.

It imagines a bird that can fly, that nothing hurts, and that passes whatever can ever open.
"""

from game.levels.solver.grid import BORDER, WALLS, Grid
from game.levels.solver.work import Working
from game.sim.pieces import BY_GLYPH, CODE

# None of these moves the bird through a wall, or opens one but as `WALLS` and the locks allow for.
# A new piece need not be added: a level that has it gets no proof, and so never a wrong one.
UNDERSTOOD = frozenset(".#=PFC*@?!$B^VHKLJ%I<>-|12WESMUTOZ~")

_OPEN, _CLOSED, _REACHED = range(3)


def is_walled_off(grid: Grid, berry: bool) -> Working[bool]:
    level = grid.layout.level
    if not grid.layout.has_flag:
        return False
    for glyph in BY_GLYPH.keys() - UNDERSTOOD:
        if any(glyph in row for row in level.rows):
            return False
    # An old revision lights checkpoints through floors, so the bird may come back at any.
    starts = [grid.index(*grid.layout.start), *(yield from grid.find("checkpoint"))]
    reached = yield from _fill(grid, starts, WALLS | {CODE["lock"]})
    has_owl = any(home.kind.name == "owl" for home in grid.layout.homes)
    if has_owl or (yield from _reaches(grid, reached, "key")):
        reached = yield from _fill(grid, starts, WALLS)
    if berry and not (yield from _reaches(grid, reached, "berry")):
        return True
    return not (yield from _reaches(grid, reached, "flag"))


def _reaches(grid: Grid, cells: bytearray, piece: str) -> Working[bool]:
    return any(cells[index] == _REACHED for index in (yield from grid.find(piece)))


def _fill(grid: Grid, starts: list[int], walls: frozenset[int]) -> Working[bytearray]:
    """A flood fill, one vertical run of open cells at a time."""
    table = bytes(_CLOSED if code in walls or code == BORDER else _OPEN for code in range(256))
    cells, waiting = bytearray(grid.codes.translate(table)), starts.copy()
    while waiting:
        index = waiting.pop()
        yield 1
        if cells[index] != _OPEN:
            continue
        top, end = cells.rfind(_CLOSED, 0, index) + 1, cells.find(_CLOSED, index)
        cells[top:end] = bytes([_REACHED]) * (end - top)
        for side in (-grid.stride, grid.stride):
            at = top + side
            while (at := cells.find(_OPEN, at, end + side)) >= 0:
                waiting.append(at)
                at = cells.find(_CLOSED, at)
    return cells

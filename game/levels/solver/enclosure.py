"""The solver's one proof that a level cannot be won: walls shut its goal off.

It imagines a bird that can fly, that nothing hurts, and that passes whatever can ever open. A
level with a piece or a move that does not promise to keep walls gets no proof, so a new one can
never make a proof wrong.
"""

from game.levels.solver.grid import BORDER, Grid
from game.levels.solver.work import WORDS_A_UNIT, Counted
from game.physics.grid import Cell
from game.sim.level import GOAL_PIECES
from game.sim.pieces import CODE
from game.sim.properties import CHANNELS
from game.sim.traits import KEEPS_WALLS

_OPENED_BY = {"lock": "key", **{f"{colour}_gate": f"{colour}_switch" for colour in CHANNELS}}

_OPEN, _CLOSED, _REACHED = range(3)


def is_walled_off(grid: Grid, start: Cell, berry: bool) -> Counted[bool]:
    compiled = grid.compiled
    if compiled.tuning.move and not compiled.tuning.move.keeps_walls:
        return False
    unknown = (piece for piece in grid.registry.placeable if not piece.traits & KEEPS_WALLS)
    if any(compiled.level.number_of(piece.name) for piece in unknown):
        return False
    # An old revision lights checkpoints through floors, so the bird may come back at any.
    starts = [grid.index(*cell) for cell in (compiled.start, start)]
    starts += yield from grid.find("checkpoint")
    shut = set(_OPENED_BY)
    if any(spawn.kind.name == "owl" for spawn in compiled.spawn_points):
        shut.remove("lock")
    while True:
        reached = yield from _fill(grid, starts, grid.assumed.walls | {CODE[name] for name in shut})
        opened = set()
        for name in sorted(shut):
            if any((yield from _reaches(grid, reached, _OPENED_BY[name]))):
                opened.add(name)
        if not opened:
            break
        shut -= opened
    if berry and not any((yield from _reaches(grid, reached, "berry"))):
        return True
    if compiled.gems_needed and not all((yield from _reaches(grid, reached, "gem"))):
        return True
    if not all((yield from _reaches(grid, reached, "lost_chick"))):
        return True
    return bool(compiled.goal_cells) and not any((yield from _reaches(grid, reached, *GOAL_PIECES)))


def _reaches(grid: Grid, cells: bytearray, *pieces: str) -> Counted[list[bool]]:
    return [cells[index] == _REACHED for index in (yield from grid.find(*pieces))]


def _fill(grid: Grid, starts: list[int], walls: frozenset[int]) -> Counted[bytearray]:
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
        if grid.doors:
            waiting += (grid.doors[door] for door in range(top, end) if door in grid.doors)
            yield (end - top) // WORDS_A_UNIT
        for side in (-grid.stride, grid.stride):
            at = top + side
            while (at := cells.find(_OPEN, at, end + side)) >= 0:
                waiting.append(at)
                at = cells.find(_CLOSED, at)
    return cells

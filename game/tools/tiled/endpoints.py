"""Places a start and a flag in a map that was not made for this game."""

from game.levels.files.limits import FLAG, PLAYER
from game.physics.grid import ONE_WAY, SOLID
from game.sim.pieces import BUILT_IN
from game.sim.registry import Registry
from game.sim.traits import BREAKS, BUMPED, CRUMBLES, KEEPS_WALLS, LOCKED, SHIFTS
from game.tools.tiled.shapes import Cell

EMPTY = BUILT_IN.by_name["empty"].glyph
_OPENED = LOCKED | BUMPED  # a solid piece with one of these is no wall
_NEST = BUILT_IN.character("nest")
_WAYS_OUT = FLAG, _NEST, BUILT_IN.by_name["door"].glyph

Grid = list[list[str]]


def find(grid: Grid, glyph: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(grid) for x, here in enumerate(row) if here == glyph]


def missing_endpoints(grid: Grid, needs_flag: bool, registry: Registry) -> dict[str, Cell] | None:
    """Where the ends that the map lacks should go, or None if it has nowhere to stand.

    They go on floors in one open space, as far apart as can be, and as low as can be.
    """
    found = {FLAG: find(grid, FLAG) or find(grid, _NEST), PLAYER: find(grid, PLAYER)}
    present = {glyph: cells[0] for glyph, cells in found.items() if cells}
    wanted = (PLAYER, FLAG) if needs_flag else (PLAYER,)
    missing = [glyph for glyph in wanted if glyph not in present]
    if not missing:
        return {}
    firm, walls = _glyphs(registry, SOLID | ONE_WAY), _glyphs(registry, SOLID, but=_OPENED)
    floors = {(x, y) for x, y in find(grid[:-1], EMPTY) if grid[y + 1][x] in firm}
    if present:
        [given] = present.values()
        choices = floors & _open_space(grid, given, walls) or floors
    else:
        choices = _largest_space(grid, floors, walls)
    placed = {}
    for glyph in missing:
        if not choices:
            return None
        other = next(iter(present.values()), (len(grid[0]), 0))
        cell = max(choices, key=lambda at: (abs(at[0] - other[0]), at[1], at[0]))
        placed[glyph] = present[glyph] = cell
        choices.remove(cell)
    return placed


def walls_round_start(grid: Grid, registry: Registry) -> set[Cell]:
    """The cells that shut the start off from every flag, door and the open top, if any do."""
    [start] = find(grid, PLAYER)
    lasting = _glyphs(registry, SOLID, but=_OPENED | BREAKS | CRUMBLES | SHIFTS)
    space = _open_space(grid, start, lasting & _glyphs(registry, KEEPS_WALLS))
    if any(y == 0 or grid[y][x] in _WAYS_OUT for x, y in space):
        return set()
    return {cell for x, y in space for cell in _neighbours(x, y)} - space


def _glyphs(registry: Registry, traits: int, but: int = 0) -> set[str]:
    pieces = registry.by_code.items()
    return {chr(code) for code, it in pieces if it.traits & traits and not it.traits & but}


def _neighbours(x: int, y: int) -> tuple[Cell, ...]:
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def _largest_space(grid: Grid, floors: set[Cell], walls: set[str]) -> set[Cell]:
    """The floor cells of the open space that has the most."""
    largest: set[Cell] = set()
    unseen = set(floors)
    for cell in sorted(floors):
        if cell in unseen:
            joined = floors & _open_space(grid, cell, walls)
            unseen -= joined
            largest = max(largest, joined, key=len)
    return largest


def _open_space(grid: Grid, start: Cell, walls: set[str]) -> set[Cell]:
    space, edge = {start}, [start]
    while edge:
        x, y = edge.pop()
        for cell in _neighbours(x, y):
            column, row = cell
            is_inside = 0 <= column < len(grid[0]) and 0 <= row < len(grid)
            if is_inside and cell not in space and grid[row][column] not in walls:
                space.add(cell)
                edge.append(cell)
    return space

"""Where the bird may land next, so that the camera can show it before the leap."""

from typing import NamedTuple

from game.physics.grid import ANY_FLOOR, ONE_WAY, SOLID
from game.physics.units import TILE_PIXELS
from game.sim.pieces import CODE
from game.sim.terrain import Terrain
from game.sim.traits import BUMPED, CRUMBLES, SOFT

# In cells from the bird.
AHEAD, BEHIND, DEEPEST = 17, 2, 14
DIVE_AHEAD, DIVE_DEEPEST = 8, 24  # as far as a dive from here could reach
CLIMB_AHEAD, CLIMB_BEHIND, JUMP_RISE, SPRING_RISE = 8, 4, 5, 10
# A gap that begins this near is looked across, for a floor between these heights.
EDGE_AHEAD, WIDEST_GAP, FAR_RISE, FAR_DROP = 8, 30, 6, 4
SPRING = CODE["spring"]


class Outlook(NamedTuple):
    """The tops of the highest and lowest floors within a leap, in pixels of the level."""

    highest: int
    lowest: int
    rises: bool = False  # whether a spring will throw the bird, so that the highest comes first
    lowest_x: int = 0  # the middle of the nearest cell of the lowest floor
    far_x: int | None = None  # and of the first floor beyond a gap ahead, for a bird that can dive


def look_ahead(terrain: Terrain, column: int, row: int, facing: int, dives: bool) -> Outlook:
    """From the cell that the bird's feet are in. A wall ends the look, and a pit shows nothing."""
    row = max(0, min(row, terrain.height - 1))
    deepest = DIVE_DEEPEST if dives else DEEPEST
    under = _floor_below(terrain, column, row, DEEPEST)
    rises = under is not None and terrain.code_of((column, under - 1)) == SPRING
    floors = {} if under is None else {under: column}  # for each row, the nearest column
    for side, reach in ((facing, AHEAD), (-facing, BEHIND)):
        for step in range(1, CLIMB_AHEAD // 2 if rises else reach + 1):
            if terrain.is_solid((ahead := column + side * step, row)):
                break
            depth = deepest if step <= DIVE_AHEAD else DEEPEST
            if floor := _floor_below(terrain, ahead, row, depth):
                floors.setdefault(floor, ahead)
    start = under - 1 if under and rises else row
    ledges = (
        _ledge_above(terrain, column + facing * step, start, SPRING_RISE if rises else JUMP_RISE)
        for step in range(-CLIMB_BEHIND, CLIMB_AHEAD)
        if 0 <= column + facing * step < terrain.width
    )
    highest = min(filter(None, ledges), default=row + 1)
    lowest = max(floors, default=row + 1)
    far = _far_side(terrain, column, row, facing) if dives else None
    return Outlook(
        highest * TILE_PIXELS,
        lowest * TILE_PIXELS,
        rises,
        _middle(floors.get(lowest, column)),
        None if far is None else _middle(far),
    )


def _middle(column: int) -> int:
    return column * TILE_PIXELS + TILE_PIXELS // 2


def _far_side(terrain: Terrain, column: int, row: int, facing: int) -> int | None:
    """The column at which there is ground again, after a gap that begins near the bird."""
    traits, has_gap = terrain.traits, False
    top, bottom = max(0, row - FAR_RISE), min(row + 1 + FAR_DROP, terrain.height)
    for step in range(1, EDGE_AHEAD + WIDEST_GAP):
        if not 0 <= (ahead := column + facing * step) < terrain.width:
            break
        cells = terrain.columns[ahead][top if has_gap else row : bottom]
        if not any(traits[code] & ANY_FLOOR for code in cells):
            has_gap = True
        elif has_gap:
            return ahead
        elif step >= EDGE_AHEAD or terrain.is_solid((ahead, row)):
            break
    return None


def _floor_below(terrain: Terrain, column: int, row: int, depth: int) -> int | None:
    """What lies under bricks or crumbling tiles counts, if anything does."""
    cells, traits, found = terrain.columns[column], terrain.traits, None
    for below in range(row + 1, min(row + 1 + depth, terrain.height)):
        if (its := traits[cells[below]]) & ANY_FLOOR:
            gives_way = its & (BUMPED | CRUMBLES | SOFT)
            if not gives_way or (found and not traits[cells[below - 1]] & SOLID):
                return below
            found = below
    return found


def _ledge_above(terrain: Terrain, column: int, row: int, rise: int) -> int | None:
    cells, traits = terrain.columns[column], terrain.traits
    for above in range(row, max(0, row - rise), -1):
        if traits[cells[above]] & (SOLID | ONE_WAY) and not traits[cells[above - 1]] & SOLID:
            return above
    return None

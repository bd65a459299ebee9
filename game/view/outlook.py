"""Where the bird may land next, so that the camera can show it before the leap."""

from itertools import pairwise
from typing import NamedTuple

from game.physics.grid import ANY_FLOOR, ONE_WAY, SOLID, Cell
from game.physics.units import TILE_PIXELS
from game.sim.pieces import CODE
from game.sim.terrain import Terrain
from game.sim.traits import BUMPED, CRUMBLES, SHARP, SHIFTS, SOFT

# In cells from the bird.
AHEAD, BEHIND, DEEPEST = 17, 2, 14
DIVE_AHEAD, DIVE_DEEPEST = 8, 24  # as far as a dive from here could reach
CLIMB_AHEAD, CLIMB_BEHIND, JUMP_RISE, SPRING_RISE = 8, 4, 5, 10
# A gap that begins this near is looked across, for a floor between these heights.
EDGE_AHEAD, WIDEST_GAP, FAR_RISE, FAR_DROP = 8, 30, 6, 4
SEED_AHEAD = 13
# A side spring this near is expected to throw the bird this far across and up.
SPRING_AHEAD, SPRING_ROWS, THROW_ACROSS, THROW_RISE = 7, 4, 10, 3
SPRING, SEED = CODE["spring"], CODE["seed"]
THROWS = {CODE["spring_left"]: -1, CODE["spring_right"]: 1}


class Outlook(NamedTuple):
    """The tops of the highest and lowest floors within a leap, in pixels of the level."""

    highest: int
    lowest: int
    rises: bool = False  # whether a spring will throw the bird, so that the highest comes first
    lowest_x: int = 0  # the middle of the nearest cell of the lowest floor
    far_x: int | None = None  # and of the first floor beyond a gap ahead, for a bird that can dive
    thrown_x: int | None = None  # where a side spring ahead would throw it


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
    throw = _throw(terrain, column, row, facing)
    aims = *ledges, _seed_above(terrain, column, row, facing), throw and throw[1]
    highest = min(filter(None, aims), default=row + 1)
    lowest = max(floors, default=row + 1)
    may_cross = dives and under in (row + 1, None)  # it stands, or is already over a pit
    far = _far_side(terrain, column, row, facing) if may_cross else None
    return Outlook(
        highest * TILE_PIXELS,
        lowest * TILE_PIXELS,
        rises,
        _middle(floors.get(lowest, column)),
        None if far is None else _middle(far),
        _middle(throw[0]) if throw else None,
    )


def _middle(column: int) -> int:
    return column * TILE_PIXELS + TILE_PIXELS // 2


def _columns_ahead(terrain: Terrain, column: int, facing: int, reach: int) -> range:
    return range(column, max(-1, min(column + facing * reach, terrain.width)), facing)


def _seed_above(terrain: Terrain, column: int, row: int, facing: int) -> int | None:
    """The row under the nearest seed that is ahead and no lower than the bird."""
    for ahead in _columns_ahead(terrain, column, facing, SEED_AHEAD):
        if (at := terrain.columns[ahead].rfind(SEED, max(0, row - JUMP_RISE), row)) >= 0:
            return at + 1
    return None


def _throw(terrain: Terrain, column: int, row: int, facing: int) -> Cell | None:
    """About where the nearest side spring ahead would throw the bird."""
    top, bottom = max(0, row - SPRING_ROWS), min(row + 2, terrain.height)
    for ahead in _columns_ahead(terrain, column, facing, SPRING_AHEAD):
        for code, side in THROWS.items():
            if (at := terrain.columns[ahead].rfind(code, top, bottom)) >= 0:
                return ahead + side * THROW_ACROSS, at - THROW_RISE
    return None


def _far_side(terrain: Terrain, column: int, row: int, facing: int) -> int | None:
    """The column at which there is ground again, after a gap that begins near the bird."""
    traits, has_gap = terrain.traits, False
    top, bottom = max(0, row - FAR_RISE), min(row + 1 + FAR_DROP, terrain.height)
    for ahead in _columns_ahead(terrain, column, facing, EDGE_AHEAD + WIDEST_GAP):
        cells = [traits[code] for code in terrain.columns[ahead][top:bottom]]
        is_wall = terrain.is_solid((ahead, row))
        if has_gap:
            tops = (it & ANY_FLOOR and not over & (SOLID | SHARP) for over, it in pairwise(cells))
            if is_wall or any(tops):
                return ahead
        elif is_wall or abs(ahead - column) > EDGE_AHEAD:
            break
        else:
            has_gap = not any(it & ANY_FLOOR for it in cells[row - top :])
    return None


def _floor_below(terrain: Terrain, column: int, row: int, depth: int) -> int | None:
    """What lies under bricks, gates, clouds or crumbling tiles counts, if anything does."""
    cells, traits, found = terrain.columns[column], terrain.traits, None
    for below in range(row + 1, min(row + 1 + depth, terrain.height)):
        if (its := traits[cells[below]]) & ANY_FLOOR:
            gives_way = its & (BUMPED | CRUMBLES | SHIFTS | SOFT)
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

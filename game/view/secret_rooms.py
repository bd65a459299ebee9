"""Hides the rooms behind false walls under a cover of ground, until the bird finds its way in."""

from collections.abc import Iterable
from itertools import product

from game.physics.grid import Cell
from game.physics.units import TILE_BITS
from game.physics.units import TILE_PIXELS as TILE
from game.sim.compiled_level import CompiledLevel
from game.sim.terrain import Terrain
from game.sim.world import World
from game.view.draw import OPAQUE, Box, DrawList, Stamp
from game.view.false_walls import FADE
from game.view.joins import SIDES
from game.view.terrain import TerrainView
from game.view.tiles import FALSE_WALL, GROUND, ICE, MARGIN

LARGEST_ROOM = 160  # cells; anything larger is part of the level, and no secret
SECTOR = 16 * TILE  # covers are looked up by squares of this size, in pixels

Room = frozenset[Cell]


def find_rooms(compiled: CompiledLevel) -> list[Room]:
    """The small spaces that rock and false walls shut off from the sky and from the start."""
    level, terrain = compiled.level, compiled.terrain
    starts = level.cells_of("player")
    rooms: list[Room] = []
    in_rooms: set[Cell] = set()
    outside = set(starts)
    for wall in level.find(chr(FALSE_WALL)):
        for cell in _beside([wall]):
            if cell not in in_rooms and _is_space(terrain, cell):
                space, is_shut = _fill(terrain, cell, outside)
                (in_rooms if is_shut else outside).update(space)
                if is_shut:
                    rooms.append(frozenset(space))
    return rooms


def _beside(cells: Iterable[Cell]) -> list[Cell]:
    return [(column + across, row + down) for column, row in cells for across, down in SIDES]


def _is_space(terrain: Terrain, cell: Cell) -> bool:
    column, row = cell
    within = 0 <= column < terrain.width and 0 <= row < terrain.height
    return within and terrain.code_of(cell) not in (GROUND, FALSE_WALL, ICE)


def _fill(terrain: Terrain, first: Cell, outside: set[Cell]) -> tuple[set[Cell], bool]:
    """The space joined to a cell, and whether it is shut. The search stops once it is not."""
    found, space = [first], {first}
    for cell in found:  # grows as it is read
        if cell in outside or cell[1] in (0, terrain.height - 1) or len(space) > LARGEST_ROOM:
            return space, False
        more = [it for it in _beside([cell]) if it not in space and _is_space(terrain, it)]
        found += more
        space.update(more)
    return space, True


def _bounds(room: Room) -> Box:
    """In cells, with the ground round the room, whose edges would give it away."""
    columns, rows = zip(*room, strict=True)
    left, top = min(columns), min(rows)
    return Box(left, top, max(columns) + 1 - left, max(rows) + 1 - top).inset(-MARGIN)


class SecretRooms:
    def __init__(self, compiled: CompiledLevel, terrain_view: TerrainView) -> None:
        self._terrain, self._terrain_view = compiled.terrain, terrain_view
        rooms = find_rooms(compiled)
        self._hidden = frozenset[Cell]().union(*rooms)
        self._bounds = {room: _bounds(room) for room in rooms}
        self._entered_from: dict[Cell, list[Room]] = {}
        self._by_sector: dict[Cell, list[Room]] = {}
        for room, bounds in self._bounds.items():
            walls = (cell for cell in _beside(room) if self._terrain.code_of(cell) == FALSE_WALL)
            for cell in room.union(walls):
                self._entered_from.setdefault(cell, []).append(room)
            for sector in _sectors(Box(*(side * TILE for side in bounds))):
                self._by_sector.setdefault(sector, []).append(room)
        self._covers: dict[Room, Stamp] = {}
        self._found: dict[Room, int] = {}  # the opacity that each one's cover has left

    def snap(self, world: World) -> None:
        """Hide every room again, except one that the bird is in."""
        self._found = dict.fromkeys(self._rooms_at(world, ()), 0)

    def tick(self, world: World, opened_walls: Iterable[Cell]) -> None:
        for room in self._rooms_at(world, opened_walls):
            self._found.setdefault(room, OPAQUE)
        for room, opacity in self._found.items():
            self._found[room] = max(0, opacity - FADE)

    def draw(self, picture: DrawList, view: Box) -> None:
        near = (room for sector in _sectors(view) for room in self._by_sector.get(sector, ()))
        for room in dict.fromkeys(near):
            if opacity := self._found.get(room, OPAQUE):
                bounds = self._bounds[room]
                picture.alpha(opacity)
                picture.stamp(self._cover(room), bounds.x * TILE, bounds.y * TILE)
                picture.alpha()

    def _rooms_at(self, world: World, opened_walls: Iterable[Cell]) -> list[Room]:
        player = world.player
        x, y = player.x + player.width // 2, player.y + player.height // 2
        cells = (x >> TILE_BITS, y >> TILE_BITS), *opened_walls
        return [room for cell in cells for room in self._entered_from.get(cell, ())]

    def _cover(self, room: Room) -> Stamp:
        if room not in self._covers:
            steps = list(product(range(-MARGIN, MARGIN + 1), repeat=2))
            around = {(x + across, y + down) for x, y in room for across, down in steps}
            bounds = self._bounds[room]
            cells = room | (around - self._hidden)
            self._covers[room] = self._terrain_view.filled_in(self._terrain, bounds, room, cells)
        return self._covers[room]


def _sectors(box: Box) -> Iterable[Cell]:
    return product(
        range(box.x // SECTOR, (box.right - 1) // SECTOR + 1),
        range(box.y // SECTOR, (box.bottom - 1) // SECTOR + 1),
    )

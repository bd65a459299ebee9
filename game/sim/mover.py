"""The one way that a body moves through tiles: x, then y, sampling its two leading corners."""

from game.sim.pieces import ONE_WAY, SOLID
from game.sim.terrain import Sweep, Terrain
from game.sim.units import TILE, TILE_BITS

# Contacts. A landing also carries the traits of the cells underfoot, in the bits below these.
WALL = 1 << 16
CEILING = 1 << 17
FLOOR = 1 << 18

ANY_FLOOR = SOLID | ONE_WAY
LONGEST_SUBSTEP = TILE // 2


class Body:
    """A box no larger than a tile, so that two points cover an edge. x, y is its top left."""

    __slots__ = ("dx", "dy", "x", "y")
    x: int
    y: int
    dx: int
    dy: int
    width = TILE
    height = TILE

    def stand_in(self, column: int, row: int) -> None:
        """Come to rest in the middle of a cell's floor."""
        self.x = column * TILE + (TILE - self.width) // 2
        self.y = (row + 1) * TILE - self.height
        self.dx = self.dy = 0

    def is_in_solid(self, terrain: Terrain) -> bool:
        cells = terrain.under(self.x, self.y, self.width, self.height)
        return any(terrain.traits[code] & SOLID for _, code in cells)


def move(body: Body, terrain: Terrain, dx: int, dy: int, floors: int = ANY_FLOOR) -> int:
    """Move as far as the tiles allow, and give the contacts. The body's speed is left alone."""
    if not (
        -LONGEST_SUBSTEP <= dx <= LONGEST_SUBSTEP and -LONGEST_SUBSTEP <= dy <= LONGEST_SUBSTEP
    ):
        return _move_in_substeps(body, terrain, dx, dy, floors)

    columns, traits, sweeps = terrain.columns, terrain.traits, terrain.sweeps
    x, y, width, height = body.x, body.y, body.width, body.height
    contacts = 0

    if dx:
        x += dx
        edge = x + width - 1 if dx > 0 else x
        column = edge >> TILE_BITS
        cells = columns[column]
        if (traits[cells[y >> TILE_BITS]] | traits[cells[(y + height - 1) >> TILE_BITS]]) & SOLID:
            x = column * TILE - width if dx > 0 else (column + 1) * TILE
            contacts = WALL
        if sweeps is not None:
            points = (edge, y), (edge, y + height - 1)
            sweeps.append(Sweep(body, "x", points, x - body.x - dx, bool(contacts)))
        body.x = x

    if dy:
        y += dy
        # Feet are sampled on the edge, not inside it: to touch a floor is to land.
        edge = y + height if dy > 0 else y
        row = edge >> TILE_BITS
        found = (
            traits[columns[x >> TILE_BITS][row]]
            | traits[columns[(x + width - 1) >> TILE_BITS][row]]
        )
        if dy < 0:
            if found & SOLID:
                y = (row + 1) * TILE
                contacts |= CEILING
        elif found & floors and edge - dy <= row * TILE:
            y = row * TILE - height
            contacts |= FLOOR | found
        if sweeps is not None:
            points = (x, edge), (x + width - 1, edge)
            sweeps.append(Sweep(body, "y", points, y - body.y - dy, contacts > WALL))
        body.y = y

    return contacts


def _move_in_substeps(body: Body, terrain: Terrain, dx: int, dy: int, floors: int) -> int:
    contacts = 0
    substeps = -(-max(abs(dx), abs(dy)) // LONGEST_SUBSTEP)
    for left in range(substeps, 0, -1):
        part_x, part_y = dx // left, dy // left
        contacts |= move(body, terrain, part_x, part_y, floors)
        dx = 0 if contacts & WALL else dx - part_x
        dy = 0 if contacts & (FLOOR | CEILING) else dy - part_y
    return contacts

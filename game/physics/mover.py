"""The one way that a body moves through tiles: x, then y, sampling its two leading corners.

 moving right        moving down
+--------o head     +--------+
|        |          |        |
+--------o foot     o--------o
                   left    right
"""

from game.physics.units import TILE
from game.sim.pieces import ONE_WAY, SOLID, STOPS_LEFTWARD, STOPS_RIGHTWARD
from game.sim.terrain import Terrain

# Contacts. A landing also carries the traits of the cells underfoot, in the bits below these.
WALL = 1 << 24
CEILING = 1 << 25
FLOOR = 1 << 26

ANY_FLOOR = SOLID | ONE_WAY
STOPS_GOING_RIGHT, STOPS_GOING_LEFT = SOLID | STOPS_RIGHTWARD, SOLID | STOPS_LEFTWARD
LONGEST_SUBSTEP = TILE // 2


class Body:
    """A box no larger than a tile, so that two points cover an edge. x, y is its top left."""

    __slots__ = ("dx", "dy", "x", "y")
    x: int
    y: int
    dx: int
    dy: int
    name: str
    width = TILE
    height = TILE

    def move(self, terrain: Terrain, dx: int, dy: int, floors: int = ANY_FLOOR) -> int:
        """Move as far as the tiles allow, and give the contacts. The body's speed is left alone."""
        if abs(dx) > LONGEST_SUBSTEP or abs(dy) > LONGEST_SUBSTEP:
            return self._move_in_substeps(terrain, dx, dy, floors)
        contacts = self.move_x(terrain, dx) if dx else 0
        return contacts | self.move_y(terrain, dy, floors) if dy else contacts

    def move_x(self, terrain: Terrain, dx: int) -> int:
        self.x = x = self.x + dx
        front = x + self.width - 1 if dx > 0 else x
        head = self.y
        foot = head + self.height - 1
        ahead = terrain.sample(front, head, front, foot)
        if ahead & (STOPS_GOING_RIGHT if dx > 0 else STOPS_GOING_LEFT):
            tile_left = front - front % TILE
            if not tile_left <= front - dx < tile_left + TILE:  # a one-way gate lets a body out
                self.x = tile_left - self.width if dx > 0 else tile_left + TILE
                return WALL
        return 0

    def move_y(self, terrain: Terrain, dy: int, floors: int) -> int:
        self.y = head = self.y + dy
        left = self.x
        right = left + self.width - 1
        if dy < 0:
            if terrain.sample(left, head, right, head) & SOLID:
                self.y = head - head % TILE + TILE
                return CEILING
            return 0
        # Feet are sampled on the edge, not inside it: to touch a floor is to land.
        feet = head + self.height
        underfoot = terrain.sample(left, feet, right, feet)
        if underfoot & floors:
            tile_top = feet - feet % TILE
            if feet - dy <= tile_top:  # only from above, which is all that a one-way floor needs
                self.y = head - (feet - tile_top)
                return FLOOR | underfoot
        return 0

    def _move_in_substeps(self, terrain: Terrain, dx: int, dy: int, floors: int) -> int:
        """So that nothing skips a tile."""
        contacts = 0
        substeps = -(-max(abs(dx), abs(dy)) // LONGEST_SUBSTEP)
        for left in range(substeps, 0, -1):
            part_x, part_y = dx // left, dy // left
            contacts |= self.move(terrain, part_x, part_y, floors)
            dx = 0 if contacts & WALL else dx - part_x
            dy = 0 if contacts & (FLOOR | CEILING) else dy - part_y
        return contacts

    def stand_in(self, column: int, row: int) -> None:
        """Come to rest in the middle of a cell's floor."""
        self.x = column * TILE + (TILE - self.width) // 2
        self.y = (row + 1) * TILE - self.height
        self.dx = self.dy = 0

    def overlaps(self, x: int, y: int, width: int, height: int) -> bool:
        return x - self.width < self.x < x + width and y - self.height < self.y < y + height

    def is_in_solid(self, terrain: Terrain) -> bool:
        cells = terrain.under(self.x, self.y, self.width, self.height)
        return any(terrain.traits[code] & SOLID for _, code in cells)

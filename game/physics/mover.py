"""The one way that a body moves through tiles: x, then y, sampling its two leading corners.

 moving right        moving down
+--------o head     +--------+
|        |          |        |
+--------o foot     o--------o
                   left    right
"""

from game.physics.grid import ANY_FLOOR, SOLID, STOPS_LEFTWARD, STOPS_RIGHTWARD, TileGrid
from game.physics.units import TILE

# A move returns its contacts as bits. A landing adds the traits of the tiles underfoot.
WALL = 1 << 24
CEILING = 1 << 25
FLOOR = 1 << 26

STOPS_GOING_RIGHT, STOPS_GOING_LEFT = SOLID | STOPS_RIGHTWARD, SOLID | STOPS_LEFTWARD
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

    def move(self, grid: TileGrid, dx: int, dy: int, floors: int = ANY_FLOOR) -> int:
        """Move as far as the tiles allow, and return the contacts.

        The body's speed is left alone, since the caller may want to stop, bounce or slide.
        `floors` holds the traits of the tiles that it can land on.
        """
        if abs(dx) > LONGEST_SUBSTEP or abs(dy) > LONGEST_SUBSTEP:
            return self._move_in_substeps(grid, dx, dy, floors)
        contacts = 0
        if dx:
            contacts = self.move_x(grid, dx)
        if dy:
            contacts |= self.move_y(grid, dy, floors)
        return contacts

    def move_x(self, grid: TileGrid, dx: int) -> int:
        self.x = x = self.x + dx
        front = x + self.width - 1 if dx > 0 else x
        head = self.y
        foot = head + self.height - 1
        ahead = grid.sample(front, head, front, foot)
        if ahead & (STOPS_GOING_RIGHT if dx > 0 else STOPS_GOING_LEFT):
            tile_left = front - front % TILE
            # A body that was already inside a one-way wall may move within it.
            if not tile_left <= front - dx < tile_left + TILE:
                self.x = tile_left - self.width if dx > 0 else tile_left + TILE
                return WALL
        return 0

    def move_y(self, grid: TileGrid, dy: int, floors: int) -> int:
        self.y = head = self.y + dy
        left = self.x
        right = left + self.width - 1
        if dy < 0:
            if grid.sample(left, head, right, head) & SOLID:
                self.y = head - head % TILE + TILE
                return CEILING
            return 0
        # The feet are sampled just below the box, so touching a floor counts as landing on it.
        feet = head + self.height
        underfoot = grid.sample(left, feet, right, feet)
        if underfoot & floors:
            tile_top = feet - feet % TILE
            # Only feet that were above the tile can land. This is what makes a floor one-way.
            if feet - dy <= tile_top:
                self.y = head - (feet - tile_top)
                return FLOOR | underfoot
        return 0

    def _move_in_substeps(self, grid: TileGrid, dx: int, dy: int, floors: int) -> int:
        """Split a long move into short ones, so that the body cannot pass through a tile."""
        contacts = 0
        substeps = (max(abs(dx), abs(dy)) + LONGEST_SUBSTEP - 1) // LONGEST_SUBSTEP
        for remaining in range(substeps, 0, -1):
            part_x, part_y = dx // remaining, dy // remaining
            contacts |= self.move(grid, part_x, part_y, floors)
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

    def is_in_solid(self, grid: TileGrid) -> bool:
        return bool(grid.sample_corners(self.x, self.y, self.width, self.height) & SOLID)

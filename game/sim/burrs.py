"""Burrs: hazards that roll along tracks. Like lifts, their place depends only on the tick."""

from typing import NamedTuple

from game.physics.grid import Cell, Point
from game.physics.units import PIXEL, TILE, speed
from game.sim.level import Level

BURR_SIZE = 12 * PIXEL
_INSET = (TILE - BURR_SIZE) // 2
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Burr(NamedTuple):
    route: list[Cell]  # one whole round: a loop, or an open track there and back
    start: int  # how far along that it is at tick 0
    speed: int

    @property
    def period(self) -> int:
        """In ticks, rounded up."""
        return -(-len(self.route) * TILE // self.speed)

    def at(self, tick: int) -> Point:
        """Its top left corner."""
        route = self.route
        cells, along = divmod(self.start + tick * self.speed, TILE)
        column, row = route[cells % len(route)]
        to_column, to_row = route[(cells + 1) % len(route)]
        return (
            column * TILE + (to_column - column) * along + _INSET,
            row * TILE + (to_row - row) * along + _INSET,
        )


def find_burrs(level: Level) -> list[list[Burr]]:
    """The burrs of each track. They set off to the right, or else downwards."""
    starts = level.cells_of("burr")
    unused = {*starts, *level.cells_of("track")} if starts else set()
    is_start, tracks = set(starts), []
    for start in starts:
        if start not in unused:
            continue
        unused.remove(start)
        ahead = _follow(start, unused)
        track = [*reversed(_follow(start, unused)), start, *ahead]
        (column, row), (last_column, last_row) = track[0], track[-1]
        is_loop = len(track) > 2 and abs(column - last_column) + abs(row - last_row) == 1
        route = track if is_loop else track + track[-2:0:-1]
        burrs = []
        for place, cell in enumerate(track):
            if cell in is_start:
                head_start = len(route) * TILE * level.number("burr", "phase", [cell]) // 100
                pace = speed(level.number("burr", "speed", [cell]))
                burrs.append(Burr(route, place * TILE + head_start, pace))
        tracks.append(burrs)
    return tracks


def _follow(cell: Cell, unused: set[Cell]) -> list[Cell]:
    """Take cells of track from one to its end. At a crossing it goes straight on."""
    taken: list[Cell] = []
    heading = _STEPS[0]
    while True:
        for heading in (heading, *_STEPS):  # noqa: B020 - the last heading is tried first
            if (ahead := (cell[0] + heading[0], cell[1] + heading[1])) in unused:
                break
        else:
            return taken
        unused.remove(ahead)
        taken.append(cell := ahead)

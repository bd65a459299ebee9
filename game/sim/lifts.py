"""Moving floors. Where a lift is depends only on the tick, so lifts hold no state."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.physics.grid import Cell, Point
from game.physics.mover import Body
from game.physics.units import TILE, speed
from game.sim.terrain import Terrain
from game.sim.traits import ROLLS_LEFT, ROLLS_RIGHT
from game.sim.tuning import BELT_SPEED

if TYPE_CHECKING:
    from game.sim.level import Level

LIFT_WIDTH = 2 * TILE
LIFT_PAUSE = 36  # ticks at each end


class Lift(NamedTuple):
    """A one-way floor that shuttles from the left or bottom end of its track."""

    x: int
    y: int
    travel: int
    rises: bool
    speed: int
    phase: int = 0  # ticks

    @property
    def period(self) -> int:
        return 2 * (LIFT_PAUSE - (-self.travel // self.speed))

    def at(self, tick: int) -> Point:
        """The left end of its top."""
        x, y, travel, rises, pace, phase = self
        leg, time = divmod(tick + phase, self.period // 2)
        gone = min(travel, max(0, time - LIFT_PAUSE) * pace)
        along = travel - gone if leg & 1 else gone
        return (x, y - along) if rises else (x + along, y)

    def track(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of all that its top passes over."""
        if self.rises:
            return self.x, self.y - self.travel, self.x + LIFT_WIDTH, self.y
        return self.x, self.y, self.x + self.travel + LIFT_WIDTH, self.y

    def holds(self, body: Body, tick: int) -> bool:
        x, top = self.at(tick)
        return body.y + body.height == top and x - body.width < body.x < x + LIFT_WIDTH


def floor_motion(lift: Lift | None, underfoot: int, tick: int) -> Point:
    """How far a lift, or else a floor with these traits, carries a body in a tick."""
    if lift:
        (old_x, old_y), (x, y) = lift.at(tick - 1), lift.at(tick)
        return x - old_x, y - old_y
    return (bool(underfoot & ROLLS_RIGHT) - bool(underfoot & ROLLS_LEFT)) * BELT_SPEED, 0


def land_on_lift(
    body: Body,
    terrain: Terrain,
    lifts: Iterable[Lift],
    tick: int,
    old_feet: int,
    ridden: Lift | None,
) -> Lift | None:
    """Put a body on a lift whose top its feet have crossed, whichever of the two was moving."""
    landed = None
    for lift in lifts:
        left, top, right, bottom = lift.track()
        feet = body.y + body.height
        if not (left - body.width < body.x < right and top <= feet and old_feet <= bottom):
            continue
        x, top = lift.at(tick)
        old_top = top if lift is ridden else lift.at(tick - 1)[1]
        crossed = old_feet <= old_top and top <= feet and x - body.width < body.x < x + LIFT_WIDTH
        if crossed and not body.move(terrain, 0, top - feet):
            landed = lift
    return landed


def lines(cells: list[Cell], across: int, down: int) -> list[list[Cell]]:
    """Each unbroken line of cells, from its left or top end."""
    track, found = set(cells), []
    for column, row in cells:
        if (column - across, row - down) not in track:
            line = [(column, row)]
            while (ahead := (line[-1][0] + across, line[-1][1] + down)) in track:
                line.append(ahead)
            found.append(line)
    return found


def find_lifts(level: Level) -> list[Lift]:
    lifts, overhang = [], (LIFT_WIDTH - TILE) // 2
    for name, rises in (("ferry", False), ("lift", True)):
        for line in lines(level.cells_of(name), int(not rises), int(rises)):
            column, row = line[-1] if rises else line[0]
            if rises or len(line) == 1:
                x, travel = column * TILE - overhang, (len(line) - 1) * TILE
            else:
                x, travel = column * TILE, len(line) * TILE - LIFT_WIDTH
            lift = Lift(x, row * TILE, travel, rises, speed(level.number(name, "speed", line)))
            phase = lift.period * level.number(name, "phase", line) // 100
            lifts.append(lift._replace(phase=phase))
    return lifts

"""The storm and the flood: fronts that follow the bird, and end the attempt on reaching it."""

from typing import NamedTuple

from game.physics.grid import Point
from game.physics.mover import Body
from game.physics.units import TILE, speed
from game.sim.level import Level
from game.sim.properties import CHANNELS, DIRECTIONS

WAKING_LEAD = 4 * TILE
HURRY = 3  # times its speed
SLACK = {"storm": 9 * TILE, "flood": 7 * TILE}


class Chaser(NamedTuple):
    """Distances run the way that it travels: going right a front is an x, going up minus a y."""

    name: str
    heading: Point  # one step the way that it travels
    origin: int
    speed: int
    slack: int  # further behind than this it hurries, to stay a threat
    channel: int  # the bit of the channel that starts it, or 0

    def progress(self, body: Body) -> int:
        across, down = self.heading
        return across * (body.x + body.width // 2) + down * (body.y + body.height // 2)

    def advance(self, front: int, body: Body, channels: int) -> int:
        lead = self.progress(body) - front
        if front == self.origin and (lead < WAKING_LEAD or self.channel & ~channels):
            return front
        return front + (self.speed if lead < self.slack else HURRY * self.speed)

    def has_caught(self, front: int, body: Body) -> bool:
        asleep = front == self.origin and self.name == "storm"
        return self.progress(body) < front and not asleep

    def behind(self, front: int, body: Body) -> int:
        """A front that leaves a fair start. One that waits for its channel goes on waiting."""
        if self.channel and front == self.origin:
            return front
        return max(self.origin, self.progress(body) - self.slack)

    def after_door(self, front: int, before: Body, after: Body) -> int:
        """A door that leads backwards must not put the bird inside it."""
        if self.progress(after) < self.progress(before):
            return min(front, self.behind(front, after))
        return front


def find_chasers(level: Level) -> tuple[Chaser, ...]:
    chasers = []
    for name, slack in SLACK.items():
        if not (cells := level.cells_of(name)):
            continue
        across, down = heading = DIRECTIONS[level.text(name, "direction", cells)]
        backwards = min(0, across + down)
        rear_edges = [(across * column + down * row + backwards) * TILE for column, row in cells]
        # A storm gathers behind its marks, and a flood covers them.
        origin = min(rear_edges) if name == "storm" else max(rear_edges) + TILE
        channel = level.text(name, "channel", cells)
        bit = 1 << CHANNELS.index(channel) if channel in CHANNELS else 0
        pace = speed(level.number(name, "speed", cells))
        chasers.append(Chaser(name, heading, origin, pace, slack, bit))
    return tuple(chasers)

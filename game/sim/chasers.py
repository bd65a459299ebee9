"""The storm and the flood: fronts that follow the bird, and end the attempt on reaching it."""

from typing import NamedTuple

from game.sim.level import Level
from game.sim.mover import Body
from game.sim.pieces import BY_NAME
from game.sim.units import TILE, speed

WAKING_LEAD = 4 * TILE


class Chaser(NamedTuple):
    """Distances run the way that it travels: a storm's front is an x, a flood's is minus a y."""

    name: str
    origin: int
    speed: int
    slack: int  # further behind than this it hurries, to stay a threat

    def progress(self, body: Body) -> int:
        return body.x + body.width // 2 if self.name == "storm" else -(body.y + body.height // 2)

    def advance(self, front: int, body: Body) -> int:
        lead = self.progress(body) - front
        if front == self.origin and lead < WAKING_LEAD:
            return front
        return front + (self.speed if lead < self.slack else 3 * self.speed)

    def has_caught(self, front: int, body: Body) -> bool:
        asleep = front == self.origin and self.name == "storm"
        return self.progress(body) < front and not asleep

    def behind(self, body: Body) -> int:
        """A front that leaves a fair start."""
        return max(self.origin, self.progress(body) - self.slack)


def find_chasers(level: Level) -> tuple[Chaser, ...]:
    chasers = []
    if storm := level.find(BY_NAME["storm"].glyph):
        chasers.append(Chaser("storm", min(storm)[0] * TILE, speed(66), slack=9 * TILE))
    if flood := level.find(BY_NAME["flood"].glyph):
        chasers.append(Chaser("flood", -flood[0][1] * TILE, speed(18), slack=7 * TILE))
    return tuple(chasers)

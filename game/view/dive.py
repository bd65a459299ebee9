"""Keeps track of the bird's dive, for the camera and the aiming line."""

from typing import NamedTuple

from game.physics.units import PIXEL, speed
from game.sim.events import Event
from game.sim.states import DIVING, SWOOPING
from game.sim.world import World
from game.view.forecast import HARM, if_held

DEEP_RELEASE = speed(580)  # well past what any tap can reach
FORECAST_TICKS = 12  # a forecast is renewed this often, since a dive with down held can outlast it


class Impact(NamedTuple):
    """Where the bird's feet will meet something if the player holds on, in pixels of the level."""

    x: int
    y: int
    harms: bool


def _impact(world: World) -> Impact | None:
    path, ending = if_held(world)
    x, y = path[-1]
    return Impact(x, y + world.player.height // PIXEL // 2, ending == HARM) if ending else None


def is_deep_release(event: Event) -> bool:
    return event.type == "snap" and event.speed >= DEEP_RELEASE


class Dive:
    def __init__(self) -> None:
        self.ticks = 0  # for which the bird has been diving; 0 if it is not
        self.impact: Impact | None = None
        self.is_climbing_out = False  # from a deep release until the top of its arc
        self._buttons = 0

    def tick(self, world: World) -> None:
        player = world.player
        if player.state is DIVING and not world.outcome:
            if self.ticks % FORECAST_TICKS == 0 or player.held != self._buttons:
                self.impact, self._buttons = _impact(world), player.held
            self.ticks += 1
            self.is_climbing_out = False
            return
        if self.ticks:
            self.ticks, self.impact = 0, None
            self.is_climbing_out = any(map(is_deep_release, world.events))
        elif player.dy >= 0 and player.state is not SWOOPING:
            self.is_climbing_out = False

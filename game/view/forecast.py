"""What a dive will come to, found by playing a copy of the world, so that it is never wrong."""

from typing import NamedTuple

from game.physics.grid import Point
from game.physics.units import PIXEL
from game.sim.buttons import WING
from game.sim.player import Player
from game.sim.states import CLIMBING, SLIDING
from game.sim.world import World

# How a flight ends. One that is still going when the forecast stops has no ending.
LANDING, WALL, HARM = "landing", "wall", "harm"
LANDING_EVENTS = frozenset(("land", "spring", "stomp", "boss_hit", "boss_down", "door", "win"))
HARM_EVENTS = frozenset(("hurt", "die", "rescue"))
MOVING_EVENTS = frozenset(("door", "rescue"))  # these put the bird somewhere else

RELEASE_TICKS, HOLD_TICKS = 150, 48  # the furthest that each forecast looks
USUAL_CREATURES = 12  # any more that are awake shorten a forecast, so that its cost has a limit

_HALF_WIDTH, _HALF_HEIGHT = Player.width // 2, Player.height // 2


class Flight(NamedTuple):
    path: list[Point]  # the bird's middle, now and after each tick, in pixels of the level
    ending: str = ""


def if_released(world: World) -> Flight:
    """The flight if the wing is let go now, and the other buttons stay as they are."""
    return _fly(world, world.player.held & ~WING, RELEASE_TICKS, stops_at_lowest=False)


def if_held(world: World) -> Flight:
    """The dive if every button stays as it is, down to its lowest point."""
    return _fly(world, world.player.held, HOLD_TICKS, stops_at_lowest=True)


def _fly(world: World, buttons: int, ticks: int, stops_at_lowest: bool) -> Flight:
    trial = world.copy()
    player = trial.player
    path = [_middle(player)]
    for _ in range(ticks * USUAL_CREATURES // max(USUAL_CREATURES, len(world.creatures))):
        trial.step(buttons)
        path.append(_middle(player))
        if trial.events:
            events = {event.type for event in trial.events}
            if events & MOVING_EVENTS:
                path.pop()
            if events & HARM_EVENTS:
                return Flight(path, HARM)
            if events & LANDING_EVENTS:
                return Flight(path, LANDING)
        if player.state is SLIDING or player.state is CLIMBING:
            return Flight(path, WALL if player.state is SLIDING else LANDING)
        if stops_at_lowest and player.dy <= 0:
            break
    return Flight(path)


def _middle(player: Player) -> Point:
    return (player.x + _HALF_WIDTH) // PIXEL, (player.y + _HALF_HEIGHT) // PIXEL

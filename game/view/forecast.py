"""What a dive will come to, found by playing a copy of the world, so that it is never wrong."""

from collections.abc import Iterator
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
BIRD_WORK = 3  # a tick of the bird costs about as much as one of so many creatures
SLICE_WORK = RELEASE_TICKS * BIRD_WORK  # so a forecast with no creatures is one slice

_HALF_WIDTH, _HALF_HEIGHT = Player.width // 2, Player.height // 2


class Flight(NamedTuple):
    path: list[Point]  # the bird's middle, now and after each tick, in pixels of the level
    ending: str = ""


def if_released(world: World) -> Flight:
    """The flight if the wing is let go now, and the other buttons stay as they are."""
    return next(filter(None, if_released_in_slices(world)))


def if_released_in_slices(world: World) -> Iterator[Flight | None]:
    """As `if_released`. It gives None after each slice of the work, and the flight at the end."""
    return _fly(world.copy(), world.player.held & ~WING, RELEASE_TICKS, stops_at_lowest=False)


def if_held(world: World) -> Flight:
    """The dive if every button stays as it is, down to its lowest point."""
    slices = _fly(world.copy(), world.player.held, HOLD_TICKS, stops_at_lowest=True)
    return next(filter(None, slices))


def _fly(trial: World, buttons: int, ticks: int, stops_at_lowest: bool) -> Iterator[Flight | None]:
    player = trial.player
    path, ending, work = [_middle(player)], "", 0
    for _ in range(ticks * USUAL_CREATURES // max(USUAL_CREATURES, len(trial.creatures))):
        if work >= SLICE_WORK:
            work = 0
            yield None
        work += BIRD_WORK + len(trial.creatures)
        trial.step(buttons)
        path.append(_middle(player))
        if trial.events:
            events = {event.type for event in trial.events}
            if events & MOVING_EVENTS:
                path.pop()
            if events & (HARM_EVENTS | LANDING_EVENTS):
                ending = HARM if events & HARM_EVENTS else LANDING
                break
        if player.state is SLIDING or player.state is CLIMBING:
            ending = WALL if player.state is SLIDING else LANDING
            break
        if stops_at_lowest and player.dy <= 0:
            break
    yield Flight(path, ending)


def _middle(player: Player) -> Point:
    return (player.x + _HALF_WIDTH) // PIXEL, (player.y + _HALF_HEIGHT) // PIXEL

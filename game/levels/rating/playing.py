"""A move, and playing one up to the next place where a player would choose another."""

from typing import NamedTuple

from game.levels.runs.script import HUMAN_HOLD
from game.levels.solver.moves import cell_of, is_at_rest
from game.levels.solver.work import Counted, tick_work
from game.physics.grid import Cell
from game.sim.buttons import SIDEWAYS
from game.sim.events import Event
from game.sim.states import CLIMBING, DIVING, JUMPING, SLIDING, SWOOPING
from game.sim.tuning import NO_LIMIT
from game.sim.world import World

Hold = tuple[int, int]  # buttons, and ticks
Holds = tuple[Hold, ...]

UNTIL_LANDING = 130  # ticks: a last hold that a landing is expected to cut short
COPY_WORK = 3

# These begin a new flight, as a landing does.
_RELAUNCHES = frozenset(("seed", "feather", "spring", "stomp", "boss_hit", "door"))


class Move(NamedTuple):
    holds: Holds
    to_wall: bool = False  # whether it ends on catching a wall, to kick off it


class Played(NamedTuple):
    world: World  # at the end
    inputs: bytes
    events: list[Event]
    arrived: bool  # whether a landing or the like ended it, and not its last hold
    take_off: int  # ticks before the bird was first in the air, or -1
    take_off_cell: Cell

    @property
    def hurt(self) -> bool:
        return any(event.type == "hurt" for event in self.events)


def can_fly(world: World) -> bool:
    return world.player.max_feathers >= NO_LIMIT


def is_settled(world: World) -> bool:
    """Whether the bird stands or climbs. Rising with unlimited feathers is as safe, and counts."""
    return is_at_rest(world) or (can_fly(world) and world.player.state is JUMPING)


def is_held_up(world: World) -> bool:
    """Whether an updraft is carrying the bird."""
    return "updraft" in world.touching and world.player.state is not DIVING


def play(start: World, move: Move) -> Counted[Played]:
    """Play a move on a copy of `start`, until the bird lands, is relaunched or walks into a wall.

    It never stops in a swoop or in a hold's first ticks, so that moves join at human input rates.
    """
    world, inputs, events = start.copy(), bytearray(), []
    player, step, to_wall = world.player, world.step, move.to_wall
    take_off, take_off_cell = -1 if is_at_rest(world) else 0, cell_of(player)
    arrived, over, was_caught = False, False, player.state is SLIDING or is_held_up(world)
    for number, (buttons, ticks) in enumerate(move.holds, 1):
        least = 1 if buttons == start.player.held and not inputs else HUMAN_HOLD
        stops_at_wall, began = number == len(move.holds) and SIDEWAYS[buttons], world.tick
        for tick in range(1, ticks + 1):
            step(buttons)
            if world.events:
                events += world.events
                arrived = arrived or any(event.type in _RELAUNCHES for event in world.events)
            if player.ground_flags or player.state is CLIMBING:
                arrived = arrived or take_off >= 0
                is_blocked = stops_at_wall and player.x == player.was_x and player.ground_flags
            else:
                is_blocked = False
                if take_off < 0:
                    take_off, take_off_cell = len(inputs) + tick - 1, cell_of(player)
                if (to_wall and player.state is SLIDING) or (world.touching and is_held_up(world)):
                    arrived, was_caught = arrived or not was_caught, True
                else:
                    was_caught = False
            if world.outcome or (
                (arrived or is_blocked) and tick >= least and player.state not in (DIVING, SWOOPING)
            ):
                over = True
                break
        inputs += bytes([buttons]) * (world.tick - began)
        if over:
            break
    yield tick_work(world, COPY_WORK + len(inputs))
    return Played(world, bytes(inputs), events, arrived, take_off, take_off_cell)


def joined(holds: Holds) -> Holds:
    """Drop empty holds, and merge neighbours that have the same buttons."""
    tidy: list[Hold] = []
    for buttons, ticks in holds:
        if tidy and tidy[-1][0] == buttons:
            tidy[-1] = buttons, tidy[-1][1] + ticks
        elif ticks > 0:
            tidy.append((buttons, ticks))
    return tuple(tidy)


def split(holds: Holds, at: int) -> tuple[Holds, Holds]:
    """The first `at` ticks, and the rest."""
    before, after = [], []
    for buttons, ticks in holds:
        before.append((buttons, max(0, min(ticks, at))))
        after.append((buttons, ticks - before[-1][1]))
        at -= ticks
    return joined(tuple(before)), joined(tuple(after))

"""Roughly how high and how far the bird can get before it must touch something again.

Both are in quarters of a tile. A span is a distance across, plus a share of the height gained.
"""

from typing import NamedTuple

from game.levels.solver.move_gain import Flight
from game.physics.units import TILE
from game.sim.player import Player
from game.sim.states import CLIMBING, DIVING, SWOOPING
from game.sim.tuning import (
    ARC_MARGIN,
    DIVE_BOUNCE,
    FLAP_LIFT,
    HELD_BOUNCE_LIFT,
    NO_LIMIT,
    SIDE_SPRING_UP,
    SPRING_VELOCITY,
    UPDRAFT_SPEED,
    Tuning,
)

QUARTERS = 4
QUARTER = TILE // QUARTERS
# What a cell offers to take off from. A cell that offers several counts as the last of them.
AIR, LONE_WALL, CHIMNEY, SEED, UPDRAFT, MOTH, FLOOR, SIDE_SPRING, SPRING = range(9)

# From the table of swoops in docs/physics.md.
SWOOP_UP, FIRST_SWOOP_SPAN, LATER_SWOOP_SPAN = 5, 30, 18
ARC_RISE = 87  # percent of an arc's speed that ends up vertical
BODY_SPAN = 7  # gained by taking off with the back of the body, and landing with the front
SIDE_SPRING_SPAN = 16
SEED_UP = 4  # the rise that a bird usually has left when it reaches a seed
WALL_JUMP_COST, SEED_COST, FLIGHT_COST = 18, 4, 14  # ticks


class Reach(NamedTuple):
    up: int
    span: int
    cost: int = 0  # ticks


def top_speed(tuning: Tuning) -> int:
    return tuning.walk_speed * (100 + tuning.run_bonus) // 100


class Abilities:
    """The reach of a bird with or without a flap, and with so many swoops between landings."""

    def __init__(self, tuning: Tuning, has_flap: bool, max_feathers: int, gain: Flight) -> None:
        """`gain` is that of the maker's move, if one takes the swoop's place."""
        self._gain = Flight(*(length // QUARTER for length in gain))
        self._tuning, self._pace = tuning, top_speed(tuning)
        self._flap = tuning.jump_velocity * FLAP_LIFT // 100
        self._hang_ticks = 2 * tuning.apex_speed // tuning.gravity
        self.rises_again = has_flap or max_feathers > 0
        flies, jump = max_feathers >= NO_LIMIT, tuning.jump_velocity
        swoops = 1 if flies else max_feathers

        def leap(velocity: int, dive: bool = False, more_span: int = 0) -> Reach:
            if dive and max_feathers and not tuning.move:
                velocity = velocity * DIVE_BOUNCE // 100
            up, span = self._leap(velocity, self._pace, has_flap, swoops)
            return Reach(up, span + more_span)

        self.floor = leap(jump, more_span=tuning.coyote_ticks * self._pace // QUARTER)
        self.takeoffs = {
            FLOOR: self.floor,
            MOTH: leap(jump * HELD_BOUNCE_LIFT // 100, dive=True),
            SPRING: leap(SPRING_VELOCITY, dive=True),
            SIDE_SPRING: leap(SIDE_SPRING_UP, more_span=SIDE_SPRING_SPAN),
            UPDRAFT: leap(UPDRAFT_SPEED)._replace(up=leap(UPDRAFT_SPEED).up + QUARTERS),
            CHIMNEY: leap(jump)._replace(cost=WALL_JUMP_COST),
        }
        if self.rises_again:
            up, span, _ = leap(0)
            self.takeoffs[SEED] = Reach(up + SEED_UP, span, SEED_COST)
            if flies:
                self.takeoffs[AIR] = self.takeoffs[LONE_WALL] = Reach(up, span, FLIGHT_COST)
        tiles_up = max(1, self.floor.up // QUARTERS)
        self.span_a_tile_up = 2 * self.floor.span // (5 * tiles_up)
        drift = 6 * self._pace // tuning.terminal_velocity
        self.span_a_tile_down = max(1, drift + max(max_feathers > 0, self._gain.across_a_tile_down))

    def left_to(self, player: Player) -> tuple[int, int]:
        """The height and span that are left, from the floor of the cell that its feet are in."""
        state = player.state
        if player.ground_flags or player.coyote_ticks or state is CLIMBING:
            return self.floor[:2]
        velocity, across = -player.dy, abs(player.dx)
        if state is DIVING:
            fastest = self._tuning.dive_speed + ARC_MARGIN
            velocity = min(max(across, player.dy) + across // 3, fastest) * ARC_RISE // 100
        elif state is SWOOPING:
            velocity = player.arc[0] * ARC_RISE // 100
        pace = max(self._pace, (self._pace + across) // 2)
        up, span = self._leap(
            velocity, pace, player.has_flap and not player.flap_spent, player.feathers
        )
        if player.move_ticks and (move := self._tuning.move):
            left = move.ticks + 1 - player.move_ticks
            up += self._gain.up * left // move.ticks
            span += self._gain.across * left // move.ticks
        return up + -(player.y + player.height) % TILE // QUARTER, span

    def _leap(self, velocity: int, pace: int, flaps: bool, swoops: int) -> tuple[int, int]:
        gravity, flap, rising = self._tuning.gravity, self._flap * flaps, max(0, velocity)
        height = (rising * rising + flap * flap) // (2 * gravity)
        if not self._hang_ticks:
            height -= rising // 2  # what whole ticks lose, and the hang at the apex wins back
        ticks = (2 * rising + 2 * flap) // gravity + self._hang_ticks * (velocity >= 0)
        span = BODY_SPAN + ticks * pace // QUARTER
        up = max(0, height) // QUARTER
        if self._tuning.move:
            return up + swoops * self._gain.up, span + swoops * self._gain.across
        if swoops:
            span += FIRST_SWOOP_SPAN + (swoops - 1) * LATER_SWOOP_SPAN
        return up + swoops * SWOOP_UP, span

"""The bird's state machine: first what each state does, then every way between them.

In one tick the state steers, `before_move` may change it, the state then in force sets the
speed, the bird moves, and `after_move` may change it again. No other file sets the state.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.buttons import DOWN, DOWNWARDS, JUMP, RUN, SIDEWAYS, UP
from game.sim.mover import FLOOR, WALL
from game.sim.pieces import SLIPPERY
from game.sim.tuning import (
    AIR_GRIP,
    CLIMB_SPEED,
    FLAP_LIFT,
    ICE_GRIP,
    SKID_GRIP,
    SLIDE_SPEED,
    WALL_KICK,
    WALL_KICK_TICKS,
)
from game.sim.units import TILE

if TYPE_CHECKING:
    from game.sim.player import Player
    from game.sim.tuning import Tuning
    from game.sim.world import World


# The states


class State:
    def __init__(self, name: str) -> None:
        self.name = name

    def enter(self, player: Player) -> None:
        """Clear what belonged to the state before. It never moves the bird."""

    def steer(self, player: Player, tuning: Tuning, buttons: int) -> None:
        """Buttons to speed. It comes before a jump, which so takes off with the floor's grip."""
        if player.kick_ticks:
            player.kick_ticks -= 1
            return
        direction, dx, pace = SIDEWAYS[buttons], player.dx, tuning.walk_speed
        if buttons & RUN:
            pace += pace * tuning.run_bonus // 100
        wanted = direction * pace
        if direction:
            player.facing = direction
        if dx == wanted:
            return
        grip = tuning.grip
        if player.footing & SLIPPERY:
            grip = (grip or pace // 4) * ICE_GRIP // 100  # ice slips under any rules
        elif not grip:
            player.dx = wanted
            return
        elif not player.footing:
            grip = grip * AIR_GRIP // 100
        if dx * direction < 0:
            grip = grip * SKID_GRIP // 100
        player.dx = min(wanted, dx + grip) if dx < wanted else max(wanted, dx - grip)

    def update(self, player: Player, tuning: Tuning, buttons: int) -> None:
        """Settle the speed for this tick's move, which is gravity's turn."""
        at_apex = buttons & JUMP and not player.footing and abs(player.dy) < tuning.apex_speed
        player.dy += tuning.gravity // 2 if at_apex else tuning.gravity
        if player.dy > tuning.terminal_velocity:
            player.dy = tuning.terminal_velocity


class Standing(State):
    def enter(self, player: Player) -> None:
        player.flapped = player.cuttable = False
        player.drift = player.kick_ticks = 0


class Airborne(State):
    def steer(self, player: Player, tuning: Tuning, buttons: int) -> None:
        State.steer(self, player, tuning, buttons)
        if player.cuttable and not buttons & JUMP:
            player.cuttable = False
            if player.dy < 0:
                player.dy = -(-player.dy * tuning.jump_cut // 100)

    def update(self, player: Player, tuning: Tuning, buttons: int) -> None:
        if player.coyote_ticks:
            player.coyote_ticks -= 1
        State.update(self, player, tuning, buttons)


class Sliding(Airborne):
    def update(self, player: Player, tuning: Tuning, buttons: int) -> None:
        Airborne.update(self, player, tuning, buttons)
        player.dy = min(player.dy, SLIDE_SPEED)


class Climbing(State):
    def enter(self, player: Player) -> None:
        player.drift = player.kick_ticks = player.boost_ticks = player.coyote_ticks = 0
        player.flapped = player.cuttable = False

    def steer(self, player: Player, tuning: Tuning, buttons: int) -> None:
        """A ladder has no momentum, so `update` does it all."""

    def update(self, player: Player, tuning: Tuning, buttons: int) -> None:
        sideways, downwards = SIDEWAYS[buttons], DOWNWARDS[buttons]
        player.facing = sideways or player.facing
        if downwards:
            # Ease onto the rungs, so that a gap one tile wide never snags.
            off_centre = TILE // 2 - (player.x + player.width // 2) % TILE
            player.dx = max(-CLIMB_SPEED, min(CLIMB_SPEED, off_centre))
            player.dy = downwards * CLIMB_SPEED
        else:
            player.dx, player.dy = sideways * CLIMB_SPEED, 0


IDLE, WALKING = Standing("idle"), Standing("walking")
JUMPING, FALLING = Airborne("jump"), Airborne("falling")
SLIDING, CLIMBING = Sliding("sliding"), Climbing("climbing")


# The transitions


def place(player: Player) -> None:
    """The first state of a bird that has just been put in the level."""
    player.state = IDLE if player.footing else FALLING


def before_move(player: Player, world: World, buttons: int) -> None:
    """What the buttons ask for. The state says if a press can jump: dy is 0 at the apex too."""
    state, tuning, terrain = player.state, world.tuning, world.terrain
    if state is WALKING or state is IDLE:
        if player.jump_buffer_ticks:
            if not (buttons & DOWN and tuning.drop_through and player.drop(terrain)):
                _jump(player, world)
        elif player.can_climb(terrain, DOWNWARDS[buttons]):
            _change(player, CLIMBING)
    elif state is CLIMBING:
        if player.jump_buffer_ticks:
            player.facing = SIDEWAYS[buttons] or player.facing
            player.dx = SIDEWAYS[buttons] * tuning.walk_speed
            _jump(player, world)
    elif player.jump_buffer_ticks:
        if player.coyote_ticks:
            _jump(player, world)
        elif side := player.wall_beside(terrain, tuning.wall_reach):
            _wall_jump(player, world, side)
        elif player.feather and not player.flapped:
            _flap(player, world)
    elif buttons & UP and player.dy >= 0 and player.can_climb(terrain, -1):
        _change(player, CLIMBING)


def after_move(player: Player, world: World, contacts: int) -> None:
    """What the move touched."""
    pushing = SIDEWAYS[player.held]
    if contacts & FLOOR:
        state: State = WALKING if pushing else IDLE
    elif player.state is CLIMBING and player.can_climb(world.terrain, -1):
        state = CLIMBING
    else:
        if player.state is CLIMBING:
            player.dy = max(0, player.dy)  # off the top: settle on it, without a hop
        if player.dy < 0:
            state = JUMPING
        elif contacts & WALL and player.grips_wall(world.terrain, world.tuning, pushing):
            state = SLIDING
        else:
            state = FALLING
    if state is not player.state:
        _change(player, state)


def launch(player: Player, velocity: int, cuttable: bool = False) -> None:
    """From any state to a rise: by a jump, or by a spring, a stomp or a blow."""
    _change(player, JUMPING)
    player.dy = -velocity
    player.cuttable = cuttable
    player.jump_buffer_ticks = player.coyote_ticks = player.footing = 0
    player.lift = None


def _change(player: Player, state: State) -> None:
    player.state = state
    state.enter(player)


# The three jumps


def _jump(player: Player, world: World) -> None:
    across, up = player.boost if player.boost_ticks else (0, 0)
    launch(player, world.tuning.jump_velocity + up, cuttable=True)
    player.drift = across
    world.emit("jump", player)


def _wall_jump(player: Player, world: World, side: int) -> None:
    launch(player, world.tuning.jump_velocity, cuttable=True)
    player.dx, player.facing = -side * WALL_KICK, -side
    player.kick_ticks, player.drift = WALL_KICK_TICKS, 0
    world.emit("wall_jump", player)


def _flap(player: Player, world: World) -> None:
    launch(player, world.tuning.jump_velocity * FLAP_LIFT // 100, cuttable=True)
    player.flapped = True
    world.emit("flap", player)

"""The bird's state machine: first what each state does, then every way between them.

In one tick the state steers, `before_move` may change it, the state then in force sets the
speed, the bird moves, and `after_move` may change it again. No other file sets the state.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.mover import CEILING, FLOOR, WALL
from game.physics.units import TILE
from game.sim.buttons import DOWN, DOWNWARDS, JUMP, RUN, SIDEWAYS, UP, WING
from game.sim.pieces import SLIPPERY
from game.sim.swoop import from_polar, to_polar
from game.sim.tuning import (
    AIR_GRIP,
    ARC_END,
    ARC_LIMIT,
    ARC_TURN,
    CLIMB_SPEED,
    CRASH_SKIM,
    DIVE_BOUNCE,
    DIVE_GRAVITY,
    DIVE_LIMIT,
    DIVE_START,
    FLAP_LIFT,
    ICE_GRIP,
    NO_LIMIT,
    SHORTEST_DIVE_TICKS,
    SKID_GRIP,
    SKIM_FADE,
    SKIM_LIMIT,
    SLIDE_SPEED,
    WALL_KICK,
    WALL_KICK_TICKS,
)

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
        if tuning.speed_fade and dx * direction > pace:
            fade = (
                tuning.speed_fade * SKIM_FADE // 100 if player.ground_flags else tuning.speed_fade
            )
            player.dx = direction * max(pace, abs(dx) - fade)
            return
        grip = tuning.grip
        if player.ground_flags & SLIPPERY:
            grip = (grip or pace // 4) * ICE_GRIP // 100  # ice slips under any rules
        elif not grip:
            player.dx = wanted
            return
        elif not player.ground_flags:
            grip = grip * AIR_GRIP // 100
        if dx * direction < 0:
            grip = grip * SKID_GRIP // 100
        player.dx = min(wanted, dx + grip) if dx < wanted else max(wanted, dx - grip)

    def update(self, player: Player, tuning: Tuning, buttons: int) -> None:
        """Settle the speed for this tick's move, which is gravity's turn."""
        at_apex = buttons & JUMP and not player.ground_flags and abs(player.dy) < tuning.apex_speed
        player.dy += tuning.gravity // 2 if at_apex else tuning.gravity
        if player.dy > tuning.terminal_velocity:
            player.dy = tuning.terminal_velocity

    def land(self, player: Player) -> None:
        """The move has met a floor, and dy is about to be lost."""


class Standing(State):
    def enter(self, player: Player) -> None:
        player.refill()
        player.cuttable = False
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
        player.refill()
        player.cuttable = False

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


class Diving(State):
    """Wings tucked. It gathers speed downwards, for as long as the wing is held."""

    def enter(self, player: Player) -> None:
        player.cuttable = False
        player.coyote_ticks = player.kick_ticks = 0

    def update(self, player: Player, tuning: Tuning, buttons: int) -> None:
        player.dy = min(player.dy + DIVE_GRAVITY, DIVE_LIMIT)
        if player.dive_ticks:
            player.dive_ticks -= 1

    def land(self, player: Player) -> None:
        _keep_speed(player, abs(player.dx) + player.dy * CRASH_SKIM // 100)


class Swooping(State):
    """Wings open. The dive's speed stays the same, and bends upwards."""

    def steer(self, player: Player, tuning: Tuning, buttons: int) -> None:
        """The arc is too quick to steer."""

    def update(self, player: Player, tuning: Tuning, buttons: int) -> None:
        speed, angle = player.arc
        player.arc = speed, max(ARC_END, angle - ARC_TURN)
        across, player.dy = from_polar(*player.arc)
        player.dx = player.facing * across

    def land(self, player: Player) -> None:
        _keep_speed(player, player.arc[0])


def _keep_speed(player: Player, speed: int) -> None:
    """Along the floor, if the bird is pushing on. Otherwise it lands where it is."""
    player.dx = SIDEWAYS[player.held] * min(speed, SKIM_LIMIT)


IDLE, WALKING = Standing("idle"), Standing("walking")
JUMPING, FALLING = Airborne("jump"), Airborne("falling")
SLIDING, CLIMBING = Sliding("sliding"), Climbing("climbing")
DIVING, SWOOPING, SKIMMING = Diving("diving"), Swooping("swooping"), Standing("skimming")


# The transitions


def place(player: Player) -> None:
    """The first state of a bird that has just been put in the level."""
    player.state = IDLE if player.ground_flags else FALLING


def before_move(player: Player, world: World, buttons: int, pressed: int) -> None:
    """What the buttons ask for. The state says if a press can jump: dy is 0 at the apex too."""
    state, tuning, terrain = player.state, world.tuning, world.terrain
    jumps = player.jump_buffer_ticks
    if state is WALKING or state is IDLE or state is SKIMMING:
        if jumps:
            if not (buttons & DOWN and tuning.drop_through and player.drop(terrain)):
                _jump(player, world)
        elif player.can_climb(terrain, DOWNWARDS[buttons]):
            _change(player, CLIMBING)
    elif state is CLIMBING:
        if jumps:
            player.facing = SIDEWAYS[buttons] or player.facing
            player.dx = SIDEWAYS[buttons] * tuning.walk_speed
            _jump(player, world)
    elif jumps and player.coyote_ticks:
        _jump(player, world)
    elif jumps and (side := _wall_to_kick(player, world)):
        _wall_jump(player, world, side)
    elif jumps and player.has_flap and not player.flap_spent:
        _flap(player, world)
    elif state is DIVING:
        if not (buttons & WING or player.dive_ticks):
            _open_wings(player, world)
    elif pressed & WING and player.feathers:
        _dive(player, world)
    elif buttons & UP and not jumps and player.dy >= 0 and player.can_climb(terrain, -1):
        _change(player, CLIMBING)


def after_move(player: Player, world: World, contacts: int) -> None:
    """What the move touched."""
    was, tuning, pushing = player.state, world.tuning, SIDEWAYS[player.held]
    if contacts & FLOOR:
        state: State = WALKING if pushing else IDLE
        if tuning.speed_fade and player.dx * pushing > tuning.walk_speed:
            state = SKIMMING
    elif (
        was is DIVING
        or (was is SWOOPING and player.arc[1] > ARC_END and not contacts & CEILING)
        or (was is CLIMBING and player.can_climb(world.terrain, -1))
    ):
        state = was
    else:
        if was is CLIMBING:
            player.dy = max(0, player.dy)  # off the top: settle on it, without a hop
        if player.dy < 0:
            state = JUMPING
        elif contacts & WALL and player.grips_wall(world.terrain, tuning, pushing):
            state = SLIDING
        else:
            state = FALLING
    if state is not was:
        _change(player, state)
        if state is SKIMMING:
            world.emit("skim", player, speed=abs(player.dx))


def bounce(player: Player, velocity: int) -> None:
    """Off a creature or spring, which gives the feathers back. A dive bounces higher."""
    launch(player, velocity * DIVE_BOUNCE // 100 if player.state is DIVING else velocity)
    player.refill()


def launch(player: Player, velocity: int, cuttable: bool = False) -> None:
    """From any state to a rise: by a jump, or by a spring, a stomp or a blow."""
    _change(player, JUMPING)
    player.dy = -velocity
    player.cuttable = cuttable
    player.jump_buffer_ticks = player.coyote_ticks = player.ground_flags = 0
    player.lift = None


def _change(player: Player, state: State) -> None:
    player.state = state
    state.enter(player)


# What the buttons start


def _jump(player: Player, world: World) -> None:
    across, up = player.boost if player.boost_ticks else (0, 0)
    launch(player, world.tuning.jump_velocity + up, cuttable=True)
    player.drift = across
    world.emit("jump", player)


def _wall_to_kick(player: Player, world: World) -> int:
    reach = world.tuning.wall_reach
    side = player.wall_beside(world.terrain, reach)
    return 0 if side and player.wall_face(side, reach) == player.kicked_wall else side


def _wall_jump(player: Player, world: World, side: int) -> None:
    if world.tuning.one_kick:
        player.kicked_wall = player.wall_face(side, world.tuning.wall_reach)
    launch(player, world.tuning.jump_velocity, cuttable=True)
    player.dx, player.facing = -side * WALL_KICK, -side
    player.kick_ticks, player.drift = WALL_KICK_TICKS, 0
    world.emit("wall_jump", player)


def _flap(player: Player, world: World) -> None:
    launch(player, world.tuning.jump_velocity * FLAP_LIFT // 100, cuttable=True)
    player.flap_spent = True
    world.emit("flap", player)


def _dive(player: Player, world: World) -> None:
    _change(player, DIVING)
    if player.max_feathers < NO_LIMIT:
        player.feathers -= 1
    player.dx, player.dy = player.dx + player.drift, max(player.dy, DIVE_START)
    player.drift, player.dive_ticks = 0, SHORTEST_DIVE_TICKS
    world.emit("dive", player)


def _open_wings(player: Player, world: World) -> None:
    """The arc goes the way that the bird faces, even against its motion."""
    _change(player, SWOOPING)
    speed, angle = to_polar(abs(player.dx), max(0, player.dy))
    player.arc = min(speed, ARC_LIMIT), angle
    world.emit("snap", player, speed=player.arc[0])

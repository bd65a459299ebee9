"""The bird's state machine: first what each state does, then every way between them.

In one tick, `update` turns the buttons into speed and `before_move` may change the state. Then
`accelerate` applies gravity, the bird moves, and `after_move` may change the state again.
No other file sets the state.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.gravity import apply_gravity, cut_jump
from game.physics.mover import CEILING, FLOOR, WALL
from game.physics.state_machine import State
from game.physics.units import TILE
from game.sim.buttons import DOWN, DOWNWARDS, JUMP, RUN, SIDEWAYS, UP, WING
from game.sim.swoop import from_polar, to_polar
from game.sim.traits import SLIPPERY
from game.sim.tuning import (
    AIR_GRIP,
    ARC_MARGIN,
    CLIMB_SPEED,
    CRASH_SKIM,
    DEEP_DIVE,
    DEEP_GRAVITY,
    DIVE_START,
    FLAP_LIFT,
    ICE_GRIP,
    NO_LIMIT,
    SHORTEST_DIVE_TICKS,
    SKID_GRIP,
    SKIM_FADE,
    SKIM_LIMIT,
    SLIDE_SPEED,
    TAP_TICKS,
    WALL_KICK,
    WALL_KICK_TICKS,
)

if TYPE_CHECKING:
    from game.sim.interface import WorldInterface
    from game.sim.player import Player


# The states


class PlayerState(State["Player"]):
    def update(self, player: Player, buttons: int) -> None:
        """Bring dx towards the speed that left or right asks for.

        This runs before the jump check, so the take-off tick still has the ground's friction.
        """
        if player.kick_ticks:
            player.kick_ticks -= 1
            return
        tuning = player.tuning
        direction, dx, pace = SIDEWAYS[buttons], player.dx, tuning.walk_speed
        if buttons & RUN:
            pace += pace * tuning.run_bonus // 100
        wanted = direction * pace
        if direction:
            player.facing = direction
        if dx == wanted:
            return
        if tuning.speed_fade and dx * direction > pace:  # speed from a swoop is lost slowly
            fade = tuning.speed_fade * (SKIM_FADE if player.ground_flags else 100) // 100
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

    def accelerate(self, player: Player, buttons: int) -> None:
        """Settle the speed for this tick's move. In most states, that is gravity."""
        tuning = player.tuning
        apply_gravity(player, tuning.gravity, tuning.terminal_velocity)

    def land(self, player: Player) -> None:
        """The move has met a floor, and dy is about to be lost."""


class Standing(PlayerState):
    def enter(self, player: Player) -> None:
        player.refill()
        player.cuttable = False
        player.drift = player.kick_ticks = player.dive_ticks = 0


class Airborne(PlayerState):
    def update(self, player: Player, buttons: int) -> None:
        PlayerState.update(self, player, buttons)
        if player.cuttable and not buttons & JUMP:
            player.cuttable = False
            cut_jump(player, player.tuning.jump_cut)

    def accelerate(self, player: Player, buttons: int) -> None:
        """Half gravity at the top of a held jump gives the player longer to aim."""
        if player.coyote_ticks:
            player.coyote_ticks -= 1
        tuning = player.tuning
        hangs = buttons & JUMP and abs(player.dy) < tuning.apex_speed
        gravity = tuning.gravity // 2 if hangs else tuning.gravity
        apply_gravity(player, gravity, tuning.terminal_velocity)


class Sliding(Airborne):
    def accelerate(self, player: Player, buttons: int) -> None:
        super().accelerate(player, buttons)
        player.dy = min(player.dy, SLIDE_SPEED)


class Climbing(PlayerState):
    def enter(self, player: Player) -> None:
        player.drift = player.kick_ticks = player.boost_ticks = player.coyote_ticks = 0
        player.refill()
        player.cuttable = False

    def update(self, player: Player, buttons: int) -> None:
        """A ladder has no momentum, so `accelerate` sets the whole speed."""

    def accelerate(self, player: Player, buttons: int) -> None:
        sideways, downwards = SIDEWAYS[buttons], DOWNWARDS[buttons]
        player.facing = sideways or player.facing
        if downwards:
            # Ease onto the rungs, so that a gap one tile wide never snags.
            off_centre = TILE // 2 - (player.x + player.width // 2) % TILE
            player.dx = max(-CLIMB_SPEED, min(CLIMB_SPEED, off_centre))
            player.dy = downwards * CLIMB_SPEED
        else:
            player.dx, player.dy = sideways * CLIMB_SPEED, 0


class Diving(PlayerState):
    """Wings tucked. It gathers speed downwards, for as long as the wing is held."""

    def enter(self, player: Player) -> None:
        player.cuttable = False
        player.coyote_ticks = player.kick_ticks = 0

    def accelerate(self, player: Player, buttons: int) -> None:
        """A deep dive goes on gaining, so that its arc wins back the height that it has cost."""
        if player.dy < DEEP_DIVE or player.dive_ticks < TAP_TICKS:
            apply_gravity(player, player.tuning.dive_gravity, DEEP_DIVE)
        else:
            apply_gravity(player, _deep_gravity(player), player.tuning.dive_speed)
        player.dive_ticks += 1

    def land(self, player: Player) -> None:
        _keep_speed(player, abs(player.dx) + player.dy * CRASH_SKIM // 100)


class Swooping(PlayerState):
    """Wings open. The dive's speed stays the same, and bends upwards."""

    def update(self, player: Player, buttons: int) -> None:
        """The arc is too quick to steer."""

    def accelerate(self, player: Player, buttons: int) -> None:
        speed, angle = player.arc
        player.arc = speed, max(-player.tuning.swoop_angle, angle - player.tuning.swoop_turn)
        across, player.dy = from_polar(*player.arc)
        player.dx = player.facing * across

    def land(self, player: Player) -> None:
        _keep_speed(player, player.arc[0])


def _keep_speed(player: Player, speed: int) -> None:
    """Carry a landing's speed along the floor, if left or right is held. Otherwise, stop."""
    player.dx = SIDEWAYS[player.held] * min(speed, SKIM_LIMIT)


IDLE, WALKING = Standing("idle"), Standing("walking")
JUMPING, FALLING = Airborne("jump"), Airborne("falling")
SLIDING, CLIMBING = Sliding("sliding"), Climbing("climbing")
DIVING, SWOOPING, SKIMMING = Diving("diving"), Swooping("swooping"), Standing("skimming")


# The transitions


def place(player: Player) -> None:
    """The first state of a bird that has just been put in the level."""
    player.state = IDLE if player.ground_flags else FALLING


def before_move(player: Player, world: WorldInterface, buttons: int, pressed: int) -> None:
    """Change to the state that the buttons ask for.

    The state decides whether a press can jump. `dy == 0` cannot, since it is true at the apex too.
    """
    state, tuning, terrain = player.state, player.tuning, world.terrain
    jumps = player.jump_buffer_ticks
    if state is WALKING or state is IDLE or state is SKIMMING:
        if jumps:
            if not (buttons & DOWN and tuning.drop_through and player.drop(terrain)):
                _jump(player, world)
        elif pressed & WING and tuning.move and tuning.move.on_ground:
            _start_move(player, world)
        elif player.can_climb(terrain, DOWNWARDS[buttons]):
            player.change_state(CLIMBING)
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
        if player.dive_ticks >= SHORTEST_DIVE_TICKS and not _holds_dive(player, buttons):
            _open_wings(player, world)
    elif pressed & WING and player.feathers:
        _spend_feather(player)
        if tuning.move:
            _start_move(player, world)
        else:
            _dive(player, world)
    elif buttons & UP and not jumps and player.dy >= 0 and player.can_climb(terrain, -1):
        player.change_state(CLIMBING)


def after_move(player: Player, world: WorldInterface, contacts: int) -> None:
    """Change to the state that the move's contacts call for."""
    was, pushing = player.state, SIDEWAYS[player.held]
    if contacts & FLOOR:
        state: PlayerState = WALKING if pushing else IDLE
        if player.tuning.speed_fade and player.dx * pushing > player.tuning.walk_speed:
            state = SKIMMING
    elif (
        was is DIVING
        or (
            was is SWOOPING
            and player.arc[1] > -player.tuning.swoop_angle
            and not contacts & CEILING
        )
        or (was is CLIMBING and player.can_climb(world.terrain, -1))
    ):
        state = was
    else:
        if was is CLIMBING:
            player.dy = max(0, player.dy)  # off the top: settle on it, without a hop
        if player.dy < 0:
            state = JUMPING
        elif contacts & WALL and player.grips_wall(world.terrain, pushing):
            state = SLIDING
        else:
            state = FALLING
    if state is not was:
        player.change_state(state)
        if state is SKIMMING:
            world.emit("skim", player, speed=abs(player.dx))


def launch(player: Player, velocity: int, cuttable: bool = False) -> None:
    """From any state to a rise: by a jump, or by a spring, a stomp or a blow.

    It ends a dive, or a maker's move.
    """
    player.change_state(JUMPING)
    player.dy = -velocity
    player.cuttable = cuttable
    player.jump_buffer_ticks = player.coyote_ticks = player.ground_flags = player.dive_ticks = 0
    player.lift, player.move_ticks = None, 0


def knock_down(player: Player, velocity: int) -> None:
    """From any state in the air to a fall, which ends a swoop or a maker's move."""
    player.change_state(FALLING)
    player.dy, player.dive_ticks, player.move_ticks = velocity, 0, 0


# What the buttons start


def _jump(player: Player, world: WorldInterface) -> None:
    across, up = player.boost if player.boost_ticks else (0, 0)
    launch(player, player.tuning.jump_velocity + up, cuttable=True)
    player.drift = across
    world.emit("jump", player)


def _wall_to_kick(player: Player, world: WorldInterface) -> int:
    reach = player.tuning.wall_reach
    side = player.wall_beside(world.terrain, reach)
    return 0 if side and player.wall_face(side, reach) == player.kicked_wall else side


def _wall_jump(player: Player, world: WorldInterface, side: int) -> None:
    if player.tuning.one_kick:
        player.kicked_wall = player.wall_face(side, player.tuning.wall_reach)
    launch(player, player.tuning.jump_velocity, cuttable=True)
    player.dx, player.facing = -side * WALL_KICK, -side
    player.kick_ticks, player.drift = WALL_KICK_TICKS, 0
    world.emit("wall_jump", player)


def _flap(player: Player, world: WorldInterface) -> None:
    launch(player, player.tuning.jump_velocity * FLAP_LIFT // 100, cuttable=True)
    player.flap_spent = True
    world.emit("flap", player)


def _spend_feather(player: Player) -> None:
    if player.max_feathers < NO_LIMIT:
        player.feathers -= 1


def _start_move(player: Player, world: WorldInterface) -> None:
    """What is left of a jump is cleared, so that the speed which the move sets is all there is."""
    player.move_ticks, player.cuttable = 1, False
    player.dx += player.drift
    player.drift = player.kick_ticks = 0
    world.emit("start_move", player)


def _dive(player: Player, world: WorldInterface) -> None:
    player.change_state(DIVING)
    player.dx, player.dy = player.dx + player.drift, max(player.dy, DIVE_START)
    player.drift = player.dive_ticks = 0
    world.emit("dive", player)


def _deep_gravity(player: Player) -> int:
    return player.tuning.dive_gravity * DEEP_GRAVITY // 100


def _holds_dive(player: Player, buttons: int) -> bool:
    """At a deep dive's top speed, holding on would only lose height, so it takes down as well."""
    is_deep = player.dy > DEEP_DIVE
    is_at_top_speed = is_deep and player.dy + _deep_gravity(player) > player.tuning.dive_speed
    return bool(buttons & WING and (buttons & DOWN or not is_at_top_speed))


def _open_wings(player: Player, world: WorldInterface) -> None:
    """The arc goes the way that the bird faces, even against its motion."""
    player.change_state(SWOOPING)
    speed, angle = to_polar(abs(player.dx), max(0, player.dy))
    player.arc = min(speed, max(player.dy, DEEP_DIVE) + ARC_MARGIN), angle
    world.emit("snap", player, speed=player.arc[0])

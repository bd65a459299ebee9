"""The bird's state machine. `update` is the first step of a tick: it turns buttons into speed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.buttons import DOWN, DOWNWARDS, JUMP, SIDEWAYS, UP
from game.sim.tuning import CLIMB_SPEED, FLAP_LIFT, SLIDE_SPEED, WALL_KICK, WALL_KICK_TICKS
from game.sim.units import TILE

if TYPE_CHECKING:
    from game.sim.player import Player
    from game.sim.world import World


class State:
    name: str

    def enter(self, player: Player, world: World) -> None:
        """Called once, on the change into this state."""

    def update(self, player: Player, world: World, buttons: int) -> None:
        raise NotImplementedError


class Standing(State):
    def enter(self, player: Player, world: World) -> None:
        player.flapped = player.cuttable = False
        player.drift = player.kick = 0

    def update(self, player: Player, world: World, buttons: int) -> None:
        player.steer(world, buttons)
        if player.wants_jump:
            if not (buttons & DOWN and world.tuning.drop_through and player.drop(world)):
                player.change(JUMPING, world)
        elif buttons & (UP | DOWN) and player.can_climb(world.terrain, DOWNWARDS[buttons]):
            player.change(CLIMBING, world)
            return
        player.fall(world, buttons)


class Idle(Standing):
    name = "idle"


class Walking(Standing):
    name = "walking"


class Airborne(State):
    def update(self, player: Player, world: World, buttons: int) -> None:
        player.steer(world, buttons)
        if player.cuttable and not buttons & JUMP:
            player.cuttable = False
            if player.dy < 0:
                player.dy = -(-player.dy * world.tuning.jump_cut // 100)
        if player.wants_jump:
            self._jump_from_the_air(player, world)
        elif buttons & UP and player.dy >= 0 and player.can_climb(world.terrain, -1):
            player.change(CLIMBING, world)
            return
        if player.coyote_ticks:
            player.coyote_ticks -= 1
        player.fall(world, buttons)

    @staticmethod
    def _jump_from_the_air(player: Player, world: World) -> None:
        tuning = world.tuning
        if player.coyote_ticks:
            player.change(JUMPING, world)
        elif side := player.wall_beside(world.terrain, tuning.wall_reach):
            player.launch(tuning.jump_velocity, cuttable=True)
            player.dx, player.facing = -side * WALL_KICK, -side
            player.kick, player.drift = WALL_KICK_TICKS, 0
            world.emit("wall_jump", player)
        elif player.feather and not player.flapped:
            player.launch(tuning.jump_velocity * FLAP_LIFT // 100, cuttable=True)
            player.flapped = True
            world.emit("flap", player)


class Jumping(Airborne):
    name = "jump"

    def enter(self, player: Player, world: World) -> None:
        across, up = player.boost if player.boost_ticks else (0, 0)
        player.launch(world.tuning.jump_velocity + up, cuttable=True)
        player.drift = across
        world.emit("jump", player)


class Falling(Airborne):
    name = "falling"


class Sliding(Airborne):
    name = "sliding"

    def update(self, player: Player, world: World, buttons: int) -> None:
        super().update(player, world, buttons)
        player.dy = min(player.dy, SLIDE_SPEED)


class Climbing(State):
    name = "climbing"

    def enter(self, player: Player, world: World) -> None:
        player.dx = player.dy = player.drift = player.kick = player.boost_ticks = (
            player.coyote_ticks
        ) = 0
        player.flapped = player.cuttable = False
        self.update(player, world, player.held)

    def update(self, player: Player, world: World, buttons: int) -> None:
        sideways, downwards = SIDEWAYS[buttons], DOWNWARDS[buttons]
        player.facing = sideways or player.facing
        if player.wants_jump:
            player.dx = sideways * world.tuning.walk_speed
            player.change(JUMPING, world)
            player.fall(world, buttons)
        elif downwards:
            # Ease onto the rungs, so that a gap one tile wide never snags.
            off_centre = TILE // 2 - (player.x + player.width // 2) % TILE
            player.dx = max(-CLIMB_SPEED, min(CLIMB_SPEED, off_centre))
            player.dy = downwards * CLIMB_SPEED
        else:
            player.dx, player.dy = sideways * CLIMB_SPEED, 0


IDLE, WALKING, JUMPING, FALLING = Idle(), Walking(), Jumping(), Falling()
SLIDING, CLIMBING = Sliding(), Climbing()
STATES = (IDLE, WALKING, JUMPING, FALLING, SLIDING, CLIMBING)

"""Clouds and waterfalls, which stop a tap of the wing and give way to a held dive."""

from game.physics.grid import ONE_WAY, Cell
from game.physics.units import acceleration, speed
from game.sim.interface import WorldInterface
from game.sim.piece import ONCE_A_TICK, Piece
from game.sim.states import CLIMBING, DIVING, JUMPING, SWOOPING, knock_down
from game.sim.traits import KEEPS_WALLS, SOFT, UNSTEADY
from game.sim.tuning import DEEP_DIVE, PIERCING_TICKS, TAP_TICKS

WADING_SPEED = speed(36)
WATER_PUSH, DIVE_PUSH = acceleration(2700), acceleration(1200)  # both on top of gravity


def _pour(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    player, tuning = world.player, world.player.tuning
    is_diving = player.state is DIVING
    # The arc of a held dive, or the climb that follows it.
    cuts = player.dive_ticks >= PIERCING_TICKS and player.state in (SWOOPING, JUMPING)
    if not world.was_touching(piece):
        if cuts or is_diving:
            world.emit("splash", player)
        else:
            world.emit("drench", player)
    if cuts or player.state is CLIMBING:
        return
    player.dx = max(-WADING_SPEED, min(WADING_SPEED, player.dx + player.drift))
    player.drift = 0
    if is_diving:
        fastest = tuning.dive_speed if player.dive_ticks > TAP_TICKS else DEEP_DIVE
        player.dy = min(player.dy + DIVE_PUSH, fastest)
    elif not player.ground_flags:
        knock_down(player, min(max(0, player.dy) + WATER_PUSH, tuning.terminal_velocity))


PIECES = (
    Piece("cloud", "", "flight", ONE_WAY | SOFT, "A soft floor. Only a held dive goes through."),
    Piece("waterfall", "", "flight", UNSTEADY | KEEPS_WALLS,
          "Beats the bird down. The arc of a held dive cuts through.",
          on_touch=_pour, touch_rate=ONCE_A_TICK),
)  # fmt: skip

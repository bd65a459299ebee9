"""Pieces that move the bird or keep it in the air."""

from game.physics.grid import SOLID, Cell
from game.sim.interface import WorldInterface
from game.sim.piece import BEAT, DOWN, LEFT, MADE_IN_PLAY, ONCE_A_TICK, RIGHT, Piece
from game.sim.pieces.ground import REGROW_TICKS
from game.sim.pieces.shapes import base_half
from game.sim.properties import Option, motion_options
from game.sim.states import CLIMBING, DIVING
from game.sim.traits import KEEPS_WALLS, ROLLS_LEFT, ROLLS_RIGHT, UNSTEADY
from game.sim.tuning import (
    SIDE_SPRING_ACROSS,
    SIDE_SPRING_TICKS,
    SIDE_SPRING_UP,
    SPRING_VELOCITY,
    UPDRAFT_LIFT,
    UPDRAFT_SPEED,
    WIND_SPEED,
)

_MOVES_BIRD = UNSTEADY | KEEPS_WALLS
_BEAT_OPTIONS = {
    "beat": Option(96, range(30, 301), unit="ticks", scope="level"),
    "phase": Option(0, range(100), unit="%", scope="level"),
}


def _spring(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    player, (across, down) = world.player, piece.heading
    is_leaving = player.dx * across + player.dy * down > 0
    if is_leaving or not player.overlaps(*base_half(piece, cell)):
        return
    player.bounce(SIDE_SPRING_UP if across else -down * SPRING_VELOCITY)
    if across:
        player.dx, player.facing = across * SIDE_SPRING_ACROSS, across
        player.kick_ticks, player.drift = SIDE_SPRING_TICKS, 0
    world.emit_at("spring", piece, cell)


def _eat_seed(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    player = world.player
    if player.flap_spent or player.feathers < player.max_feathers:
        player.refill()
        world.set_cell(cell, "seed_gone")
        world.start_timer(cell, REGROW_TICKS)
        world.emit_at("seed", piece, cell)


def _lift(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    player = world.player
    if player.state is not DIVING and player.dy > -UPDRAFT_SPEED:
        player.dy = max(player.dy - UPDRAFT_LIFT - player.tuning.gravity, -UPDRAFT_SPEED)
        player.cuttable = False


def _blow(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    if world.player.state is not CLIMBING:
        world.player.move(world.terrain, piece.heading[0] * WIND_SPEED, 0)


PIECES = (
    Piece("seed", "+", "flight", KEEPS_WALLS, "Gives spent feathers back in mid-air, then regrows.",
          on_touch=_eat_seed, launches_like="seed"),
    Piece("seed_gone", "", MADE_IN_PLAY, 0, "Where a seed will regrow."),
    Piece("updraft", "A", "flight", _MOVES_BIRD, "Air that lifts the bird. A dive cuts through.",
          on_touch=_lift, touch_rate=ONCE_A_TICK, launches_like="updraft"),
    Piece("wind_left", "(", "flight", _MOVES_BIRD, "Air that pushes left.",
          on_touch=_blow, touch_rate=ONCE_A_TICK, heading=LEFT),
    Piece("wind_right", ")", "flight", _MOVES_BIRD, "Air that pushes right.",
          on_touch=_blow, touch_rate=ONCE_A_TICK, heading=RIGHT),
    Piece("spring", "J", "machines", KEEPS_WALLS, "Throws the bird six tiles up.",
          on_touch=_spring, launches_like="spring"),
    Piece("belt_left", "<", "machines", SOLID | ROLLS_LEFT | UNSTEADY,
          "A conveyor that carries left."),
    Piece("belt_right", ">", "machines", SOLID | ROLLS_RIGHT | UNSTEADY,
          "A conveyor that carries right."),
    Piece("ferry", "-", "machines", 0,
          "A row of these is the track of a platform that moves sideways.",
          options=motion_options(45, "track")),
    Piece("lift", "|", "machines", 0,
          "A column of these is the track of a platform that rises and sinks.",
          options=motion_options(45, "track")),
    Piece("sun_block", "1", "machines", SOLID, "Solid for the first of every two beats.",
          turned_by=BEAT, options=_BEAT_OPTIONS),
    Piece("moon_block", "2", "machines", 0, "Solid for the second of every two beats.",
          turned_by=BEAT, options=_BEAT_OPTIONS),
    Piece("spring_left", "\\", "machines", _MOVES_BIRD, "Throws the bird left.",
          on_touch=_spring, heading=LEFT, launches_like="side_spring"),
    Piece("spring_right", "/", "machines", _MOVES_BIRD, "Throws the bird right.",
          on_touch=_spring, heading=RIGHT, launches_like="side_spring"),
    Piece("spring_down", "_", "machines", _MOVES_BIRD, "Throws the bird down.",
          on_touch=_spring, heading=DOWN),
)  # fmt: skip

"""What a maker's move adds to a jump. It is measured by jumping, so the maker need give no hint."""

from functools import lru_cache
from typing import NamedTuple

from game.physics.units import TILE
from game.sim.buttons import JUMP, RIGHT, WING
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.states import launch
from game.sim.world import World

FIELD_WIDTH, FIELD_HEIGHT = 128, 64  # tiles of open air
DROP_TILES = 4  # a flight is followed to this far below its take-off
LONGEST_FLIGHT = 900  # ticks


class Flight(NamedTuple):
    """In units."""

    up: int = 0
    across: int = 0  # before it falls below the take-off
    across_a_tile_down: int = 0  # after that


def gain_of_move(level: Level) -> Flight:
    """How much one use adds to each measure, when it is timed to suit that measure."""
    physics = {name: getattr(level, name) for name in ("rules", "tweaks", "registry", "move")}
    return _measured(Level((), **physics))


@lru_cache(maxsize=4)
def _measured(physics: Level) -> Flight:
    rows = ["." * FIELD_WIDTH] * FIELD_HEIGHT
    rows[-DROP_TILES - 2] = "P".ljust(FIELD_WIDTH, ".")
    field = CompiledLevel(physics._replace(rows=tuple(rows)))
    to_top = field.tuning.jump_velocity // field.tuning.gravity
    plain = _fly(field, LONGEST_FLIGHT)
    flights = [_fly(field, start) for start in (to_top, 2 * to_top)]
    return Flight(*(max(measures) - measures[0] for measures in zip(plain, *flights, strict=True)))


def _fly(field: CompiledLevel, start: int) -> Flight:
    """A full jump to the right, with the move held from the tick `start` on."""
    world = World(field)
    player = world.player
    launch(player, field.tuning.jump_velocity)
    player.dx, player.held = field.tuning.walk_speed, JUMP
    x, y, up, across = player.x, player.y, 0, 0
    while world.tick < LONGEST_FLIGHT and not world.outcome and player.y < y + DROP_TILES * TILE:
        world.step(RIGHT | (WING if world.tick >= start else JUMP))
        if player.y <= y:
            up, across = max(up, y - player.y), player.x - x
    return Flight(up, across, (player.x - x - across) // DROP_TILES)

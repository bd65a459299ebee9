"""A winning run for an assembled level, from its sections' stored routes and with no search."""

from collections.abc import Generator

from game.levels.generator.winged.assemble import Placement
from game.levels.runs.script import HUMAN_HOLD, parse_script
from game.physics.units import PIXEL, TILE
from game.sim.buttons import LEFT, RIGHT
from game.sim.player import Player
from game.sim.world import World

RUN_UP = 16 * PIXEL  # past the middle of its checkpoint, where a section's route begins
LONGEST_RUN_UP = 150  # ticks
# Ticks of waiting and of stepping back, for each try. A wait lets what moves get out of the way,
# and a step back changes the fraction of a pixel at which the route begins.
DELAYS = ((0, 0), *((HUMAN_HOLD + 7 * at, at % 2 * (HUMAN_HOLD + at % 7)) for at in range(60)))

_MIRROR = str.maketrans("LR", "RL")


def following(
    world: World, placements: tuple[Placement, ...]
) -> Generator[None, None, bytes | None]:
    """Pauses after each try at a section. None if a route does not work under these rules."""
    inputs = b""
    for placement, after in zip(placements, (*placements[1:], None), strict=True):
        script = placement.section.route
        route = parse_script(script if placement.heading > 0 else script.translate(_MIRROR))
        back = bytes([LEFT if placement.heading > 0 else RIGHT])
        last = inputs[-1:]
        rest_of_hold = last * (HUMAN_HOLD - len(inputs) + len(inputs.rstrip(last)))
        for wait, steps in DELAYS:
            delay = rest_of_hold + bytes(wait) + back * steps if wait else b""
            yield
            trial = world.copy()
            played = _play(trial, delay) + run_up(trial, placement) + _play(trial, route)
            if is_ready(trial, after) if after else trial.outcome == "won":
                world, inputs = trial, inputs + played
                break
        else:
            return None
    return inputs


def run_up(world: World, placement: Placement) -> bytes:
    """Run to where a section's route begins."""
    button, start = RIGHT if placement.heading > 0 else LEFT, world.tick
    while _past(world, placement) < 0 and world.tick - start < LONGEST_RUN_UP and not world.outcome:
        world.step(button)
    return bytes([button]) * (world.tick - start)


def is_ready(world: World, placement: Placement) -> bool:
    """Whether running on brings the bird to a section's route on foot, at its usual speed."""
    world = world.copy()
    has_room = len(run_up(world, placement)) >= HUMAN_HOLD
    player = world.player
    return (
        has_room
        and not world.outcome
        and _past(world, placement) >= 0
        and player.y + player.height == (placement.row + 1) * TILE
        and player.dx == placement.heading * world.tuning.walk_speed
    )


def _past(world: World, placement: Placement) -> int:
    """How far the bird is beyond the start of a section's route. Negative before it."""
    middle = world.player.x + Player.width // 2
    return (middle - placement.column * TILE - TILE // 2) * placement.heading - RUN_UP


def _play(world: World, inputs: bytes) -> bytes:
    start = world.tick
    for buttons in inputs:
        world.step(buttons)
    return inputs[: world.tick - start]

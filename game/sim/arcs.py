"""Jump arcs, found by jumping: each is the path of a real bird in the real simulation."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.physics.grid import Point
from game.physics.units import PIXEL
from game.sim.buttons import JUMP, RIGHT, RUN, WING
from game.sim.level import Level
from game.sim.tuning import Tweaks
from game.sim.world import World

RUN_UP_TICKS = 45  # enough to reach top speed, whatever the dials say
DIVE_TICKS = 9  # about the longest that stays above the take-off
# A floor to run along, with open sky above it. It is long enough for the slowest fall.
_FIELD_WIDTH = 192
_FIELD = ("FP".ljust(_FIELD_WIDTH, "."), "#" * _FIELD_WIDTH)

Arc = tuple[Point, ...]  # pixels right of and below the take-off, for each tick until the landing


class Arcs(NamedTuple):
    """Jumps to the right on level ground."""

    tapped: Arc  # at a walk, with jump held for one tick
    held: Arc  # at a walk
    running: Arc  # held, at a run; the same as `held` under rules with no running
    # A full jump, with the wing pressed at its top. Both are empty without feathers.
    swooped: Arc  # a tap
    dived: Arc  # held for DIVE_TICKS


@lru_cache(maxsize=4)
def jump_arcs(rules: str, tweaks: Tweaks = ()) -> Arcs:
    field = World(Level(_FIELD, rules=rules, tweaks=tweaks))
    jumps = (_jump(field, RIGHT, 0), _jump(field, RIGHT, JUMP), _jump(field, RIGHT | RUN, JUMP))
    if not field.tuning.feathers:
        return Arcs(*jumps, (), ())
    return Arcs(*jumps, _jump(field, RIGHT, JUMP, 1), _jump(field, RIGHT, JUMP, DIVE_TICKS))


def _jump(field: World, moving: int, kept: int, wing_ticks: int = 0) -> Arc:
    world = field.copy()
    for _ in range(RUN_UP_TICKS):
        world.step(moving)
    return ((0, 0), *((round(x), round(y)) for x, y in jumping(world, moving, kept, wing_ticks)))


def jumping(
    world: World, moving: int, kept: int, wing_ticks: int = 0
) -> Iterator[tuple[float, float]]:
    """Jump, and give the pixels right of and below the take-off after each tick, to the landing.

    `kept` is held after the first tick. The wing is pressed at the top of the jump.
    """
    player = world.player
    x, y, buttons = player.x, player.y, JUMP
    while True:
        world.step(moving | buttons)
        yield (player.x - x) / PIXEL, (player.y - y) / PIXEL
        if player.ground_flags:
            return
        diving = wing_ticks > 0 and player.dy >= 0
        wing_ticks -= diving
        buttons = kept | WING * diving

"""Jumps made out of sight, by the real simulation and the real clock, to be measured."""

from collections.abc import Generator
from itertools import islice
from typing import NamedTuple

from game.levels.jobs import Idle
from game.physics.clock import Clock
from game.physics.units import TICKS_PER_SECOND
from game.scenes.lab.values import Values
from game.sim.arcs import DIVE_TICKS, Arc, jumping
from game.sim.buttons import JUMP, RIGHT
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.tuning import tune
from game.sim.world import World

SLOWEST, FASTEST = 15, 144  # frames a second
SLICE_TICKS = 4
_FIELD_WIDTH = 256  # enough for the longest swoop that the dials allow
_FIELD = CompiledLevel(Level(("P".ljust(_FIELD_WIDTH, "."), "#" * _FIELD_WIDTH)))


class Jump(NamedTuple):
    """One jump from a walk. Heights are pixels above the take-off."""

    path: tuple[tuple[float, float], ...]  # distance and height, at the take-off and each tick
    frames: tuple[tuple[float, float], ...]  # the tick and the height that each frame showed

    @property
    def peak(self) -> float:
        return max(height for _, height in self.path)

    @property
    def ticks(self) -> int:
        return len(self.path) - 1

    def arc(self) -> Arc:
        return tuple((round(distance), round(-height)) for distance, height in self.path)


class Measurements(NamedTuple):
    formula: float  # v²/2g, in pixels
    by_rate: dict[int, Jump]  # the held jump, at each frame rate
    peaks: dict[str, float]  # held and tapped; and with feathers, swooped and dived
    arcs: dict[str, Arc]


def measure(values: Values, rate: int) -> Generator[object, None, Measurements]:
    """Yields every few ticks, so that it can go on beside play.

    `jump_arcs` finds the same arcs, but all at once, which would drop a frame at every notch of
    a slider.
    """
    start = World(_FIELD)
    bird = start.player
    bird.tuning = tune(*values)
    bird.dx, bird.max_feathers = start.tuning.walk_speed, start.tuning.feathers
    bird.refill()
    by_rate = {}
    for each in sorted({SLOWEST, rate, FASTEST}):
        by_rate[each] = yield from _jump(start, each, JUMP)
    jumps = {"held": by_rate[rate], "tapped": (yield from _jump(start, TICKS_PER_SECOND, 0))}
    if bird.max_feathers:
        jumps["swooped"] = yield from _jump(start, TICKS_PER_SECOND, JUMP, wing_ticks=1)
        jumps["dived"] = yield from _jump(start, TICKS_PER_SECOND, JUMP, DIVE_TICKS)
    dials = values.by_name()
    formula = dials["jump_velocity"] ** 2 / (2 * dials["gravity"])
    peaks = {name: jump.peak for name, jump in jumps.items()}
    arcs = {name: jump.arc() for name, jump in jumps.items()}
    yield Idle()  # the frame that gets the result has the charts to redraw
    return Measurements(formula, by_rate, peaks, arcs)


def _jump(start: World, rate: int, kept: int, wing_ticks: int = 0) -> Generator[None, None, Jump]:
    world, clock = start.copy(), Clock()
    places = jumping(world, RIGHT, kept, wing_ticks)
    path = [(0.0, 0.0)]
    frames: list[tuple[float, float]] = []
    while True:
        for across, down in islice(places, clock.ticks(1 / rate)):
            path.append((across, -down))
            if world.player.ground_flags:
                return Jump(tuple(path), tuple(frames))
            if world.tick % SLICE_TICKS == 0:
                yield
        if world.tick:
            (_, before), (_, after) = path[-2:]
            frames.append((world.tick - 1 + clock.blend, before + (after - before) * clock.blend))

"""Jumps made out of sight, by the real simulation and the real clock, to be measured."""

from collections.abc import Generator
from itertools import islice
from typing import NamedTuple

from game.levels.jobs import Idle
from game.physics.clock import Clock
from game.scenes.lab.values import Values
from game.sim.arcs import SLICE_TICKS, Arc, height, jumping, run_up, trace_arcs
from game.sim.buttons import JUMP, RIGHT
from game.sim.tuning import tune
from game.sim.world import World

SLOWEST, FASTEST = 15, 144  # frames a second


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


class DeepDive(NamedTuple):
    """In pixels from the take-off."""

    arc: Arc
    climb: float  # the height after the dip; negative if the bird does not get back up
    across: float
    dip: float


class Measurements(NamedTuple):
    formula: float  # v²/2g, in pixels
    by_rate: dict[int, Jump]  # the held jump, at each frame rate
    peaks: dict[str, float]  # held and tapped; and with feathers, swooped and dived
    arcs: dict[str, Arc]
    deep: DeepDive | None  # with feathers


def measure(values: Values, rate: int) -> Generator[object, None, Measurements]:
    """Yields every few ticks, so that it can go on beside play."""
    tuning = tune(*values)
    start = yield from run_up(tuning, RIGHT)
    by_rate = {}
    for each in sorted({SLOWEST, rate, FASTEST}):
        by_rate[each] = yield from _held_jump(start, each)
    traced = yield from trace_arcs(tuning)
    arcs = {"held": traced.held, "tapped": traced.tapped}
    if tuning.feathers:
        arcs |= {"swooped": traced.swooped, "dived": traced.dived}
    deep = _deep_dive(traced.deep) if tuning.feathers else None
    dials = values.by_name()
    formula = dials["jump_velocity"] ** 2 / (2 * dials["gravity"])
    peaks = {name: height(arc) for name, arc in arcs.items()}
    yield Idle()  # the frame that gets the result has the charts to redraw
    return Measurements(formula, by_rate, peaks, arcs, deep)


def _deep_dive(arc: Arc) -> DeepDive:
    downs = [down for _, down in arc]
    # The dip is where the bird last turns upwards. After a very high jump, it is above the cliff.
    lowest = max(it for it in range(1, len(arc) - 1) if downs[it - 1] <= downs[it] > downs[it + 1])
    return DeepDive(arc, height(arc[lowest:]), arc[-1][0], max(0, downs[lowest]))


def _held_jump(start: World, rate: int) -> Generator[None, None, Jump]:
    world, clock = start.copy(), Clock()
    places = jumping(world, RIGHT, JUMP)
    path = [(0.0, 0.0)]
    frames: list[tuple[float, float]] = []
    while True:
        for across, down in islice(places, clock.ticks(1 / rate)):
            path.append((across, -down))
            if world.player.ground_flags:
                return Jump(tuple(path), tuple(frames))
            if world.tick % SLICE_TICKS == 0:
                yield
        if ticks := len(path) - 1:
            (_, before), (_, after) = path[-2:]
            frames.append((ticks - 1 + clock.blend, before + (after - before) * clock.blend))

"""Jumps made out of sight, by the real simulation and the real clock, to be measured."""

from collections.abc import Generator
from typing import NamedTuple

from game.sim.arcs import Arc, jump_arcs
from game.sim.buttons import JUMP
from game.sim.clock import Clock
from game.sim.level import Level
from game.sim.tuning import Tweaks, preset
from game.sim.units import PIXEL, TICKS_PER_SECOND
from game.sim.world import World
from game.ui.job import IDLE

SLOWEST, FASTEST = 15, 144  # frames a second
ARCS = ("held", "tapped", "swooped", "dived")
_ONE_TILE = ("P", "#")


class Jump(NamedTuple):
    """One standing jump. Heights are pixels above the take-off."""

    heights: tuple[float, ...]  # at the take-off, then after each tick up to the landing
    frames: tuple[tuple[float, float], ...]  # the tick and the height that each frame showed

    @property
    def peak(self) -> float:
        return max(self.heights)

    @property
    def ticks(self) -> int:
        return len(self.heights) - 1
        return tuple((round(tick * pace / PIXEL), round(-height)) for tick, height in heights)


class Measurements(NamedTuple):
    rate: int  # the frame rate that was asked about
    formula: float  # v²/2g, in pixels
    tapped: Jump
    held: dict[int, Jump]  # by frame rate
    arcs: dict[str, Arc]  # from a walk; the swoops only if there are feathers


def measure(rules: str, tweaks: Tweaks, rate: int) -> Generator[object, None, Measurements]:
    """Yields after each frame of each jump, so that it can go on beside play."""
    start = World(Level(_ONE_TILE, rules=rules, tweaks=tweaks))
    tapped = yield from _jump(start, TICKS_PER_SECOND, kept=0)
    held = {}
    for each in sorted({SLOWEST, rate, FASTEST}):
        held[each] = yield from _jump(start, each, kept=JUMP)
    values = preset(rules) | dict(tweaks)
    formula = values["jump_velocity"] ** 2 / (2 * values["gravity"])
    yield IDLE  # the arcs are a frame's work by themselves
    found = jump_arcs(rules, tweaks)._asdict()
    arcs = {name: found[name] for name in ARCS if found[name]}
    yield IDLE  # the frame that gets the result has the charts to redraw
    return Measurements(rate, formula, tapped, held, arcs)


def _jump(start: World, rate: int, kept: int) -> Generator[None, None, Jump]:
    world, clock = start.copy(), Clock()
    heights = [0.0]
    frames: list[tuple[float, float]] = []
    while True:
        for _ in range(clock.ticks(1 / rate)):
            world.step(kept if world.tick else JUMP)
            heights.append((start.player.y - world.player.y) / PIXEL)
            if world.player.footing:
                return Jump(tuple(heights), tuple(frames))
        if world.tick:
            before, after = heights[-2:]
            frames.append((world.tick - 1 + clock.blend, before + (after - before) * clock.blend))
        yield

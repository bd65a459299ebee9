"""A run is only its buttons. Its time, path and result all come from playing them again."""

from collections.abc import Iterator
from typing import NamedTuple

from game.sim.layout import Layout
from game.sim.level import Level
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import World

MAX_TICKS = 20 * 60 * TICKS_PER_SECOND


class Run(NamedTuple):
    inputs: bytes  # the buttons held in each tick
    assisted: bool = False
    invincible: bool = False


def replay(level: Level | Layout, run: Run) -> Iterator[World]:
    """The world after each tick, through deaths that a checkpoint makes good, up to the end.

    It is the same object from one tick to the next: copy what you want to keep.
    """
    world: World | None = World(level, run.invincible)
    for buttons in run.inputs:
        if world is None or world.outcome == "won":
            return
        world.step(buttons)
        yield world
        if world.outcome == "dead":
            world = world.respawn()


def final_world(level: Level | Layout, run: Run) -> World:
    world = None
    for world in replay(level, run):  # noqa: B007 - only the last is wanted
        pass
    return world or World(level)

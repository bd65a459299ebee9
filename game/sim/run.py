"""A run is only its buttons. Its time, path and result all come from playing them again."""

from collections.abc import Iterator
from typing import NamedTuple

from game.physics.grid import Cell
from game.physics.units import TICKS_PER_SECOND
from game.sim.buttons import INVINCIBLE
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.revisions import NEWEST
from game.sim.world import World

MAX_TICKS = 20 * 60 * TICKS_PER_SECOND


class Run(NamedTuple):
    inputs: bytes  # the buttons held in each tick
    assisted: bool = False
    revision: int = NEWEST

    @property
    def invincible(self) -> bool:
        """Whether the bird was, in any tick."""
        return max(self.inputs, default=0) >= INVINCIBLE


def with_invincible(inputs: bytes, on: bool) -> bytes:
    """The same buttons, with the assist on or off throughout."""
    return bytes(held | INVINCIBLE if on else held & ~INVINCIBLE for held in inputs)


def compiled_for(level: Level | CompiledLevel, run: Run) -> CompiledLevel:
    """The level under the run's revision."""
    if isinstance(level, Level):
        return CompiledLevel(level, run.revision)
    return (
        level if level.revision.number == run.revision else CompiledLevel(level.level, run.revision)
    )


def world_from(compiled: CompiledLevel, cell: Cell) -> World:
    """The level at its first tick, but with the bird in a cell and any chaser behind it."""
    world = World(compiled)
    world.place_player(cell)
    world.fronts = tuple(it.behind(it.origin, world.player) for it in compiled.chasers)
    return world


def replay(level: Level | CompiledLevel, run: Run) -> Iterator[World]:
    """The world after each tick, through deaths that a checkpoint makes good, up to the end.

    It is the same object from one tick to the next: copy what you want to keep.
    """
    return play_on(World(compiled_for(level, run)), run.inputs)


def play_on(start: World, inputs: bytes) -> Iterator[World]:
    """As `replay`, from any world, which it changes."""
    world: World | None = start
    for buttons in inputs:
        if world is None or world.outcome == "won":
            return
        world.step(buttons)
        yield world
        if world.outcome == "dead":
            world = world.respawn()


def final_world(level: Level | CompiledLevel, run: Run) -> World:
    world = None
    for world in replay(level, run):  # noqa: B007 - only the last is wanted
        pass
    return world or World(compiled_for(level, run))

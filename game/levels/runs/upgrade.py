"""Moves an old run to the newest revision of the rules, where that changes nothing."""

from collections.abc import Generator
from itertools import zip_longest

from game.sim.level import Level
from game.sim.revisions import NEWEST
from game.sim.run import Run, replay
from game.sim.world import World


def upgrading(level: Level, run: Run) -> Generator[None, None, Run]:
    """The run under the newest revision if it takes the same path there, and otherwise as it is.

    A race is played under the revision of the run that this gives. It pauses after each tick.
    """
    if run.revision == NEWEST:
        return run
    moved = run._replace(revision=NEWEST)
    for old, new in zip_longest(replay(level, run), replay(level, moved)):
        if old is None or new is None or _step_of_path(old) != _step_of_path(new):
            return run
        yield
    return moved


def _step_of_path(world: World) -> tuple[int, int, str | None]:
    return world.player.x, world.player.y, world.outcome

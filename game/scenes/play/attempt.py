"""What is recorded of one attempt at a level. A return to a checkpoint continues the attempt."""

from collections.abc import Iterable
from typing import NamedTuple

from game.physics.grid import Cell
from game.scenes.play.ghost import Ghost
from game.sim.run import Run
from game.sim.world import World

GAP_TICKS = 150  # how long the gap at a checkpoint is shown


class Gap(NamedTuple):
    ticks: int  # behind the other run, or negative if ahead of it
    name: str  # of the other run


class Attempt:
    def __init__(self) -> None:
        self.inputs = bytearray()  # the buttons of each tick
        self.is_assisted = False  # whether an assist was on in any tick
        self._passed: set[Cell] = set()  # checkpoints
        self._gap: Gap | None = None
        self._gap_ends = 0  # the tick at which it stops being shown

    def run(self, world: World) -> Run:
        return Run(bytes(self.inputs), self.is_assisted, world.compiled.revision.number)

    def time_checkpoint(self, world: World, others: Iterable[Ghost]) -> Gap | None:
        """If a new checkpoint was just reached, the gap to the first of `others` that passed it."""
        checkpoint = world.checkpoint
        if not checkpoint or checkpoint in self._passed:
            return None
        self._passed.add(checkpoint)
        for ghost in others:
            if checkpoint in ghost.trace.checkpoints:
                self._gap = Gap(world.tick - ghost.trace.checkpoints[checkpoint], ghost.label)
                self._gap_ends = world.tick + GAP_TICKS
                return self._gap
        return None

    def gap_shown(self, world: World) -> Gap | None:
        return self._gap if world.tick < self._gap_ends else None

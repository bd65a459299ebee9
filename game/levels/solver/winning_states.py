"""States from which a level is known to be won, so that a search need only get back to one."""

from collections import defaultdict
from operator import ge
from typing import NamedTuple

from game.levels.runs.script import HUMAN_HOLD
from game.levels.solver.moves import cell_of, is_at_rest
from game.levels.solver.state_keys import switches_key
from game.levels.solver.subgoals import Changes, Planner
from game.levels.solver.work import Counted, tick_work
from game.physics.grid import Cell
from game.physics.units import TILE
from game.sim.pieces import CODE
from game.sim.run import Run, replay
from game.sim.world import World

_GEMS = CODE["gem"], CODE["block"]


class _Holdings(NamedTuple):
    """What a bird has that can decide whether it wins. More is taken to be no worse."""

    amounts: tuple[int, ...]  # keys, power-ups, time on switches, and tiles ahead of chasers
    done: Changes  # locks opened, and gems taken where they are the goal

    def covers(self, other: "_Holdings") -> bool:
        return self.done >= other.done and all(map(ge, self.amounts, other.amounts))


class WinningStates:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._known: dict[tuple[Cell, object, tuple[int, ...]], set[_Holdings]] = defaultdict(set)

    def add(self, world: World, changes: Changes) -> None:
        self._known[_place(world)].add(self._holdings(world, changes))

    def add_run(self, inputs: bytes) -> Counted[None]:
        """If the run wins, add each of its states in which the bird is at rest."""
        compiled = self._planner.grid.compiled
        terrain, changes, outcome = compiled.terrain, Changes(), None
        for world in replay(compiled, Run(inputs, revision=compiled.revision.number)):
            if world.terrain.columns is not terrain.columns:
                changes = yield from self._planner.changes(changes, terrain, world.terrain)
            terrain, outcome = world.terrain, world.outcome
            if is_at_rest(world):
                self.add(world, changes)
            if not world.tick % HUMAN_HOLD:
                yield tick_work(world, HUMAN_HOLD)
        if outcome != "won":
            self._known.clear()

    def includes(self, world: World, changes: Changes) -> bool:
        """Whether it has won, or stands where a winner stood, with at least as much."""
        if world.outcome:
            return world.outcome == "won"
        if not (is_at_rest(world) and (known := self._known.get(_place(world)))):
            return False
        return any(map(self._holdings(world, changes).covers, known))

    def _holdings(self, world: World, changes: Changes) -> _Holdings:
        player, codes = world.player, self._planner.grid.codes
        # A chaser speeds up when it is more than its slack behind, so a longer lead is no better.
        leads = (
            min(chaser.progress(player) - front, chaser.slack - TILE) // TILE
            for chaser, front in zip(world.compiled.chasers, world.fronts, strict=True)
        )
        times = (ticks for _, ticks in sorted(world.timers))
        gems = {index for index in changes if codes[index] in _GEMS}
        amounts = world.keys, player.has_flap, player.max_feathers, player.shell, *times, *leads
        return _Holdings(amounts, self._planner.opened(changes) | gems)


def _place(world: World) -> tuple[Cell, object, tuple[int, ...]]:
    """The bird's cell, the channels that are on, and those of them that are counting down."""
    return cell_of(world.player), switches_key(world), tuple(sorted(bit for bit, _ in world.timers))

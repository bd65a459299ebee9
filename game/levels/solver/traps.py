"""Finds what a winning run avoids: places and respawns from which the level cannot be won.

Each trap comes with a run that gets into it. It is not proven that there is no way out: a search
found none, and messages say no more than that. docs/solver.md gives the method.
"""

from collections.abc import Generator
from typing import NamedTuple

from game.levels.jobs import finish
from game.levels.solver import Progress
from game.levels.solver.best_first import Goal, Search
from game.levels.solver.moves import Path, cell_of, inputs_of, is_at_rest
from game.levels.solver.subgoals import Changes, Planner
from game.levels.solver.survey import Spot, Survey, Visit, resources, time_left
from game.levels.solver.winning_states import WinningStates
from game.levels.solver.work import Counted, in_slices, tick_work, within
from game.physics.grid import Cell
from game.physics.units import TICKS_PER_SECOND
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.world import World

STUCK = "stuck"  # no way was found either to win or to die
DEADLY_RETURN = "deadly return"  # no way was found to survive a respawn at a checkpoint
LOST_RETURN = "lost return"  # no way was found to win after such a respawn

TRAP_LIMIT = 1_000_000  # units of work
# Percent of the limit. The survey goes past the first only for spots that it has hardly tried.
USUAL_SURVEY, LONGEST_SURVEY = 25, 75
ESCAPE_LIMIT, ESCAPE_PATIENCE = 200_000, 40_000  # for the search from one place
SURVIVAL_TICKS = 3 * TICKS_PER_SECOND
SAVES_TRIED = 4  # of the states that one checkpoint has saved, those with fewest resources first


class Trap(NamedTuple):
    kind: str
    cell: Cell  # where the bird is stuck, or the checkpoint
    cells: frozenset[Cell]  # all that the bird was seen to reach from there
    inputs: bytes  # a run from the start into the trap


class TrapReport(NamedTuple):
    traps: tuple[Trap, ...]
    finished: bool  # false if the limit on work left some places unchecked


def search_traps(
    level: Level | CompiledLevel, inputs: bytes = b"", limit: int = TRAP_LIMIT
) -> Generator[Progress, None, TrapReport]:
    """Pauses after each slice of work. The inputs of a win lead it through the hard parts."""
    finder = _TrapFinder(World(level))
    finished, _ = yield from in_slices(
        within(limit, finder.run(inputs, limit)),
        lambda work: Progress(min(work, limit), limit, finder.survey.latest),
    )
    traps = tuple(sorted(finder.traps, key=lambda trap: trap.cell))
    return TrapReport(traps, finished and finder.survey.has_tried_all())


def find_traps(
    level: Level | CompiledLevel, inputs: bytes = b"", limit: int = TRAP_LIMIT
) -> TrapReport:
    return finish(search_traps(level, inputs, limit))


class _TrapFinder:
    """Runs the solver's search from each place that the survey leaves in doubt."""

    def __init__(self, start: World) -> None:
        self._planner = Planner(start.compiled)
        self.survey = Survey(self._planner, start)
        self._winning = WinningStates(self._planner)
        self.traps: list[Trap] = []

    def run(self, inputs: bytes, limit: int) -> Counted[None]:
        survey = self.survey
        yield from self._planner.prepare()
        spent = 0
        for work in survey.run(inputs):
            spent += work
            if 100 * spent > limit * (USUAL_SURVEY if survey.has_tried_all() else LONGEST_SURVEY):
                break
            yield work
        for checkpoint, respawns in survey.respawns.items():
            for visit in respawns:
                if (yield from self._check_respawn(checkpoint, visit)):
                    break
        for spot, visit in sorted(
            survey.visits.items(), key=lambda it: not is_at_rest(it[1].world)
        ):
            yield 1
            if spot not in survey.escapable and not any(
                spot[0] in trap.cells for trap in self.traps
            ):
                yield from self._check_spot(spot, visit)
        if survey.saves:
            yield from self._winning.add_run(inputs)
        # Start at the last checkpoint, since a respawn that wins is a goal for the earlier ones.
        for checkpoint, saves in reversed(survey.saves.items()):
            for visit in sorted(saves.values(), key=lambda it: resources(it.world))[:SAVES_TRIED]:
                if not any(_explains(trap, checkpoint, visit) for trap in self.traps):
                    yield from self._check_save(checkpoint, visit)

    def _check_respawn(self, checkpoint: Cell, visit: Visit) -> Counted[bool]:
        until = visit.world.tick + SURVIVAL_TICKS

        def has_survived(world: World, _: Changes) -> bool:
            return world.outcome == "won" or (world.tick >= until and not world.outcome)

        idle = yield from self._idle(visit, SURVIVAL_TICKS)
        if has_survived(idle.world, idle.changes):
            return False
        if not (cells := (yield from self._cells_if_trapped(visit, has_survived))):
            return False
        self.traps.append(
            Trap(DEADLY_RETURN, checkpoint, cells, (yield from inputs_of(visit.path)))
        )
        return True

    def _check_save(self, checkpoint: Cell, visit: Visit) -> Counted[None]:
        """Look for a win after a respawn. Dying is no escape, as it leads to the same respawn."""
        cells = yield from self._cells_if_trapped(visit, self._winning.includes)
        if cells and visit.world.timers:  # it may be simpler to begin the timed part again
            later = yield from self._idle(visit, time_left(visit.world))
            if not (yield from self._cells_if_trapped(later, self._winning.includes)):
                cells = frozenset()
        if cells:
            self.traps.append(
                Trap(LOST_RETURN, checkpoint, cells, (yield from inputs_of(visit.path)))
            )
        else:
            self._winning.add(visit.world, visit.changes)

    def _check_spot(self, spot: Spot, visit: Visit) -> Counted[None]:
        survey = self.survey

        def has_escaped(world: World, changes: Changes) -> bool:
            if world.outcome:
                return True
            return is_at_rest(world) and survey.spot_of(world, changes) in survey.escapable

        if not (cells := (yield from self._cells_if_trapped(visit, has_escaped))):
            yield from survey.mark_escapable(spot)
            return
        for number, trap in enumerate(self.traps):
            if trap.kind == STUCK and trap.cell in cells:  # this is only the way into that one
                self.traps[number] = trap._replace(cells=trap.cells | cells)
                return
        self.traps.append(Trap(STUCK, spot[0], cells, (yield from inputs_of(visit.path))))

    def _idle(self, visit: Visit, ticks: int) -> Counted[Visit]:
        world = visit.world.copy()
        for _ in range(ticks):
            world.step(0)
            yield tick_work(world)
        changes = yield from self._planner.changes(
            visit.changes, visit.world.terrain, world.terrain
        )
        return Visit(world, Path(visit.path, (0, ticks)), changes)

    def _cells_if_trapped(self, visit: Visit, is_goal: Goal) -> Counted[frozenset[Cell]]:
        """The cells that a search gets to without reaching the goal. Empty if it does reach it.

        The search is given more work for as long as it keeps getting further.
        """
        if visit.world.outcome == "dead":
            return frozenset([cell_of(visit.world.player)])
        search = Search(self._planner, visit.world, is_goal, ESCAPE_PATIENCE)
        steps, furthest = search.run(), None
        while furthest != search.furthest:
            furthest = search.furthest
            if (yield from within(ESCAPE_LIMIT + 3 * self._planner.grid.size, steps)):
                break
        cells = frozenset(() if search.found else search.cells())
        yield from search.close()
        return cells


def _explains(trap: Trap, checkpoint: Cell, respawned: Visit) -> bool:
    """Whether a trap that is already found accounts for this respawn."""
    if trap.kind == STUCK:
        return cell_of(respawned.world.player) in trap.cells
    return trap.cell == checkpoint

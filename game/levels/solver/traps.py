"""Finds what a winning run avoids: places where play cannot go on. docs/solver.md gives the method.

That the bird can get into each trap is shown, by a run. That it cannot get out is not proven: a
search found no way, and messages say no more than that.
"""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from game.levels.jobs import finish
from game.levels.rng import Rng
from game.levels.script import HUMAN_HOLD, holds
from game.levels.solver import Progress
from game.levels.solver.best_first import COPY_WORK, Goal, Search
from game.levels.solver.moves import Move, Path, cell_of, inputs_of, is_at_rest, random_move
from game.levels.solver.subgoals import Changes, Planner
from game.levels.solver.work import Counted, in_slices, tick_work, within
from game.sim.layout import Layout
from game.sim.level import Level
from game.sim.pieces import STOPS_LEFTWARD, STOPS_RIGHTWARD
from game.sim.terrain import Cell
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import World

STUCK = "stuck"  # no way was found either to win or to die
DEADLY_RETURN = "deadly return"  # no way was found to survive the return to a checkpoint

TRAP_LIMIT = 1_000_000  # units of work
# Percent of the limit. The survey goes past the first only for spots that it has hardly tried.
USUAL_SURVEY, LONGEST_SURVEY = 25, 75
ESCAPE_LIMIT, ESCAPE_PATIENCE = 200_000, 40_000  # for the search from one place
LEAST_ROLLOUTS, ROLLOUTS = 2, 12  # from each spot
ROLLOUT_MOVES = 5
LONGEST_HOLD = TICKS_PER_SECOND
LONGEST_FLIGHT = 2 * TICKS_PER_SECOND  # a bird that bounces for ever is never at rest
SURVIVAL_TICKS = 3 * TICKS_PER_SECOND
RETURNS_TRIED = 3  # for each checkpoint, since what moves is not always in the same place

Spot = tuple[Cell, object]  # with what the bird has, and what is open


class Trap(NamedTuple):
    kind: str
    cell: Cell  # where the bird is stuck, or the checkpoint
    cells: frozenset[Cell]  # all that the bird was seen to reach from there
    inputs: bytes  # a run from the start into the trap


class TrapReport(NamedTuple):
    traps: tuple[Trap, ...]
    finished: bool  # false if the limit on work left some places unchecked


class Visit(NamedTuple):
    world: World
    path: Path | None
    changes: Changes


def search_traps(
    level: Level | Layout, inputs: bytes = b"", limit: int = TRAP_LIMIT
) -> Generator[Progress, None, TrapReport]:
    """Pauses after each slice of work. The inputs of a win lead it through the hard parts."""
    finder = _TrapFinder(World(level))
    finished, _ = yield from in_slices(
        within(limit, finder.run(inputs, limit)),
        lambda work: Progress(min(work, limit), limit, finder.survey.latest),
    )
    traps = tuple(sorted(finder.traps, key=lambda trap: trap.cell))
    return TrapReport(traps, finished and finder.survey.has_tried_all())


def find_traps(level: Level | Layout, inputs: bytes = b"", limit: int = TRAP_LIMIT) -> TrapReport:
    return finish(search_traps(level, inputs, limit))


class _Survey:
    """Random play from every spot where the bird comes to rest, noting which leads to which."""

    def __init__(self, planner: Planner, start: World) -> None:
        self.visits: dict[Spot, Visit] = {}  # the first to each
        self.returns: dict[Cell, list[Visit]] = {}  # by checkpoint, just after a death
        self.free: set[Spot] = set()  # those that lead to a win or a death
        self.latest = cell_of(start.player)
        self._planner, self._start = planner, Visit(start, None, frozenset())
        self._sources: dict[Spot, set[Spot]] = {}
        self._waiting: list[deque[Spot]] = [deque() for _ in range(ROLLOUTS)]  # by rollouts had

    def run(self, inputs: bytes) -> Counted[None]:
        route = [
            (buttons, min(HUMAN_HOLD, ticks - done))
            for buttons, ticks in holds(inputs)
            for done in range(0, ticks, HUMAN_HOLD)
        ]
        yield from self._follow(self._add(self._start), route)
        rng = Rng(0)
        while (
            had := next((n for n, spots in enumerate(self._waiting) if spots), None)
        ) is not None:
            spot = self._waiting[had].popleft()
            if had + 1 < ROLLOUTS:
                self._waiting[had + 1].append(spot)
            buttons, moves = 0, []
            for _ in range(ROLLOUT_MOVES):
                buttons, ticks = random_move(rng, buttons, self.visits[spot].world.player.wings)
                moves.append((buttons, min(ticks, LONGEST_HOLD)))
            yield from self._follow(spot, moves)

    def has_tried_all(self) -> bool:
        return not any(self._waiting[:LEAST_ROLLOUTS])

    def spot_of(self, world: World, changes: Changes) -> Spot:
        player = world.player
        gems = world.gems if world.layout.gems_needed else 0
        # Half way through a one-way gate, the bird can still turn back.
        beside = world.terrain.sample(player.x, player.y, player.x + player.width - 1, player.y)
        in_gate = beside & (STOPS_LEFTWARD | STOPS_RIGHTWARD)
        has = player.feather, player.wings, world.keys > 0, gems
        return cell_of(player), (has, in_gate, world.channels, self._planner.opened(changes))

    def set_free(self, spot: Spot) -> Counted[None]:
        """And so is every spot that leads to it."""
        waiting = [spot]
        while waiting:
            if (spot := waiting.pop()) not in self.free:
                self.free.add(spot)
                waiting += self._sources.pop(spot, ())
                yield 1

    def _add(self, visit: Visit) -> Spot:
        spot = self.spot_of(visit.world, visit.changes)
        if spot not in self.visits:
            self.visits[spot] = visit._replace(world=visit.world.copy())
            self._waiting[0].append(spot)
            self.latest = spot[0]
        return spot

    def _follow(self, spot: Spot, moves: list[Move]) -> Counted[None]:
        world, path, changes = self.visits[spot]
        world, rested = world.copy(), world.tick
        for buttons, longest in moves:
            began, terrain = world.tick, world.terrain
            while world.tick < began + longest and not world.outcome:
                world.step(buttons)
            path = Path(path, (buttons, world.tick - began))
            yield tick_work(world, COPY_WORK + world.tick - began)
            if world.outcome:
                yield from self.set_free(spot)
                yield from self._note_return(world, path)
                return
            if world.terrain.columns is not terrain.columns:
                changes = yield from self._planner.changes(changes, terrain, world.terrain)
            if is_at_rest(world) or world.tick - rested > LONGEST_FLIGHT:
                source, spot, rested = spot, self._add(Visit(world, path, changes)), world.tick
                if spot in self.free:
                    yield from self.set_free(source)
                else:
                    self._sources.setdefault(spot, set()).add(source)

    def _note_return(self, ended: World, path: Path) -> Counted[None]:
        if ended.outcome == "dead" and ended.checkpoint:
            returns = self.returns.setdefault(ended.checkpoint, [])
            if len(returns) < RETURNS_TRIED and (world := ended.respawn()):
                terrain = world.layout.terrain
                changes = yield from self._planner.changes(frozenset(), terrain, world.terrain)
                returns.append(Visit(world, path, changes))
                self._add(returns[-1])


class _TrapFinder:
    """Searches in earnest from each place that the survey leaves in doubt."""

    def __init__(self, start: World) -> None:
        self._planner = Planner(start.layout)
        self.survey = _Survey(self._planner, start)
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
        for checkpoint, returns in survey.returns.items():
            for visit in returns:
                if (yield from self._check_return(checkpoint, visit)):
                    break
        for spot, visit in sorted(
            survey.visits.items(), key=lambda it: not is_at_rest(it[1].world)
        ):
            yield 1
            if spot not in survey.free and not any(spot[0] in trap.cells for trap in self.traps):
                yield from self._check_spot(spot, visit)

    def _check_return(self, checkpoint: Cell, visit: Visit) -> Counted[bool]:
        until = visit.world.tick + SURVIVAL_TICKS

        def has_survived(world: World, _: Changes) -> bool:
            return world.outcome == "won" or (world.tick >= until and not world.outcome)

        idle = visit.world.copy()
        while idle.tick < until and not idle.outcome:
            idle.step(0)
            yield tick_work(idle)
        if has_survived(idle, visit.changes):
            return False
        if not (cells := (yield from self._confined(visit, has_survived))):
            return False
        self.traps.append(
            Trap(DEADLY_RETURN, checkpoint, cells, (yield from inputs_of(visit.path)))
        )
        return True

    def _check_spot(self, spot: Spot, visit: Visit) -> Counted[None]:
        survey = self.survey

        def has_escaped(world: World, changes: Changes) -> bool:
            if world.outcome:
                return True
            return is_at_rest(world) and survey.spot_of(world, changes) in survey.free

        if not (cells := (yield from self._confined(visit, has_escaped))):
            yield from survey.set_free(spot)
            return
        for number, trap in enumerate(self.traps):
            if trap.kind == STUCK and trap.cell in cells:  # this is only the way into that one
                self.traps[number] = trap._replace(cells=trap.cells | cells)
                return
        self.traps.append(Trap(STUCK, spot[0], cells, (yield from inputs_of(visit.path))))

    def _confined(self, visit: Visit, is_goal: Goal) -> Counted[frozenset[Cell]]:
        """The cells that a search gets to without reaching the goal. Empty if it does reach it."""
        search = Search(self._planner, visit.world, is_goal, ESCAPE_PATIENCE)
        yield from within(ESCAPE_LIMIT + 3 * self._planner.grid.size, search.run())
        cells = frozenset(() if search.found else search.cells())
        yield from search.close()
        return cells

"""A best-first search whose every state is a real world, copied and stepped.

Its lists of moves and its state keys are coarse, to be quick. Where it stalls or runs out of
states, random play from the places that it has reached looks for what they left out.
"""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from game.levels.rng import Rng
from game.levels.runs.script import HUMAN_HOLD
from game.levels.solver.distances import WALLED_OFF
from game.levels.solver.frontier import Frontier
from game.levels.solver.handicap import NO_HANDICAP, Handicap
from game.levels.solver.moves import (
    JUMP_OR_WING,
    WAIT,
    Move,
    Moves,
    Path,
    basic_moves,
    cell_of,
    change_cost,
    fine_moves,
    inputs_of,
    is_at_rest,
    random_move,
    straight_moves,
    swoops,
)
from game.levels.solver.state_keys import (
    FINER,
    NEW,
    SEEN,
    StateKey,
    Visited,
    movers_key,
    switches_key,
)
from game.levels.solver.subgoals import Changes, Planner, Subgoal
from game.levels.solver.work import Counted, tick_work
from game.physics.grid import Cell
from game.sim.buttons import JUMP
from game.sim.pieces import CODE
from game.sim.run import MAX_TICKS
from game.sim.terrain import Terrain
from game.sim.world import World

# A state's rank is its estimate of the ticks to go, times this, plus the ticks spent and the costs.
ESTIMATE_WEIGHT = 3
CROWD_COST = 7  # in the persistent order, for each state in the same tile with the same movers near
FREE_VISITS = 5  # to a tile; the exploring order adds the square of the visits past these
FINE_COST = 500  # for a state or move that matters only where a pixel does
TIMED_WEIGHT = 3  # of each tick while a switch's time is running out
WAIT_COST = 4  # the whole cost of a wait, however long it is
SUBGOAL_GAIN, HURT_LOSS = 60, 120  # in ticks to go

COPY_WORK, KEEP_WORK = 3, 3
STALL_WORK = 40_000  # with no progress for this long, random play gets a share of the work
RANDOM_SHARE = 4  # one part in this many
PATIENCE = 200_000  # with no state left, random play ends after this much work with no new place
ROLLOUT_MOVES = 10

Goal = Callable[[World, Changes], bool]


class State(NamedTuple):
    world: World
    path: Path | None
    cost: int
    subgoal: Subgoal
    changes: Changes
    broken: Changes  # the changes that the subgoal's inventory leaves out, such as broken bricks
    movers: StateKey
    key: StateKey


class Place:
    """A tile that has been reached under one subgoal, from which random play can set out."""

    __slots__ = ("first", "latest", "tries")

    def __init__(self, state: State) -> None:
        self.first = self.latest = state
        self.tries = 0


class Search:
    def __init__(
        self,
        planner: Planner,
        start: World,
        is_goal: Goal,
        patience: int = PATIENCE,
        handicap: Handicap = NO_HANDICAP,
        press_cost: int = 0,
    ) -> None:
        """`press_cost` is in ticks. A high one makes the bird walk wherever it can."""
        self.found = False
        self.furthest = cell_of(start.player)
        self.work = 0  # of playing moves
        self._planner, self._start, self._is_goal = planner, start, is_goal
        self._patience, self._handicap = patience, handicap
        self._press_cost = press_cost
        self._visited = Visited(planner.grid)
        self._crowds: dict[tuple[object, ...], int] = {}
        self._frontier: Frontier[tuple[State, Moves, int, int]] = Frontier()
        self._places: dict[tuple[Subgoal, Cell, bool, object], Place] = {}
        self._place_list: list[Place] = []
        self._rng = Rng(0)
        self._best: Path | None = None
        self._best_estimate = 0
        self._random_due = STALL_WORK
        self._idle_work = 0  # of random play, since the last new place

    def run(self) -> Counted[None]:
        """Ends at the goal, or when nothing is left to try."""
        yield from self._begin()
        for turn in count():
            if self.work < self._random_due and (entry := (yield from self._frontier.take(turn))):
                yield from self._expand(*entry)
            elif self.work < self._random_due and self._idle_work >= self._patience:
                return
            else:
                yield from self._play_at_random()
            if self.found:
                return

    def cells(self) -> set[Cell]:
        """Where the bird has been."""
        return {cell for _, cell, _, _ in self._places}

    def close(self) -> Counted[bytes]:
        """Give the best run, and free the states a few at a time, since there may be millions."""
        yield from self._frontier.clear()
        self._place_list.clear()
        for table in (self._visited.extremes, self._crowds, self._places):
            while table:
                table.popitem()
                yield len(table) % 2
        return (yield from inputs_of(self._best))

    def _begin(self) -> Counted[None]:
        planner, world = self._planner, self._start.copy()
        subgoal, changes = yield from planner.subgoal_of(world)
        # Remove the gems and berries that are not needed, or taking one would make a new state.
        unwanted = {"gem": not world.compiled.gems_needed, "berry": not planner.berry}
        prizes = bytes(CODE[name] for name, cleared in unwanted.items() if cleared)
        clearing = bytes.maketrans(prizes, bytes([CODE["empty"]]) * len(prizes))
        columns = []
        for column in world.terrain.columns:
            columns.append(column.translate(clearing))
            yield len(columns) % 2
        world.terrain = Terrain(columns, world.terrain.traits, world.terrain.registry)
        self._best_estimate = subgoal.estimate(world)
        broken, movers = planner.beyond_inventory(changes), movers_key(world, planner.grid)
        state = State(world, None, 0, subgoal, changes, broken, movers, ())
        self._note_place(state)
        self._enqueue(state, basic_moves, 0, 0)

    def _expand(self, state: State, moves: Moves, persistent: int, exploring: int) -> Counted[None]:
        if moves is basic_moves:
            self._enqueue(state, fine_moves, persistent + FINE_COST, exploring + FINE_COST)
        least = 1 if state.path else HUMAN_HOLD  # a shorter move only lengthens the hold before it
        singles = [(move,) for move in moves(state.world, bool(state.movers)) if move[1] >= least]
        chains = [*singles, *swoops(state.world, moves, self._handicap.one_button)]
        if self._handicap.taps_only:
            chains = [*dict.fromkeys(self._handicap.shortened(state.world, it) for it in chains)]
        for chain in chains:
            yield from self._play(state, *chain)
            if self.found:
                return

    def _play_at_random(self) -> Counted[None]:
        rng, began = self._rng, self.work
        if rng.chance(50):
            place = min(self._some_places(3), key=lambda place: place.tries)
        else:
            place = min(self._some_places(8), key=_rollout_rank)
        place.tries += 1 if is_at_rest(place.first.world) else 4
        state = rng.choice((place.first, place.latest))
        for _ in range(ROLLOUT_MOVES):
            player = state.world.player
            move = random_move(rng, player.held, player.max_feathers)
            after = yield from self._play(state, *self._handicap.shortened(state.world, (move,)))
            if self.found:
                return
            if after:  # a move that kills is taken back
                state = self._note_place(after).latest = after
        spent = self.work - began
        self._idle_work += spent
        self._random_due = max(self._random_due, self.work + (RANDOM_SHARE - 1) * spent)

    def _some_places(self, number: int) -> list[Place]:
        return [self._rng.choice(self._place_list) for _ in range(number)]

    def _play(self, state: State, *chain: Move) -> Counted[State | None]:
        """Make some moves, and queue the state that they lead to if that is new."""
        before, path, cost, subgoal, changes, broken, _, _ = state
        planner, world, waited = self._planner, before.copy(), False
        for buttons, longest in chain:
            if any(self._handicap) and not self._handicap.allows(world, (buttons, longest)):
                self.work += COPY_WORK
                yield COPY_WORK
                return None
            held = world.player.held
            for ticks in range(1, longest + 1):
                world.step(buttons)
                if world.outcome or (
                    ticks >= HUMAN_HOLD and buttons & JUMP and world.player.ground_flags
                ):
                    break
                if not ticks % WAIT[1]:
                    yield tick_work(world, WAIT[1])
            path, waited = Path(path, (buttons, ticks)), not buttons and longest >= WAIT[1]
            cost += WAIT_COST if waited else ticks * (TIMED_WEIGHT if world.timers else 1)
            cost += change_cost(held, buttons) if len(chain) == 1 else 0
            cost += self._press_cost if buttons & ~held & JUMP_OR_WING else 0
            self.work += tick_work(world, COPY_WORK + ticks)
            yield tick_work(world, COPY_WORK + ticks % WAIT[1])
            if world.outcome or world.player.ground_flags:
                break
        if world.tick > MAX_TICKS:
            return None
        if world.terrain.columns is not before.terrain.columns:
            changes = yield from planner.changes(changes, before.terrain, world.terrain)
        if self._is_goal(world, changes):
            self.found, self._best = True, path
        if self.found or world.outcome:
            return None

        if changes is not state.changes or planner.summary(world) != planner.summary(before):
            broken = planner.beyond_inventory(changes)
            subgoal = yield from self._next_subgoal(state, world, changes)
        movers = movers_key(world, planner.grid)
        key = self._visited.state_key(world, (subgoal, broken, movers))
        novelty = self._visited.add(world, key)
        if (
            key == state.key
            and chain == ((before.player.held, HUMAN_HOLD),)
            and _moved(before, world)
        ):
            novelty = NEW  # a slow bird takes more than one move to change its key
        world.saved = None  # no search goes on after a death
        after = State(world, path, cost, subgoal, changes, broken, movers, key)
        if novelty != SEEN:
            field = subgoal.field
            if is_at_rest(world) and not field.covers(node := field.node_of(world)):
                yield from field.cover(node)
            self._keep(after, novelty == FINER, waited)
            yield tick_work(world, KEEP_WORK)
        return after

    def _keep(self, state: State, finer: bool, waited: bool) -> None:
        world = state.world
        estimate = state.subgoal.estimate(world)
        cell, at_rest = cell_of(world.player), is_at_rest(world)
        if at_rest and estimate < self._best_estimate:
            self._best, self._best_estimate, self.furthest = state.path, estimate, cell
            self._random_due = self.work + STALL_WORK
        spot = (
            state.subgoal,
            switches_key(world),
            world.player.feathers,
            cell,
            at_rest,
            world.player.dy < 0,
            finer,
        )
        alike = self._count((spot, state.movers))
        if alike == 1:
            self._note_place(state)
        visits = 0 if waited else self._count(spot)
        rank = ESTIMATE_WEIGHT * estimate + state.cost + (FINE_COST if finer else 0)
        moves = straight_moves if finer and not at_rest else basic_moves
        excess = max(0, alike + visits - FREE_VISITS)
        self._enqueue(state, moves, rank + CROWD_COST * alike, rank + alike + excess**2)

    def _enqueue(self, state: State, moves: Moves, persistent: int, exploring: int) -> None:
        self._frontier.add((state, moves, persistent, exploring), persistent, exploring)

    def _count(self, spot: tuple[object, ...]) -> int:
        crowd = self._crowds[spot] = self._crowds.get(spot, 0) + 1
        return crowd

    def _note_place(self, state: State) -> Place:
        world = state.world
        key = state.subgoal, cell_of(world.player), is_at_rest(world), switches_key(world)
        if key not in self._places:
            self._places[key] = Place(state)
            self._place_list.append(self._places[key])
            self._idle_work = 0
        return self._places[key]

    def _next_subgoal(self, state: State, world: World, changes: Changes) -> Counted[Subgoal]:
        now, was = self._planner.inventory(world, changes), state.subgoal.inventory
        if now in self._planner.known:
            return self._planner.known[now]
        subgoal = yield from self._planner.add(now, world, self.work)
        set_back = was.shell > now.shell or (was.wounds > now.wounds and was.owls == now.owls)
        before, after = state.subgoal.estimate(state.world), subgoal.estimate(world)
        if after < WALLED_OFF or before >= WALLED_OFF // 2:  # a dead end stays last in line
            subgoal.offset = before + (HURT_LOSS if set_back else -SUBGOAL_GAIN) - after
        return subgoal


def _rollout_rank(place: Place) -> int:
    """Lower for a place near the goal that has not been tried much."""
    return place.first.subgoal.estimate(place.first.world) + place.tries


def _moved(before: World, after: World) -> bool:
    return before.player.x != after.player.x or before.player.y != after.player.y

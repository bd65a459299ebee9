"""A beam search for a quick win: all states move on in step, and only the most promising go on.

Where the estimate leads them all astray, the best-first search gets past that place.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.levels.runs.script import HUMAN_HOLD, holds
from game.levels.solver.best_first import COPY_WORK, HURT_LOSS, SUBGOAL_GAIN, Search
from game.levels.solver.handicap import Handicap
from game.levels.solver.moves import JUMP_OR_WING, Move, Path, basic_moves, inputs_of, is_at_rest
from game.levels.solver.subgoals import Changes, Planner, Subgoal
from game.levels.solver.work import Counted, tick_work, within
from game.physics.units import PIXEL, TILE
from game.sim.buttons import LEFT, RIGHT, SIDEWAYS, WING
from game.sim.states import SWOOPING
from game.sim.world import World

STRIDE = 3  # ticks that one layer spans, and by which a hold is made longer
ESTIMATE_WORK = 3
MOST_TIME = 130  # percent of the known win's, at which the beam stops

# Costs are in tenths of a tick. A state's rank is its expected time, its effort, and these.
TENTHS = 10
KIND_COST = 40  # for each better state of its layer that moves in the same way
TILE_COST = 50  # for each of those that is in the same tile too
REVISIT_COST = 10  # for each earlier layer that had a state in its tile

# States of a layer are the same if they agree to within these, and their kinds to FALL_STEP.
PLACE_STEP, SPEED_STEP, FALL_STEP = 4 * PIXEL, PIXEL // 2, 4 * PIXEL

PATIENCE = 240  # ticks with no better estimate, after which the beam is stuck
RESCUE_GAIN = 60  # ticks of the estimate
RESCUE_LIMIT = 120_000  # units of work for each try
RESCUE_RETREATS = (0, 60, 200, 600)  # ticks back from the best footing


class State(NamedTuple):
    world: World
    path: Path | None
    effort: int  # the cost of its changes of buttons
    subgoal: Subgoal
    changes: Changes
    estimate: int


class Beam:
    def __init__(self, planner: Planner, width: int, change_cost: int, handicap: Handicap) -> None:
        """`width` states of each layer go on. `change_cost` is for each change of buttons."""
        self._planner, self._width, self._change_cost = planner, width, change_cost
        self._handicap = handicap
        self._layers: dict[int, dict[object, State]] = {}
        self._visits: Counter[object] = Counter()
        self._footings: list[State] = []  # each at rest, and nearer the end than the one before
        self._win: State | None = None
        self._work = 0

    def run(self, start: World, known: bytes) -> Counted[list[bytes]]:
        """Runs that may have quicker parts than a known win: any that got stuck, then any win."""
        subgoal, changes = yield from self._planner.subgoal_of(start)
        record = State(start, None, 0, subgoal, changes, subgoal.estimate(start))
        known_states = yield from self._play_all(record, known)
        runs, last_tick = [], len(known) * MOST_TIME // 100
        self._restart(record)
        while True:
            layer = min(self._layers, default=None)
            tick = record.world.tick if layer is None else layer * STRIDE
            if tick >= (self._win.world.tick if self._win else last_tick):
                break
            if layer is not None and tick <= record.world.tick + PATIENCE:
                nearest = yield from self._expand(self._layers.pop(layer))
                record = nearest if nearest.estimate < record.estimate else record
                continue
            if self._win:
                break
            best = self._footings[-1]
            if rescued := (yield from self._rescue(best)):
                record = rescued
            else:
                runs.append((yield from inputs_of(best.path)))
                record = next(it for it in known_states if _is_past(it.world, it.estimate, best))
                self._footings.clear()
            self._restart(record)
        runs.append((yield from inputs_of((self._win or self._footings[-1]).path)))
        return runs

    def _restart(self, state: State) -> None:
        self._layers.clear()
        self._footings.append(state)
        self._add(state)

    def _expand(self, layer: dict[object, State]) -> Counted[State]:
        """Make every move from the best states. Gives the one that is nearest to the end."""
        kept = self._most_promising(layer)
        for state in kept:
            if is_at_rest(state.world) and state.estimate < self._footings[-1].estimate:
                self._footings.append(state)
            for move in next_moves(state):
                if not self._handicap.allows(state.world, move):
                    continue
                after = yield from self._play(state, move)
                if after.world.outcome != "dead":
                    self._add(after)
        return min(kept, key=lambda state: state.estimate)

    def _add(self, state: State) -> None:
        world, player = state.world, state.world.player
        if world.outcome:
            if not self._win or world.tick < self._win.world.tick:
                self._win = state
            return
        layer = self._layers.setdefault(world.tick // STRIDE, {})
        key = (
            state.subgoal,
            world.channels,
            player.x // PLACE_STEP,
            player.y // PLACE_STEP,
            player.dx // SPEED_STEP,
            player.dy // SPEED_STEP,
            player.state,
            player.feathers,
            player.held & JUMP_OR_WING,
            player.move_ticks,
        )
        if key not in layer or _rank(state) < _rank(layer[key]):
            layer[key] = state

    def _most_promising(self, layer: dict[object, State]) -> list[State]:
        """Alike states hold each other back. So a deep dive, which looks bad until it ends, is
        kept, and so is a bird that waits while all those ahead of it are falling."""
        crowds: Counter[object] = Counter()
        ranked: list[tuple[int, int, object, State]] = []
        for state in sorted(layer.values(), key=_rank):
            world, player = state.world, state.world.player
            kind = player.state, player.feathers, player.dy // FALL_STEP
            tile = player.x // TILE, player.y // TILE
            place = state.subgoal, world.channels, tile, player.feathers
            crowding = KIND_COST * crowds[kind] + TILE_COST * crowds[kind, place]
            rank = _rank(state) + crowding + REVISIT_COST * self._visits[place]
            crowds[kind] += 1
            crowds[kind, place] += 1
            ranked.append((rank, len(ranked), place, state))
        kept = sorted(ranked)[: self._width]
        self._visits.update({place for _, _, place, _ in kept})
        return [state for _, _, _, state in kept]

    def _rescue(self, best: State) -> Counted[State | None]:
        """A footing well past the best one, by the best-first search."""
        planner = self._planner

        def is_goal(world: World, changes: Changes) -> bool:
            subgoal = planner.known.get(planner.inventory(world, changes))
            return _is_past(world, subgoal.estimate(world) if subgoal else best.estimate, best)

        for retreat in RESCUE_RETREATS:
            earlier = [it for it in self._footings if it.world.tick <= best.world.tick - retreat]
            start = earlier[-1] if earlier else self._footings[0]
            search = Search(planner, start.world, is_goal, handicap=self._handicap)
            yield from within(RESCUE_LIMIT, search.run())
            inputs = yield from search.close()
            if search.found:
                return (yield from self._play_all(start, inputs))[-1]
        return None

    def _play_all(self, state: State, inputs: bytes) -> Counted[list[State]]:
        """The state after each hold."""
        states = []
        for move in holds(inputs):
            state = yield from self._play(state, move)
            states.append(state)
        return states

    def _play(self, state: State, move: Move) -> Counted[State]:
        planner, before, (buttons, ticks) = self._planner, state.world, move
        world, subgoal, changes = before.copy(), state.subgoal, state.changes
        for _ in range(ticks):
            world.step(buttons)
        work = tick_work(world, COPY_WORK + ticks) + ESTIMATE_WORK
        self._work += work
        yield work
        if world.outcome == "dead":
            return state._replace(world=world)
        if world.terrain.columns is not before.terrain.columns:
            changes = yield from planner.changes(changes, before.terrain, world.terrain)
        if changes is not state.changes or planner.summary(world) != planner.summary(before):
            subgoal = yield from self._next_subgoal(state, world, changes)
        path = Path(state.path, (buttons, world.tick - before.tick))
        effort = state.effort + self._change_cost * (buttons != before.player.held)
        field = subgoal.field
        if is_at_rest(world) and not field.covers(node := field.node_of(world)):
            yield from field.cover(node)
        return State(world, path, effort, subgoal, changes, subgoal.estimate(world))

    def _next_subgoal(self, state: State, world: World, changes: Changes) -> Counted[Subgoal]:
        now, was = self._planner.inventory(world, changes), state.subgoal.inventory
        if now in self._planner.known:
            return self._planner.known[now]
        subgoal = yield from self._planner.add(now, world, self._work)
        set_back = was.shell > now.shell or (was.wounds > now.wounds and was.owls == now.owls)
        gain = -HURT_LOSS if set_back else SUBGOAL_GAIN
        subgoal.offset = state.estimate - gain - subgoal.estimate(world)
        return subgoal


def _is_past(world: World, estimate: int, best: State) -> bool:
    if world.outcome:
        return world.outcome == "won"
    return is_at_rest(world) and estimate <= best.estimate - RESCUE_GAIN


def _rank(state: State) -> int:
    return TENTHS * (state.world.tick + state.estimate) + state.effort


def next_moves(state: State) -> Iterator[Move]:
    """Hold on for a stride, or change the buttons for as short a time as a person can.

    A dive begins with each length that a stride skips, so it can be held for any number of ticks.
    """
    world, player = state.world, state.world.player
    held = player.held
    if state.path:
        yield held, STRIDE
    if player.state is SWOOPING:
        return
    basic = basic_moves(world, bool(world.creatures))
    choices = [buttons for buttons, ticks in basic if ticks == HUMAN_HOLD]
    if player.feathers and not (is_at_rest(world) or held & WING or player.tuning.move):
        choices += (RIGHT | WING, LEFT | WING, WING)
    for buttons in choices:
        if buttons != held or not state.path:
            dives_on = player.feathers and buttons & WING and SIDEWAYS[buttons] == SIDEWAYS[held]
            yield from ((buttons, HUMAN_HOLD + more) for more in range(STRIDE if dives_on else 1))

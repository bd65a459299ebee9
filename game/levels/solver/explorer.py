"""A best-first search whose every state is a real world, copied and stepped."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from game.levels.script import HUMAN_HOLD
from game.levels.solver.chart import Chart
from game.levels.solver.errands import Errand, Errands, wounds
from game.levels.solver.field import WALLED_OFF
from game.levels.solver.frontier import Frontier
from game.levels.solver.likeness import FINER, NEW, SEEN, Hole, Seen, company
from game.levels.solver.moves import (
    WAIT,
    Move,
    Moves,
    fine_moves,
    fuss,
    is_at_rest,
    onward_moves,
    plain_moves,
)
from game.levels.solver.work import WORDS_A_UNIT, Working, tick_work
from game.sim.buttons import JUMP
from game.sim.layout import Layout
from game.sim.mover import Body
from game.sim.pieces import CODE
from game.sim.run import MAX_TICKS
from game.sim.terrain import Cell, Terrain
from game.sim.units import TILE_BITS
from game.sim.world import World

# A state's rank is its guess of the ticks to go, times GREED, plus the ticks spent and these.
GREED = 3
CROWD_COST = 7  # in the dogged order, for each state in its tile with the same things about
ROOM = 5  # the restless order adds the square of how many more than this its tile has held
FINE_COST = 500  # for a state or move that matters only where a pixel does
WAIT_COST = 4  # in place of a wait's ticks
ERRAND_GAIN, HURT_LOSS = 60, 120  # in ticks to go

COPY_WORK, KEEP_WORK = 3, 3
_TURNING_POINTS = frozenset(("key", "unlock", "feather", "shell", "hurt", "berry", "boss_hit"))


class Trail(NamedTuple):
    before: Trail | None
    move: Move


class State(NamedTuple):
    world: World
    trail: Trail | None
    cost: int
    errand: Errand
    broken: frozenset[object]  # bricks
    company: bool
    hole: Hole


def cell_of(body: Body) -> Cell:
    return (body.x + body.width // 2) >> TILE_BITS, max(0, body.y + body.height // 2) >> TILE_BITS


def _has_moved(before: World, after: World) -> bool:
    return before.player.x != after.player.x or before.player.y != after.player.y


class Explorer:
    def __init__(self, layout: Layout, berry: bool) -> None:
        self.start = World(layout)
        self.furthest = layout.start
        self.won = self.walled_off = False
        self.set_up = 0
        self._berry = berry
        self._chart = Chart(layout)
        self._errands = Errands(self._chart, berry)
        self._seen = Seen(self._chart)
        self._crowds: dict[tuple[object, ...], int] = {}
        self._frontier: Frontier[tuple[State, Moves, int, int]] = Frontier()
        self._best: Trail | None = None
        self._best_guess = 0

    def explore(self) -> Working[None]:
        """Ends on a win, or when no state is left."""
        for work in self._prepare():
            self.set_up += work
            yield work
        for turn in count():
            lead = yield from self._frontier.take(turn)
            if lead is None:
                return
            state, moves, dogged, restless = lead
            if moves is plain_moves:
                self._enqueue(state, fine_moves, dogged + FINE_COST, restless + FINE_COST)
            for move in moves(state.world, state.company):
                yield from self._try(state, move)
                if self.won:
                    return

    def wind_up(self) -> Working[bytes]:
        """Give the best run, and let go of the states a few at a time: there may be millions."""
        holds, trail = [], self._best
        while trail:
            trail, (buttons, ticks) = trail
            holds.append(bytes([buttons]) * ticks)
            yield len(holds) % 2
        yield from self._frontier.clear()
        for table in (self._seen.extremes, self._crowds):
            while table:
                table.popitem()
                yield len(table) % 2
        return b"".join(reversed(holds))

    def _prepare(self) -> Working[None]:
        yield from self._chart.draw()
        yield from self._errands.list_things()
        # Gems change nothing that moves, and would make alike worlds differ.
        prizes = bytes([CODE["gem"]] if self._berry else [CODE["gem"], CODE["berry"]])
        clearing = bytes.maketrans(prizes, bytes([CODE["empty"]]) * len(prizes))
        world, columns = self.start, []
        for column in world.terrain.columns:
            columns.append(column.translate(clearing))
            yield len(columns) % 2
        world.terrain = Terrain(columns)
        errand = yield from self._errands.begin((yield from self._errands.standing(world)), world)
        self.walled_off = yield from self._errands.is_walled_off(errand, world)
        self._best_guess = errand.guess(world)
        near = bool(company(world, self._chart))
        self._enqueue(State(world, None, 0, errand, frozenset(), near, ()), plain_moves, 0, 0)

    def _enqueue(self, state: State, moves: Moves, dogged: int, restless: int) -> None:
        self._frontier.add((state, moves, dogged, restless), dogged, restless)

    def _try(self, state: State, move: Move) -> Working[None]:
        before, trail, cost, errand, broken, _, _ = state
        buttons, longest = move
        world, turned = before.copy(), False
        for ticks in range(1, longest + 1):
            world.step(buttons)
            for event in world.events:
                turned |= event.type in _TURNING_POINTS
                if event.type == "break":
                    broken |= {event}
            if world.outcome or (ticks >= HUMAN_HOLD and buttons & JUMP and world.player.footing):
                break
        trail = Trail(trail, (buttons, ticks))
        work = tick_work(world, COPY_WORK + ticks)
        if world.terrain.columns is not before.terrain.columns:
            work += world.terrain.width // WORDS_A_UNIT + len(broken)  # a new list of columns
        yield work
        if world.outcome or world.tick > MAX_TICKS:
            if (
                world.tick <= MAX_TICKS
                and world.outcome == "won"
                and (world.berries or not self._berry)
            ):
                self.won, self._best = True, trail
            return
        if turned or (errand.standing.wounds and wounds(world) != errand.standing.wounds):
            errand = yield from self._next_errand(state, world)

        near = company(world, self._chart)
        hole = self._seen.pigeonhole(world, (errand, broken, near))
        novelty = self._seen.judge(world, hole)
        if (
            hole == state.hole
            and move == (before.player.held, HUMAN_HOLD)
            and _has_moved(before, world)
        ):
            novelty = NEW  # a slow bird takes more than one move to cross a pigeonhole
        if novelty == SEEN:
            return
        cost += (WAIT_COST if move is WAIT else ticks) + fuss(before.player.held, buttons)
        world.saved = None  # no run that is wanted dies
        kept = State(world, trail, cost, errand, broken, bool(near), hole)
        self._keep(kept, near, novelty == FINER, move is WAIT)
        yield tick_work(world, KEEP_WORK)

    def _keep(self, state: State, near: Hole, finer: bool, waited: bool) -> None:
        world = state.world
        guess, cell, at_rest = state.errand.guess(world), cell_of(world.player), is_at_rest(world)
        if at_rest and guess < self._best_guess:
            self._best, self._best_guess, self.furthest = state.trail, guess, cell
        spot = (state.errand, cell, at_rest, world.player.dy < 0, finer)
        crowd = self._join((spot, near))
        throng = 0 if waited else self._join(spot)
        rank = GREED * guess + state.cost + (FINE_COST if finer else 0)
        moves = onward_moves if finer and not at_rest else plain_moves
        crush = max(0, crowd + throng - ROOM)
        self._enqueue(state, moves, rank + CROWD_COST * crowd, rank + crowd + crush**2)

    def _join(self, spot: tuple[object, ...]) -> int:
        crowd = self._crowds[spot] = self._crowds.get(spot, 0) + 1
        return crowd

    def _next_errand(self, state: State, world: World) -> Working[Errand]:
        standing = yield from self._errands.standing(world)
        if standing in self._errands.known:
            return self._errands.known[standing]
        errand = yield from self._errands.begin(standing, world)
        was = state.errand.standing
        set_back = was.shell > standing.shell or (
            was.wounds > standing.wounds and was.owls == standing.owls
        )
        wanted = state.errand.guess(state.world) + (HURT_LOSS if set_back else -ERRAND_GAIN)
        if self.walled_off or errand.guess(world) < WALLED_OFF:
            errand.offset = wanted - errand.guess(world)
        return errand

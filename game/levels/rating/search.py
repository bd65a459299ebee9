"""Looks for the safest way to get a little further than the route has got."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from game.levels.rating import moves
from game.levels.rating.effort import Effort
from game.levels.rating.guide import WON, Guide
from game.levels.rating.playing import Move, can_fly, is_settled
from game.levels.rating.risk import DEATH_COST, MISS_COST, NO_COST_LIMIT, RiskEstimator
from game.levels.rating.steps import MOST_GAIN, Step
from game.levels.rating.survival import urgency
from game.levels.rng import Rng
from game.levels.solver.moves import cell_of, is_at_rest
from game.levels.solver.state_keys import switches_key
from game.levels.solver.work import Counted
from game.physics.grid import Cell
from game.physics.units import TILE_BITS
from game.sim.run import MAX_TICKS
from game.sim.states import SLIDING

SLIGHT_RISK = 4 * MISS_COST
AIRBORNE_COST, URGENCY_COST = 20, 6  # of ending in the air, and for each tick of `urgency`
WALL_COST = 150  # of ending on a wall
LEAST_GAIN, FAIR_GAIN = 6, 24  # of progress: to count at all, and to be taken at once
HIGH_RISK_DEATHS = 5  # a move that dies in this many trials is searched with more patience
RECENT_STEPS = 5
WAITS = (16, 32, 48, 68, 90, 115, 145, 180, 215, 250, 300)  # ticks

# In units of work.
SAFE_PATIENCE = 500  # once a safe way on is known
RISKY_PATIENCE = 7000  # since the best way, which is still risky, was last improved
STUCK_WORK = 80_000  # with no way on
WORK_A_STEP_BACK = 2000


class SearchContext(NamedTuple):
    """What all the searches of one route share."""

    guide: Guide
    estimator: RiskEstimator
    rng: Rng
    dead_ends: set[Cell]  # where a flight seemed to make progress, but led nowhere
    effort: Effort


class StepSearch:
    """Random moves from a growing pool of places, and variations of the best way found."""

    def __init__(self, context: SearchContext, tip: Step, record: int) -> None:
        self._tip, self._record = tip, record
        self._guide, self._estimator, self._rng, self._dead_ends, self._effort = context
        self._recent = [tip]  # the last steps of the route, which may be made another way
        self._pool = [tip]
        self._places: dict[tuple[object, ...], int] = {}  # an index in the pool
        self._route = set(tip.history())
        self.best: Step | None = None
        self._best_cost = NO_COST_LIMIT
        self.work = self._improved_at = 0

    def run(self, known: Step | None) -> Counted[None]:
        tip, rng = self._tip, self._rng
        yield from self._estimator.is_within(tip, NO_COST_LIMIT)
        if known:
            yield from self._consider(known)
        yield from self._try_plain_moves(tip)
        if self.best and self._is_safe() and self.best.world.player.state is not SLIDING:
            return
        if tip.world.player.ground_flags and moves.is_near_movers(tip.world):
            yield from self._try_waiting(tip)
        earliest, steps_back, began = tip, 0, self.work
        self._improved_at = self.work
        while self.work < self._deadline():
            if earliest.before and self.work - began > WORK_A_STEP_BACK * (steps_back + 1):
                earliest, steps_back = earliest.before, steps_back + 1
                self._pool.append(earliest)
                if steps_back < RECENT_STEPS:
                    self._recent.append(earliest)
                    yield from self._try_plain_moves(earliest)
            elif self.best and rng.chance(40):
                yield from self._vary(self.best)
            else:
                start = rng.choice(self._recent) if rng.chance(60 if self.best else 35) else None
                start = start or self._pick()
                yield from self._try(start, (yield from self._draw_move(start)))

    def _try_plain_moves(self, start: Step) -> Counted[None]:
        side = self._guide.heading(start.world, start.position)
        for move in moves.plain_moves(start.world, side, (yield from self._clear(start, side))):
            if not self._is_safe():
                yield from self._try(start, move)
        if not self._is_safe() and (copied := self._copy(start.position.tick, to_wall=True)):
            yield from self._try(start, copied)

    def _copy(self, tick: int, to_wall: bool) -> Move | None:
        """What the guide did from that tick."""
        copied = moves.at_human_rate(self._guide.holds_from(tick))
        return Move(copied, to_wall and not can_fly(self._tip.world)) if copied else None

    def _try_waiting(self, start: Step) -> Counted[None]:
        """Stand still, and at each moment try the first few of the plain moves."""
        side = self._guide.heading(start.world, start.position)
        for ticks in WAITS:
            waited = yield from self._try(start, Move(((0, ticks),)))
            if self._is_safe() or not waited or waited.world.outcome:
                return
            if not waited.world.player.ground_flags:
                return
            plain = moves.plain_moves(waited.world, side, (yield from self._clear(waited, side)))
            for move in islice(plain, 3):
                yield from self._try(waited, move)

    def _added_risk(self, step: Step) -> int:
        return (step.risk or 0) - (self._tip.risk or 0)

    def _is_safe(self) -> bool:
        return bool(self.best and self._added_risk(self.best) <= SLIGHT_RISK)

    def _deadline(self) -> int:
        if not self.best:
            return STUCK_WORK if is_settled(self._tip.world) else STUCK_WORK // 3
        if self._is_safe():
            is_good = is_at_rest(self.best.world) and self.best.progress > self._record + FAIR_GAIN
            return (
                self._improved_at + SAFE_PATIENCE * (1 if is_good else 6) * self._effort.care // 100
            )
        deaths = self._added_risk(self.best) // DEATH_COST
        care = self._effort.high_risk_care if deaths >= HIGH_RISK_DEATHS else self._effort.care
        return min(STUCK_WORK, self._improved_at + RISKY_PATIENCE * (3 + deaths) * care // 400)

    def _pick(self) -> Step:
        """Draw a few steps from the pool, and prefer one that is far on, cheap and little tried."""

        def promise(step: Step) -> int:
            behind = max(-MOST_GAIN, min(0, step.progress - self._record))
            risk = step.least_risk - self._tip.least_risk
            return behind - 4 * step.tries - step.effort - max(0, risk) // 4

        step = max((self._rng.choice(self._pool) for _ in range(4)), key=promise)
        step.tries += 1
        return step

    def _draw_move(self, start: Step) -> Counted[Move]:
        rng = self._rng
        near = start.position.tick + rng.randint(-12, 6)
        if rng.chance(8) and (copied := self._copy(near, rng.chance(50))):
            return copied
        side = self._guide.heading(start.world, start.position) * (1 if rng.chance(75) else -1)
        return moves.random_move(rng, start.world, side, (yield from self._clear(start, side)))

    def _clear(self, step: Step, side: int) -> Counted[int]:
        if side not in step.clear:
            step.clear[side] = yield from moves.clear_ticks(step.world, side)
        return step.clear[side]

    def _vary(self, last: Step) -> Counted[None]:
        """Change one of the new moves that lead to a step, and make the rest again."""
        chain = [last]
        while (before := chain[0].before) and (
            before not in self._route or before in self._recent[:-1]
        ):
            chain.insert(0, before)
        chain = chain[max(self._rng.randint(0, len(chain) - 1) for _ in range(2)) :]
        step: Step | None = chain[0].before
        for number, old in enumerate(chain):
            if step and not step.world.outcome:
                move = old.move if number else moves.varied(self._rng, old.move)
                step = yield from self._try(
                    step, move._replace(holds=moves.at_human_rate(move.holds))
                )

    def _try(self, start: Step, move: Move) -> Counted[Step | None]:
        step = yield from start.then(move, self._guide)
        if step.world.outcome == "dead" or step.world.tick > MAX_TICKS:
            return None
        is_dead_end = not is_at_rest(step.world) and cell_of(step.world.player) in self._dead_ends
        if step.progress == WON or (step.progress >= self._record + LEAST_GAIN and not is_dead_end):
            yield from self._consider(step)
        else:
            yield from self._add_to_pool(step)
        return step

    def _consider(self, step: Step) -> Counted[None]:
        gain = min(step.progress - self._record, MOST_GAIN)
        cost = step.world.tick // 2 + step.effort - 2 * gain
        if not (is_at_rest(step.world) or step.world.outcome):
            cost += AIRBORNE_COST + URGENCY_COST * (yield from urgency(step.world))
            cost += WALL_COST * (step.world.player.state is SLIDING)
        # A risk weighs more for a small gain, since the rest of the way may hold another.
        part, whole = gain + MOST_GAIN // 3, MOST_GAIN + MOST_GAIN // 3
        spare = self._best_cost - cost - 1
        most = (self._tip.risk or 0) + min(spare, spare * part // whole)
        if not (
            (yield from self._may_be_within(step, most))
            and (yield from self._estimator.is_within(step, most))
        ):
            return
        if not self.best or self._added_risk(step) < self._added_risk(self.best):
            self._improved_at = self.work
        risk = self._added_risk(step)
        self.best, self._best_cost = step, cost + max(risk, risk * whole // part)

    def _may_be_within(self, step: Step, most: int) -> Counted[bool]:
        assert step.before
        return step.before.least_risk <= most and (yield from self._estimator.can_go_on(step.world))

    def _add_to_pool(self, step: Step) -> Counted[None]:
        world, player = step.world, step.world.player
        place = (
            player.x >> TILE_BITS,
            player.y >> TILE_BITS,
            is_at_rest(world),
            (player.dx > 0) - (player.dx < 0),
            player.feathers,
            step.position.passed,
            switches_key(world),
            world.terrain.columns[player.x >> TILE_BITS],
            world.tick // 40 if moves.is_near_movers(world) else 0,
        )
        at = self._places.get(place)
        if at is not None:
            old = self._pool[at]
            if old.least_risk <= self._tip.least_risk and old.effort <= step.effort:
                return
        if (yield from self._estimator.can_go_on(world)):
            if at is None:
                self._places[place] = len(self._pool)
                self._pool.append(step)
            else:
                self._pool[at] = step

"""Plans a safe route, a move or two at a time, by trying moves with a player's errors."""

from __future__ import annotations

from game.levels.rating import moves
from game.levels.rating.guide import WON, Guide, Standing
from game.levels.rating.noise import SPREAD, draw_errors
from game.levels.rating.playing import Move, Played, joined, play, split
from game.levels.rating.trials import Attempts, can_go_on
from game.levels.rng import Rng
from game.levels.script import holds
from game.levels.solver.moves import is_at_rest
from game.levels.solver.work import Working
from game.sim.run import MAX_TICKS
from game.sim.units import TILE_BITS

# Costs are in ticks. These are for each rehearsal that ends so.
DEATH_COST, HURT_COST, MISS_COST = 400, 200, 40
CHANGE_COST, AIRBORNE_COST = 6, 20
LEAST_GAIN, MOST_GAIN = 6, 150  # of progress: to count at all, and that counts in a move's favour
REHEARSALS, REHEARSAL_SPREAD = 14, SPREAD + 1  # wider than in play, to leave a margin
LEAD_IN = 12  # ticks: the earliest that a move's first change can come
LATE_LANDING = 40  # ticks that a last hold can go on for

# In units of work.
SAFE_PATIENCE = 500  # once a safe way on is known
RISKY_PATIENCE = 9000  # since the last time that a risky one was bettered
STUCK_WORK = 160_000  # with no way on
WORK_A_STEP_BACK = 5000
ROUTE_WORK_A_TICK = 1500  # of the guide. Past this, the rest of the route is the guide's own

NO_COST_LIMIT = 1 << 60


class Step:
    """A move of the route, with where it leads."""

    def __init__(self, before: Step | None, move: Move, played: Played, standing: Standing) -> None:
        self.before, self.move, self.played, self.standing = before, move, played, standing
        self.world, self.progress = played.world, standing.progress
        self.risk: int | None = None if before else 0  # with that of all before it, once known
        self.least_risk = 0  # that it is known to have
        self.effort: int = before.effort + CHANGE_COST * len(move.holds) if before else 0
        self.borrowed = False  # whether the move is the guide's, for want of any other
        self.tries = 0
        self.clear: dict[int, int] = {}  # ticks of free running to each side

    def history(self) -> list[Step]:
        """From the one that it began with, which has no move."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]

    def attempts(self) -> Working[Attempts]:
        """They begin a little earlier where they can, so that the first change can come early."""
        assert self.before
        before, start, early = self.before, self.before.world, 0
        if before.before and not before.played.arrived:
            early = min(LEAD_IN, before.move.holds[-1][1])
            lead = split(before.move.holds, len(before.played.inputs) - early)[0]
            start = (yield from play(before.before.world, Move(lead))).world
        held, (first, *rest) = before.world.player.held, self.move.holds
        lead_in = ((held, early + first[1]),) if first[0] == held else ((held, early), first)
        return Attempts(start, self.move._replace(holds=(*lead_in, *rest)))

    def falls_short(self, standing: Standing) -> bool:
        """Whether a try that ends there has to be made again."""
        assert self.before
        gain = min(self.progress - self.before.progress, MOST_GAIN)
        return standing.progress < self.before.progress + min(gain // 3, gain - MOST_GAIN // 5)


class Planner:
    def __init__(self, guide: Guide, care: int = 100, slips: Rng | None = None) -> None:
        """`care` is a percentage of the usual patience. With `slips`, it errs as it goes."""
        self.guide, self._care, self._slips = guide, care, slips
        self.tick = 0  # of the guide, that the route has reached
        self._rng = Rng(0)
        self._rehearsals = sorted(
            draw_errors(Rng(1), REHEARSALS, REHEARSAL_SPREAD),
            key=lambda errors: -sum(map(abs, errors[:3])),
        )
        self._work = 0

    def plan(self) -> Working[list[list[Step]]]:
        """The route in stretches. A new one begins wherever it had to start from the guide."""
        stretches: list[list[Step]] = []
        tip = self._from_guide(0)
        while tip.progress < WON:
            self.tick = tip.standing.tick
            spent = self._work > ROUTE_WORK_A_TICK * (len(self.guide.inputs) + MOST_GAIN)
            found = None if spent else (yield from self._advance(tip, tip.progress))
            if found:
                tip = (yield from self._slip(tip, found, self._slips)) if self._slips else found
                continue
            stretches.append(tip.history())
            start, tip = yield from self._borrow(tip.progress, spent)
            stretches = [[it for it in steps if it.progress <= start] for steps in stretches]
        return [*stretches, tip.history()]

    def _from_guide(self, rest: int) -> Step:
        world, standing = self.guide.rests[rest]
        return Step(None, Move(()), Played(world, b"", [], True, -1), standing)

    def _borrow(self, record: int, to_the_end: bool) -> Working[tuple[int, Step]]:
        """Get past a place from the guide's last rest before it, and if need be by its moves."""
        rests = self.guide.rests
        rest = max(at for at, (_, it) in enumerate(rests) if it.progress <= record or not at)
        start = step = self._from_guide(rest)
        while step.progress < WON and (
            to_the_end or step.progress < record + LEAST_GAIN or not is_at_rest(step.world)
        ):
            step = yield from self._extend(step, Move(self.guide.holds_from(step.world.tick), True))
            step.borrowed = True
        if not to_the_end:
            step = (yield from self._advance(start, record, step)) or step
        return start.progress, step

    def _slip(self, tip: Step, planned: Step, rng: Rng) -> Working[Step]:
        """Make the last planned move with errors, drawn again if they would kill."""
        assert planned.before
        before, (first, *rest) = planned.before, planned.move.holds
        attempts = Attempts(before.world, planned.move._replace(holds=(first, *rest)))
        for errors in draw_errors(rng, REHEARSALS):
            played, lives = yield from attempts.corrected(errors)
            standing = self.guide.standing(played.world, before.standing, played.events)
            if lives and played.inputs and standing.progress > tip.progress:
                return Step(before, Move(tuple(holds(played.inputs))), played, standing)
        return planned

    # Finding the next move

    def _advance(self, tip: Step, record: int, known: Step | None = None) -> Working[Step | None]:
        """The best way found to get further than `record`, from the tip or a step before it."""
        search = _Search(self, tip, record)
        for work in search.run(known):
            self._work += work
            search.work += work * 100 // self._care
            yield work
        return search.best

    def _extend(self, before: Step, move: Move) -> Working[Step]:
        played = yield from play(before.world, move)
        used = split(move.holds, len(played.inputs))[0]
        if played.arrived or played.world.outcome:
            used = joined((*used, (used[-1][0], LATE_LANDING)))
        standing = before.standing
        if played.world.outcome != "dead":
            standing = self.guide.standing(played.world, standing, played.events)
        return Step(before, move._replace(holds=used), played, standing)

    def _rehearse(self, step: Step, most: int) -> Working[bool]:
        """Work out a step's risk. False as soon as that is known to be more than `most`."""
        unknown = []
        while step.risk is None and step.before:
            if step.least_risk > most:
                return False
            unknown.append(step)
            step = step.before
        risk = step.risk or 0
        for step in reversed(unknown):
            assert step.before
            attempts = yield from step.attempts()
            for errors in self._rehearsals:
                played, lives = yield from attempts.blind(errors)
                if not lives:
                    risk += DEATH_COST
                elif played.hurt:
                    risk += HURT_COST
                elif step.falls_short(
                    self.guide.standing(played.world, step.before.standing, played.events)
                ):
                    risk += MISS_COST
                if risk > most:
                    step.least_risk = unknown[0].least_risk = risk
                    return False
            step.risk = step.least_risk = risk
        return risk <= most


class _Search:
    """Random moves from a growing pool of places, and variations of the best way found."""

    def __init__(self, planner: Planner, tip: Step, record: int) -> None:
        self._planner, self._tip, self._record = planner, tip, record
        self._rng, self._guide = planner._rng, planner.guide
        self._pool: list[Step] = [tip]
        self._places: dict[tuple[object, ...], int] = {}  # an index in the pool
        self._earliest = tip
        self._settled: set[Step] = set(tip.history())
        self.best: Step | None = None
        self._best_cost = NO_COST_LIMIT
        self.work = self._bettered_at = self._steps_back = 0

    def run(self, known: Step | None) -> Working[None]:
        tip, rng = self._tip, self._rng
        yield from self._planner._rehearse(tip, NO_COST_LIMIT)
        if known:
            yield from self._consider(known)
        side = self._guide.heading(tip.world, tip.standing)
        for move in moves.plain_moves(tip.world, side, (yield from self._clear(tip, side))):
            yield from self._try(tip, move)
            if self._is_safe():
                return
        while self.work < self._deadline():
            if self.work > WORK_A_STEP_BACK * self._steps_back and self._earliest.before:
                self._earliest, self._steps_back = self._earliest.before, self._steps_back + 1
                self._pool.append(self._earliest)
            if self.best and rng.chance(35):
                yield from self._vary(self.best)
            else:
                start = (
                    tip if rng.chance(60 if self.work < RISKY_PATIENCE else 15) else self._pick()
                )
                yield from self._try(start, (yield from self._think(start)))

    def _is_safe(self) -> bool:
        return bool(self.best and (self.best.risk or 0) <= (self._tip.risk or 0) + 2 * MISS_COST)

    def _deadline(self) -> int:
        if not self.best:
            return STUCK_WORK
        if self._is_safe():
            return self._bettered_at + SAFE_PATIENCE
        deaths = ((self.best.risk or 0) - (self._tip.risk or 0)) // DEATH_COST
        return min(STUCK_WORK, self._bettered_at + RISKY_PATIENCE * (2 + deaths) // 2)

    def _pick(self) -> Step:
        """Of a few places, the one that is far on, quickly reached and little tried."""

        def promise(step: Step) -> int:
            behind = max(-MOST_GAIN, min(0, step.progress - self._record))
            risk = step.least_risk - self._tip.least_risk
            return behind - 4 * step.tries - step.effort - max(0, risk) // 4

        step = max((self._rng.choice(self._pool) for _ in range(4)), key=promise)
        step.tries += 1
        return step

    def _think(self, start: Step) -> Working[Move]:
        rng = self._rng
        if rng.chance(8):
            copied = self._guide.holds_from(start.standing.tick + rng.randint(-12, 6))
            if copied:
                return Move(moves.at_human_rate(copied), rng.chance(50))
        side = self._guide.heading(start.world, start.standing) * (1 if rng.chance(75) else -1)
        return moves.random_move(rng, start.world, side, (yield from self._clear(start, side)))

    def _clear(self, step: Step, side: int) -> Working[int]:
        if side not in step.clear:
            step.clear[side] = yield from moves.clear_ticks(step.world, side)
        return step.clear[side]

    def _vary(self, last: Step) -> Working[None]:
        """Change one of the new moves that lead to a step, and make the rest again."""
        chain = [last]
        while (before := chain[0].before) and before not in self._settled:
            chain.insert(0, before)
        chain = chain[self._rng.randint(0, len(chain) - 1) :]
        step: Step | None = chain[0].before
        for number, old in enumerate(chain):
            if step and not step.world.outcome:
                move = old.move if number else moves.varied(self._rng, old.move)
                step = yield from self._try(
                    step, move._replace(holds=moves.at_human_rate(move.holds))
                )

    def _try(self, start: Step, move: Move) -> Working[Step | None]:
        step = yield from self._planner._extend(start, move)
        if step.world.outcome == "dead" or step.world.tick > MAX_TICKS:
            return None
        if step.progress >= self._record + LEAST_GAIN:
            yield from self._consider(step)
        else:
            yield from self._remember(step)
        return step

    def _consider(self, step: Step) -> Working[None]:
        gain = min(step.progress - self._record, MOST_GAIN)
        cost = step.world.tick // 2 + step.effort - 2 * gain
        if not (is_at_rest(step.world) or step.world.outcome):
            cost += AIRBORNE_COST
        most = self._best_cost - cost - 1
        if (yield from can_go_on(step.world)) and (yield from self._planner._rehearse(step, most)):
            if not self.best or (step.risk or 0) < (self.best.risk or 0):
                self._bettered_at = self.work
            self.best, self._best_cost = step, cost + (step.risk or 0)

    def _remember(self, step: Step) -> Working[None]:
        world, player = step.world, step.world.player
        place = (
            player.x >> TILE_BITS,
            player.y >> TILE_BITS,
            is_at_rest(world),
            (player.dx > 0) - (player.dx < 0),
            player.feathers,
            step.standing.passed,
            world.channels,
            world.tick // 40 if moves.is_near_movers(world) else 0,
        )
        at = self._places.get(place)
        if at is not None:
            old = self._pool[at]
            if old.least_risk <= self._tip.least_risk and old.effort <= step.effort:
                return
        if (yield from can_go_on(world)):
            if at is None:
                self._places[place] = len(self._pool)
                self._pool.append(step)
            else:
                self._pool[at] = step

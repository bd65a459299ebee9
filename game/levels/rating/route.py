"""Plans a safe route, a move or two at a time, by trying moves with a player's errors."""

from __future__ import annotations

from itertools import islice

from game.levels.rating import moves
from game.levels.rating.guide import WON, Guide, Standing
from game.levels.rating.noise import SPREAD, Errors, draw_errors
from game.levels.rating.playing import Move, Played, joined, play, split
from game.levels.rating.trials import Attempts, can_go_on, urgency
from game.levels.rng import Rng
from game.levels.script import holds
from game.levels.solver.moves import is_at_rest
from game.levels.solver.work import Working
from game.sim.run import MAX_TICKS
from game.sim.units import TILE_BITS

# Costs are in ticks. These are for each rehearsal that ends so.
DEATH_COST, HURT_COST, MISS_COST = 300, 150, 20
BAD_LUCK = 2 * DEATH_COST  # that a good move may have in its first rehearsals
SLIGHT_RISK = 4 * MISS_COST
CHANGE_COST, AIRBORNE_COST, URGENCY_COST = 6, 20, 6
LEAST_GAIN, MOST_GAIN = 6, 150  # of progress: to count at all, and that counts in a move's favour
FAIR_GAIN = 24
REHEARSALS, REHEARSAL_SPREAD = 32, SPREAD + 1  # wider than in play, to leave a margin
SCREENINGS, SCREENING_SPREAD = 10, SPREAD + 3  # a move that passes all of these needs no more
LEAD_IN = 12  # ticks: the earliest that a move's first change can come
LATE_LANDING = 40  # ticks that a last hold can go on for

# In units of work.
SAFE_PATIENCE = 500  # once a safe way on is known
RISKY_PATIENCE = 7000  # since the last time that a risky one was bettered
STUCK_WORK = 160_000  # with no way on
WORK_A_STEP_BACK = 2000
RECENT_STEPS = 5
LONGEST_LEG = 6  # moves
MOST_REPLANS, WORTH_REPLANNING = 2, 4 * DEATH_COST
WAITS = (16, 32, 48, 68, 90, 115, 145, 180, 215, 250, 300)  # ticks
# For each tick of the guide, and some ticks more: the work past which nothing is planned again,
# and that past which the rest of the route is the guide's own.
REPLANNING_WORK, MOST_WORK, SPARE_TICKS = 200, 1500, 1000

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
        self._screening = draw_errors(Rng(2), SCREENINGS, SCREENING_SPREAD)
        self._rehearsals = draw_errors(Rng(1), REHEARSALS, REHEARSAL_SPREAD)
        self._work = 0

    def plan(self) -> Working[list[list[Step]]]:
        """The route in stretches. A new one begins wherever it had to start from the guide."""
        stretches: list[list[Step]] = []
        tip = self._from_guide(0)
        while tip.progress < WON:
            self.tick = tip.standing.tick
            spent = self._work > MOST_WORK * (len(self.guide.inputs) + SPARE_TICKS)
            found = None if spent else (yield from self._best_leg(tip))
            if found:
                tip = (yield from self._slip(tip, found, self._slips)) if self._slips else found
                continue
            stretches.append(tip.history())
            start, tip = yield from self._borrow(tip.progress, spent)
            stretches = [[it for it in steps if it.progress <= start] for steps in stretches]
        return [*stretches, tip.history()]

    def _best_leg(self, tip: Step) -> Working[Step | None]:
        """To the next firm footing. A risky way there is planned again, until two plans agree."""
        best = yield from self._leg(tip, tip.progress, NO_COST_LIMIT)
        for _ in range(MOST_REPLANS * self._care // 100):
            if not best or (risk := best.least_risk - tip.least_risk) < WORTH_REPLANNING:
                break
            if self._work > REPLANNING_WORK * (self.tick + SPARE_TICKS):
                break
            goal = best.progress - min(best.progress - tip.progress, MOST_GAIN) // 4
            other = yield from self._leg(tip, goal, tip.least_risk + risk * 5 // 4)
            if other and other.progress >= goal:
                gained = best.least_risk - other.least_risk
                best = other if gained > 0 else best
                if abs(gained) <= risk // 5:
                    break
        return best

    def _leg(self, tip: Step, goal: int, most_risk: int) -> Working[Step | None]:
        """To a footing at or past a goal. In a long flight, or if it gets stuck, not so far."""
        step, flown = None, 0
        while not step or step.progress < goal or not is_at_rest(step.world):
            found = yield from self._advance(step or tip, (step or tip).progress)
            if not found:
                return None if step and is_at_rest(step.world) else step
            if found.least_risk > most_risk:
                return None
            step, flown = found, flown + 1
            if step.progress == WON or (flown >= LONGEST_LEG and step.progress >= goal):
                break
        return step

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
            risk += yield from self._own_risk(step, most - risk)
            step.least_risk = unknown[0].least_risk = risk
            if risk > most:
                return False
            step.risk = risk
        return risk <= most

    def _own_risk(self, step: Step, most: int) -> Working[int]:
        """Once it is on course to be more than `most`, any value that is."""
        attempts = yield from step.attempts()
        for errors in self._screening:
            if (yield from self._loss(step, attempts, errors)):
                break
        else:
            return 0
        risk = 0
        for count, errors in enumerate(self._rehearsals, 1):
            risk += yield from self._loss(step, attempts, errors)
            if risk > min(most, most * count // REHEARSALS + BAD_LUCK):
                return max(risk, most + 1)
        return risk

    def _loss(self, step: Step, attempts: Attempts, errors: Errors) -> Working[int]:
        assert step.before
        played, lives = yield from attempts.blind(errors)
        if not lives or played.hurt:
            return HURT_COST if lives else DEATH_COST
        standing = self.guide.standing(played.world, step.before.standing, played.events)
        return MISS_COST * step.falls_short(standing)


class _Search:
    """Random moves from a growing pool of places, and variations of the best way found."""

    def __init__(self, planner: Planner, tip: Step, record: int) -> None:
        self._planner, self._tip, self._record = planner, tip, record
        self._rng, self._guide = planner._rng, planner.guide
        self._recent = [tip]  # the last steps of the route, which may be made another way
        self._pool = [tip]
        self._places: dict[tuple[object, ...], int] = {}  # an index in the pool
        self._route = set(tip.history())
        self.best: Step | None = None
        self._best_cost = NO_COST_LIMIT
        self.work = self._bettered_at = 0

    def run(self, known: Step | None) -> Working[None]:
        tip, rng = self._tip, self._rng
        yield from self._planner._rehearse(tip, NO_COST_LIMIT)
        if known:
            yield from self._consider(known)
        yield from self._try_plain_moves(tip)
        if self._is_safe():
            return
        if tip.world.player.footing and moves.is_near_movers(tip.world):
            yield from self._try_waiting(tip)
        earliest, steps_back, began = tip, 0, self.work
        self._bettered_at = self.work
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
                yield from self._try(start, (yield from self._think(start)))

    def _try_plain_moves(self, start: Step) -> Working[None]:
        side = self._guide.heading(start.world, start.standing)
        for move in moves.plain_moves(start.world, side, (yield from self._clear(start, side))):
            if not self._is_safe():
                yield from self._try(start, move)

    def _try_waiting(self, start: Step) -> Working[None]:
        """Stand still, and at each moment try the first few of the plain moves."""
        side = self._guide.heading(start.world, start.standing)
        for ticks in WAITS:
            waited = yield from self._try(start, Move(((0, ticks),)))
            if self._is_safe() or not waited or not waited.world.player.footing:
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
            return STUCK_WORK
        if self._is_safe():
            is_good = is_at_rest(self.best.world) and self.best.progress > self._record + FAIR_GAIN
            return self._bettered_at + SAFE_PATIENCE * (1 if is_good else 6)
        deaths = self._added_risk(self.best) // DEATH_COST
        return min(STUCK_WORK, self._bettered_at + RISKY_PATIENCE * (3 + deaths) // 4)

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
            cost += AIRBORNE_COST + URGENCY_COST * (yield from urgency(step.world))
        # A risk weighs more for a small gain, since the rest of the way may hold another.
        part, whole = gain + MOST_GAIN // 3, MOST_GAIN + MOST_GAIN // 3
        spare = self._best_cost - cost - 1
        most = (self._tip.risk or 0) + min(spare, spare * part // whole)
        if not (
            (yield from self._may_be_within(step, most))
            and (yield from self._planner._rehearse(step, most))
        ):
            return
        if not self.best or self._added_risk(step) < self._added_risk(self.best):
            self._bettered_at = self.work
        risk = self._added_risk(step)
        self.best, self._best_cost = step, cost + max(risk, risk * whole // part)

    def _may_be_within(self, step: Step, most: int) -> Working[bool]:
        assert step.before
        return step.before.least_risk <= most and (yield from can_go_on(step.world))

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

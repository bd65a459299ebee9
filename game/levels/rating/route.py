"""Plans a safe route through a whole level, from one firm footing to the next."""

from __future__ import annotations

from game.levels.rating.guide import WON, Guide
from game.levels.rating.noise import draw_errors
from game.levels.rating.playing import Move, Played, can_fly, is_settled
from game.levels.rating.risk import DEATH_COST, NO_COST_LIMIT, Rehearser
from game.levels.rating.search import FAIR_GAIN, LEAST_GAIN, Search, Shared
from game.levels.rating.steps import MOST_GAIN, Step
from game.levels.rating.trials import Attempts
from game.levels.rng import Rng
from game.levels.runs.script import holds
from game.levels.solver.moves import cell_of, is_at_rest
from game.levels.solver.work import Counted

LONGEST_LEG = 6  # moves
MOST_REPLANS, WORTH_REPLANNING = 2, 4 * DEATH_COST
MOST_RETREATS = 3  # from one place, before it turns to the guide
SLIP_DRAWS = 16
# For each tick of the guide, and some ticks more: the work past which nothing is planned again,
# and that past which the rest of the route is the guide's own.
REPLANNING_WORK, MOST_WORK, SPARE_TICKS = 200, 1500, 1000


class Planner:
    def __init__(self, guide: Guide, care: int = 100, slips: Rng | None = None) -> None:
        """`care` is a percentage of the usual patience. With `slips`, it errs as it goes."""
        self.guide, self._slips = guide, slips
        self.tick = 0  # of the guide, that the route has reached
        self._shared = Shared(guide, Rehearser(guide), Rng(0), set(), care)
        self._work = 0

    def plan(self) -> Counted[list[list[Step]]]:
        """The route in stretches. A new one begins wherever it had to start from the guide."""
        stretches: list[list[Step]] = []
        tip, record, retreats = self._from_guide(0), 0, 0
        while tip.progress < WON:
            self.tick = max(self.tick, tip.standing.tick)
            if tip.progress > record + FAIR_GAIN and is_settled(tip.world):
                record, retreats = tip.progress, 0
            spent = self._work > MOST_WORK * (len(self.guide.inputs) + SPARE_TICKS)
            if not spent and (found := (yield from self._best_leg(tip))):
                tip = (yield from self._slip(tip, found, self._slips)) if self._slips else found
            elif not spent and retreats < MOST_RETREATS:
                record, retreats = max(record, tip.progress), retreats + 1
                column, row = cell_of(tip.world.player)
                self._shared.dead_ends.update((column, row + by) for by in range(-2, 3))
                tip = _retreat(tip, retreats * (3 if can_fly(tip.world) else 1))
            else:
                stretches.append(tip.history())
                start, tip = yield from self._borrow(max(record, tip.progress), spent)
                stretches = [[it for it in steps if it.progress <= start] for steps in stretches]
        return [*stretches, tip.history()]

    def _best_leg(self, tip: Step) -> Counted[Step | None]:
        """To the next firm footing. A risky way there is planned again, until two plans agree."""
        best = yield from self._leg(tip, tip.progress, NO_COST_LIMIT)
        worth = WORTH_REPLANNING * 200 // (100 + self._shared.care)
        for _ in range(max(1, MOST_REPLANS * self._shared.care // 100)):
            if not best or (risk := best.least_risk - tip.least_risk) < worth:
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

    def _leg(self, tip: Step, goal: int, most_risk: int) -> Counted[Step | None]:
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
        return Step(
            None, Move(()), Played(world, b"", [], True, -1, cell_of(world.player)), standing
        )

    def _borrow(self, record: int, to_the_end: bool) -> Counted[tuple[int, Step]]:
        """Get past a place from the guide's last rest before it, and if need be by its moves."""
        rests = self.guide.rests
        rest = max(at for at, (_, it) in enumerate(rests) if it.progress <= record or not at)
        start = step = self._from_guide(rest)
        while step.progress < WON and (to_the_end or step.progress < record + LEAST_GAIN):
            tick = step.world.tick
            until = next((it.tick for it, _ in rests if it.tick > tick), len(self.guide.inputs))
            move = Move(tuple(holds(self.guide.inputs[tick:until])), to_wall=True)
            step = yield from step.then(move, self.guide)
        if not to_the_end:
            step = (yield from self._advance(start, record, step)) or step
        return start.progress, step

    def _slip(self, tip: Step, planned: Step, rng: Rng) -> Counted[Step]:
        """Make the last planned move with errors, drawn again if they would kill."""
        assert planned.before
        before = planned.before
        attempts = Attempts(before.world, planned.move)
        for errors in draw_errors(rng, SLIP_DRAWS):
            played, lives = yield from attempts.corrected(errors)
            standing = self.guide.standing(played.world, before.standing, played.events)
            if lives and played.inputs and standing.progress > tip.progress:
                return Step(before, Move(tuple(holds(played.inputs))), played, standing)
        return planned

    def _advance(self, tip: Step, record: int, known: Step | None = None) -> Counted[Step | None]:
        """The best way found to get further than `record`, from the tip or a step before it."""
        search = Search(self._shared, tip, record)
        for work in search.run(known):
            self._work += work
            search.work += work
            yield work
        return search.best


def _retreat(step: Step, footings: int) -> Step:
    """Back by some firm footings, and to before any timer was started."""
    while step.before and (footings > 0 or step.world.timers or not is_settled(step.world)):
        step = step.before
        footings -= is_settled(step.world)
    return step

"""Plans a safe route through a whole level, in legs that end where the bird is at rest."""

from __future__ import annotations

from game.levels.rating.effort import Effort
from game.levels.rating.guide import WON, Guide
from game.levels.rating.noise import draw_errors
from game.levels.rating.playing import Move, Played, can_fly, is_settled
from game.levels.rating.risk import DEATH_COST, NO_COST_LIMIT, RiskEstimator
from game.levels.rating.search import FAIR_GAIN, LEAST_GAIN, SearchContext, StepSearch
from game.levels.rating.steps import MOST_GAIN, Step
from game.levels.rating.survival import SurvivalTest, can_go_on
from game.levels.rating.trials import Attempts
from game.levels.rng import Rng
from game.levels.runs.script import holds
from game.levels.solver.moves import cell_of, is_at_rest
from game.levels.solver.work import Counted

LONGEST_LEG = 6  # moves
MOST_REPLANS, WORTH_REPLANNING = 2, 4 * DEATH_COST
MOST_RETREATS = 3  # from one place, before the planner copies the guide's moves there
ERROR_DRAWS = 16
# Limits on work, for each tick of the guide and SPARE_TICKS more. Past REPLANNING_WORK no leg is
# planned twice. Past MOST_WORK the rest of the route is copied from the guide.
REPLANNING_WORK, MOST_WORK, SPARE_TICKS = 200, 1500, 1000


class RoutePlanner:
    def __init__(
        self,
        guide: Guide,
        effort: Effort,
        error_rng: Rng | None = None,
        plan_seed: int = 0,
        survives: SurvivalTest = can_go_on,
    ) -> None:
        """With `error_rng`, moves are mistimed."""
        self.guide, self._error_rng = guide, error_rng
        self.tick = 0  # how far the route has got, as a tick of the guide
        self._context = SearchContext(
            guide, RiskEstimator(guide, effort, survives), Rng(plan_seed), set(), effort
        )
        self._work = 0

    def plan(self) -> Counted[list[list[Step]]]:
        """The route in stretches. A new one begins wherever it had to start from the guide."""
        stretches: list[list[Step]] = []
        tip, record, retreats = self._from_guide(0), 0, 0
        while tip.progress < WON:
            self.tick = max(self.tick, tip.position.tick)
            if tip.progress > record + FAIR_GAIN and is_settled(tip.world):
                record, retreats = tip.progress, 0
            spent = self._work > MOST_WORK * (len(self.guide.inputs) + SPARE_TICKS)
            if not spent and (found := (yield from self._best_leg(tip))):
                if self._error_rng:
                    found = yield from self._with_errors(tip, found, self._error_rng)
                tip = found
            elif not spent and retreats < MOST_RETREATS:
                record, retreats = max(record, tip.progress), retreats + 1
                column, row = cell_of(tip.world.player)
                self._context.dead_ends.update((column, row + by) for by in range(-2, 3))
                tip = _retreat(tip, retreats * (3 if can_fly(tip.world) else 1))
            else:
                stretches.append(tip.history())
                start, tip = yield from self._follow_guide(max(record, tip.progress), spent)
                stretches = [[it for it in steps if it.progress <= start] for steps in stretches]
        return [*stretches, tip.history()]

    def _best_leg(self, tip: Step) -> Counted[Step | None]:
        """Plan to the next place of rest. A risky leg is planned again, until two plans agree."""
        best = yield from self._leg(tip, tip.progress, NO_COST_LIMIT)
        worth = WORTH_REPLANNING * 200 // (100 + self._context.effort.care)
        for _ in range(max(1, MOST_REPLANS * self._context.effort.care // 100)):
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
        """Plan to a place of rest at or past `goal`. A long or stuck flight ends the leg early."""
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
        world, position = self.guide.rests[rest]
        return Step(
            None, Move(()), Played(world, b"", [], True, -1, cell_of(world.player)), position
        )

    def _follow_guide(self, record: int, to_the_end: bool) -> Counted[tuple[int, Step]]:
        """Get past `record` from the guide's last rest before it, by the guide's moves if need be.

        Gives the progress at that rest, and the last step.
        """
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

    def _with_errors(self, tip: Step, planned: Step, rng: Rng) -> Counted[Step]:
        """Make the last planned move with errors, drawn again if they would kill."""
        assert planned.before
        before = planned.before
        attempts = Attempts(before.world, planned.move, can_go_on)
        for errors in draw_errors(rng, ERROR_DRAWS):
            played, lives = yield from attempts.corrected(errors)
            position = self.guide.position(played.world, before.position, played.events)
            if lives and played.inputs and position.progress > tip.progress:
                return Step(before, Move(tuple(holds(played.inputs))), played, position)
        return planned

    def _advance(self, tip: Step, record: int, known: Step | None = None) -> Counted[Step | None]:
        """The best way found to get further than `record`, from the tip or a step before it."""
        search = StepSearch(self._context, tip, record)
        for work in search.run(known):
            self._work += work
            search.work += work
            yield work
        return search.best


def _retreat(step: Step, rests: int) -> Step:
    """Go back by so many places of rest, and further if a timer is running there."""
    while step.before and (rests > 0 or step.world.timers or not is_settled(step.world)):
        step = step.before
        rests -= is_settled(step.world)
    return step

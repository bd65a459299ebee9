"""Estimates the risk of a step, by trying it with errors of timing and no correction."""

from __future__ import annotations

from game.levels.rating.effort import Effort
from game.levels.rating.guide import Guide
from game.levels.rating.noise import SPREAD, Errors, draw_errors
from game.levels.rating.sight import is_in_sight
from game.levels.rating.steps import DIED, HURT, MISSED, PASSED, Step
from game.levels.rating.survival import SurvivalTest
from game.levels.rating.trials import Attempts
from game.levels.rng import Rng
from game.levels.solver.moves import is_at_rest
from game.levels.solver.work import Counted

# Risk is measured in ticks: the delay that a player would accept to avoid it.
# Each trial adds a cost, which depends on how it ends.
DEATH_COST, HURT_COST, MISS_COST = 300, 150, 20
_COSTS = {PASSED: 0, MISSED: MISS_COST, HURT: HURT_COST, DIED: DEATH_COST}
LATE_COST = 25  # for each tick that the bird falls behind a timer
BLIND_COST = 4 * DEATH_COST  # for a landing that cannot be seen from the take-off
CHANCE_MARGIN = 4 * DEATH_COST  # the cost that a good move may run up by chance in its first trials
NO_COST_LIMIT = 1 << 60
RISK_TRIALS = 32  # a risk is the cost of this many trials, however many were made
RISK_SPREAD, SCREENING_SPREAD = SPREAD + 1, SPREAD + 3


class RiskEstimator:
    """Every step meets the same errors, so that steps can be compared."""

    def __init__(self, guide: Guide, effort: Effort, can_go_on: SurvivalTest) -> None:
        self._guide = guide
        self.can_go_on = can_go_on
        self._screening_errors = draw_errors(Rng(2), effort.risk_screenings, SCREENING_SPREAD)
        self._trial_errors = draw_errors(Rng(1), effort.risk_trials, RISK_SPREAD)

    def is_within(self, step: Step, most: int) -> Counted[bool]:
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

    def _own_risk(self, step: Step, most: int) -> Counted[int]:
        """The risk of this step alone. If it looks set to exceed `most`, some value above that."""
        risk = _known_risk(step)
        if risk > most:
            return risk
        attempts = yield from step.attempts(self.can_go_on)
        if is_at_rest(step.world) and (yield from self._passes_screening(step, attempts)):
            return risk
        known, trials = risk, len(self._trial_errors)
        for count, errors in enumerate(self._trial_errors, 1):
            risk += (yield from self._loss(step, attempts, errors)) * RISK_TRIALS // trials
            if risk > min(most, known + most * count // trials + CHANCE_MARGIN):
                return max(risk, most + 1)
        return risk

    def _passes_screening(self, step: Step, attempts: Attempts) -> Counted[bool]:
        for errors in self._screening_errors:
            if (yield from self._loss(step, attempts, errors)):
                return False
        return True

    def _loss(self, step: Step, attempts: Attempts, errors: Errors) -> Counted[int]:
        played, lives = yield from attempts.blind(errors)
        return _COSTS[step.judge(played, lives, self._guide)[0]]


def _known_risk(step: Step) -> int:
    """The risk that needs no trials: of a leap out of sight, or of falling behind a timer."""
    assert step.before
    played = step.played
    leaps = played.arrived and all(event.type != "door" for event in played.events)
    is_blind = leaps and not is_in_sight(played.world, played.take_off_cell)
    later = max(0, step.position.lateness - step.before.position.lateness)
    return BLIND_COST * is_blind + LATE_COST * later

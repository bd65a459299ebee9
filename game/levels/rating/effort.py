"""How much work a rating takes."""

from typing import NamedTuple


class Effort(NamedTuple):
    """A move is first screened by a few trials with wide errors. If it passes all, it is safe."""

    # Planning the route
    care: int = 100  # percent of the usual patience in looking for a safer move
    high_risk_care: int = 100  # in place of `care`, while the best move known often kills
    risk_screenings: int = 12
    risk_trials: int = 32
    # Measuring each of its moves
    screenings: int = 16
    trials: int = 96
    remembers_survival: bool = False  # whether both use a `SurvivalMemory`


FULL = Effort()
QUICK = Effort(care=35, trials=32)
# For a maker who is waiting in the editor.
PREVIEW = Effort(
    care=15,
    high_risk_care=35,
    risk_screenings=8,
    risk_trials=16,
    screenings=10,
    trials=32,
    remembers_survival=True,
)

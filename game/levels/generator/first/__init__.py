"""The first generator, which makes levels for the `modern` and `classic` rules.

Links name its levels by a date or a seed, so its output is frozen. docs/solver.md gives the method.
"""

from game.levels.generator.first.compose import compose
from game.levels.generator.settings import (
    DIFFICULTIES,
    MAX_SEED,
    THEMES,
    WIDTHS,
    GeneratorSettings,
    check_number,
)
from game.levels.rng import Rng
from game.sim.level import Level
from game.strings import InputError

ENDLESS_WIDTH, ENDLESS_GROWTH = 80, 12
DAILY_WIDTH, DAILY_DIFFICULTIES = 200, (4, 7)
_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def build(settings: GeneratorSettings, attempt: int = 0) -> Level:
    """Each attempt gives another level from the same seed. The solver is not asked."""
    return compose(settings, Rng(settings.seed, attempt))


def endless_settings(seed: int, stage: int) -> GeneratorSettings:
    """Stages count from 1. Each is longer and harder than the last, as far as the limits go."""
    check_number("seed", seed, 0, MAX_SEED)
    check_number("stage", stage, 1, MAX_SEED)
    return GeneratorSettings(
        Rng(seed, stage).randint(0, MAX_SEED),
        min(ENDLESS_WIDTH + ENDLESS_GROWTH * (stage - 1), WIDTHS[-1]),
        min(stage, DIFFICULTIES[-1]),
        THEMES[(stage - 1) % len(THEMES)],
    )


def daily_settings(day: str) -> GeneratorSettings:
    """For a date written YYYY-MM-DD, whose digits are the seed."""
    if not _is_date(day):
        raise InputError("generator.bad_day", day=day[:40])
    seed = int(day.replace("-", ""))
    rng = Rng(seed)
    return GeneratorSettings(
        seed, DAILY_WIDTH, rng.randint(*DAILY_DIFFICULTIES), rng.choice(THEMES)
    )


def _is_date(text: str) -> bool:
    # The datetime module would add to every player's download.
    parts = text.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or set(text) - set("-0123456789"):
        return False
    year, month, day = map(int, parts)
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    in_range = 1 <= month <= len(_DAYS_IN_MONTH) and 1 <= day <= _DAYS_IN_MONTH[month - 1]
    return in_range and (is_leap or parts[1:] != ["02", "29"])

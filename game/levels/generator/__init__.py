"""Makes levels from seeds. Links name them by their seeds, so the output is frozen."""

from collections.abc import Generator
from typing import NamedTuple

from game.levels.generator.compose import compose
from game.levels.generator.settings import (
    DEFAULT_DIFFICULTY,
    DEFAULT_WIDTH,
    DIFFICULTIES,
    MAX_SEED,
    RULES,
    THEMES,
    WIDTHS,
    Settings,
    checked,
    daily_settings,
    endless_settings,
)
from game.levels.jobs import finish, quietly
from game.levels.rng import Rng
from game.sim.level import Level

__all__ = [
    "DEFAULT_DIFFICULTY", "DEFAULT_WIDTH", "DIFFICULTIES", "MAX_SEED", "RULES", "THEMES", "WIDTHS",
    "Proven", "Settings", "daily_level", "daily_settings", "endless_level", "endless_settings",
    "generate", "generating",
]  # fmt: skip

MOST_ATTEMPTS = 50


class Proven(NamedTuple):
    level: Level
    inputs: bytes  # a deathless win, which has been replayed
    discarded: int  # attempts before this one


def daily_level(day: str) -> Level:
    """The level of a date written YYYY-MM-DD. Neither the solver nor the rules have a say in it."""
    return _attempt(daily_settings(day))


def endless_level(seed: int, stage: int) -> Level:
    """A stage of endless mode, counted from 1, made as a daily level is."""
    return _attempt(endless_settings(seed, stage))


def generating(
    seed: int,
    width: int = DEFAULT_WIDTH,
    difficulty: int = DEFAULT_DIFFICULTY,
    theme: str | None = None,
    rules: str = "modern",
) -> Generator[None, None, Proven]:
    """Pauses after each slice of work. Without a theme, the seed picks one."""
    settings = checked(seed, width, difficulty, theme, rules)
    return _winged_attempts(settings) if rules == "winged" else _attempts(settings)


def generate(
    seed: int,
    width: int = DEFAULT_WIDTH,
    difficulty: int = DEFAULT_DIFFICULTY,
    theme: str | None = None,
    rules: str = "modern",
) -> Proven:
    return finish(generating(seed, width, difficulty, theme, rules))


def _attempts(settings: Settings) -> Generator[None, None, Proven]:
    from game.levels import solver  # daily and endless levels open without it

    for discarded in range(MOST_ATTEMPTS):
        level = _attempt(settings, discarded)
        yield
        solution = yield from quietly(solver.search(level, limit=solver.BROWSER_LIMIT))
        if solution.verdict == solver.WINNABLE:
            return Proven(level, solution.inputs, discarded)
    raise RuntimeError(f"No winnable level in {MOST_ATTEMPTS} attempts at {settings}")


def _winged_attempts(settings: Settings) -> Generator[None, None, Proven]:
    from game.levels import winged

    for discarded in range(MOST_ATTEMPTS):
        built = winged.level_of_width(*settings[:4], discarded)
        if inputs := (yield from winged.winning_run(built)):
            return Proven(built.level, inputs, discarded)
    raise RuntimeError(f"No winnable level in {MOST_ATTEMPTS} attempts at {settings}")


def _attempt(settings: Settings, number: int = 0) -> Level:
    return compose(settings, Rng(settings.seed, number))

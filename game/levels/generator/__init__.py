"""Makes levels from seeds, and hands out only those that the solver has won."""

from collections.abc import Generator
from typing import NamedTuple

from game.levels.generator.compose import compose
from game.levels.generator.rng import Rng
from game.levels.generator.settings import (
    DEFAULT_DIFFICULTY,
    DEFAULT_WIDTH,
    DIFFICULTIES,
    MAX_SEED,
    WIDTHS,
    Settings,
    checked,
    daily_settings,
    endless_settings,
)
from game.levels.limits import check_level
from game.levels.solver import WINNABLE, search
from game.levels.solver.work import finish, quietly
from game.sim.level import Level

__all__ = [
    "DEFAULT_DIFFICULTY", "DEFAULT_WIDTH", "DIFFICULTIES", "MAX_SEED", "WIDTHS", "Proven",
    "Settings", "daily_settings", "endless_settings", "generate", "generating",
]  # fmt: skip

# A level that takes the solver longer than this is dropped: another is cheaper than the proof.
WORK_A_COLUMN, WORK_TO_SPARE = 1500, 60_000
MOST_ATTEMPTS = 50


class Proven(NamedTuple):
    level: Level
    inputs: bytes  # a deathless win, which has been replayed
    discarded: int  # attempts before this one


def generating(
    seed: int,
    width: int = DEFAULT_WIDTH,
    difficulty: int = DEFAULT_DIFFICULTY,
    theme: str | None = None,
    rules: str = "modern",
) -> Generator[None, None, Proven]:
    """Pauses after each slice of work. Without a theme, the seed picks one."""
    return _attempts(checked(seed, width, difficulty, theme, rules))


def generate(
    seed: int,
    width: int = DEFAULT_WIDTH,
    difficulty: int = DEFAULT_DIFFICULTY,
    theme: str | None = None,
    rules: str = "modern",
) -> Proven:
    return finish(generating(seed, width, difficulty, theme, rules))


def _attempts(settings: Settings) -> Generator[None, None, Proven]:
    limit = WORK_TO_SPARE + WORK_A_COLUMN * settings.width
    for discarded in range(MOST_ATTEMPTS):
        level = check_level((yield from compose(settings, Rng(settings.seed, discarded))))
        yield
        solution = yield from quietly(search(level, limit=limit))
        if solution.verdict == WINNABLE:
            return Proven(level, solution.inputs, discarded)
    raise RuntimeError(f"No winnable level in {MOST_ATTEMPTS} attempts at {settings}")

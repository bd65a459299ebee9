"""Draws levels from a seed until one is proven by a win."""

from collections.abc import Generator
from typing import NamedTuple

from game.levels.generator import first, winged
from game.levels.generator.settings import GeneratorSettings
from game.levels.jobs import quietly
from game.sim.level import Level

MOST_ATTEMPTS = 50


class Proven(NamedTuple):
    level: Level
    inputs: bytes  # a deathless win, which has been replayed
    discarded: int  # attempts before this one


def proving(settings: GeneratorSettings) -> Generator[None, None, Proven]:
    """Pauses after each slice of work."""
    try_once = _try_winged if settings.rules == "winged" else _try_first
    for attempt in range(MOST_ATTEMPTS):
        if proven := (yield from try_once(settings, attempt)):
            return proven
    raise RuntimeError(f"No winnable level in {MOST_ATTEMPTS} attempts at {settings}")


def _try_first(settings: GeneratorSettings, attempt: int) -> Generator[None, None, Proven | None]:
    from game.levels import solver  # winged levels are proven without it

    level = first.build(settings, attempt)
    yield
    solution = yield from quietly(solver.search(level, limit=solver.BROWSER_LIMIT))
    return Proven(level, solution.inputs, attempt) if solution.verdict == solver.WINNABLE else None


def _try_winged(settings: GeneratorSettings, attempt: int) -> Generator[None, None, Proven | None]:
    seed, width, difficulty, theme, _ = settings
    built = winged.level_of_width(seed, width, difficulty, theme, attempt)
    inputs = yield from winged.winning_run(built)
    return Proven(built.level, inputs, attempt) if inputs else None

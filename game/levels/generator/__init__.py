"""Makes levels from dates and seeds. This is the one front of two generators.

`first` makes levels for the `modern` and `classic` rules, and `winged` for the rules of that name.
Links name levels by a date or a seed, so the output of both is frozen.

A daily or endless link comes through here before its first frame, when the browser has downloaded
only `winged`. That is why each function imports what it needs by itself.
"""

from collections.abc import Generator
from typing import TYPE_CHECKING

from game.levels import days
from game.levels.jobs import finish
from game.sim.level import Level

if TYPE_CHECKING:
    from game.levels.generator.proving import Proven
    from game.levels.generator.settings import GeneratorSettings
    from game.levels.generator.winged.plan import Plan

DEFAULT_WIDTH, DEFAULT_DIFFICULTY = 120, 4


# A level to order


def generate(
    seed: int,
    width: int = DEFAULT_WIDTH,
    difficulty: int = DEFAULT_DIFFICULTY,
    theme: str | None = None,
    rules: str = "modern",
) -> "Proven":
    """A level, with a run that wins it. Without a theme, the seed picks one."""
    return finish(generating(seed, width, difficulty, theme, rules))


def generating(
    seed: int,
    width: int = DEFAULT_WIDTH,
    difficulty: int = DEFAULT_DIFFICULTY,
    theme: str | None = None,
    rules: str = "modern",
) -> Generator[None, None, "Proven"]:
    """`generate` as a job, which pauses after each slice of work."""
    from game.levels.generator.proving import proving
    from game.levels.generator.settings import checked_settings

    return proving(checked_settings(seed, width, difficulty, theme, rules))


# Daily and endless levels. Dates are written YYYY-MM-DD, and stages count from 1.


def making_daily(date: str, *, is_winged: bool) -> Generator[None, None, Level]:
    """Pauses once, so that the imports and the drawing need not share a frame."""
    if is_winged:
        return _making_winged(daily_plan(days.day_of(date)))
    return _making_first(daily_settings(date))


def making_endless(seed: int, stage: int, *, is_winged: bool) -> Generator[None, None, Level]:
    """Pauses once, as `making_daily` does."""
    if is_winged:
        return _making_winged(endless_plan(seed, stage))
    return _making_first(endless_settings(seed, stage))


# The winged generator's daily and endless levels


def daily_plan(day: int) -> "Plan":
    """A day's twist, title and medal times, without the cost of drawing its level."""
    from game.levels.generator import winged

    return winged.daily_plan(day)


def endless_plan(seed: int, stage: int) -> "Plan":
    from game.levels.generator import winged

    return winged.endless_plan(seed, stage)


def daily_win(date: str) -> Generator[None, None, bytes | None]:
    """The inputs of a deathless win, from stored routes and with no search."""
    from game.levels.generator import winged

    return winged.winning_run(winged.build(daily_plan(days.day_of(date))))


def _making_winged(plan: "Plan") -> Generator[None, None, Level]:
    from game.levels.generator import winged

    yield
    return (yield from winged.building(plan)).level


# The first generator's daily and endless levels


def daily_level(day: str) -> Level:
    return finish(making_daily(day, is_winged=False))


def endless_level(seed: int, stage: int) -> Level:
    return finish(making_endless(seed, stage, is_winged=False))


def daily_settings(day: str) -> "GeneratorSettings":
    from game.levels.generator import first

    return first.daily_settings(day)


def endless_settings(seed: int, stage: int) -> "GeneratorSettings":
    from game.levels.generator import first

    return first.endless_settings(seed, stage)


def _making_first(settings: "GeneratorSettings") -> Generator[None, None, Level]:
    from game.levels.generator import first

    yield
    return first.build(settings)

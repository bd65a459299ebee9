"""What a generated level is asked to be, and what the endless and daily modes ask for."""

from typing import NamedTuple

from game.levels.rng import Rng
from game.strings import InputError

# Seeds pick from these by position, so they stay as they are when the game gains more.
THEMES = ("meadow", "hollow", "frost", "canopy")
RULES = ("modern", "classic", "winged")

MAX_SEED = 10**18 - 1
WIDTHS = range(40, 2001)  # a wider level could outlast the longest run under classic rules
DIFFICULTIES = range(1, 11)
DEFAULT_WIDTH, DEFAULT_DIFFICULTY = 120, 4

ENDLESS_WIDTH, ENDLESS_GROWTH = 80, 12
DAILY_WIDTH, DAILY_DIFFICULTIES = 200, (4, 7)
_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Settings(NamedTuple):
    """The arguments of `generating`, in order."""

    seed: int
    width: int
    difficulty: int
    theme: str
    rules: str = "modern"


def checked(seed: int, width: int, difficulty: int, theme: str | None, rules: str) -> Settings:
    _check_number("seed", seed, 0, MAX_SEED)
    _check_number("width", width, WIDTHS[0], WIDTHS[-1])
    _check_number("difficulty", difficulty, DIFFICULTIES[0], DIFFICULTIES[-1])
    if theme is None:
        theme = Rng(seed).choice(THEMES)
    for name, value, known in (("theme", theme, THEMES), ("rules", rules, RULES)):
        if value not in known:
            shown = repr(str(value)[:40])
            raise InputError("level.unknown_value", name=name, value=shown, known=", ".join(known))
    return Settings(seed, width, difficulty, theme, rules)


def endless_settings(seed: int, stage: int) -> Settings:
    """Stages count from 1. Each is longer and harder than the last, as far as the limits go."""
    _check_number("seed", seed, 0, MAX_SEED)
    _check_number("stage", stage, 1, MAX_SEED)
    return Settings(
        Rng(seed, stage).randint(0, MAX_SEED),
        min(ENDLESS_WIDTH + ENDLESS_GROWTH * (stage - 1), WIDTHS[-1]),
        min(stage, DIFFICULTIES[-1]),
        THEMES[(stage - 1) % len(THEMES)],
    )


def daily_settings(day: str) -> Settings:
    """For a date written YYYY-MM-DD, whose digits are the seed."""
    if not _is_date(day):
        raise InputError("generator.bad_day", day=day[:40])
    seed = int(day.replace("-", ""))
    rng = Rng(seed)
    return Settings(seed, DAILY_WIDTH, rng.randint(*DAILY_DIFFICULTIES), rng.choice(THEMES))


def _is_date(text: str) -> bool:
    # The datetime module would add to every player's download.
    parts = text.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or set(text) - set("-0123456789"):
        return False
    year, month, day = map(int, parts)
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    in_range = 1 <= month <= len(_DAYS_IN_MONTH) and 1 <= day <= _DAYS_IN_MONTH[month - 1]
    return in_range and (is_leap or parts[1:] != ["02", "29"])


def _check_number(name: str, value: int, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise InputError("level.out_of_range", name=name, least=least, most=most)

"""What a generated level can be asked to be, and the checks on such a request."""

from typing import NamedTuple

from game.levels.rng import Rng
from game.strings import InputError

# Seeds pick from these by position, so they stay as they are when the game gains more.
THEMES = ("meadow", "hollow", "frost", "canopy")
RULES = ("modern", "classic", "winged")

MAX_SEED = 10**18 - 1
WIDTHS = range(40, 2001)  # a wider level could outlast the longest run under classic rules
DIFFICULTIES = range(1, 11)


class GeneratorSettings(NamedTuple):
    """The arguments of `generating`, in order."""

    seed: int
    width: int
    difficulty: int
    theme: str
    rules: str = "modern"


def checked_settings(
    seed: int, width: int, difficulty: int, theme: str | None, rules: str
) -> GeneratorSettings:
    check_number("seed", seed, 0, MAX_SEED)
    check_number("width", width, WIDTHS[0], WIDTHS[-1])
    check_number("difficulty", difficulty, DIFFICULTIES[0], DIFFICULTIES[-1])
    if theme is None:
        theme = Rng(seed).choice(THEMES)
    for name, value, known in (("theme", theme, THEMES), ("rules", rules, RULES)):
        if value not in known:
            shown = repr(str(value)[:40])
            raise InputError("level.unknown_value", name=name, value=shown, known=", ".join(known))
    return GeneratorSettings(seed, width, difficulty, theme, rules)


def check_number(name: str, value: int, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise InputError("level.out_of_range", name=name, least=least, most=most)

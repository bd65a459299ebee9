"""The four worlds of six levels, each level with its stored runs."""

from functools import lru_cache
from typing import NamedTuple

from game.assets import ASSETS
from game.levels.script import parse_script
from game.sim.level import THEMES, Level

LEVELS_IN_A_WORLD = 6
NAMES = tuple(
    f"{world + 1}-{number + 1}"
    for world in range(len(THEMES))
    for number in range(LEVELS_IN_A_WORLD)
)
# The most that each medal allows, in percent of the stored winning run's time.
MEDALS = {"gold": 130, "silver": 175, "bronze": 260}

FOLDER = ASSETS / "levels"


class StoredRuns(NamedTuple):
    win: bytes
    berry: bytes  # also wins, and takes the berry on the way


@lru_cache(maxsize=LEVELS_IN_A_WORLD)
def campaign_level(name: str) -> Level:
    from game.levels.file import read_level  # TOML is slow to import, and the title needs none

    return read_level((FOLDER / f"{name}.toml").read_bytes())


@lru_cache(maxsize=len(NAMES))
def stored_runs(name: str) -> StoredRuns:
    """From NAME.runs: one input script on each of two lines."""
    win, berry = (FOLDER / f"{name}.runs").read_text("utf-8").splitlines()
    return StoredRuns(parse_script(win), parse_script(berry))


def medal_ticks(name: str) -> dict[str, int]:
    par = len(stored_runs(name).win)
    return {medal: par * percent // 100 for medal, percent in MEDALS.items()}


def medal_for(name: str, ticks: int) -> str:
    return next((medal for medal, most in medal_ticks(name).items() if ticks <= most), "none")

"""Chooses a level's sections so that their rated deaths add up to what is asked for."""

from typing import NamedTuple

from game.levels.generator.winged.assemble import LAND, STACKS, Part
from game.levels.generator.winged.sections import Section, variants
from game.levels.generator.winged.twists import BY_NAME, FORKS, INDOORS, RISING, ShuffleBag
from game.levels.medals import MEDAL_PERCENTS, MedalTicks
from game.levels.rng import Rng
from game.strings import say

DRAWS = 12  # how often to draw the kinds, in search of some that can give the deaths asked for
CLOSE_ENOUGH = 6  # percent
STORM_SPEEDS = 60, 84  # px/s
MOST_DRIFT = 30  # rows that a level without storeys may climb or fall
_TIMES_OF_TUNES = ("dusk", "night")
_TUNES = {
    "meadow": ("meadow", "brook"),
    "hollow": ("hollow", "drips"),
    "frost": ("frost", "summit"),
    "canopy": ("canopy", "moonlight"),
}
THEMES = tuple(_TUNES)


class Plan(NamedTuple):
    """All that is chosen for a level. It is quick to make, and `build` draws it."""

    seed: int
    twist: str
    theme: str
    form: str
    heading: int
    parts: tuple[Part, ...]
    storm: int  # its speed, or 0
    time_of_day: str
    music: str
    spare: int = 0  # columns of ground after the flag

    @property
    def deaths(self) -> int:
        """Rated deaths, in hundredths. Sections that share a checkpoint must pass in one try."""
        total, tries = 0, 100
        for part in self.parts:
            if part.checkpoint:
                total, tries = total + tries - 100, 100
            tries = tries * (100 + part.section.deaths) // 100
        return total + tries - 100

    def with_checkpoint_every(self, sections: int) -> "Plan":
        parts = (it._replace(checkpoint=at % sections == 0) for at, it in enumerate(self.parts))
        return self._replace(parts=tuple(parts))

    def medal_ticks(self) -> MedalTicks:
        """The longest time that earns each medal, rounded up to half a second."""
        par = sum(part.section.ticks for part in self.parts)
        return {medal: -(-par * percent // 3000) * 30 for medal, percent in MEDAL_PERCENTS.items()}

    def title(self, language: str) -> str:
        """A word for the theme and one for the twist. All languages list them in the same order."""
        rng = Rng(self.seed, 1)
        first, second = (
            rng.choice(say(language, f"winged.words.{name}").split(","))
            for name in (self.theme, self.twist)
        )
        return say(language, "winged.title", first=first, second=second)


def make_plan(seed: int, twist: str, theme: str, deaths: int, count: int) -> Plan:
    """Aims at `deaths`, in hundredths, with about `count` sections that each have a checkpoint."""
    rng, recipe = Rng(seed), BY_NAME[twist]
    form = rng.choice(recipe.forms)
    heading = -1 if rng.chance(recipe.leftwards) else 1
    time_of_day = rng.choice(recipe.times_of_day)
    draws = []
    for _ in range(DRAWS):
        draws.append(_graded(rng, _within_drift(recipe.kinds(ShuffleBag(rng), count)), deaths))
        if _deaths_off_by(draws[-1], deaths) * 100 <= deaths * CLOSE_ENOUGH:
            break
    sections = min(draws, key=lambda it: _deaths_off_by(it, deaths))
    has_tunnels = form in (LAND, STACKS) and twist != "breeze"
    parts = tuple(
        Part(
            section,
            section.kind in INDOORS
            or (has_tunnels and section.kind not in (*FORKS, *RISING) and rng.chance(15)),
        )
        for section in sections
    )
    storm = min(STORM_SPEEDS[0] + deaths // 12, STORM_SPEEDS[1]) if twist == "chase" else 0
    music = _TUNES[theme][time_of_day in _TIMES_OF_TUNES]
    music = {"chase": "blizzard" if theme == "frost" else "chase", "flight": "flight"}.get(
        twist, music
    )
    return Plan(seed, twist, theme, form, heading, parts, storm, time_of_day, music)


def _within_drift(kinds: list[str]) -> list[str]:
    """A long level would outgrow the largest map, so slopes past the limit are levelled."""
    kept, height = [], 0
    for kind in kinds:
        rise = variants(kind)[-1].rise
        is_slope = abs(rise) < 10 and kind is not kinds[-1]
        if is_slope and abs(height + rise) > MOST_DRIFT:
            kind, rise = "leaps", 0
        kept.append(kind)
        height += rise * is_slope
    return kept


def _graded(rng: Rng, kinds: list[str], deaths: int) -> list[Section]:
    """A variant of each kind. Later ones get more of the deaths, and the first gets few."""
    weights = [1] + [rng.randint(3, 6) + 4 * at // len(kinds) for at in range(1, len(kinds))]
    sections = [variants(kind)[0] for kind in kinds]
    left, weight_left = deaths, sum(weights)
    # Those that cannot be hard go first, so that the rest make up for them.
    for at in sorted(range(len(kinds)), key=lambda at: _most_deaths(kinds[at]) // weights[at]):
        sections[at] = _nearest(rng, kinds[at], left * weights[at] // weight_left)
        left, weight_left = left - sections[at].deaths, weight_left - weights[at]
    return sections


def _most_deaths(kind: str) -> int:
    return max(it.deaths for it in variants(kind))


def _nearest(rng: Rng, kind: str, deaths: int) -> Section:
    """The variant nearest to `deaths`. Chance settles a close call, and favours one that swoops."""
    return min(
        variants(kind), key=lambda it: abs(it.deaths - deaths) + rng.randint(0, 4) - 2 * it.swoops
    )


def _deaths_off_by(sections: list[Section], deaths: int) -> int:
    return abs(sum(it.deaths for it in sections) - deaths)

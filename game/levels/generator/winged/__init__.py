"""Makes winged levels from measured sections. docs/daily.md gives the method.

Links name these levels by a date or a seed, so the output is frozen. It asks neither the solver
nor the rating.
"""

from collections.abc import Generator
from math import isqrt

from game.levels import days
from game.levels.generator.winged.assemble import Assembly, assemble
from game.levels.generator.winged.decoration import decorated
from game.levels.generator.winged.plan import THEMES, Plan, make_plan
from game.levels.jobs import finish
from game.levels.rng import Rng
from game.sim.level import Hint
from game.sim.world import World

__all__ = ["Plan", "build", "daily_plan", "endless_plan", "level_of_width", "winning_run"]

# Deaths are rated ones, in hundredths.
DAILY_DEATHS = (10, 30, 60, 100, 155, 240, 330)  # from Monday
DAILY_SECTIONS = 6
# Days whose first level, rated whole, is outside its weekday's band, or has no win from its routes.
RESEEDED_DAYS = frozenset((15, 40, 44, 99, 131, 170, 245, 250, 270, 274, 351))
ENDLESS_SECTIONS, MOST_ENDLESS_SECTIONS = 3, 12
STAGES_A_SECTION = 3
NEAR_ENOUGH = 90  # percent of the deaths aimed at, below which a stage loses checkpoints
EASY = 20  # a level with fewer deaths than this gets a hint for the swoop
SECTION_WIDTH = 26  # tiles, for a typical section
STOREYED_WIDTHS = range(70, 131)  # the widths at which a level can be a tower or a descent
LARGEST_SEED = (1 << 63) - 1


def daily_plan(day: int) -> Plan:
    """Seven twists and four themes each take turns, so every pair comes once in 28 days."""
    theme = THEMES[(day - 1) % len(THEMES)]
    deaths = DAILY_DEATHS[days.weekday(day)]
    seed = _seed(3 if day in RESEEDED_DAYS else 0, day)
    return make_plan(seed, days.twist_of(day), theme, deaths, DAILY_SECTIONS)


def endless_plan(seed: int, stage: int) -> Plan:
    """Stages count from 1. Once sections can be no harder, checkpoints grow further apart."""
    week, place = divmod(stage - 1, days.WEEK)
    twists = days.TWISTS[0], *Rng(seed, week).shuffled(days.TWISTS[1:])
    theme, deaths = THEMES[(seed + stage) % len(THEMES)], stage * (5 + 2 * stage)
    count = min(ENDLESS_SECTIONS + stage // STAGES_A_SECTION, MOST_ENDLESS_SECTIONS)
    plan = make_plan(_seed(1, seed, stage), twists[place], theme, deaths, count)
    if plan.deaths >= deaths * NEAR_ENOUGH // 100:
        return plan
    spaced = (plan.with_checkpoint_every(it) for it in range(1, len(plan.parts) + 1))
    return min(spaced, key=lambda it: abs(it.deaths - deaths))


def build(plan: Plan) -> Assembly:
    return finish(building(plan))


def building(plan: Plan) -> Generator[None, None, Assembly]:
    level, placements = assemble(plan.parts, plan.form, plan.heading, plan.storm, plan.spare)
    yield
    if plan.deaths < EASY:
        first = next((it for it in placements if it.section.swoops), placements[0])
        swoop = Hint(first.column + 3 * first.heading, first.row - 3, "swoop")
        level = level._replace(hints=(swoop, *level.hints))
    return Assembly(decorated(level, plan), placements)


def winning_run(built: Assembly) -> Generator[None, None, bytes | None]:
    """A deathless win, which has been played. Pauses after each section."""
    from game.levels.generator.winged.route import following  # no first frame needs it

    return following(World(built.level), built.placements)


def level_of_width(seed: int, width: int, difficulty: int, theme: str, attempt: int) -> Assembly:
    """A level of exactly this width. Difficulty sets the deaths of a section, from none to 0.8."""
    rng = Rng(seed, attempt)
    storeyed = ("tower", "descent")
    twist = rng.choice([it for it in days.TWISTS if it not in storeyed or width in STOREYED_WIDTHS])
    count = DAILY_SECTIONS if twist in storeyed else width // SECTION_WIDTH
    while True:
        deaths = max(1, count + 2) * isqrt(difficulty**5) // 4
        plan = make_plan(_seed(2, seed, attempt, count), twist, theme, deaths, max(0, count))
        parts = plan.parts if count >= 0 else plan.parts[-1:]
        spare = width - assemble(parts, plan.form, plan.heading).level.width
        if spare >= 0:
            return build(plan._replace(parts=parts, spare=spare))
        count -= 1 + -spare // (2 * SECTION_WIDTH)


def _seed(*numbers: int) -> int:
    return Rng(*numbers).randint(0, LARGEST_SEED)

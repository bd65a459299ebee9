"""How an ordinary player fares in a level, by a model of one. docs/rating.md gives the method."""

from collections.abc import Generator
from typing import NamedTuple

from game.levels import solver
from game.levels.jobs import finish, reporting
from game.levels.rating.effort import FULL, PREVIEW, QUICK, Effort
from game.levels.rating.guide import Guide
from game.levels.rating.odds import HotSpot, SectionOdds, measure, sections_of
from game.levels.rating.route import RoutePlanner
from game.levels.rating.steps import Step
from game.levels.rating.survival import SurvivalMemory, SurvivalTest, can_go_on
from game.levels.rng import Rng
from game.levels.solver.moves import cell_of
from game.levels.solver.work import Counted, in_slices
from game.physics.grid import Cell
from game.physics.units import TICKS_PER_SECOND
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level

__all__ = [
    "FULL",
    "PREVIEW",
    "QUICK",
    "Effort",
    "HotSpot",
    "Rating",
    "SectionOdds",
    "noisy_run",
    "rate",
    "rating",
    "safe_run",
]

# Rated deaths. Planning is a random search, and one unlucky plan can multiply the rating by 100.
WORTH_A_SECOND_PLAN = 2
PLANNING_SHARE = 80  # percent of the progress that is shown


class Rating(NamedTuple):
    deaths: float  # expected, before the first win
    seconds: float  # expected, with the tries that failed
    hot_spots: tuple[HotSpot, ...]  # the worst first
    sections: tuple[SectionOdds, ...]
    # Where the model got stuck and took over from the guide, so that the rating is rough.
    unplanned: tuple[Cell, ...]
    safe_run: bytes  # a deathless win, along the route with no errors


def rating(
    level: Level | CompiledLevel,
    guide: bytes | None = None,
    effort: Effort = FULL,
    seed: int = 0,
    limit: int = solver.LIMIT,
) -> Generator[int, None, Rating | None]:
    """Pauses after each slice of work, with the percentage done. None if no win is known.

    `guide` is a deathless win. If it is missing or fails, the solver spends up to `limit` on one.
    """
    studied = yield from _study(level, guide, limit)
    if not studied:
        return None
    survives = SurvivalMemory().can_go_on if effort.remembers_survival else can_go_on
    first = yield from _rate_one_plan(studied, effort, survives, seed, plan_seed=0)
    if first.deaths < WORTH_A_SECOND_PLAN:
        return first
    second = yield from reporting(_rate_one_plan(studied, effort, survives, seed, plan_seed=1), 99)
    return min(first, second, key=lambda it: it.deaths)


def _rate_one_plan(
    studied: Guide, effort: Effort, survives: SurvivalTest, seed: int, plan_seed: int
) -> Generator[int, None, Rating]:
    planner = RoutePlanner(studied, effort, plan_seed=plan_seed, survives=survives)
    stretches, _ = yield from in_slices(
        planner.plan(), lambda _: PLANNING_SHARE * planner.tick // len(studied.inputs)
    )
    steps = [step for steps in stretches for step in steps if step.before]
    odds = []

    def measure_all() -> Counted[None]:
        for number, step in enumerate(steps):
            odds.append((yield from measure(studied, step, Rng(seed, number), effort, survives)))

    yield from in_slices(
        measure_all(), lambda _: PLANNING_SHARE + (100 - PLANNING_SHARE) * len(odds) // len(steps)
    )
    sections, hot_spots, ticks = sections_of(odds)
    unplanned = [cell_of(steps[0].world.player) for steps in stretches[1:] if steps]
    safe = _inputs(studied, stretches[-1])
    return Rating(
        deaths=round(sum(section.deaths for section in sections), 2),
        # Moves that were taken over from the guide may have had no trial, and so no time.
        seconds=round(max(ticks, len(safe)) / TICKS_PER_SECOND, 1),
        hot_spots=hot_spots,
        sections=sections,
        unplanned=tuple(dict.fromkeys(unplanned)),
        safe_run=safe,
    )


def rate(
    level: Level | CompiledLevel, guide: bytes | None = None, effort: Effort = FULL, seed: int = 0
) -> Rating | None:
    return finish(rating(level, guide, effort, seed))


def safe_run(level: Level | CompiledLevel, guide: bytes | None = None) -> bytes | None:
    """A rating's safe run, without the trials."""
    return _planned_run(level, guide, FULL, None)


def noisy_run(
    level: Level | CompiledLevel, guide: bytes | None = None, seed: int = 0
) -> bytes | None:
    """One whole win of the model player, with its errors and corrections and no death."""
    return _planned_run(level, guide, QUICK, Rng(seed))


def _planned_run(
    level: Level | CompiledLevel, guide: bytes | None, effort: Effort, error_rng: Rng | None
) -> bytes | None:
    studied = finish(_study(level, guide, solver.LIMIT))
    return (
        _inputs(studied, finish(RoutePlanner(studied, effort, error_rng).plan())[-1])
        if studied
        else None
    )


def _study(
    level: Level | CompiledLevel, inputs: bytes | None, limit: int
) -> Generator[int, None, Guide | None]:
    compiled = level if isinstance(level, CompiledLevel) else CompiledLevel(level)
    if inputs:
        guide = Guide(compiled, inputs)
        if (yield from in_slices(guide.study(), lambda _: 0))[0]:
            return guide
    solution = yield from reporting(solver.search(compiled, limit=limit), 0)
    if solution.verdict != solver.WINNABLE:
        return None
    return (yield from _study(compiled, solution.inputs, limit))


def _inputs(guide: Guide, stretch: list[Step]) -> bytes:
    """A stretch begins in one of the guide's own worlds, so the guide's buttons lead up to it."""
    return guide.inputs[: stretch[0].world.tick] + b"".join(it.played.inputs for it in stretch)

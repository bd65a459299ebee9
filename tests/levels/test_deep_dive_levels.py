"""The solver and the rating on gaps that only a deep dive crosses."""

import pytest

from game.levels.rating import QUICK, rate
from game.levels.solver import WINNABLE, solve
from game.physics.units import TILE
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.run import Run, replay

LIMIT = 30_000


def valley(gap):
    """Its far side is ice, which gives no wall kick."""
    width = gap + 22
    cliffs = ["#" * 12 + "." * gap + "I" * 10] * 24
    return Level((*["." * width] * 8, "..P".ljust(width - 2, ".") + "F.", *cliffs), rules="winged")


def dip(level, inputs):
    return max(world.player.y for world in replay(level, Run(inputs))) // TILE - 8


@pytest.mark.parametrize("one_button", [False, True])
@pytest.mark.parametrize("gap", [21, 24, 27])
def test_the_solver_soon_dives_across(gap, one_button):
    solution = solve(valley(gap), limit=LIMIT, one_button=one_button)
    assert solution.verdict == WINNABLE
    assert dip(valley(gap), solution.inputs) >= 6


def test_the_second_revision_has_no_such_dive():
    assert solve(CompiledLevel(valley(24), 2), limit=LIMIT).verdict != WINNABLE


def test_the_model_player_dives_deep_and_a_gap_at_the_limit_rates_harder():
    easy, hard = (rate(valley(gap), effort=QUICK) for gap in (22, 28))
    assert dip(valley(22), easy.safe_run) >= 6
    assert easy.deaths < hard.deaths < 3

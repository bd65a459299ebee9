"""The solver, and all that rests on it, in levels that cannot be won without a maker's move."""

import pytest

import ledgeling
from game.levels import solver
from game.levels.jobs import finish
from game.levels.solver import pacing
from game.levels.solver.fastest import fastest
from game.levels.solver.move_gain import gain_of_move
from game.levels.solver.traps import find_traps
from game.levels.solver.way_on import WayFinder
from game.physics.units import TILE
from game.sim.buttons import WING
from ledgeling import World, play
from tests.moves import level_with


def gap(tiles):
    return "\n".join(["." * (tiles + 8)] * 5 + [f".P..{'.' * tiles}..F.", f"####{'.' * tiles}####"])


def cliff(tiles):
    return "\n".join(
        ["." * 9] * 2 + [".......F.", *[".....####"] * (tiles - 1), ".P...####", "#" * 9]
    )


NEEDS = {
    "dash": gap(8),
    "double_jump": cliff(5),
    "jetpack": cliff(9),
    "glide": gap(15),
    "pound": "#######\n#.....#\n#.....#\n#P....#\n####B##\n#F....#\n#######",
    "blink": "#############\n#...#...#...#\n#P..#...#..F#\n#############",
    "throw": "################\n#P......U...U.F#\n################",
}
LIMIT = 300_000


@pytest.fixture(scope="module", params=NEEDS)
def solved(request):
    level = level_with(request.param, NEEDS[request.param])
    return level, solver.solve(level, limit=LIMIT)


def test_the_solver_wins_with_the_move(solved):
    level, solution = solved
    assert play(level, solution.inputs).outcome == "won"
    assert play(level, bytes(held & ~WING for held in solution.inputs)).outcome != "won"


def test_the_fastest_run_wins_and_is_no_slower(solved):
    level, solution = solved
    quick = fastest(level, solution.inputs, 20_000)
    assert play(level, quick).outcome == "won"
    assert len(quick) <= len(solution.inputs)


def test_a_run_is_tidied_and_slowed_for_a_medals_ghost(solved):
    level, solution = solved
    compiled, most = World(level).compiled, len(solution.inputs) + 90
    slow = finish(pacing.slowed(compiled, solution.inputs, most, 4))
    assert play(level, slow).outcome == "won"
    assert len(solution.inputs) < len(slow) <= most


def test_the_help_ghost_finds_a_way_with_one_button(solved):
    world = World(solved[0])
    inputs = finish(WayFinder(world.compiled).search(world, one_button=True))
    assert any(held & WING for held in inputs)


def test_the_model_player_plans_its_own_way(solved):
    level, solution = solved
    rating = ledgeling.rate(level, solution.inputs, quick=True)
    assert play(level, rating.safe_run).outcome == "won"
    assert rating.unplanned == ()
    assert rating.deaths < 3


def test_a_pit_is_a_trap_only_if_the_move_cannot_leave_it():
    pit = "\n".join([".P......F", *["###...###"] * 7, "#########"])
    assert not find_traps(level_with("jetpack", pit, "classic")).traps
    assert find_traps(level_with("dash", pit, "classic")).traps


def test_no_way_is_said_only_of_a_move_that_promises_to_keep_walls():
    shut = "#############\n#P..#####..F#\n#############"
    assert solver.solve(level_with("dash", shut), limit=20_000).verdict == solver.NO_WAY
    assert solver.solve(level_with("blink", shut), limit=20_000).verdict != solver.NO_WAY


def test_what_a_move_adds_to_a_jump_is_measured():
    dash, jetpack, pound = (
        gain_of_move(level_with(it, gap(1))) for it in ("dash", "jetpack", "pound")
    )
    assert dash.up == 0 < 4 * TILE < dash.across
    assert 6 * TILE < jetpack.up < 8 * TILE
    assert pound == (0, 0, 0)

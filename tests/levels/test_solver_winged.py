import pytest

from game.levels.runs.script import holds
from game.levels.solver import NO_WAY, WINNABLE, solve
from game.sim.buttons import WING
from game.sim.run import Run, final_world
from tests.levels.random_rooms import won_room
from tests.levels.test_solver import won
from tests.levels.winged_levels import LARGE, PUZZLES, winged
from tests.rooms import play


@pytest.mark.parametrize("name", PUZZLES)
def test_every_piece_is_handled_with_little_work(name):
    won(PUZZLES[name][1], limit=80_000)


@pytest.mark.parametrize("name", [name for name, (needs, _) in PUZZLES.items() if needs])
def test_without_the_piece_no_win_is_found(name):
    needs, level = PUZZLES[name]
    bare = level._replace(rows=tuple(row.replace(needs, ".") for row in level.rows))
    assert solve(bare, limit=80_000).verdict != WINNABLE


@pytest.mark.parametrize("name", LARGE)
def test_large_levels_of_each_shape_take_little_work(name):
    won(LARGE[name], limit=450_000)


@pytest.mark.parametrize("seed", range(20))
def test_wherever_random_play_gets_to_the_solver_gets_too(seed):
    level, inputs = won_room(seed, winged=True)
    assert final_world(level, Run(inputs)).outcome == "won"
    won(level)


def test_a_run_over_open_ground_swoops_and_gains_by_it():
    drawing = f"P{'.' * 60}F {'#' * 62}"
    inputs = solve(winged(drawing)).inputs
    assert any(held & WING for held, _ in holds(inputs))
    assert len(inputs) < len(solve(winged(drawing, feathers=0)).inputs)


@pytest.mark.parametrize(
    "level",
    [
        winged("..#.. P.#.F #####"),
        winged("..R... P.R3.F ######"),
        winged("...R.G.. P3.R.G4F ########"),
        winged("..#.... P.#D.DF #######"),
        winged("....#. P..F#* ######", goal="gems"),
        winged("....#. P..*#* ######", goal="gems"),
    ],
    ids=["closed top", "switch", "second switch", "doors", "gem", "gem and no flag"],
)
def test_a_goal_that_is_shut_off_is_proven_so(level):
    assert solve(level, limit=3000).verdict == NO_WAY


def test_a_search_can_start_from_a_world_and_leaves_it_alone():
    level = winged("....R....... P.3.R.C.^..F ############")
    start = play(level, "R*90")[-1].respawn()
    tick, solution = start.tick, solve(start)
    assert (solution.verdict, start.tick) == (WINNABLE, tick)
    for buttons in solution.inputs:
        start.step(buttons)
    assert start.outcome == "won"

"""The search for a quicker win."""

import pytest

from game.levels.runs.script import HUMAN_HOLD, parse_script
from game.levels.solver import solve
from game.levels.solver.beam import State, next_moves
from game.levels.solver.fastest import fastest, improving, wins_cleanly
from game.sim.buttons import RIGHT, WING
from game.sim.compiled_level import CompiledLevel
from tests.levels import puzzles
from tests.levels.winged_levels import PUZZLES, winged
from tests.rooms import play, room

FIELD = winged(f"{'.' * 42} " * 5 + f"P{'.' * 40}F {'#' * 42}")
WALK = parse_script("R*330")
SMALL = 60_000  # units of work
LEVELS = {name: level for name, (_, level) in PUZZLES.items()} | {
    f"modern {name}": room(drawing) for name, (_, _, drawing) in puzzles.PUZZLES.items()
}


def test_a_walk_over_a_field_becomes_swoops_that_take_a_third_less():
    inputs = fastest(FIELD, WALK, 4 * SMALL)
    assert wins_cleanly(CompiledLevel(FIELD), inputs)
    assert len(inputs) < len(WALK) * 2 // 3
    assert len(inputs) < len(solve(FIELD).inputs)
    assert inputs == fastest(FIELD, WALK, 4 * SMALL)


@pytest.mark.parametrize("name", LEVELS)
def test_whatever_the_pieces_the_result_wins_and_is_no_slower(name):
    known = solve(LEVELS[name]).inputs
    inputs = fastest(LEVELS[name], known, SMALL // 3)
    assert wins_cleanly(CompiledLevel(LEVELS[name]), inputs) and len(inputs) <= len(known)


def test_time_that_is_lost_before_a_key_is_won_back():
    level = room(puzzles.PUZZLES["key behind the start"][2])
    known = solve(level).inputs
    assert len(fastest(level, bytes(100) + known, 3 * SMALL)) <= len(known)


def test_the_work_is_bounded_and_too_little_gives_the_known_win_cut_at_the_flag():
    steps = list(improving(FIELD, WALK, SMALL))
    assert max(step.work for step in steps) <= SMALL and len(steps) > SMALL // 200
    assert steps[-1].ticks < steps[0].ticks
    assert fastest(FIELD, WALK + bytes(50), 1) == WALK[: len(play(FIELD, "R*330"))]


@pytest.mark.parametrize("script", ["R*20", "R*3 .*3 R*400", "RI*400"])
def test_it_starts_only_from_a_clean_win(script):
    with pytest.raises(ValueError, match="needs a win"):
        fastest(FIELD, parse_script(script))


def test_a_dive_can_be_held_for_any_time_that_a_person_can():
    high = winged("P.F " + "... " * 40 + "###")
    first = State(play(high, "R*6")[-1], object(), 0, None, frozenset(), 0)
    lengths = {ticks for buttons, ticks in next_moves(first) if buttons == RIGHT | WING}
    for ticks in range(HUMAN_HOLD, 30):
        if ticks in lengths:
            diving = first._replace(world=play(high, f"R*6 RX*{ticks}")[-1])
            lengths |= {ticks + more for held, more in next_moves(diving) if held == RIGHT | WING}
    assert lengths >= set(range(HUMAN_HOLD, 31))

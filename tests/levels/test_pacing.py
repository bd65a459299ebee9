"""Making a known win into a sensible one of a given time."""

import pytest

from game.levels import days
from game.levels.generator.winged import daily_plan
from game.levels.jobs import finish
from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import holds, parse_script
from game.levels.solver import solve
from game.levels.solver.daily_ghost import gold_ghost
from game.levels.solver.fastest import wins_cleanly
from game.levels.solver.pacing import slowed, tidied
from game.levels.sources import Daily
from game.sim.buttons import JUMP, RIGHT, WING
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run, final_world
from tests.levels import puzzles
from tests.levels.winged_levels import winged
from tests.rooms import room

SKY = f"{'.' * 42} " * 4
FIELD = CompiledLevel(winged(f"{SKY}P{'.' * 40}F {'#' * 42}"))
GAPS = CompiledLevel(winged(f"{SKY}P{'.' * 40}F {'#' * 12}...{'#' * 12}...{'#' * 12}"))
OVER_GAPS = parse_script("R*88 RJ*30 R*90 RJ*30 R*120")
ANY_TIME = 10_000


def cut(compiled, inputs):
    return inputs[: final_world(compiled, Run(inputs)).tick]


def pauses(inputs):
    return [ticks for buttons, ticks in holds(inputs) if not buttons]


def test_needless_jumps_waits_and_turns_are_cut():
    restless = cut(FIELD, parse_script("R*30 RJ*20 R*40 .*50 R*40 L*30 R*70 RJ*10 R*400"))
    assert set(finish(tidied(FIELD, restless, ANY_TIME, 0, 2))) == {RIGHT}


def test_a_gem_over_the_way_is_worth_a_hop():
    level = CompiledLevel(winged(f"{SKY}{'.' * 20}*{'.' * 21} {'.' * 42} P{'.' * 40}F {'#' * 42}"))
    walk = cut(level, parse_script("R*400"))
    gems = [
        final_world(level, Run(finish(tidied(level, walk, ANY_TIME, it, 2)))).gems for it in (0, 20)
    ]
    assert gems == [0, 1]


def test_it_swoops_only_to_get_within_the_time():
    walk = cut(GAPS, OVER_GAPS)
    assert not any(held & WING for held in finish(tidied(GAPS, walk, ANY_TIME, 0, 2)))
    most = len(walk) * 85 // 100
    quicker = finish(tidied(GAPS, walk, most, 0, 2))
    assert wins_cleanly(GAPS, quicker) and len(quicker) <= most


def test_spare_time_is_spread_out_and_most_of_it_comes_before_the_jumps():
    slower = finish(slowed(GAPS, cut(GAPS, OVER_GAPS), 600, 2))
    assert wins_cleanly(GAPS, slower) and 582 <= len(slower) <= 600
    moves = holds(slower)
    before_jumps = [moves[at - 2] for at, (buttons, _) in enumerate(moves) if buttons & JUMP]
    assert sorted(before_jumps) == [(0, ticks) for ticks in sorted(pauses(slower))[-2:]]
    assert max(pauses(slower)) < sum(pauses(slower)) // 2


def test_no_pause_is_longer_than_allowed_even_if_time_is_left():
    slower = finish(slowed(GAPS, cut(GAPS, OVER_GAPS), ANY_TIME, 2, longest=60))
    assert wins_cleanly(GAPS, slower) and max(pauses(slower)) == 60


def test_a_bird_that_has_paused_still_catches_the_ferry():
    level = CompiledLevel(room(puzzles.PUZZLES["ferry"][2]))
    known = solve(level).inputs
    round_trip = level.lifts[0].period
    slower = finish(slowed(level, known, len(known) + round_trip + 20, 2, longest=ANY_TIME))
    assert wins_cleanly(level, slower) and len(slower) > round_trip


def test_a_route_must_be_a_win():
    with pytest.raises(ValueError, match="must win"):
        finish(tidied(GAPS, parse_script("R*400"), ANY_TIME, 0, 1))


# Each twist, and a day whose known win is too slow for edits alone.
@pytest.mark.parametrize("day", [*range(1, 8), 25])
def test_a_daily_level_gets_a_ghost_that_just_earns_gold(day):
    found = resolve(LevelRef(source=Daily(days.date_of(day))))
    gold = daily_plan(day).medal_ticks()["gold"]
    ghost = finish(gold_ghost(found, gold))
    assert wins_cleanly(CompiledLevel(found.level), ghost.inputs)
    assert 0.95 * gold <= len(ghost.inputs) <= gold


def test_a_daily_level_with_no_known_win_gets_no_ghost():
    found = resolve(LevelRef(source=Daily("2026-12-05", is_winged=False)))
    assert finish(gold_ghost(found, ANY_TIME)) is None

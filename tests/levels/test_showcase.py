"""Each showcase level turns on the piece that it shows."""

import pytest

from game.levels.packs.campaign import campaign_level, shipped_packs
from game.levels.runs.script import is_human, parse_script
from game.levels.solver import NO_WAY, WINNABLE, solve
from game.sim.run import Run, final_world
from tests.levels.newest_runs import newest_runs

NAMES = [entry.name for entry in shipped_packs()["showcase"].levels]
LIMIT = 120_000  # the solver wins each whole level within it


def without(glyphs, instead="."):
    table = dict.fromkeys(map(ord, glyphs), instead)
    return lambda level: level._replace(rows=tuple(row.translate(table) for row in level.rows))


NEEDED = {
    "swoop": lambda level: level._replace(tweaks=(("feathers", 0),)),
    "seed": without("+"),
    "updraft": without("A"),
    "wind": without("()"),
    "springs": without("/\\"),
    "bridge": without("4"),
}
PROVABLY_NEEDED = {
    "gate": without("3"),
    "timer": without("5"),
    "door": without("D"),
    "flood": without("3"),
    "false-wall": without("&", "#"),
}
# What is in the way, rather than a help: a run that wins without it loses with it.
IN_THE_WAY = {
    "burr": without("X"),
    "spikes": without("^V[]"),
    "one-way": without("{}"),
    "gems": lambda level: level._replace(goal="flag"),
    "timing": lambda level: level._replace(properties=()),
}


def showcase(name):
    return campaign_level(f"showcase/{name}")


def wins(level, inputs):
    world = final_world(level, Run(inputs))
    return (world.outcome, world.deaths) == ("won", 0)


def test_every_level_is_tried_without_its_piece():
    assert sorted([*NEEDED, *PROVABLY_NEEDED, *IN_THE_WAY]) == sorted(NAMES)


def test_the_pack_has_every_kind_of_piece_that_came_with_wings():
    glyphs = {glyph for name in NAMES for row in showcase(name).rows for glyph in row}
    assert glyphs >= set("+A()X:[]\\/_345RY7{}D&N~")


@pytest.mark.parametrize("name", NAMES)
def test_the_known_runs_and_the_solver_win(name):
    level, runs = showcase(name), newest_runs(f"showcase/{name}")
    assert all(wins(level, inputs) and is_human(inputs) for inputs in runs)
    assert final_world(level, Run(runs.berry)).berries == 1
    assert solve(level, limit=LIMIT).verdict == WINNABLE


@pytest.mark.parametrize("name", NEEDED)
def test_no_win_is_found_without_the_piece(name):
    assert solve(NEEDED[name](showcase(name)), limit=LIMIT).verdict != WINNABLE


@pytest.mark.parametrize("name", PROVABLY_NEEDED)
def test_there_is_no_way_without_the_piece(name):
    assert solve(PROVABLY_NEEDED[name](showcase(name)), limit=10_000).verdict == NO_WAY


@pytest.mark.parametrize("name", IN_THE_WAY)
def test_the_piece_changes_the_route(name):
    level = showcase(name)
    plain = IN_THE_WAY[name](level)
    inputs = parse_script("R*400")
    if not wins(plain, inputs):
        inputs = solve(plain).inputs
    assert wins(plain, inputs)
    assert not wins(level, inputs)


def test_the_flood_waits_for_its_switch_and_then_drowns_a_bird_that_dawdles():
    level = showcase("flood")
    assert final_world(level, Run(parse_script(".*900"))).outcome is None
    assert final_world(level, Run(parse_script("R*80 RJ*20 .*900"))).outcome == "dead"

"""What the winged campaign promises besides. tests/benchmarks/campaign.py has the slow measures."""

import json
from hashlib import sha256
from itertools import pairwise

import pytest

from game.levels.packs.campaign import (
    campaign_level,
    find_level,
    shipped_file,
    shipped_packs,
    stored_berry_win,
    stored_runs,
    stored_win,
)
from game.physics.units import TICKS_PER_SECOND
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.revisions import REVISIONS
from game.sim.run import Run, final_world, replay
from tests.levels.measures.bots import blind_wins
from tests.levels.measures.key_piece import heading_of
from tests.levels.measures.runs import berry_detour
from tests.levels.measures.shape import is_strip
from tests.levels.newest_runs import newest_runs

# Of the released levels and their medal times.
HOME_SHA256 = "ff7493d232e7271e27798d963baee98e1c295c6e861cb86859e1d0dc74b58c38"
HOME = shipped_packs()["home"]
LEAST_DETOUR = 2  # seconds
PRIZES = {BUILT_IN.by_name[name].glyph for name in ("gem", "shell")}

each_level = pytest.mark.parametrize("name", [level.source for level in HOME.levels])
each_world = pytest.mark.parametrize("world", HOME.worlds, ids=lambda world: world.theme)


@each_level
def test_a_file_begins_with_its_idea_and_a_key_piece_that_the_level_has(name):
    idea, keys = heading_of(shipped_file(find_level(name), ".toml").read_text("utf-8"))
    assert len(idea.split()) >= 8
    assert all(key == "feathers" or campaign_level(name).number_of(key) for key in keys)


@each_level
def test_a_level_is_winged_and_hides_a_prize_behind_a_false_wall(name):
    level = campaign_level(name)
    assert level.rules == "winged"
    near = {
        glyph
        for column, row in level.cells_of("false_wall")
        for glyph in level.rows[row][max(0, column - 4) : column + 5]
    }
    assert near & PRIZES


@each_level
def test_the_berry_costs_a_detour(name):
    runs = stored_win(name), stored_berry_win(name)
    assert [final_world(campaign_level(name), run).berries for run in runs] == [0, 1]
    assert berry_detour(stored_runs(name)) >= LEAST_DETOUR


@pytest.mark.parametrize("name", [level.source for level in HOME.levels if level.earlier])
def test_a_later_edition_s_runs_are_under_a_revision_with_the_deep_dive(name):
    assert REVISIONS[stored_win(name).revision].deep_dives


@pytest.mark.parametrize("name", [level.source for level in HOME.levels[1:]])
def test_a_blind_bot_wins_at_most_once_in_twenty_tries(name):
    assert blind_wins(campaign_level(name)) <= 1


@pytest.mark.parametrize("levels", [HOME.path, HOME.levels], ids=["path", "all"])
def test_at_most_half_of_the_levels_are_strips(levels):
    strips = [it.name for it in levels if is_strip(campaign_level(it.source))]
    assert is_strip(campaign_level("home/1-2")) and is_strip(campaign_level("home/3-6"))
    assert len(strips) <= len(levels) // 2


@each_world
def test_a_world_has_every_light_and_never_one_twice_running(world):
    lights = [campaign_level(level.source).time_of_day for level in world.levels]
    assert set(lights) == {"dawn", "day", "dusk", "night"}
    assert all(light != following for light, following in pairwise(lights))


@each_world
def test_a_world_has_two_tunes_and_a_third_for_its_set_piece(world):
    *tunes, last = (campaign_level(level.source).music for level in world.path)
    assert len(set(tunes)) >= 2
    assert last not in tunes


def restarts(name):
    """The world after a death at each checkpoint of the stored run."""
    return [
        world.copy().respawn()
        for world in replay(campaign_level(name), Run(newest_runs(name).win))
        if any(event.type == "checkpoint" for event in world.events)
    ]


def dies_holding(world, buttons, seconds):
    for _ in range(seconds * TICKS_PER_SECOND):
        world.step(buttons)
    return world.outcome == "dead"


def test_the_storm_catches_a_bird_that_dawdles_at_any_checkpoint():
    assert {dies_holding(world, 0, seconds=3) for world in restarts("1-6")} == {True}


def test_the_released_editions_and_their_medal_times_never_change():
    released = [(*place.earlier, place)[0] for place in HOME.levels]
    drawn = slice(Level._fields.index("registry"))  # the fields that a released level could have
    facts = [[it.name, campaign_level(it.source)[drawn], it.medal_ticks()] for it in released]
    assert sha256(json.dumps(facts).encode()).hexdigest() == HOME_SHA256
    assert (HOME.frozen, HOME.revision) == (True, 2)

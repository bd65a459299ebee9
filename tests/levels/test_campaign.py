"""Each level of the campaign, and of the first one, keeps its promises, as its stored runs show."""

from functools import cache
from itertools import pairwise

import pytest

from game.levels.medals import MEDAL_PERCENTS
from game.levels.packs.campaign import (
    FOLDER,
    campaign,
    campaign_level,
    find_level,
    shipped_packs,
    stored_berry_win,
    stored_runs,
    stored_win,
)
from game.levels.runs.script import is_human
from game.physics.units import TICKS_PER_SECOND, TILE_PIXELS
from game.sim.pieces import BUILT_IN
from game.sim.run import Run, final_world, replay
from game.strings import LANGUAGES, say
from tests.levels.newest_runs import newest_runs

WIDTH, HEIGHT = 384, 216  # pixels
SHORTEST, LONGEST = 20 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND
MOST_TO_REPEAT = 20 * TICKS_PER_SECOND  # of a clean run, after a death
PAUSE_AFTER_RESPAWN = TICKS_PER_SECOND // 2

LEDGES = shipped_packs()["ledges"]
PACKS = {pack.name: pack for pack in (LEDGES, campaign())}
NAMES = [level.source for pack in PACKS.values() for level in pack.levels]
WORLDS = [world for pack in PACKS.values() for world in pack.worlds]
EVERY_EDITION = [
    edition.source
    for pack in shipped_packs().values()
    for level in pack.levels
    for edition in (*level.earlier, level)
]

each_level = pytest.mark.parametrize("name", NAMES)
each_on_the_path = pytest.mark.parametrize(
    "name", [it for it in NAMES if not find_level(it).opens_at]
)
each_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)


def stored(name, which="win"):
    return stored_win(name) if which == "win" else stored_berry_win(name)


def find(name, piece):
    return campaign_level(name).find(BUILT_IN.by_name[piece].glyph)


@cache
def checkpoints_passed(name):
    """The world as each checkpoint saved it, along the stored winning run."""
    return [
        world.copy()
        for world in replay(campaign_level(name), stored(name))
        if any(event.type == "checkpoint" for event in world.events)
    ]


@each_pack
def test_the_folder_holds_each_level_with_its_runs_and_nothing_else(pack):
    expected = {f"{level.name}.{kind}" for level in pack.levels for kind in ("toml", "runs")}
    assert {file.name for file in (FOLDER / pack.name).iterdir()} == {*expected, "pack.toml"}


@each_level
@pytest.mark.parametrize("which", ["win", "berry"])
def test_a_stored_run_wins_on_its_last_tick_without_dying_or_hurried_fingers(name, which):
    inputs = getattr(stored_runs(name), which)
    world = final_world(campaign_level(name), stored(name, which))
    assert (world.outcome, world.deaths, world.tick) == ("won", 0, len(inputs))
    assert is_human(inputs)


@each_on_the_path
def test_the_berry_run_takes_the_only_berry_and_the_plain_run_does_without(name):
    assert not final_world(campaign_level(name), stored(name)).berries
    assert len(find(name, "berry")) == 1
    assert final_world(campaign_level(name), stored(name, "berry")).berries == 1


@pytest.mark.parametrize("name", EVERY_EDITION)
def test_the_berry_and_the_gold_medal_can_be_won_under_the_newest_revision(name):
    level = find_level(name)
    win, berry = (final_world(campaign_level(name), Run(inputs)) for inputs in newest_runs(name))
    assert (win.outcome, level.medal_for(win.tick)) == ("won", "gold")
    assert (berry.outcome, berry.berries) == ("won", level.has_berry)


@pytest.mark.parametrize("name", [level.source for level in LEDGES.levels])
def test_a_clean_run_of_the_first_campaign_takes_twenty_to_sixty_seconds(name):
    assert SHORTEST <= len(stored_runs(name).win) <= LONGEST


@each_level
def test_a_death_never_costs_a_long_stretch(name):
    saves = [0, *(world.tick for world in checkpoints_passed(name)), len(stored_runs(name).win)]
    assert max(later - earlier for earlier, later in pairwise(saves)) <= MOST_TO_REPEAT


@each_level
def test_a_bird_has_time_to_react_after_restarting_at_a_checkpoint(name):
    for passed in checkpoints_passed(name):
        world = passed.respawn()
        for _ in range(PAUSE_AFTER_RESPAWN):
            world.step(0)
        assert world.outcome is None, passed.checkpoint
        assert world.player.ground_flags, passed.checkpoint


def test_a_level_has_the_theme_of_its_world():
    for world in WORLDS:
        assert {campaign_level(level.source).theme for level in world.levels} == {world.theme}


@each_level
def test_a_level_fills_the_picture_and_holds_its_hints(name):
    level = campaign_level(name)
    assert level.width * TILE_PIXELS >= WIDTH
    assert level.height * TILE_PIXELS >= HEIGHT
    assert all(hint.column < level.width and hint.row < level.height for hint in level.hints)


@pytest.mark.parametrize("name", [world.levels[-1].source for world in LEDGES.worlds])
def test_a_world_of_the_first_campaign_ends_in_a_chase_or_a_boss(name):
    assert find(name, "storm") or find(name, "flood") or find(name, "owl")


def test_the_first_world_of_the_first_campaign_teaches_the_controls():
    taught = {
        hint.lesson
        for level in LEDGES.worlds[0].levels
        for hint in campaign_level(level.source).hints
    }
    assert taught >= {"move", "jump", "high_jump", "run", "stomp", "bump", "climb", "drop"}


@each_level
def test_the_english_title_is_the_one_in_the_level_file(name):
    assert say("en", find_level(name).title_key) == campaign_level(name).title


@pytest.mark.parametrize("language", LANGUAGES)
@each_pack
def test_each_level_has_a_title_of_its_own(pack, language):
    assert len({say(language, level.title_key) for level in pack.levels}) == len(pack.levels)


def test_a_medal_is_won_up_to_its_time_and_lost_a_tick_later():
    level = find_level("1-1")
    limits = level.medal_ticks()
    assert level.medal_for(len(stored_runs("1-1").win)) == "gold"
    for medal, next_best in pairwise([*MEDAL_PERCENTS, "none"]):
        assert level.medal_for(limits[medal]) == medal
        assert level.medal_for(limits[medal] + 1) == next_best

"""A place on the map holds its newest edition. Links and saves of an earlier one stay whole."""

import json

import pytest

from game.levels.files.digest import level_digest
from game.levels.links.link import decode, encode, fragment_of
from game.levels.packs.campaign import (
    campaign,
    campaign_level,
    find_level,
    shipped_file,
    stored_runs,
    stored_win,
)
from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import format_script
from game.sim.run import final_world
from game.store.progress import PLUMAGE_BERRIES, Progress
from game.store.results import SKIPPED, Result, Results
from game.tools.bundle import contents
from tests.scenes.console import Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import traced, win
from tests.store.storage import Storage, store_on

OLD, NEW = find_level("home/1-1"), find_level("1-1")
REPLACED = [it for place in campaign().levels for it in place.earlier]
# By place. tests/levels/test_home.py pins their content, and tests/corpus opens their links.
RELEASED = {place.name: (*place.earlier, place)[0] for place in campaign().levels}


def clear_old(console, berry=False):
    script = format_script(stored_runs(OLD.source).win)
    console.ctx.results.add(OLD, Result(OLD.par, script=script, revision=2, berry=berry))


def test_a_full_name_keeps_its_level_and_a_short_name_follows_the_map():
    assert (OLD.title, OLD.digest) == ("Out of the Nest", "6ac1183af66e1367")
    assert (NEW.source, NEW.earlier) == ("home/1-1-v2", (OLD,))
    assert find_level("HOME/1-1-V2") == NEW == campaign().levels[0]


@pytest.mark.parametrize("level", [OLD, NEW], ids=["old", "new"])
def test_a_link_and_an_address_come_back_to_their_edition(level):
    ref = LevelRef(source=level)
    assert resolve(decode(encode(ref))).digest == level.digest
    assert Console(fragment_of(ref)).top.mode.found.digest == level.digest


@pytest.mark.parametrize("level", REPLACED, ids=lambda it: it.source)
def test_an_earlier_edition_is_won_by_its_run(level):
    assert final_world(campaign_level(level.source), stored_win(level.source)).outcome == "won"
    assert not any(late in shipped_file(level, ".toml").as_posix() for late in contents.LATE_DATA)


def test_a_link_to_an_earlier_edition_does_not_wait_for_the_late_download():
    console = Console()
    console.host.extras.have_arrived = False
    console.visit("play=home/1-1")
    console.wait_for("play")


def test_a_cleared_place_stays_cleared_with_its_berry_and_medal():
    console = Console()
    clear_old(console, berry=True)
    console.ctx.results.add(NEW, SKIPPED)
    progress = Progress(console.ctx.results, campaign())
    assert (progress.next_level().name, progress.berries([NEW])) == ("1-2", 1)
    assert progress.medal(NEW) == "gold"

    console.ctx.results.add(NEW, Result(2 * NEW.par))
    progress = Progress(console.ctx.results, campaign())
    assert (progress.results[NEW].ticks, progress.berries([NEW])) == (2 * NEW.par, 1)
    assert progress.medal(NEW) == "bronze"


def released_save(places):
    """As release 0.2.0 stored a clear of each of these places, with its berry."""
    clear = {"ticks": 9000, "assisted": False, "script": "R", "revision": 2, "score": 0, "gems": 0}
    document = json.dumps(clear | {"berry": True, "helped": False, "version": 2})
    return {f"result-{RELEASED[it.name].digest}": document for it in places}


@pytest.mark.parametrize("cleared", range(1, len(campaign().path) + 1))
def test_a_player_of_the_last_release_keeps_every_open_level_berry_and_plumage(cleared):
    pack = campaign()
    done = pack.path[:cleared]
    progress = Progress(Results(store_on(Storage(released_save(done)))), pack)
    extras = [
        level
        for world in pack.worlds
        for level in world.levels
        if 0 < RELEASED[level.name].opens_at <= len(set(world.path) & set(done))
    ]
    assert set(filter(progress.is_open, pack.levels)) == {*pack.path[: cleared + 1], *extras}
    assert progress.berries(pack.levels) == cleared
    assert progress.plumages() == [it for it, price in PLUMAGE_BERRIES.items() if price <= cleared]


def test_the_berries_of_the_last_release_s_extra_levels_are_kept_too():
    levels = campaign().levels
    progress = Progress(Results(store_on(Storage(released_save(levels)))), campaign())
    assert progress.berries(levels) == len(levels)


@pytest.mark.parametrize("name", [it.name for it in campaign().levels if it.earlier])
def test_a_released_address_opens_the_released_level(name):
    found = Console(f"play=home/{name}").top.mode.found
    assert (found.entry, level_digest(found.level)) == (RELEASED[name], RELEASED[name].digest)
    assert final_world(found.level, found.solution).outcome == "won"


def test_an_old_ghost_stays_with_its_edition_and_the_map_leads_to_it():
    console = Console()
    clear_old(console)
    console.visit("play=1-1")
    assert not traced(console).state["standings"]

    console.visit("map")
    console.press("ArrowLeft")
    assert console.state["message"] == console.say("editions.rebuilt")
    console.choose("editions.heading", OLD.title)
    assert [it["ticks"] for it in traced(console).state["standings"]] == [OLD.par]
    win(console)
    console.choose("results.next")
    assert console.state["level"].startswith("1-2")


@on_every_screen
def test_the_map_fits_with_an_earlier_edition(console):
    clear_old(console)
    console.visit("map")
    console.press("ArrowLeft")
    assert_fits(console, "map-edition")
    console.choose("editions.heading")
    assert_fits(console, "editions")

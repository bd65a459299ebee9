"""The campaign's scenes, its extra levels and plumage, and the players who return to it."""

import pytest

from game.levels.links.link import encode
from game.levels.packs.campaign import campaign, find_level, shipped_packs
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from game.scenes import routes
from game.sim.run import Run
from game.store.progress import PLUMAGE_BERRIES, PLUMAGE_GEMS, Progress
from game.store.results import SKIPPED
from game.view.plumage import PLUMAGES
from tests.scenes.console import DEVICES, PHONE, Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import walk_to_results
from tests.scenes.small_campaign import clear, home, home_folder  # noqa: F401
from tests.store.storage import released_storage

SCENES = range(5)


def level_name(console):
    return console.state["level"].split()[0]


def open_levels(console):
    progress = Progress(console.ctx.results, campaign())
    return [level.name for level in campaign().levels if progress.is_open(level)]


def picture(console):
    return console.host.display.layers[0].picture.to_array()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_play_reaches_the_first_level_within_six_seconds_and_waits_for_no_download(reduced_motion):
    console = Console(device=PHONE)
    console.host.extras.have_arrived = False
    console.ctx.settings.choose(reduced_motion=reduced_motion)
    console.choose("Play")
    assert console.scene == "story"
    console.wait_for("play", most=6 * 60)
    assert level_name(console) == "1-1"


@pytest.mark.parametrize("key", ["Enter", "Space", "Escape"])
def test_a_key_skips_the_opening_but_a_double_press_of_play_does_not(key):
    console = Console()
    console.double_click("Play")
    assert console.scene == "story"
    console.press(key)
    assert console.scene == "play"


def test_the_first_world_closes_with_a_scene_and_an_invitation():
    console = Console()
    clear(console, campaign().path[:5])
    console.visit("play=1-6")
    walk_to_results(console)
    console.choose("Continue", "Skip")
    assert console.names == ["Pass it on", "Next world"]
    console.choose("Pass it on")
    assert console.state["link"].endswith("#play=1-1")
    console.press("Escape")
    assert console.state["focus"] == "Pass it on"
    console.choose("Next world")
    assert level_name(console) == "2-1"


def test_the_keys_find_the_way_on_after_a_scene():
    console = Console()
    console.open(routes.Story(campaign(), 1))
    console.press("Enter")
    assert console.state["focus"] == "Next world"


def test_the_last_level_of_the_path_leads_home_without_the_extra_levels():
    console = Console()
    clear(console, campaign().path[:-1])
    console.visit("play=4-6")
    walk_to_results(console)
    console.choose("Continue")
    assert "flies home" in console.state["message"]
    console.choose("Skip")
    assert (console.scene, console.state["totals"][0]) == ("ending", "24 of 24 cleared")


@pytest.mark.parametrize("number", SCENES)
@pytest.mark.parametrize("device", ["narrow-phone", "sideways-phone"])
def test_a_scene_moves_throughout_and_ends_by_itself(number, device):
    console = Console(device=DEVICES[device], rate=10)
    console.open(routes.Story(campaign(), number, again=True))
    pictures = []
    while console.scene == "story":
        pictures.append(picture(console).tobytes())
        console.frames()
    assert 50 < len(set(pictures)) == len(pictures) < 180
    assert (console.scene, bool(console.host.audio.sounds)) == ("map", True)


@pytest.mark.parametrize("number", SCENES)
def test_reduced_motion_tells_a_scene_in_a_few_stills(number):
    console = Console(rate=10)
    console.ctx.settings.choose(reduced_motion=True)
    console.open(routes.Story(campaign(), number, again=True))
    pictures = set()
    while console.scene == "story":
        pictures.add(picture(console).tobytes())
        console.frames()
    assert 3 <= len(pictures) <= 7


def test_only_scenes_that_have_been_reached_can_be_seen_again():
    console = Console()
    clear(console, campaign().worlds[0].path)
    console.visit("map")
    console.choose("The story")
    assert console.names[1:] == ["The fall", "After the storm", *["Not reached yet"] * 3]
    console.choose("After the storm", "Skip")
    assert (console.scene, level_name(console)) == ("map", "1-6")


def test_a_world_s_own_berries_open_its_extra_levels():
    console = Console()
    first, second = campaign().worlds[:2]
    clear(console, [*first.path[:2], *second.path[:2]], berry=True)
    console.open(routes.WorldMap("home/1-7"))
    console.choose("Play")
    assert (console.scene, console.state["message"]) == ("map", "Berries still to find: 1")
    console.visit("play=1-3")
    walk_to_results(console)
    assert console.state["toast"] == "Extra level 1-7 is open!"
    assert {"1-7", "1-8", "2-7"} & {*open_levels(console)} == {"1-7"}
    clear(console, first.path, berry=True)
    assert "1-8" in open_levels(console)


def test_an_extra_level_leads_back_to_the_map():
    console = Console()
    clear(console, campaign().worlds[0].path, berry=True)
    console.visit("play=1-7")
    walk_to_results(console)
    assert "Next level" not in console.names
    console.choose("World map")
    assert level_name(console) == "1-7"


def test_a_berry_earns_a_plumage_that_is_kept():
    console = Console("play=1-1")
    walk_to_results(console)
    assert console.state["toast"] == "New plumage: Bluebird!"
    console.choose("Plumage", "Bluebird", "Cardinal")
    assert console.reloaded().ctx.settings.plumage == "bluebird"


def test_every_plumage_can_be_earned():
    assert [*PLUMAGE_BERRIES, *PLUMAGE_GEMS] == list(PLUMAGES)
    assert max(PLUMAGE_BERRIES.values()) <= len(campaign().path)


@pytest.mark.parametrize(
    ("cleared", "boast", "outflew"),
    [
        (slice(0), "Morning Meadow: 0 of 6 cleared", False),
        (slice(5), "Morning Meadow: 5 of 6 cleared", False),
        (slice(5, 6), "Morning Meadow: 1 of 6 cleared", True),
        (slice(6), "Morning Meadow cleared!", True),
    ],
)
def test_the_card_after_a_world_claims_no_level_that_was_skipped(cleared, boast, outflew):
    console, levels = Console(), campaign().worlds[0].path
    for level in levels:
        console.ctx.results.add(level, SKIPPED)
    clear(console, levels[cleared])
    console.open(routes.Story(campaign(), 1))
    console.choose("Skip")
    words = [getattr(it, "words", "") for it in console.top.page.widgets]
    assert (boast in words, console.say("story.invitation") in words) == (True, outflew)


@pytest.mark.parametrize("address", ["", "map"])
def test_a_returning_player_is_shown_where_their_progress_is_until_they_play_on(address):
    assert "Your progress is kept" not in Console(address).names
    console = Console(address, storage=released_storage())
    console.ctx.settings.choose(language="en")
    console.frames()
    console.choose("Your progress is kept")
    assert console.host.history.addresses[-1] == "pack=ledges"
    clear(console, campaign().levels[:1])
    console.visit(address)
    assert "Your progress is kept" not in console.names


@on_every_screen
def test_the_word_of_kept_progress_fits(console):
    clear(console, shipped_packs()["ledges"].levels[:12])
    for route in (routes.Title(), routes.WorldMap()):
        console.open(route)
        assert_fits(console, f"kept-{console.scene}")


def test_a_returning_player_keeps_as_many_levels_open_and_the_old_times():
    console = Console(storage=released_storage())
    console.ctx.settings.choose(language="en")
    console.frames()
    ledges = Progress(console.ctx.results, shipped_packs()["ledges"])
    assert open_levels(console) == [it.name for it in ledges.pack.levels if ledges.is_open(it)]
    assert "2-1" in open_levels(console)
    assert console.state["focus"] == "Play"
    console.choose("More", "More levels", "Ledges", "Previous world")
    assert console.state["message"] == "Best 0:23.10"
    clear(console, [find_level("1-5")])
    assert Progress(console.ctx.results, campaign()).next_level().name == "1-6"


def test_a_campaign_link_names_its_level():
    assert len(encode(LevelRef(source=parse_source("4-8"), run=Run(b"\2" * 50)))) < 60


@on_every_screen
def test_the_campaign_s_screens_fit(console):
    clear(console, campaign().path[:4], berry=True)
    console.open(routes.WorldMap("home/1-8"))
    assert_fits(console, "map-extras")
    console.choose("wardrobe.heading", "plumage.bluebird")
    assert_fits(console)
    console.choose("app.back", "story.heading")
    assert_fits(console, "scenes")
    console.open(routes.Story(campaign(), 1))
    assert_fits(console)
    console.choose("story.skip")
    assert_fits(console, "invitation")
    clear(console, campaign().path)
    console.open(routes.Ending())
    assert_fits(console, "home")

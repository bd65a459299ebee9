"""The title, the map and the ending, and the address that follows them."""

import pytest

from game.hosts.host import Key
from game.levels.packs.campaign import campaign, shipped_packs
from game.scenes import routes
from game.store.results import SKIPPED, Result
from game.ui.labels import Icon, Text
from game.view import text
from game.view.atlas import SPRITES
from tests.scenes.console import PHONE, Console

LEVELS = campaign().path
FIRST_WORLD = campaign().worlds[0].levels


def after(results, address="", **options):
    console = Console(**options)
    for level, result in zip(LEVELS, results, strict=False):
        console.ctx.results.add(level, result)
    console.visit(address)
    return console


def stop(console):
    return console.state["level"].split()[0]


def test_the_title_offers_play_then_the_daily_level_and_making():
    console = Console(device=PHONE)
    play, *others = console.state["targets"]
    assert console.names == ["Play", "Daily level", "Make a level", "More"]
    assert all(play["width"] * play["height"] > 2 * it["width"] * it["height"] for it in others)
    assert play["y"] > PHONE.height * 2 / 3
    assert console.state["view"] == [0, 0, PHONE.width, PHONE.height]


def test_continue_plays_the_next_level_and_after_the_last_opens_the_map():
    console = after([Result(900)])
    console.choose("Continue")
    assert stop(console) == LEVELS[1].name
    console = after([Result(900)] * len(LEVELS))
    console.choose("Continue")
    assert console.scene == "map"


def test_arrows_walk_the_map_across_its_pages():
    console = Console("map")
    for level in campaign().levels[1 : len(FIRST_WORLD) + 2]:
        console.press("ArrowRight")
        assert stop(console) == level.name
    console.press("ArrowLeft", "ArrowLeft")
    assert (stop(console), console.state["focus"]) == (FIRST_WORLD[-1].name, console.state["level"])


@pytest.mark.parametrize("steps", range(len(FIRST_WORLD)))
@pytest.mark.parametrize(("away", "back"), [("ArrowUp", "ArrowDown"), ("ArrowDown", "ArrowUp")])
def test_up_and_down_on_the_map_leave_the_path_and_come_back_to_the_bird(steps, away, back):
    console = Console("map")
    console.press(*["ArrowRight"] * steps)
    here = console.state["focus"]
    console.press(away)
    assert console.state["focus"] in console.names and not console.state["focus"][0].isdigit()
    console.press(back)
    assert console.state["focus"] == console.state["level"] == here


def test_enter_twice_on_next_world_turns_two_pages():
    console = after([SKIPPED] * len(LEVELS), "map")
    console.open(routes.WorldMap(LEVELS[0].source))
    while console.state["focus"] != "Next world":
        console.press("Tab")
    console.press("Enter", "Enter")
    assert (console.scene, stop(console)) == ("map", campaign().worlds[2].levels[0].name)


def test_a_tap_shows_a_level_and_a_second_plays_it_unless_it_is_locked():
    console = after([Result(900)], "map", device=PHONE)
    first, _, locked = (name for name in console.names if name[:3] in ("1-1", "1-2", "1-3"))
    console.choose(locked, locked, "Play")
    assert (console.scene, console.state["message"]) == ("map", "Not reached yet")
    console.choose(first)
    assert (console.scene, console.state["message"]) == ("map", "Best 0:15.00")
    console.choose(first)
    assert (console.scene, stop(console)) == ("play", "1-1")


def test_the_ending_counts_clears_and_marks_assists_and_skips():
    results = [*[Result(600)] * 4, Result(600, assisted=True), *[SKIPPED] * (len(LEVELS) - 5)]
    totals = after(results, "ending").state["totals"]
    assert totals[:2] == ["5 of 24 cleared", "0:50.00"]
    assert totals[-2:] == ["1 assisted", "19 skipped"]


def test_the_ending_has_the_sister_in_the_nest():
    words = after([SKIPPED] * len(LEVELS), "ending").top.draw_world().picture.to_array()
    assert SPRITES["sibling.leaf.left"][0] in words


def test_the_earlier_campaigns_map_names_the_whole_world_and_the_pack():
    widgets = Console("pack=ledges", device=PHONE).top.page.widgets
    shown = {it.words: it.box.width for it in widgets if isinstance(it, Text)}
    for words in ("1 · Morning Meadow", "Ledges"):
        assert shown[words] >= text.width(words)


def test_the_ending_shows_no_time_when_every_level_was_skipped():
    console = after([SKIPPED] * len(LEVELS), "ending")
    assert console.state["totals"] == ["0 of 24 cleared", "24 skipped"]


def test_the_ending_can_be_seen_again_but_not_before_and_a_second_enter_does_not_skip_it():
    assert Console("ending").scene == "map"
    console = after([SKIPPED] * len(LEVELS))
    console.choose("More")
    while console.state["focus"] != "See the ending":
        console.press("ArrowDown")
    console.hasty = True
    console.press("Enter", "Enter")
    assert console.scene == "ending"


def test_the_address_follows_the_screen():
    console = Console("play=1-2")
    console.open(routes.Title())
    assert console.reloaded().scene == "title"
    console.choose("More", "World map")
    assert console.reloaded().scene == "map"


def test_an_address_that_is_reworded_adds_no_step_for_back_to_stick_on():
    console = Console("daily")
    console.wait_for("play")
    assert len(console.host.history.addresses) == 2
    assert console.host.history.addresses[-1].startswith("daily=20")


def test_a_link_keeps_its_address_while_it_loads_or_is_explained():
    console = Console()
    console.host.extras.have_arrived = False
    for address in ("lab", "play=9-9"):
        console.visit(address)
        console.frames(5)
        assert console.host.history.addresses[-1] == address


def test_what_loads_late_is_waited_for_and_a_failure_has_its_cause_and_a_retry():
    console = Console()
    console.host.extras.have_arrived = False
    console.choose("Make a level")
    console.host.extras.failure = "HTTP 404"
    console.frames(30)
    assert "HTTP 404" in console.state["message"]
    console.choose("Try again")
    assert (console.scene, console.state["message"]) == ("waiting", "")
    console.host.extras.have_arrived = True
    console.wait_for("editor")


def test_the_daily_level_does_not_wait_for_what_loads_late():
    console = Console()
    console.host.extras.have_arrived = False
    console.choose("Daily level")
    console.wait_for("play")


@pytest.mark.parametrize("held", [True, False])
def test_a_gamepad_alone_is_asked_for_the_press_that_sound_needs(held):
    console = Console()
    console.host.audio.is_held = held
    console.send(Key("Pad13", True))
    assert ("turn the sound on" in console.state["toast"]) == held


def glide(console, start, end, steps=12):
    for step in range(1, steps + 1):
        console.point(
            "move", *(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        )


@pytest.mark.parametrize("chosen", range(6))
def test_the_mouse_chooses_no_stop_that_it_crosses_on_its_way_to_play(chosen):
    console = after([SKIPPED] * 6, "map")
    console.choose("Previous world")
    name = next(it for it in console.names if it.startswith(f"1-{chosen + 1}"))
    start, play = console.middle(name), console.middle("Play")
    console.point("move", *start)
    console.frames(15)
    corner = (start[0] + play[0]) / 2, start[1]
    glide(console, start, corner)
    glide(console, corner, play)
    console.click(*play)
    assert (console.scene, stop(console)) == ("play", f"1-{chosen + 1}")


def test_the_ending_shows_no_gold_medal_to_a_player_who_has_none():
    console = after([Result(10**5), *[SKIPPED] * (len(LEVELS) - 1)], "ending")
    assert console.state["totals"][0] == "1 of 24 cleared"
    assert "0/24" not in console.state["totals"]


@pytest.mark.parametrize(("result", "medals"), [(SKIPPED, 0), (Result(600), 1)])
def test_more_levels_gives_its_medal_to_no_pack_that_was_skipped(result, medals):
    console = Console()
    for level in shipped_packs()["ledges"].levels:
        console.ctx.results.add(level, result)
    console.visit("packs")
    frames = [it._frame for it in console.top.page.widgets if isinstance(it, Icon)]
    assert frames.count(SPRITES["ui.medal.gold"][0]) == medals

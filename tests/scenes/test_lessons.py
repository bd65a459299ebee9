"""Lessons, and the first minute by every way in."""

import json

import pytest

from game.hosts.host import Key
from game.input.touch_picture import draw_buttons
from game.levels.links.link import encode
from game.levels.packs.campaign import find_level, stored_runs, stored_win
from game.levels.reference import LevelRef
from game.levels.runs.script import format_script, parse_script
from game.levels.sources import parse_source
from game.sim.level import Hint
from game.sim.pieces import BUILT_IN
from game.store.lessons import SKIPPED_INTRO
from game.store.results import Result, Results
from game.view.forecast import LANDING, if_released
from tests.newcomer.player import DoesAsAsked, HoldsRight, MashesJump
from tests.rooms import room
from tests.scenes.console import PHONE, Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.playing import playing, racer
from tests.view.dives import LEDGE, cliff

BASICS = ("move", "jump", "high_jump", "swoop")
SKY = ("." * 40 + " ") * 9
WINGED = room(SKY + ".P" + "." * 37 + "F " + "#" * 40, rules="winged")
DOORS = {
    "link": encode(LevelRef(WINGED)),
    "race": encode(LevelRef(source=parse_source("home/1-1-v2"), racers=(racer("Ann"),))),
    "campaign": "play=2-1",
    "earlier edition": "play=home/1-1",
    "daily": "daily=2027-01-06",
    "endless": "climb=7",
}


def knowing(*lessons):
    return {"lessons": json.dumps({"version": 1, "done": lessons})}


def done(player):
    return player.console.ctx.lessons.done


def lessons_seen(player, seconds, until):
    """Their headings, in order."""
    seen = {}
    while player.seconds < seconds and not until():
        player.step()
        seen |= dict.fromkeys(it.partition(":")[0] for it in player.state.get("hints", ()))
    return list(seen)


def at_the_top(**options):
    """In 1-1, with time waiting for the first swoop."""
    player = DoesAsAsked(address="play=1-1", **options)
    assert player.play(30, lambda: "again" in str(player.state["hints"]))
    player.console.ctx.controls.release_all()
    return player.console


# The first level


@pytest.mark.parametrize("seed", range(3))
def test_doing_only_what_is_asked_finishes_the_first_level(seed):
    player = DoesAsAsked(seed)
    seen = lessons_seen(player, 60, lambda: player.cleared)
    assert [it for it in seen if it != "Jump higher"] == ["Walk", "Jump", "Swoop"]
    assert player.cleared and not player.deaths


def test_holding_right_never_dies_and_is_never_left_untold():
    player = HoldsRight(address="play=1-1")
    told, x = 0, 0
    while player.seconds < 20:
        player.step()
        if player.state["x"] != x or any("jump" in it for it in player.state["asks"]):
            told, x = player.seconds, player.state["x"]
        assert player.seconds - told < 3
    assert not player.deaths


@pytest.mark.parametrize("seed", range(3))
def test_mashing_jump_gets_through_the_first_level_unhurt(seed):
    player = MashesJump(seed)
    assert player.play(60, lambda: player.cleared)
    assert not player.deaths


def test_the_first_level_begins_on_the_ground_with_its_control_lit():
    console = Console("play=1-1", device=PHONE, is_new=True)
    console.frames(2)
    assert (console.state["state"], console.state["asks"]) == ("idle", ["hold right"])
    x, y, width, height = console.ctx.touch_buttons()["right"]
    console.frames(40)
    rim = console.screenshot().getpixel((x + width // 2, y + height + 2))
    assert min(rim) > 200


def test_time_waits_at_the_top_of_the_first_jump_until_the_second_press():
    console = at_the_top()
    console.frames(2)
    tick = console.state["tick"]
    console.frames(600)
    assert (console.state["tick"], console.state["asks"]) == (tick, ["hold right", "jump"])
    console.send(Key("Space", True))
    console.frames(120)  # far too long for a tap, so time waits again
    assert console.state["state"] == "diving" and "Let go" in console.state["hints"][0]
    console.send(Key("Space", False))
    assert console.state["state"] == "swooping"


def test_without_one_button_the_lesson_asks_for_the_wing():
    console = at_the_top()
    console.ctx.settings.choose(one_button=False)
    console.frames(2)
    assert console.state["asks"] == ["hold right", "wing"]


def test_a_player_who_turns_back_at_the_edge_is_not_held_there():
    player = HoldsRight(address="play=1-1", storage=knowing("move", "jump", "high_jump"))
    player.console.top.world.place_player((30, 17))
    player.play(4)
    console = player.console
    console.ctx.controls.release_all()
    edge = console.state["x"]
    console.send(Key("ArrowLeft", True))
    console.frames(40)
    assert console.state["x"] < edge - 30 and console.state["state"] == "walking"


# Nobody is taught twice


def test_lessons_are_remembered_after_a_reload():
    player = DoesAsAsked(address="play=1-1")
    assert player.play(40, lambda: "swoop" in done(player))
    again = MashesJump(address="play=1-1", storage=player.console.host.storage)
    assert lessons_seen(again, 40, lambda: again.cleared) == []


def test_a_player_of_an_earlier_release_is_taught_nothing():
    old = Console()
    script = format_script(stored_runs("home/1-1").win)
    Results(old.ctx.store).add(find_level("home/1-1"), Result(1041, script=script, revision=2))
    for address in ("play=1-1", "play=1-3", "daily=2027-01-06"):
        player = HoldsRight(address=address, storage=old.host.storage)
        assert lessons_seen(player, 3, lambda: False) == [] and "intro" not in player.state


def test_a_player_of_the_first_campaign_is_taught_only_the_swoop():
    old = Console()
    old.ctx.results.add(find_level("ledges/1-1"), Result(1400, script="RX*1400", revision=2))
    assert Console(storage=old.host.storage, is_new=True).ctx.lessons.recall() == {*BASICS[:3]}


def test_two_tabs_keep_each_other_s_lessons():
    one = Console(is_new=True)
    other = Console(storage=one.host.storage, is_new=True)
    one.ctx.lessons.add("move")
    other.ctx.lessons.add("jump")
    assert one.ctx.lessons.recall() == {"move", "jump"}


# Later lessons


KICK = room(
    ".......#.F " + ".......### " * 6 + "..P....### " + "##########",
    rules="winged",
)._replace(hints=(Hint(4, 4, "wall_jump"),))


@pytest.mark.parametrize(
    ("address", "lesson"),
    [
        ("play=home/1-3", "smash"),
        ("play=home/1-5", "bounce"),
        ("play=home/3-2", "skim"),
        ("play=ledges/2-1", "wall_jump"),
        (encode(LevelRef(KICK)), "wall_jump"),
    ],
    ids=["smash", "bounce", "skim", "kick", "kick with wings"],
)
@pytest.mark.parametrize("seed", range(2))
def test_a_later_move_is_done_by_doing_what_is_asked(address, lesson, seed):
    player = DoesAsAsked(seed, address, storage=knowing(*BASICS))
    console = player.console
    console.send(Key("ArrowRight", True))
    assert player.play(6, lambda: player.state["asks"])
    console.send(Key("ArrowRight", False))
    assert player.play(20, lambda: lesson in done(player))
    assert not player.deaths


@pytest.mark.parametrize("depth", [0, None], ids=["level ground", "a wide gap"])
def test_the_long_dive_waits_where_letting_go_lands_the_bird(depth):
    level = cliff(depth, far_side=LEDGE + 20)._replace(hints=(Hint(10, 11, "dive"),))
    player = DoesAsAsked(0, encode(LevelRef(level)), storage=knowing(*BASICS))
    player.console.send(Key("ArrowRight", True))
    assert player.play(6, lambda: player.state["asks"])
    player.console.send(Key("ArrowRight", False))
    assert player.play(20, lambda: "the deeper, the further" in str(player.state["hints"]))
    assert player.play(5, lambda: "Let go of" in str(player.state["hints"]))
    assert player.play(5, lambda: player.state["state"] == "swooping")
    assert if_released(player.console.top.world).ending == LANDING
    assert player.play(5, lambda: "dive" in done(player))


# Every way in


@pytest.mark.parametrize("address", DOORS.values(), ids=DOORS)
def test_every_way_in_gives_a_short_lesson_and_then_its_level(address):
    wanted = Console(address)
    wanted.wait_for("play")
    player = DoesAsAsked(address=address)
    assert player.play(1, lambda: player.state.get("intro"))
    assert player.console.host.history.addresses[-1] == wanted.host.history.addresses[-1]
    assert player.play(25, lambda: "intro" not in player.state)
    assert player.state["level"] == wanted.state["level"] and "swoop" in done(player)
    assert not player.console.ctx.results.names()


@pytest.mark.parametrize("by_key", [False, True])
def test_the_lesson_can_be_skipped_for_good(by_key):
    console = Console(DOORS["link"], is_new=True)
    console.press("Enter") if by_key else console.choose("intro.skip")
    assert console.state["card"]
    assert Console(DOORS["link"], storage=console.host.storage, is_new=True).state["card"]


def test_a_link_to_the_first_level_needs_no_other_lesson():
    console = Console(encode(LevelRef(source=parse_source("home/1-1-v2"))), is_new=True)
    assert console.state["level"].startswith("1-1") and console.state["asks"] == ["hold right"]


def test_a_daily_level_from_the_title_says_its_twist():
    console = Console()
    console.choose("title.daily")
    console.wait_for("play")
    words = [getattr(it, "words", "") for it in console.top.page.widgets]
    assert console.top.mode.byline() in filter(None, words)


@on_every_screen
def test_the_lesson_fits(console):
    console.ctx.lessons.done.clear()
    console.visit(DOORS["daily"])
    console.wait_for("play")
    assert_fits(console, "intro")
    (prompt,) = console.top._teacher.boxes()
    assert prompt.intersection(console.ctx.display.safe) == prompt
    assert 0 in prompt.intersection(console.top.bird_box())[2:]


def test_a_thumb_that_is_still_down_as_the_lesson_ends_starts_no_level():
    console = Console(DOORS["daily"], is_new=True)
    console.wait_for("play")
    console.send(Key("ArrowRight", True))
    console.press("Enter", "KeyX")
    console.frames(120)
    assert console.state["card"] and console.state["waiting"]


def test_holding_right_in_the_second_level_enters_no_secret_room():
    player = HoldsRight(address="play=1-2", storage=knowing(*BASICS))
    player.play(7)
    assert player.state["tick"] and "secret" not in player.console.host.audio.sounds


@pytest.mark.parametrize("seed", range(2))
def test_the_second_level_s_lesson_takes_a_bird_that_does_as_asked_over_the_valley(seed):
    player = DoesAsAsked(seed, "play=1-2", storage=knowing(*BASICS))
    player.console.send(Key("ArrowRight", True))
    assert player.play(6, lambda: player.state["asks"])
    player.console.send(Key("ArrowRight", False))
    assert player.play(20, lambda: player.state["state"] == "swooping")
    assert player.play(
        20, lambda: player.state["state"] == "walking" and player.state["x"] > 40 * 16
    )
    player.console.send(Key("ArrowRight", True))
    assert player.play(20, lambda: player.console.top.world.checkpoint)
    assert "dive" in done(player)


def test_a_level_that_doubles_back_first_points_away_from_the_goal():
    level = room(f"{SKY}{'...P':.<40} {'#' * 36}.... {'F':.<40} {'#' * 40}", "winged")
    player = DoesAsAsked(0, encode(LevelRef(level)), storage=knowing(SKIPPED_INTRO))
    player.console.choose("race.start")
    assert player.play(5, lambda: player.state["asks"])
    assert player.state["asks"] == ["hold right"]


def test_a_bird_that_stands_on_a_cloud_is_told_how_to_pass_it():
    clouds = BUILT_IN.character("cloud") * 40
    level = room(f"{SKY}{'..P':.<40} {clouds} {SKY}{'..F':.<40} {'#' * 40}", "winged")
    console = playing(level)
    console.play(parse_script("R*10 .*60"))
    assert "cloud" not in str(console.state["hints"])
    console.play(parse_script(".*80"))
    assert "through a cloud" in str(console.state["hints"])


def test_the_lesson_names_the_friend_and_the_race_waits_for_mashing_to_stop():
    ann = racer("Ann")._replace(run=stored_win("1-1"))
    console = Console(encode(LevelRef(source=find_level("1-1"), racers=(ann,))), is_new=True)
    assert "race Ann" in console.state["level"]
    console.choose("intro.skip")
    console.hasty = True
    for _ in range(10):
        console.press("Space")
        console.frames(25)
    assert console.state["card"]
    console.frames(40)
    console.press("Space")
    assert not console.state["card"]


@pytest.mark.parametrize("one_button", [True, False])
@pytest.mark.parametrize("address", ["play=1-1", "play=1-2"])
def test_no_touch_button_is_dimmed_while_the_words_name_it(monkeypatch, address, one_button):
    drawn = []

    def draw(layout, looks):
        drawn.append(looks.asked)
        return draw_buttons(layout, looks)

    monkeypatch.setattr("game.input.touch.draw_buttons", draw)
    player = DoesAsAsked(address=address, device=PHONE)
    player.console.ctx.settings.choose(one_button=one_button)
    named = set()
    while player.seconds < 20:
        player.step()
        hints = str(player.console.state.get("hints"))
        for words, button in (("the yellow button", "jump"), ("the wing", "run")):
            if words in hints:
                named.add(button)
                player.console.ctx.controls.touch.layer()  # a model skips most pictures
                assert not drawn[-1] or button in drawn[-1], hints
    assert named == ({"jump"} if one_button else {"jump", "run"})

import sys
import time

import pytest

from game.hosts.host import Address, Key
from game.levels.campaign import stored_runs
from game.levels.link import Shared, decode, encode
from game.levels.script import parse_script
from game.sim.run import Run
from tests.scenes.console import Console
from tests.scenes.test_play import SHORT, playing, win


def test_a_challenge_link_brings_the_senders_ghost_and_its_replayed_time():
    sender = Console("play=1-1")
    win(sender, "1-1")
    sender.choose("Challenge a friend", "Copy")
    assert sender.host.clipboard.startswith("https://example.test/game/#")
    friend = Console(sender.host.clipboard.partition("#")[2])
    friend.frames(120)
    assert (friend.scene, friend.state["rival_ticks"]) == ("play", len(stored_runs("1-1").win))


def test_without_a_page_to_point_at_the_code_is_offered_and_can_be_pasted():
    sender = playing(SHORT, share_url="")
    sender.send(Key("ArrowRight", True))
    sender.wait_for("results")
    sender.choose("Challenge a friend")
    assert decode(sender.state["link"]).level == SHORT
    friend = Console()
    friend.choose("Open a link")
    friend.enter_text(f"try this ({sender.state['link']})!")
    friend.frames(10)
    assert friend.state["rival_ticks"] == sender.state["tick"]


def test_a_run_that_does_not_win_is_not_shown_as_a_clear():
    console = Console(encode(Shared(SHORT, run=Run(parse_script("R*10")))))
    console.frames(5)
    assert (console.scene, console.state["rival_ticks"]) == ("play", None)
    assert "does not reach the flag" in console.state["toast"]


def test_a_cut_link_is_explained_and_the_game_goes_on():
    console = Console("play=1-1")
    console.send(Address(encode(Shared(SHORT))[:-4]))
    assert "cut" in console.state["message"]
    console.press("Escape")
    assert console.scene == "play"


def test_a_title_in_any_script_reaches_the_host_as_text():
    title = "<b>{0}</b> مرحبا"
    console = Console(encode(Shared(SHORT._replace(title=title))))
    console.press("Escape")
    assert [label.text for label in console.host.picture.labels] == [title]


def test_the_best_run_returns_as_a_ghost_that_can_be_switched_off():
    console = playing(SHORT)
    console.send(Key("ArrowRight", True))
    console.wait_for("results")
    console.send(Key("ArrowRight", False))
    console.choose("Play again")
    console.frames(25)
    console.press("Escape")
    with_ghost = len(console.host.picture.words)
    console.app.settings.choose(ghost=False)
    console.frames()
    assert len(console.host.picture.words) < with_ghost


def test_the_daily_level_is_that_of_the_utc_date(monkeypatch):
    monkeypatch.setattr(time, "gmtime", lambda: time.struct_time((2027, 3, 9, 23, 59, 0, 1, 68, 0)))
    today, linked = Console(), Console("daily=2027-03-09")
    today.choose("Daily level")
    for console in (today, linked):
        console.wait_for("play")
    assert today.app.scene.mode.level == linked.app.scene.mode.level


@pytest.fixture
def endless():
    console = Console("endless=7")
    console.wait_for("play")
    return console


def clear_stage(console):
    play = console.app.scene
    play._restart()
    console.state["tick"] = 0
    console.play(play.mode.solution.inputs)
    console.wait_for("results")
    return play.presenter.world.score


def test_endless_carries_its_score_to_a_longer_level_and_saves_the_best(endless):
    first = endless.app.scene.mode
    score = clear_stage(endless) + 500
    endless.press("Enter")
    endless.wait_for("play")
    second = endless.app.scene.mode
    assert (second.banked, second.lives) == (score, first.lives + 1)
    assert second.level.width > first.level.width
    assert Console(storage=endless.host.storage).app.records.best("endless").score == score


def test_a_stray_press_after_a_stage_does_not_end_the_climb(endless):
    clear_stage(endless)
    endless.press("Pad1", "Escape")
    assert endless.scene == "results"


def test_endless_ends_with_the_last_life(endless):
    endless.press(*["KeyR"] * 5)
    assert endless.scene == "game_over"
    endless.choose("Share these levels")
    assert endless.state["link"].endswith("#endless=7")


def test_what_loads_late_is_waited_for():
    console = Console()
    console.host.extras = False
    console.choose("Daily level")
    console.frames(30)
    assert console.scene == "waiting"
    console.host.extras = True
    console.wait_for("play")


def test_a_copy_without_the_qr_encoder_says_so(endless, monkeypatch):
    monkeypatch.setitem(sys.modules, "segno.encoder", None)
    endless.press("Escape")
    endless.choose("Share these levels", "QR code")
    assert "without QR codes" in endless.state["toast"]


def test_a_link_to_this_computer_says_how_a_friend_can_use_it():
    sender = playing(SHORT, share_url="http://127.0.0.1:8437/")
    sender.send(Key("ArrowRight", True))
    sender.wait_for("results")
    sender.choose("Challenge a friend")
    assert "only on this computer" in sender.state["message"]
    assert decode(sender.state["link"]).level == SHORT


def test_the_challenge_does_not_linger_over_the_pause_menu():
    console = Console(encode(Shared(SHORT, run=Run(parse_script("R*60")))))
    while not console.state["rival_ticks"]:
        console.frames()
    assert "pink ghost" in console.state["toast"]
    console.press("Escape")
    assert console.state["toast"] == ""

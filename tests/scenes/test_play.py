import pytest

from game.hosts.host import Blur, Key, LevelFile, Stick
from game.levels.campaign import NAMES, stored_runs
from game.levels.file import format_level
from game.levels.script import parse_script
from game.scenes.play.mode import GameMode
from game.scenes.play.play import Play
from game.scenes.play.watch import MOST_MARKS, Watch
from game.sim.layout import Layout
from game.sim.run import MAX_TICKS, Run, final_world
from tests.rooms import everything, room
from tests.scenes.console import Console

FLAT = room(
    "..............................F " * 1
    + "............................... " * 5
    + ".P............................. "
    + "#" * 31
)
PIT = room(".........F .P.C...... ######..##")
SHORT = room(".P...F ######")


def playing(level, **options):
    console = Console(**options)
    console.app.go(Play(GameMode(console.app, level)))
    console.state.update(scene="play", tick=0)
    return console


def win(console, name):
    console.send(Key("KeyR", True), Key("KeyR", False))
    console.app.scene.start_over()
    console.state["tick"] = 0
    console.play(stored_runs(name).win)
    console.wait_for("results")


def test_one_key_from_the_title_starts_play_without_a_jump():
    console = Console()
    console.send(Key("Space", True))
    console.frames(10)
    assert (console.scene, console.state["state"]) == ("play", "idle")


@pytest.mark.parametrize("rate", [15, 30, 60, 144, 240])
def test_the_same_inputs_give_the_same_states_and_duration_at_any_frame_rate(rate):
    inputs = parse_script("R*20 RJ*30 .*10 LX*25 J*35")
    console = playing(FLAT, rate=rate)
    feed = iter(inputs)
    console.app.controls.buttons = lambda: next(feed)
    console.frames(2 * rate)
    assert everything(console.app.scene.presenter.world.player) == everything(
        final_world(FLAT, Run(inputs)).player
    )
    assert console.state["tick"] == len(inputs)


def test_a_tap_between_two_ticks_is_one_jump():
    console = playing(FLAT)
    console.press("Space")
    console.frames(90)
    assert console.host.sounds.count("jump") == 1


def test_letting_go_and_pressing_again_between_two_ticks_is_a_fresh_press():
    console = playing(FLAT)
    console.send(Key("Space", True))
    console.frames(90)
    console.send(Key("Space", False), Key("Space", True))
    console.frames(90)
    assert console.host.sounds.count("jump") == 2


def test_a_stall_brings_no_burst_of_ticks():
    console = playing(FLAT)
    console.now += 5
    console.frames(2)
    assert console.state["tick"] <= 6


def test_losing_focus_pauses_and_lets_go_of_everything():
    console = playing(FLAT)
    console.send(Key("ArrowRight", True), Stick(1, 0))
    console.send(Blur())
    tick = console.state["tick"]
    console.frames(30)
    assert (console.scene, console.state["tick"]) == ("pause", tick)
    console.press("Enter")
    console.frames(20)
    assert (console.scene, console.state["state"]) == ("play", "idle")


@pytest.mark.parametrize("other", ["ArrowLeft", "KeyD", "Pad15"])
def test_letting_go_of_one_key_leaves_the_other(other):
    console = playing(FLAT)
    console.send(Key("ArrowRight", True), Key(other, True))
    console.send(Key(other, False))
    console.frames(30)
    assert console.state["x"] > 50


@pytest.mark.parametrize("speed", [50, 100])
def test_control_returns_at_the_checkpoint_within_half_a_second(speed):
    console = playing(PIT)
    console.app.settings.choose(speed=speed)
    console.send(Key("ArrowRight", True))
    while console.state["outcome"] != "dead":
        console.frames()
    console.send(Key("ArrowRight", False))
    console.frames(28)
    assert (console.state["outcome"], console.state["x"], console.state["deaths"]) == (None, 50, 1)


def test_a_clear_through_a_death_replays_to_the_same_tick():
    console = playing(PIT)
    console.send(Key("ArrowRight", True))
    while not (console.state["deaths"] and console.state["outcome"] is None):
        console.frames()
    while console.state["outcome"] != "won":
        console.send(Key("Space", console.state["x"] > 84 and console.state["tick"] % 70 > 0))
    play = console.app.scene
    record = console.app.records.best(play.mode.record_name)
    world = final_world(PIT, record.run())
    assert (world.outcome, world.tick) == ("won", console.state["tick"])
    assert world.deaths == console.state["deaths"] > 0


def test_half_speed_takes_twice_as_long_and_marks_the_result():
    console = playing(SHORT)
    console.app.settings.choose(speed=50)
    console.send(Key("ArrowRight", True))
    console.frames(39)
    assert console.state["tick"] == 20
    console.wait_for("results")
    assert "Assisted" in console.host.spoken[-1]
    (record,) = console.app.records.everything().values()
    assert record.assisted
    assert final_world(SHORT, record.run()).tick == record.ticks


def test_invincibility_bounces_out_of_a_pit():
    console = playing(PIT)
    console.press("Escape")
    console.choose("Settings", "Assists", "Invincible", "Back", "Back", "Resume")
    console.send(Key("ArrowRight", True))
    console.frames(200)
    assert "rescue" in console.host.sounds
    assert console.state["deaths"] == 0


def test_always_run_runs_without_the_button():
    console = playing(FLAT)
    console.app.settings.choose(always_run=True)
    console.send(Key("ArrowRight", True))
    console.frames(30)
    before = console.state["x"]
    console.frames(60)
    assert console.state["x"] - before == 135


def test_the_whole_campaign_leads_to_the_ending():
    console = Console()
    console.press("Enter")
    for name in NAMES:
        assert console.state["level"].startswith(name)
        win(console, name)
        assert console.state["tick"] == len(stored_runs(name).win)
        assert "Gold medal" in console.host.spoken[-1]
        console.press("Enter")
    console.frames(400)
    assert (console.scene, console.host.music) == ("ending", "ending")


def test_skipping_opens_the_next_level_and_is_marked():
    console = Console("play=1-1")
    console.press("Escape")
    console.choose("Skip level (assist)")
    assert console.state["level"].startswith("1-2")
    console.press("Escape")
    console.choose("World map")
    console.press("ArrowLeft")
    assert console.host.spoken[-1].endswith("Skipped")
    console.press("ArrowRight", "ArrowRight", "Enter")
    assert console.scene == "map"  # the third is still locked


@pytest.mark.parametrize("start", [lambda: Console("play=1-2"), lambda: playing(PIT)])
def test_show_me_plays_a_win(start):
    console = start()
    console.press("Escape")
    console.choose("Show me")
    console.wait_for("watch")
    console.choose("×1", "×2")
    console.frames(900)
    assert console.state["outcome"] == "won"


def test_show_me_says_so_when_there_is_no_way():
    console = playing(room("###### #P#.F# ######"))
    console.press("Escape")
    console.choose("Show me")
    console.wait_for("dialog")
    assert "no way" in console.state["message"]


def test_seeking_back_in_a_run_gives_the_same_ticks_again():
    console = Console("play=1-2")
    console.press("Escape")
    console.choose("Show me")
    seen = {}
    while console.state["tick"] < 400:
        console.frames()
        seen[console.state["tick"]] = console.state["x"], console.state["y"]
    console.choose("Pause")
    paused = console.state["tick"]
    console.frames(20)
    assert console.state["tick"] == paused
    console.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft")
    assert console.state["tick"] < paused - 120
    console.choose("Play")
    while console.state["tick"] < 400:
        assert seen[console.state["tick"]] == (console.state["x"], console.state["y"])
        console.frames()


def test_a_bad_file_is_explained_and_the_good_level_goes_on():
    console = Console()
    console.send(LevelFile("a.toml", format_level(SHORT._replace(title="Good")).encode()))
    console.send(LevelFile("a.toml", b"map = '''\nP.Q.F\n'''"))
    assert console.state["message"] == "Line 2, column 3: Unknown glyph 'Q'."
    console.press("Enter")
    assert (console.scene, console.state["level"]) == ("play", "Good")


def test_the_mouse_alone_can_pause():
    console = playing(FLAT)
    console.click(373, 10)
    assert console.scene == "pause"


def test_only_the_newest_mistake_in_a_file_is_shown():
    console = playing(SHORT)
    for glyph in "&é":
        console.send(LevelFile("my.toml", f"map = 'P{glyph}F'".encode()))
    assert "é" in console.state["message"]
    console.choose("OK")
    assert console.scene == "play"


def test_a_run_that_has_been_watched_plays_again_at_one_press():
    console = playing(SHORT)
    console.app.push(Watch(console.app, Layout(SHORT), Run(parse_script("R*120"))))
    console.frames(150)
    assert console.state["outcome"] == "won"
    console.choose("Play")
    console.frames(5)
    assert console.state["outcome"] is None
    assert 0 < console.state["tick"] < 10


def test_the_longest_run_keeps_few_worlds_and_can_be_sought_to_its_end():
    console = playing(SHORT)
    watch = Watch(console.app, Layout(SHORT), Run(bytes(MAX_TICKS - 120) + parse_script("R*120")))
    console.app.push(watch)
    watch._marking.work(float("inf"))
    assert len(watch._marks) <= MOST_MARKS + 2
    console.press("ArrowUp", "ArrowUp", "ArrowUp", *["ArrowRight"] * MOST_MARKS)
    assert console.state["outcome"] == "won"


def test_invincibility_chosen_just_after_a_death_takes_effect_at_once():
    console = playing(PIT)
    with_checkpoint = console.app.scene
    console.send(Key("ArrowRight", True))
    while not console.state.get("outcome"):
        console.frames()
    console.press("Escape")
    console.choose("Settings", "Assists", "Invincible", "Back", "Back", "Resume")
    console.frames(40)
    assert with_checkpoint.presenter.world.invincible


def test_a_menu_key_bound_to_restart_only_resumes():
    console = playing(FLAT)
    console.app.settings.choose(keys=console.app.settings.keys | {"restart": ["Enter"]})
    console.frames(30)
    console.press("Escape", "Enter")
    assert console.scene == "play"
    assert console.state["tick"] >= 30


def test_a_long_title_does_not_hide_a_bird_at_the_foot_of_the_stage():
    def foot(title):
        console = playing(FLAT._replace(title=title))
        console.frames(60)
        return console.screenshot().crop((0, 180, 384, 216)).tobytes()

    assert foot("W" * 60) == foot("W")


def test_results_count_gems_only_where_there_are_some():
    for level, counted in ((SHORT, False), (room(".P.*.F ######"), True)):
        console = playing(level)
        console.send(Key("ArrowRight", True))
        console.wait_for("results")
        assert ("Gems" in console.host.spoken[-1]) == counted

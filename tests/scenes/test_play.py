import pytest

from game.hosts.host import MOUSE, Blur, Key, OpenedFile, Stick
from game.levels.files.level_file import format_level
from game.levels.packs.campaign import campaign
from game.levels.runs.script import parse_script
from game.levels.solver import solve
from game.scenes import routes
from game.sim.buttons import INVINCIBLE
from game.sim.run import Run, final_world
from game.store.backup import export_backup
from game.store.progress import Progress
from game.store.results import SKIPPED
from game.ui.style import clock_time
from tests.rooms import everything, room
from tests.scenes.console import PHONE, Console
from tests.scenes.playing import FLAT, PIT, SHORT, best, playing, start_run, walk_to_results


def leap_the_pit(console):
    console.send(Key("ArrowRight", True))
    while console.state["outcome"] != "won":
        console.send(Key("Space", console.state["x"] > 84 and console.state["tick"] % 70 > 0))


def test_one_key_from_the_title_starts_play_without_a_jump():
    console = Console()
    console.send(Key("Space", True))
    console.wait_for("play")
    console.frames(10)
    assert (console.scene, console.state["waiting"], console.state["tick"]) == ("play", True, 0)


@pytest.mark.parametrize("rate", [15, 30, 60, 144, 240])
def test_the_same_inputs_give_the_same_states_and_duration_at_any_frame_rate(rate):
    inputs = parse_script("R*20 RJ*30 .*10 LX*25 J*35")
    console = playing(FLAT, rate=rate)
    feed = iter(inputs)
    console.ctx.controls.buttons_for = lambda _: next(feed)
    console.frames(2 * rate)
    assert everything(console.top.presenter.world.player) == everything(
        final_world(FLAT, Run(inputs)).player
    )
    assert console.state["tick"] == len(inputs)


def test_a_tap_between_two_ticks_is_one_jump():
    console = playing(FLAT)
    console.press("Space")
    console.frames(90)
    assert console.host.audio.sounds.count("jump") == 1


def test_letting_go_and_pressing_again_between_two_ticks_is_a_fresh_press():
    console = playing(FLAT)
    console.send(Key("Space", True))
    console.frames(90)
    console.send(Key("Space", False), Key("Space", True))
    console.frames(90)
    assert console.host.audio.sounds.count("jump") == 2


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
    assert console.state["tick"] > tick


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
    console.ctx.settings.choose(speed=speed)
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
    leap_the_pit(console)
    world = final_world(PIT, best(console, PIT).run())
    assert (world.outcome, world.tick) == ("won", console.state["tick"])
    assert world.deaths == console.state["deaths"] > 0


def test_half_speed_takes_twice_as_long_and_marks_the_result():
    console = playing(SHORT)
    console.ctx.settings.choose(speed=50)
    console.send(Key("ArrowRight", True))
    console.frames(39)
    assert console.state["tick"] == 20
    console.wait_for("results")
    assert "Assisted" in console.host.text.spoken[-1]
    record = best(console, SHORT)
    assert record.assisted
    assert final_world(SHORT, record.run()).tick == record.ticks


def test_invincibility_rescues_from_a_pit():
    console = playing(PIT)
    console.press("Escape")
    console.choose("Settings", "Assists", "Invincible", "Back", "Back", "Resume")
    console.send(Key("ArrowRight", True))
    console.frames(200)
    assert "rescue" in console.host.audio.sounds
    assert console.state["deaths"] == 0


def test_always_run_runs_without_the_button():
    console = playing(FLAT)
    console.ctx.settings.choose(always_run=True)
    console.send(Key("ArrowRight", True))
    console.frames(30)
    before = console.state["x"]
    console.frames(60)
    assert console.state["x"] - before == 135


def test_the_whole_campaign_leads_to_the_ending():
    console = Console(rate=12)  # five ticks to a frame
    console.press("Enter")
    for level in campaign().path:
        while console.scene == "story":
            console.press("Enter")
        assert console.state["level"].startswith(level.name)
        assert console.host.history.addresses[-1] == f"play={level.name}"
        feed = iter(start_run(console).inputs)
        console.ctx.controls.buttons_for = lambda _, feed=feed: next(feed)
        console.wait_for("results")
        assert console.state["tick"] == level.par
        assert "Gold medal" in console.host.text.spoken[-1]
        console.ctx.controls.buttons_for = lambda _: 0
        console.press("Enter")
    console.wait_for("ending")
    assert (console.scene, console.host.audio.music) == ("ending", "ending")


def test_skipping_opens_the_next_level_and_is_marked():
    console = Console("play=1-1")
    console.press("Escape")
    console.choose("Skip level (assist)")
    assert console.state["level"].startswith("1-2")
    console.press("Escape")
    console.choose("World map")
    first, second = campaign().levels[:2]
    assert (console.scene, Progress(console.ctx.results, campaign()).next_level()) == (
        "map",
        second,
    )
    assert console.ctx.results.best(first) == SKIPPED


def test_a_bad_file_is_explained_and_the_good_level_goes_on():
    console = Console()
    console.send(OpenedFile("a.toml", format_level(SHORT._replace(title="Good")).encode()))
    console.send(OpenedFile("a.toml", b"map = '''\nP.Q.F\n'''"))
    assert console.state["message"].startswith("Line 2, column 3: Unknown glyph 'Q'. ")
    console.press("Enter")
    assert (console.scene, console.state["level"]) == ("play", "Good")


def test_the_mouse_alone_can_pause():
    console = playing(FLAT)
    console.choose("Pause")
    assert console.scene == "pause"


def test_only_the_newest_mistake_in_a_file_is_shown():
    console = playing(SHORT)
    for glyph in "&é":
        console.send(OpenedFile("my.toml", f"map = 'P{glyph}F'".encode()))
    assert "é" in console.state["message"]
    console.choose("OK")
    assert console.scene == "play"


def test_invincibility_chosen_just_after_a_death_takes_effect_at_once():
    console = playing(PIT)
    with_checkpoint = console.top
    console.send(Key("ArrowRight", True))
    while not console.state.get("outcome"):
        console.frames()
    console.press("Escape")
    console.choose("Settings", "Assists", "Invincible", "Back", "Back", "Resume")
    console.frames(40)
    assert with_checkpoint.presenter.world.invincible


def test_a_menu_key_bound_to_restart_only_resumes():
    console = playing(FLAT)
    console.ctx.settings.choose(keys=console.ctx.settings.keys | {"restart": ["Enter"]})
    console.play(parse_script("R*30"))
    console.press("Escape", "Enter")
    assert console.scene == "play"
    assert console.state["tick"] >= 30


def test_results_count_gems_only_where_there_are_some():
    for level, counted in ((SHORT, False), (room(".P.*.F ######"), True)):
        console = playing(level)
        console.send(Key("ArrowRight", True))
        console.wait_for("results")
        assert ("Gems" in console.host.text.spoken[-1]) == counted


def test_invincibility_switched_in_mid_level_goes_on_playing():
    console = playing(FLAT)
    console.play(parse_script("R*40"))
    console.press("Escape")
    tick, x = console.state["tick"], console.state["x"]
    console.choose("Settings", "Assists", "Invincible", "Back", "Back", "Resume")
    assert console.state["tick"] > tick and console.state["x"] >= x
    console.frames(5)
    assert console.top.world.invincible


def test_a_clear_that_was_invincible_for_a_while_is_assisted_and_replays():
    console = playing(PIT)
    console.play(parse_script("L*2"))
    console.ctx.settings.choose(invincible=True)
    console.play(parse_script("R*110"))
    assert "rescue" in console.host.audio.sounds
    console.ctx.settings.choose(invincible=False)
    leap_the_pit(console)
    result = best(console, PIT)
    assert result.assisted
    assert not result.run().inputs[0] & INVINCIBLE
    assert final_world(PIT, result.run()).tick == result.ticks == console.state["tick"]


@pytest.mark.parametrize(
    "restart", [lambda it: it.press("KeyR"), lambda it: it.choose("Pause", "Restart level")]
)
def test_a_restart_forgets_the_tumbles(restart):
    console = playing(PIT)
    console.send(Key("ArrowRight", True))
    while not console.state["deaths"]:
        console.frames()
    console.send(Key("ArrowRight", False))
    restart(console)
    console.play(solve(PIT).inputs)
    console.wait_for("results")
    assert "Tumbles 0" in console.state["message"]


def under_way(**options):
    console = playing(FLAT, **options)
    console.play(parse_script("R*30"))
    return console


def test_a_stray_tap_on_restart_loses_nothing():
    console = under_way(device=PHONE)
    for _ in range(2):
        console.choose("pause.restart")
        assert not console.state["waiting"]
        console.frames(150)
    console.choose("pause.restart", "Pause", "Resume", "pause.restart")
    assert not console.state["waiting"]


def test_a_double_tap_on_restart_restarts_at_once():
    console = under_way(device=PHONE)
    console.double_click("pause.restart")
    assert (console.state["tick"], console.state["waiting"]) == (0, True)


def test_one_click_of_a_mouse_restarts():
    console = under_way(device=PHONE)
    console.choose("pause.restart", finger=MOUSE)
    assert console.state["waiting"]


def test_a_death_before_any_checkpoint_is_still_a_tumble():
    level = room("........F .P....... ####..###")
    console = playing(level)
    console.send(Key("ArrowRight", True))
    while not console.state["deaths"]:
        console.frames()
    console.send(Key("ArrowRight", False))
    console.frames(30)
    assert (console.state["outcome"], console.state["deaths"]) == (None, 1)


def test_a_clear_is_compared_with_a_best_that_was_imported_in_mid_level():
    elsewhere = playing(SHORT)
    walk_to_results(elsewhere)
    quick = elsewhere.state["tick"]
    console = playing(SHORT)
    console.frames(60)
    walk_to_results(console)
    console.choose("Play again")
    console.frames(30)
    console.press("Escape")
    console.open(routes.Backup(export_backup(elsewhere.ctx.store, {})))
    console.choose("backup.import", "Resume")
    walk_to_results(console)
    assert f"Best {clock_time(quick)}" in console.state["message"]
    assert "New best" not in console.state["message"]


def test_a_quicker_clear_is_a_new_best():
    console = playing(SHORT)
    console.play(parse_script("L .*60"))
    walk_to_results(console)
    console.press("KeyR")
    walk_to_results(console)
    assert "New best time!" in console.state["message"]


def test_a_clear_is_kept_at_the_flag_before_the_results_show():
    console = playing(SHORT)
    console.send(Key("ArrowRight", True))
    while not console.state["outcome"]:
        console.frames()
    assert (console.scene, best(console, SHORT).ticks) == ("play", console.state["tick"])


def test_mashing_jump_at_the_flag_does_not_skip_the_results():
    console = playing(SHORT)
    console.hasty = True
    walk_to_results(console)
    for _ in range(10):
        console.frames(8)
        console.press("Space")
    assert console.scene == "results"


@pytest.mark.parametrize("beat", [20, 38])
def test_slow_mashing_from_before_the_flag_does_not_skip_the_results(beat):
    console = playing(SHORT)
    console.hasty = True
    console.send(Key("ArrowRight", True))
    scenes = []
    while scenes.count("results") < 6 and len(scenes) < 60:
        console.press("Space")
        console.frames(beat)
        scenes.append(console.scene)
    assert scenes[-6:] == ["results"] * 6
    console.frames(2 * beat)
    console.press("Space")
    assert console.scene != "results"


def test_the_results_are_a_break_at_which_a_backup_is_offered():
    console = playing(SHORT)
    console.host.storage.lasting = False
    walk_to_results(console)
    assert console.host.storage.persisted
    assert console.state["toast"] == console.say("backup.offer")


def test_a_reload_opens_the_level_that_was_being_played():
    console = playing(SHORT._replace(title="Mine"))
    console.frames()
    assert console.reloaded().state["level"] == "Mine"


def test_a_thumb_on_the_touch_controls_steers_and_another_pauses():
    console = playing(FLAT, device=PHONE)
    console.point("down", *console.middle("right"), finger=1)
    console.frames(30)
    console.choose("Pause", finger=2)
    assert console.scene == "pause" and console.state["x"] > 40

import json
from itertools import groupby, pairwise, product
from random import Random

import pytest

from game.hosts.host import Blur, Key, StorageError
from game.levels.files.level_file import parse_level
from game.levels.links.link import decode
from game.levels.runs.script import parse_script
from game.levels.solver import WINNABLE, solve
from game.physics.units import PIXEL, TILE
from game.scenes import routes
from game.scenes.lab.charts import Chart
from game.scenes.lab.pages.states import NODES, edge_between
from game.scenes.lab.pages.tiles import look_ups, substeps
from game.scenes.lab.playground import PLAYGROUND
from game.scenes.lab.session import HISTORY_TICKS
from game.scenes.lab.values import Values, parse_dial
from game.sim import states
from game.sim.run import Run, final_world
from game.sim.tuning import ADDITIONS, DIALS, NO_LIMIT, RULES, preset, tune
from game.sim.world import World
from game.strings import InputError
from game.ui.geometry import contains, overlap
from game.ui.layout import Panel
from game.view import text
from game.view.draw import Box
from tests.rooms import everything, room
from tests.scenes.console import DEVICES, PHONE, Console, Device
from tests.scenes.fitting import SCREENS, assert_fits, on_every_screen

PAGES = ("dials", "rules", "tiles", "states", "plot", "frames", "keep", "hide")
LEAST, MOST = -1, 2  # shares of a slider's width that lie past its ends


@pytest.fixture
def lab():
    return Console("lab")


@pytest.fixture
def classic(lab):
    lab.choose("Rules", "Classic", "Dials")
    return lab


def session(console):
    return console.ctx.stack.scenes[0].session


def measurements(console):
    while session(console).is_measuring:
        console.frames()
    return session(console).measurements


def turn_to(console, page):
    """By its tab, or through the list of pages where there is no room for tabs."""
    if chooser := console.top.page.find("lab.pages"):
        console.choose(chooser.name)
    console.choose(f"lab.tab.{page}")


def slide(console, name, share):
    x, y, width, height = console.box(name)
    console.drag((x + width / 2, y + height / 2), (x + width * share, y + height / 2))


def type_value(console, name, typed):
    console.choose(console.say("lab.type", name=console.say(f"lab.{name}")))
    console.enter_text(typed)


def jump_height(console):
    floor = console.state["y"]
    console.send(Key("Space", True))
    for _ in range(2 * console.rate):
        console.frames()
    console.send(Key("Space", False))
    highest = min(snapshot.world.player.y for snapshot in session(console).history) / PIXEL
    return floor - highest


@pytest.mark.parametrize("rules", RULES)
def test_the_playground_can_be_won_under_each_preset(rules):
    assert solve(PLAYGROUND._replace(rules=rules)).verdict == WINNABLE


def test_the_solver_plays_by_the_tuned_values():
    tower = ".F .# .# .# .# P# ##"
    assert solve(room(tower, "classic")).verdict != WINNABLE
    light = room(tower, "classic", gravity=450)
    assert final_world(light, Run(solve(light).inputs)).outcome == "won"


@pytest.mark.parametrize("name", DIALS)
def test_a_slider_spans_its_dial_and_retunes_the_world(lab, name):
    for share, limit in ((MOST, DIALS[name].most), (LEAST, DIALS[name].least)):
        slide(lab, f"lab.{name}", share)
        assert session(lab).presenter.world.tuning == tune(PLAYGROUND.rules, ((name, limit),))


@pytest.mark.parametrize("name", ADDITIONS)
def test_a_switch_turns_on_its_addition_alone(classic, name):
    classic.choose("Rules", f"lab.{name}")
    assert session(classic).presenter.world.tuning == tune("classic", ((name, True),))
    classic.choose("Modern")
    assert classic.state["values"] == preset("modern")


def test_the_measured_jump_is_the_one_that_is_played(classic):
    slide(classic, "Gravity", 0.1)
    measured = measurements(classic)
    assert measured.peaks["held"] == jump_height(classic) > 47.5
    assert measured.peaks["tapped"] < measured.peaks["held"] / 2


@pytest.mark.parametrize("rules", RULES)
def test_the_highest_jump_is_as_high_as_its_chart_says_and_stays_in_view(lab, rules):
    session(lab).use(Values(rules).changed({"gravity": 300, "jump_velocity": 600}))
    peak = measurements(lab).peaks["held"]
    assert lab.state["state"] == "idle"
    heights = [lab.state["y"]]
    lab.send(Key("Space", True))
    for _ in range(150):
        lab.frames()
        heights.append(lab.state["y"])
        assert_bird_in_sight(lab)
    assert heights[0] - min(heights) == peak > 590
    assert session(lab).level().height * TILE > peak * PIXEL


def test_added_sky_changes_no_reading_of_y_even_through_a_rewind(lab):
    lab.frames(5)
    floor = lab.state["y"]
    session(lab).change("gravity", 300)
    lab.frames(2)
    assert (lab.state["y"], session(lab).level().height > PLAYGROUND.height) == (floor, True)
    lab.press(*["Comma"] * 5)
    assert (lab.state["y"], lab.state["state"]) == (floor, "idle")


@pytest.mark.parametrize("rules", RULES)
def test_the_held_arc_is_the_path_of_a_bird_that_jumps_from_a_walk(lab, rules):
    session(lab).use(Values(rules).changed({"walk_speed": 125, "gravity": 650}))
    arcs = measurements(lab).arcs
    assert list(arcs) == ["held", "tapped", *(["swooped", "dived"] if rules == "winged" else [])]
    ticks = len(arcs["held"])
    lab.play(parse_script(f"R*20 RJ*{ticks - 1}"))
    birds = [it.world.player for it in session(lab).history][-ticks:]
    path = [((it.x - birds[0].x) / PIXEL, (it.y - birds[0].y) / PIXEL) for it in birds]
    assert path == list(arcs["held"])


def test_the_classic_jump_is_the_same_at_every_frame_rate(classic):
    jumps = measurements(classic).by_rate
    assert {(jump.peak, jump.ticks) for jump in jumps.values()} == {(47.5, 39)}
    assert [len(jump.frames) for jump in jumps.values()] == [9, 38, 91]


@pytest.mark.parametrize(("share", "rate", "strides"), [(LEAST, 15, {0, 4}), (MOST, 144, {0, 1})])
def test_the_simulated_display_feeds_the_clock_and_leaves_the_jump_alone(share, rate, strides):
    lab = Console("lab", rate=240)
    lab.choose("Rules", "Classic", "Frames")
    slide(lab, "Frame rate", share)
    ticks = []
    for _ in range(241):
        lab.frames()
        ticks.append(lab.state["tick"])
    assert {after - before for before, after in pairwise(ticks)} == strides
    assert (session(lab).rate, ticks[-1] - ticks[0], jump_height(lab)) == (rate, 60, 47.5)


def test_a_paused_world_moves_one_tick_a_step_with_the_keys_held(classic):
    classic.press("KeyP")
    tick, x = classic.state["tick"], classic.state["x"]
    classic.send(Key("ArrowRight", True))
    classic.frames(30)
    classic.press("Period", "Period")
    assert (classic.state["tick"], classic.state["x"]) == (tick + 2, x + 2)


def test_rewinding_restores_each_earlier_tick_even_through_a_death(lab):
    world = session(lab).presenter.world
    world.player.x = 92 * TILE
    seen = {}
    lab.send(Key("ArrowRight", True))
    while not world.outcome:
        seen[world.tick] = everything(world.player)
        lab.frames()
    for tick in sorted(seen, reverse=True):
        lab.press("Comma")
        assert everything(session(lab).presenter.world.player) == seen[tick]
    assert (lab.state["outcome"], lab.state["paused"]) == (None, True)


def test_a_death_brings_a_new_bird_with_the_same_values(classic):
    start = classic.state["x"]
    session(classic).presenter.world.player.x = 96 * TILE
    classic.frames(40)
    assert (classic.state["x"], classic.state["outcome"]) == (start, None)
    assert session(classic).presenter.world.tuning == tune("classic")


@pytest.mark.parametrize("release", [Key("Comma", False), Blur()], ids=["released", "blurred"])
def test_holding_rewind_winds_back_until_it_is_let_go(lab, release):
    lab.frames(100)
    lab.send(Key("Comma", True))
    start = lab.state["tick"]
    lab.frames(60)
    lab.send(release)
    stopped = lab.state["tick"]
    lab.frames(10)
    assert lab.state["tick"] == stopped < start - 15


def test_the_past_is_bounded_and_rewind_stops_at_its_start(lab):
    for _ in range(HISTORY_TICKS + 50):
        session(lab).step()
    last = session(lab).now.world.tick
    for _ in range(HISTORY_TICKS + 50):
        session(lab).rewind()
    lab.frames()
    assert lab.state["tick"] == last - HISTORY_TICKS + 1


def test_the_counts_follow_the_mover(classic):
    classic.play(parse_script("R*3"))
    now = session(classic).now
    assert (look_ups(now), substeps(now)) == (4, 1)
    slide(classic, "Jump speed", MOST)
    classic.play(parse_script("RJ"))
    now = session(classic).now
    assert (look_ups(now), substeps(now)) == (8, 2)


def test_the_log_lists_a_repeated_correction_once(classic):
    classic.play(parse_script("R*430"))
    logged = [(axis, distance / PIXEL) for _, axis, distance in session(classic).now.corrections]
    assert logged == [("x", -1), ("y", -0.25)]


def random_changes_of_state():
    rng, changes = Random(1), set()
    for rules, feathers in (("modern", 0), ("winged", 1), ("winged", NO_LIMIT)):
        start = World(PLAYGROUND._replace(rules=rules, tweaks=(("feathers", feathers),)))
        for column in range(1, PLAYGROUND.width):
            world = start.copy()
            world.place_player((column, 7))
            for _ in range(60):
                buttons = rng.randrange(64)
                for _ in range(rng.randint(1, 12)):
                    before = world.player.state.name
                    world.step(buttons)
                    changes.add((before, world.player.state.name))
    return {(before, after) for before, after in changes if before != after}


def test_the_diagram_has_every_state_and_every_change_that_play_makes():
    assert set(NODES) == {it.name for it in vars(states).values() if isinstance(it, states.State)}
    changes = random_changes_of_state()
    assert {after for _, after in changes} == set(NODES)
    assert [pair for pair in changes if not edge_between(*pair)] == []


def states_passed(console):
    return [
        name for name, _ in groupby(it.world.player.state.name for it in session(console).history)
    ]


def test_it_opens_on_the_winged_rules_with_room_for_a_swoop(lab):
    assert (lab.state["rules"], lab.state["values"]) == ("winged", preset("winged"))
    lab.play(parse_script("R*10 RJ*28 RJX RJ*70"))
    assert states_passed(lab)[2:] == [
        "jump", "falling", "diving", "swooping", "jump", "falling", "walking",
    ]  # fmt: skip
    walls = [it for it in session(lab).history for s in it.sweeps if s.hit and s.axis == "x"]
    assert walls == []


def test_one_thumb_rolls_from_jump_to_the_wing():
    lab = Console("lab", device=PHONE)
    lab.point("down", *lab.middle("jump"))
    lab.frames(20)
    lab.point("move", *lab.middle("run"))
    lab.frames(6)
    assert lab.state["state"] == "diving"
    lab.point("up", *lab.middle("run"))
    assert lab.state["state"] == "swooping"
    turn_to(lab, "rules")
    lab.choose("Modern", "run")
    assert lab.ctx.controls.touch.running


@pytest.mark.parametrize(("typed", "swoops"), [("0", 0), ("2", 2), ("No limit", 8)])
def test_the_feathers_dial_takes_hold_in_mid_air(lab, typed, swoops):
    lab.play(parse_script("J*19 ."))
    type_value(lab, "feathers", typed)
    lab.play(parse_script("X .*24 " * 8))
    assert states_passed(lab).count("diving") == swoops


def test_the_top_of_the_feathers_dial_reads_no_limit(lab):
    slide(lab, "Feathers", MOST)
    assert lab.top.page.find("Feathers").spoken(lab.say) == "no limit"
    assert "no limit" in [getattr(it, "words", "") for it in lab.top.page.widgets]


def test_a_change_of_rules_leaves_the_bird_where_it_is_unless_that_is_above_the_roof(classic):
    classic.play(parse_script("R*30"))
    x = classic.state["x"]
    classic.choose("Rules", "Winged")
    assert classic.state["x"] == pytest.approx(x, abs=2)
    classic.choose("Classic")
    session(classic).presenter.world.player.y = -20 * TILE
    classic.choose("Winged")
    assert classic.state["y"] > 0


@pytest.mark.parametrize("device", ["small-phone", "tablet", "laptop"])
def test_a_tap_on_a_dial_s_name_changes_nothing_and_one_on_its_track_does(device):
    lab = Console("lab", device=DEVICES[device])
    x, y, width, height = lab.box("Gravity")
    for phase, slip in (("move", 0), ("down", 0), ("move", 2), ("up", 2)):
        lab.point(phase, x + width / 5 + slip, y + height / 3)
    assert lab.state["values"]["gravity"] == 900
    assert lab.state["tip"] == lab.say("lab.gravity.help")
    lab.click(x + width * 0.8, y + height * 0.75)
    assert lab.state["values"]["gravity"] > 1800


def test_a_click_on_a_figure_asks_for_a_value_and_moves_nothing(lab):
    before = lab.state["values"]
    lab.double_click("Type: Gravity")
    assert (lab.scene, lab.host.text.field, lab.state["values"]) == ("ask", "900", before)
    lab.enter_text("1234")
    assert session(lab).presenter.world.tuning == tune(PLAYGROUND.rules, (("gravity", 1234),))


@pytest.mark.parametrize(
    "typed", [" 1200 ", "1,200", "1\u202f200", "１２００", "1200.0", "+1200 px/s²", "1200PX/S^2"]
)
def test_a_value_is_read_as_people_type_it(typed):
    assert parse_dial("gravity", typed) == 1200


@pytest.mark.parametrize(
    "typed", ["", "fast", "299", "2401", "-900", "900.5", "1.200", "9 00", "900 %", "9" * 5000]
)
def test_a_value_that_is_unclear_or_out_of_range_is_refused(typed):
    with pytest.raises(InputError, match="from 300 to 2400"):
        parse_dial("gravity", typed)


def test_a_refused_value_can_be_corrected_or_given_up(lab):
    type_value(lab, "gravity", "9000")
    assert lab.host.text.field == "9000" and "300 to 2400" in lab.state["message"]
    lab.press("Escape")
    assert (lab.scene, lab.state["values"]["gravity"]) == ("lab", 900)


def test_values_outlast_leaving_and_reloading(classic):
    type_value(classic, "gravity", "777")
    classic.choose("Rules", "Wall jump")
    tuned = Values("classic", (("gravity", 777), ("wall_jump", True)))
    assert session(classic.reloaded()).values == tuned
    classic.choose("Back")
    assert classic.scene == "title"
    classic.open(routes.Lab())
    assert session(classic).presenter.world.tuning == tune(*tuned)


@pytest.mark.parametrize(
    "stored",
    [{"rules": "other", "tuning": {}}, {"rules": "modern", "tuning": {"gravity": 0}}, {"rules": 1}],
)
def test_damaged_values_are_left_alone(stored):
    text = json.dumps(stored | {"version": 1})
    lab = Console("lab", storage={"lab": text})
    assert session(lab).values == Values()
    type_value(lab, "gravity", "777")
    assert lab.host.storage["lab"] == text
    assert lab.reloaded().state["values"]["gravity"] == 777


@pytest.mark.parametrize("by", ["preset", "level"])
def test_replacing_tuned_values_can_be_undone(lab, by):
    type_value(lab, "gravity", "777")
    if by == "preset":
        lab.choose("Rules", "Classic")
    else:
        lab.open(routes.Lab(PLAYGROUND._replace(rules="classic")))
    assert lab.state["values"] == preset("classic")
    lab.choose("Undo")
    assert lab.reloaded().state["values"]["gravity"] == lab.state["values"]["gravity"] == 777


def test_tuned_values_go_into_a_file_and_a_link(classic):
    slide(classic, "Gravity", MOST)
    classic.choose("Keep", "Save level file")
    saved = parse_level(classic.host.files.saved["physics-lab.toml"])
    assert (saved.rules, saved.tweaks) == ("classic", (("gravity", 2400),))
    classic.choose("Make a link")
    assert decode(classic.host.text.field).level == saved


def test_a_kept_link_leads_back_to_the_lab(classic):
    type_value(classic, "gravity", "777")
    classic.choose("Keep", "Make a link")
    friend = Console(classic.host.text.field.partition("#")[2])
    friend.wait_for("play")
    friend.press("Escape")
    friend.choose("lab.reopen")
    assert (friend.scene, friend.state["values"]) == ("lab", preset("classic") | {"gravity": 777})


def test_tuned_values_go_into_a_draft(classic):
    slide(classic, "Gravity", MOST)
    classic.choose("Keep", "Open in editor")
    classic.wait_for("editor")
    classic.press("Enter")
    assert classic.top.presenter.world.tuning == tune("classic", (("gravity", 2400),))


def test_a_file_that_cannot_be_saved_is_reported(lab):
    def refuse(name, content):
        raise StorageError("disk full")

    lab.host.files.save = refuse
    lab.choose("Keep", "Save level file")
    assert "disk full" in lab.state["message"]


@pytest.mark.parametrize(
    ("swap", "up", "left", "right", "confirm"),
    [
        ("Escape", "ArrowUp", "ArrowLeft", "ArrowRight", "Enter"),
        ("Pad9", "Pad12", "Pad14", "Pad15", "Pad0"),
    ],
    ids=["keyboard", "gamepad"],
)
def test_buttons_alone_tune_steer_and_leave(lab, swap, up, left, right, confirm):
    start = lab.state["x"]
    lab.press(swap, right, right)
    assert (lab.state["values"]["gravity"], lab.state["x"]) == (1000, start)
    assert lab.host.text.spoken[-1] == "Gravity, 1000 px/s²"
    lab.press(swap, right)
    assert lab.state["values"]["gravity"] == 1000 and lab.state["x"] > start
    lab.press(swap, up, up, up, left, left, left)
    assert lab.state["focus"] == "Back"
    lab.press(confirm)
    assert lab.scene == "title"


def test_one_finger_tunes_while_another_steers():
    lab = Console("lab", device=PHONE)
    start = lab.state["x"]
    lab.point("down", *lab.middle("right"), finger=2)
    slide(lab, "Walk speed", MOST)
    assert lab.state["values"]["walk_speed"] == 300 and lab.state["x"] > start
    assert lab.state["tip"] == lab.say("lab.walk_speed.help")
    lab.choose("Pause")
    x = lab.state["x"]
    lab.choose("Step")
    assert lab.state["paused"] and lab.state["x"] > x
    lab.choose("Restart")
    assert lab.state["x"] == start
    lab.choose("Back")
    assert lab.scene == "title"


def test_a_shortcut_gives_way_to_the_players_own_binding(lab):
    lab.ctx.settings.choose(keys=lab.ctx.settings.keys | {"jump": ["KeyP"]})
    lab.press("KeyP")
    assert (lab.state["paused"], lab.state["state"]) == (False, "jump")


def test_hiding_the_panel_gives_its_room_to_the_world(lab):
    width = lab.state["view"][2]
    lab.double_click("Hide")
    assert "Gravity" not in lab.names and width < lab.state["view"][2] == lab.device.width
    lab.choose("Dials")
    assert "Gravity" in lab.names


def test_every_control_and_state_is_explained(lab):
    for page in PAGES:
        turn_to(lab, page)
        for target in list(lab.top.page.targets):
            lab.point("move", *lab.middle(target.name))
            assert lab.state["tip"] == lab.say(f"{target.key}.help")
    assert all(lab.say(f"lab.state.{name}").startswith(name) for name in NODES)


def assert_bird_in_sight(console):
    display, (bird, *_) = console.ctx.display, console.top.keep_clear()
    assert contains(console.top.panel.world.box, bird)
    buttons = console.ctx.touch_buttons().values() if console.state["page"] != "hide" else ()
    assert not any(overlap(display.to_device(bird), button) for button in buttons)


@on_every_screen
def test_every_page_fits_beside_the_bird(console):
    console.open(routes.Lab())
    session(console).use(Values("classic").changed({name: it.most for name, it in DIALS.items()}))
    measurements(console)
    for page in PAGES:
        turn_to(console, page)
        assert console.state["page"] == page
        assert_fits(console, f"lab-{page}")
        assert_bird_in_sight(console)
    if chooser := console.top.page.find("lab.pages"):
        console.choose(chooser.name)
        assert_fits(console, "lab-pages")
    console.press("Digit1")
    type_value(console, "gravity", "0")
    assert_fits(console, "lab-typing")


@on_every_screen
def test_the_figures_of_both_charts_keep_clear_of_their_names(console):
    console.open(routes.Lab())
    for dial, value in (("swoop_angle", 40), ("gravity", DIALS["gravity"].least)):
        type_value(console, dial, str(value))
        measurements(console)
        assert_fits(console, f"lab-figures-{dial}")


SHORT_PHONES = {
    "sideways-small": Device(667, 331, 2, True),
    "sideways-tiny": Device(568, 262, 2, True),
}


@pytest.mark.parametrize("name", SCREENS | SHORT_PHONES)
def test_each_dial_is_seen_with_the_chart_and_with_sky_for_a_jump(name):
    lab = Console("lab", device=(SCREENS | SHORT_PHONES)[name])
    peak = measurements(lab).peaks["dived"]
    for dial in DIALS:
        lab.box(f"lab.{dial}")
        (chart,) = (it for it in lab.top.page.widgets if isinstance(it, Chart))
        assert contains(chart.clip, chart.box) and chart.box.height >= 5 * text.LINE
    bird, *_ = lab.top.keep_clear()
    sky = (bird.bottom - lab.top.panel.world.box.y) * lab.ctx.display.scale
    assert sky >= peak * session(lab).presenter.viewport.scale
    assert_fits(lab, "lab-dials")


@pytest.mark.parametrize("name", DEVICES)
def test_a_toast_keeps_off_the_tip(name):
    lab = Console("lab", device=DEVICES[name])
    lab.ctx.toast(lab.say("lab.replaced"), lab.say("app.undo"), lambda: None)
    lab.frames(2)
    _, tip = lab.top.keep_clear()
    panels = [it.box for it in lab.top.page.widgets if type(it) is Panel]
    assert lab.state["tip"] and len(panels) == 2
    assert not overlap(panels[-1], tip)


@pytest.mark.parametrize("device", ["small-phone", "sideways-phone"])
def test_it_fits_round_a_notch_and_large_mirrored_buttons(device):
    lab = Console("lab", device=DEVICES[device])
    width, height = lab.ctx.display.screen[:2]
    notch = (0, 60) if height > width else (60, 0)
    lab.resize(lab.device, Box(*notch, width - notch[0], height - notch[1]))
    lab.ctx.settings.choose(touch_size=150, touch_mirror=True)
    lab.frames()
    for page in PAGES:
        turn_to(lab, page)
        assert_fits(lab, f"lab-mirrored-{page}")


def test_every_page_draws_at_the_limits_of_the_dials(lab):
    for ends in product(("least", "most"), repeat=3):
        chosen = zip(DIALS, (*ends, *ends), strict=False)
        session(lab).use(
            Values().changed({name: getattr(DIALS[name], end) for name, end in chosen})
        )
        measurements(lab)
        for number in (2, 3, 4, 5, 6, 7, 1):
            lab.press(f"Digit{number}")
            lab.play(parse_script("RJ*4 R"))
            assert lab.state["page"] == PAGES[number - 1]

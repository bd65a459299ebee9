from itertools import pairwise, product
from random import Random

import pytest

from game.hosts.host import Blur, Key, StorageError
from game.levels.file import parse_level
from game.levels.script import parse_script
from game.levels.solver import WINNABLE, solve
from game.scenes.lab.bench import REMEMBERED_TICKS
from game.scenes.lab.pages.states import NODES, edge_between
from game.scenes.lab.pages.tiles import look_ups, substeps
from game.scenes.lab.playground import PLAYGROUND
from game.sim.arcs import jump_arcs
from game.sim.run import Run, final_world
from game.sim.states import STATES
from game.sim.tuning import ADDITIONS, DIALS, RULES, preset, tune
from game.sim.units import PIXEL
from game.view import text
from game.view.draw import WIDTH
from tests.rooms import everything, room
from tests.scenes.lab_pictures import open_lab

FINGER = 0


@pytest.fixture
def lab():
    return open_lab()


@pytest.fixture
def classic(lab):
    lab.choose("Rules", "Classic", "Dials")
    return lab


def bench(console):
    return console.app.scenes[0].bench


def findings(console):
    while bench(console)._outdated or not bench(console)._inquiry.done:
        console.frames()
    return bench(console).findings


def slide(console, label, x, finger=-1):
    """Drag a slider from its middle to x."""
    left, top, width, _ = console.state["items"][label]
    console.point("down", left + width // 2, top + 5, finger)
    console.point("move", x, top + 5, finger)
    console.point("up", x, top + 5, finger)


def jump_height(console):
    floor = console.state["y"]
    console.send(Key("Space", True))
    for _ in range(2 * console.rate):
        console.frames()
    console.send(Key("Space", False))
    highest = min(moment.world.player.y for moment in bench(console).history) / PIXEL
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
    for x, limit in ((WIDTH, DIALS[name].most), (85, DIALS[name].least)):
        slide(lab, lab.app.say(f"lab.{name}"), x)
        assert bench(lab).presenter.world.tuning == tune("modern", ((name, limit),))


@pytest.mark.parametrize("name", ADDITIONS)
def test_a_switch_turns_on_its_addition_alone(classic, name):
    classic.choose("Rules", classic.app.say(f"lab.{name}"))
    assert bench(classic).presenter.world.tuning == tune("classic", ((name, True),))
    classic.choose("Modern")
    assert classic.state["values"] == preset("modern")


def test_the_measured_jump_is_the_one_that_is_played(classic):
    slide(classic, "Gravity", 100)
    measured = findings(classic)
    assert measured.held[60].peak == jump_height(classic) > 47.5
    assert measured.tapped.peak < measured.held[60].peak / 2


@pytest.mark.parametrize("rules", RULES)
def test_the_arcs_are_the_paths_of_a_bird_that_jumps_from_a_walk(lab, rules):
    bench(lab).choose(preset(rules) | {"walk_speed": 125, "gravity": 650})
    found, walked = findings(lab), jump_arcs(*bench(lab).rules())
    assert (found.tapped_arc, found.held_arc) == (walked.tapped, walked.held)


def test_the_classic_jump_is_the_same_at_every_frame_rate(classic):
    trials = findings(classic).held
    assert {(trial.peak, trial.ticks) for trial in trials.values()} == {(47.5, 39)}
    assert [len(trial.frames) for trial in trials.values()] == [9, 38, 91]


@pytest.mark.parametrize(("x", "rate", "strides"), [(195, 15, {0, 4}), (WIDTH, 144, {0, 1})])
def test_the_pretend_display_feeds_the_clock_and_leaves_the_jump_alone(x, rate, strides):
    lab = open_lab(rate=240)
    lab.choose("Rules", "Classic", "Frames")
    slide(lab, "Frame rate", x)
    ticks = []
    for _ in range(241):
        lab.frames()
        ticks.append(lab.state["tick"])
    assert {after - before for before, after in pairwise(ticks)} == strides
    assert (bench(lab).rate, ticks[-1] - ticks[0], jump_height(lab)) == (rate, 60, 47.5)


def test_a_paused_world_moves_one_tick_a_step_with_the_keys_held(classic):
    classic.press("KeyP")
    tick, x = classic.state["tick"], classic.state["x"]
    classic.send(Key("ArrowRight", True))
    classic.frames(30)
    classic.press("Period", "Period")
    assert (classic.state["tick"], classic.state["x"]) == (tick + 2, x + 2)


def test_rewinding_restores_each_earlier_tick_even_through_a_death(lab):
    world = bench(lab).presenter.world
    world.player.x = 44 * 16 * PIXEL
    seen = {}
    lab.send(Key("ArrowRight", True))
    while not world.outcome:
        seen[world.tick] = everything(world.player)
        lab.frames()
    for tick in sorted(seen, reverse=True):
        lab.press("Comma")
        assert everything(bench(lab).presenter.world.player) == seen[tick]
    assert (lab.state["outcome"], lab.state["paused"]) == (None, True)


def test_a_death_brings_a_new_bird_with_the_same_values(classic):
    start = classic.state["x"]
    bench(classic).presenter.world.player.x = 47 * 16 * PIXEL
    classic.frames(40)
    assert (classic.state["x"], classic.state["outcome"]) == (start, None)
    assert bench(classic).presenter.world.tuning == tune("classic")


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
    for _ in range(REMEMBERED_TICKS + 50):
        bench(lab).step(steered=False)
    last = bench(lab).now.world.tick
    for _ in range(REMEMBERED_TICKS + 50):
        bench(lab).rewind()
    lab.frames()
    assert lab.state["tick"] == last - REMEMBERED_TICKS + 1


def test_the_counts_follow_the_mover(classic):
    classic.play(parse_script("R*3"))
    now = bench(classic).now
    assert (look_ups(now), substeps(now)) == (4, 1)
    slide(classic, "Jump speed", WIDTH)
    classic.play(parse_script("RJ"))
    now = bench(classic).now
    assert (look_ups(now), substeps(now)) == (8, 2)


def test_the_log_lists_a_repeated_correction_once(classic):
    classic.play(parse_script("L*140"))
    logged = [(axis, distance / PIXEL) for _, axis, distance in bench(classic).now.corrections]
    assert logged == [("x", 1), ("y", -0.25)]


def test_the_diagram_has_every_state_and_every_change_that_play_makes(lab):
    assert set(NODES) == {state.name for state in STATES}
    rng, changes = Random(1), set()
    for column in range(1, 46):
        world = bench(lab).presenter.world.copy()
        world.place_player((column, 5))
        for buttons in (held for _ in range(60) for held in [rng.randrange(64)] * 8):
            before = world.player.state.name
            world.step(buttons)
            changes.add((before, world.player.state.name))
    assert {after for _, after in changes} == set(NODES)
    assert [pair for pair in changes if pair[0] != pair[1] and not edge_between(*pair)] == []


def test_tuned_values_go_into_a_file_a_link_and_a_draft(classic):
    slide(classic, "Gravity", WIDTH)
    tuned = tune("classic", (("gravity", 2400),))
    classic.choose("Keep", "Save level file")
    saved = parse_level(classic.host.files["physics-lab.toml"])
    assert tune(saved.rules, saved.tweaks) == tuned

    classic.choose("Make a link")
    friend = type(classic)(classic.state["link"].partition("#")[2])
    assert friend.app.scene.presenter.world.tuning == tuned

    classic.choose("Back", "Open in editor")
    classic.press("Enter")
    assert classic.app.scene.presenter.world.tuning == tuned


def test_a_file_that_cannot_be_saved_is_reported(lab):
    def refuse(name, content):
        raise StorageError("disk full")

    lab.host.save_file = refuse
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
    assert lab.host.spoken[-1] == "Gravity, 1000 px/s²"
    lab.press(swap, right)
    assert lab.state["values"]["gravity"] == 1000 and lab.state["x"] > start
    lab.press(swap, up, left, left, left)
    assert lab.state["focus"] == "Leave"
    lab.press(confirm)
    assert lab.scene == "title"


def test_one_finger_tunes_while_another_steers(lab):
    lab.choose("Plot", "Dials", finger=FINGER)
    start, (x, y, _) = lab.state["x"], lab.state["touch"]["right"]
    lab.point("down", x, y, finger=1)
    slide(lab, "Walk speed", 200, FINGER)
    assert lab.state["values"]["walk_speed"] == 300 and lab.state["x"] > start
    lab.choose("Pause", finger=FINGER)
    assert lab.state["paused"]
    lab.choose("Restart", finger=FINGER)
    assert lab.state["x"] == start
    lab.choose("Leave", finger=FINGER)
    assert lab.scene == "title"


def test_a_shortcut_gives_way_to_the_players_own_binding(lab):
    lab.app.settings.choose(keys=lab.app.settings.keys | {"jump": ["KeyP"]})
    lab.press("KeyP")
    assert (lab.state["paused"], lab.state["state"]) == (False, "jump")


def test_the_open_tab_folds_the_drawer(lab):
    lab.choose("Dials")
    assert "Gravity" not in lab.state["items"]
    lab.choose("Dials")
    assert "Gravity" in lab.state["items"]


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_every_control_is_explained_in_one_whole_line(locale):
    lab = open_lab(locale=locale)
    scene, say = lab.app.scene, lab.app.say
    lines = [say(f"lab.state.{state}") for state in NODES]
    for kind, device in product(("advice", "paused"), ("keys", "pad", "touch")):
        lines.append(say(f"lab.{kind}.{device}", tick=99999))
    for page in reversed(scene.drawer.pages):
        scene.drawer.turn_to(page)
        lines += [page.caption(), *map(scene.explain, scene.drawer.menu.items)]
    assert [line for line in lines if text.width(line) > WIDTH - 4 or "lab." in line] == []


def test_every_page_draws_at_the_limits_of_the_dials(lab):
    for ends in product(("least", "most"), repeat=3):
        chosen = zip(DIALS, (*ends, *ends), strict=False)
        bench(lab).choose({name: getattr(DIALS[name], end) for name, end in chosen})
        findings(lab)
        for number in (2, 3, 4, 5, 6, 7, 1):
            lab.press(f"Digit{number}")
            lab.play(parse_script("RJ*4 R"))
            assert lab.state["page"] == lab.app.scene.drawer.pages[number - 1].name

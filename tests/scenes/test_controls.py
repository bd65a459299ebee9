import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hosts.host import Key, Pointer, Stick
from game.input.bindings import DEFAULT_KEYS, rebound
from game.view.draw import Box
from tests.scenes.console import Console, MemoryHost
from tests.scenes.test_play import FLAT, playing


def touch(console, phase, finger, control):
    x, y, _ = console.app.controls.touch.discs()[control]
    console.send(Pointer(phase, finger, x, y))


def test_a_thumb_slides_from_one_button_to_the_next_while_another_jumps():
    console = playing(FLAT)
    touch(console, "down", 1, "right")
    console.frames(40)
    furthest = console.state["x"]
    touch(console, "move", 1, "left")
    touch(console, "down", 2, "jump")
    console.frames(25)
    assert 18 < console.state["x"] < furthest
    assert console.state["y"] < 60


def test_lifting_one_of_two_fingers_leaves_the_other():
    console = playing(FLAT)
    touch(console, "down", 1, "left")
    touch(console, "down", 2, "right")
    touch(console, "up", 1, "left")
    console.frames(30)
    assert console.state["x"] > 50


def test_the_run_button_is_a_switch():
    console = playing(FLAT)
    touch(console, "down", 1, "run")
    touch(console, "up", 1, "run")
    touch(console, "down", 2, "right")
    console.frames(30)
    before = console.state["x"]
    console.frames(60)
    assert console.state["x"] - before == 135


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("size", [70, 100, 150])
@pytest.mark.parametrize(
    ("screen", "finger", "safe"),
    [((390, 844), 48, Box(0, 47, 390, 763)), ((506, 234), 29, Box(28, 0, 450, 221))],
    ids=["upright", "sideways"],
)
def test_touch_buttons_lie_apart_inside_the_safe_area(screen, finger, safe, size, mirror):
    console = playing(FLAT)
    console.resize(*screen, finger, safe)
    console.app.settings.choose(touch_size=size, touch_mirror=mirror)
    discs = console.app.controls.touch.discs()
    for name, (x, y, radius) in discs.items():
        assert safe.holds(x - radius, y - radius)
        assert safe.holds(x + radius, y + radius)
        for other, (other_x, other_y, other_radius) in discs.items():
            assert name == other or abs(complex(x - other_x, y - other_y)) >= radius + other_radius
    assert discs["left"].x < discs["right"].x
    assert (discs["jump"].x < discs["left"].x) == mirror


def test_a_stick_steers_menus_and_the_bird_and_prompts_follow_it():
    console = Console()
    console.send(Stick(0, 1), Stick(0, 0))
    assert console.state["focus"] == "World map"
    console.press("Pad0", "Pad0")
    start = console.state["x"]
    console.send(Stick(0.9, 0.3))
    console.frames(20)
    assert console.state["x"] > start
    assert console.app.controls.prompts()["jump"] == "A"
    console.press("Pad9", "Pad1")
    assert console.scene == "play"


def test_a_held_direction_repeats_in_a_menu():
    console = Console()
    console.send(Key("ArrowDown", True))
    console.frames(28)
    assert console.state["focus"] == "Endless"


@given(
    st.lists(
        st.tuples(
            st.sampled_from([*DEFAULT_KEYS]), st.sampled_from(["KeyA", "KeyR", "Space", "KeyQ"])
        )
    )
)
def test_however_keys_are_rebound_each_control_has_its_own(changes):
    bindings = DEFAULT_KEYS
    for control, code in changes:
        bindings, _ = rebound(bindings, control, code)
        assert bindings[control] == [code]
    codes = [code for codes in bindings.values() for code in codes]
    assert all(bindings.values())
    assert len(codes) == len(set(codes))


def test_keys_bound_to_get_in_the_way_can_still_be_reset_by_keyboard():
    console = Console()
    console.choose("Settings", "Controls", "Keyboard")
    for control, code in (("Left", "Enter"), ("Restart", "ArrowDown"), ("Jump", "ArrowUp")):
        console.choose(control)
        console.press(code)
    assert console.app.settings.keys["left"] == ["Enter"]
    console.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    assert console.app.settings.keys == DEFAULT_KEYS


@pytest.mark.parametrize(
    ("locale", "play"), [("zh-CN", "开始游戏"), ("zh", "开始游戏"), ("de", "Play")]
)
def test_the_language_follows_the_browser(locale, play):
    assert Console(locale=locale).state["focus"] == play


def test_the_language_can_be_switched_and_is_announced():
    console = Console()
    console.choose("Settings", "Language")
    assert console.host.spoken[-1].endswith("简体中文")
    assert "声音" in console.state["items"]


def test_reduced_motion_follows_the_system_until_it_is_chosen():
    host = MemoryHost()
    host.reduced_motion = True
    console = Console(host=host)
    console.frames(30)
    still = console.host.picture.words
    console.frames(30)
    assert console.host.picture.words == still
    console.choose("Settings", "Display", "Reduced motion", "Back", "Back")
    console.frames(30)
    assert console.host.picture.words != still

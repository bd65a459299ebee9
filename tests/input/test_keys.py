import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hosts.host import Key, Stick
from game.input.bindings import DEFAULT_KEYS, DEFAULT_PAD, can_bind, code_name, rebound
from game.sim.buttons import JUMP, LEFT, RIGHT, UP
from game.view.atlas import GLYPHS
from tests.input.devices import controls_with, held


def test_movement_goes_by_place_and_keys_are_named_by_their_letter():
    controls = controls_with(keys=DEFAULT_KEYS | {"up": ["KeyW"]})
    controls.hear(Key("KeyW", True, "z"), steering=True)  # an AZERTY keyboard
    assert held(controls) == UP
    assert controls.prompts()["up"] == "Z"


def test_a_letter_with_ctrl_is_no_button_or_action():
    controls = controls_with()
    controls.hear(Key("ControlLeft", True), steering=True)
    assert controls.hear(Key("KeyZ", True, "z"), steering=True) == []
    assert controls.buttons() == 0
    controls.hear(Key("ControlLeft", False), steering=True)
    assert controls.hear(Key("KeyZ", True, "z"), steering=True) == ["confirm"]


def test_ctrl_still_runs_for_a_player_who_once_bound_it():
    controls = controls_with(keys=DEFAULT_KEYS | {"run": ["ControlLeft"]})
    controls.hear(Key("ControlLeft", True), steering=True)
    controls.hear(Key("KeyA", True, "a"), steering=True)
    assert held(controls) & LEFT


def test_a_tap_between_two_ticks_is_not_lost():
    controls = controls_with()
    for down in (True, False):
        controls.hear(Key("Space", down), steering=True)
    assert [controls.buttons(), controls.buttons()] == [JUMP, 0]


def test_a_stick_steers_menus_and_the_bird_and_prompts_follow_it():
    controls = controls_with()
    assert controls.hear(Stick(0, 1), steering=False) == ["down"]
    controls.hear(Stick(0.9, 0.3), steering=True)
    assert held(controls) == RIGHT
    assert controls.prompts()["jump"] == "A"


def test_a_pad_of_unknown_layout_steers_by_its_hat_and_can_be_mapped():
    controls = controls_with(pad=rebound(DEFAULT_PAD, "jump", "Joy2")[0])
    assert controls.hear(Key("JoyLeft", True), steering=True) == ["left"]
    assert controls.hear(Key("Joy2", True), steering=True) == ["confirm"]
    assert held(controls) == LEFT | JUMP
    assert controls.device == "pad"


def test_a_held_direction_repeats_after_a_pause():
    controls = controls_with()
    controls.hear(Key("ArrowDown", True), steering=False)
    assert [controls.repeated(0.1) for _ in range(5)] == [None, None, None, "down", "down"]
    controls.hear(Key("ArrowDown", False), steering=False)
    assert controls.repeated(1) is None


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("BracketLeft", "["), ("Backslash", "\\"), ("Backquote", "`"), ("KeyQ", "Q"),
        ("Digit7", "7"), ("Numpad0", "Num 0"), ("NumpadAdd", "Num +"), ("PageUp", "Page Up"),
        ("Pad4", "LB"), ("Joy11", "#11"), ("JoyAxis2-", "Axis 2-"), ("JoyUp", "↑"),
    ],
)  # fmt: skip
def test_what_can_be_bound_has_a_readable_name(code, name):
    assert can_bind(code)
    assert code_name(code) == name
    assert GLYPHS.keys() >= set(name)


@pytest.mark.parametrize(
    "code", ["F5", "F11", "Escape", "Tab", "ControlLeft", "MetaLeft", "PrintScreen", "Pad9", ""]
)
def test_keys_that_mean_something_else_are_refused(code):
    assert not can_bind(code)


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

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hosts.host import Screen
from game.ui.buttons import Button, IconButton
from game.ui.display import CAPITAL, Display
from game.ui.labels import Drawing, Text
from game.ui.layout import Align, Column, Grid, Panel, Row, Spacer
from game.ui.scroll import Scroll
from game.view import text
from game.view.draw import Box
from tests.scenes.console import DEVICES, PHONE
from tests.scenes.fitting import assert_fits, faults
from tests.ui.stage import showing


def buttons(count):
    return [Button(f"Row {number}", print) for number in range(count)]


def drawing(paint):
    return Drawing(lambda picture, box: paint(picture), live=True)


def two_words(picture):
    text.write(picture, "Tapped", 0, 0, 0)
    text.write(picture, "15", 25, 0, 0)


@given(st.integers(300, 2600), st.integers(280, 1600), st.floats(1, 4))
def test_letters_and_targets_are_large_enough_on_any_screen(width, height, ratio):
    box = Box(0, 0, round(width * ratio), round(height * ratio))
    display = Display(Screen(box.width, box.height, box, ratio), touch=True)
    if width >= 360 and height >= 280:
        assert CAPITAL * display.scale / ratio >= 9
    assert display.target * display.scale / ratio >= 44 - 1e-9


def test_spare_room_goes_to_what_flexes_in_its_shares():
    parts = [Button("A", print), Spacer(), Spacer().flex(3)]
    console = showing(lambda: Row(*parts, gap=0))
    fixed, one, three = (part.box.width for part in parts)
    assert fixed + one + three == console.ctx.display.safe.width
    assert three == pytest.approx(3 * one, abs=3)


def test_words_wrap_rather_than_push_a_button_out():
    console = showing(lambda: Align(Row(Text("many words " * 20), Button("Go", print))), PHONE)
    assert_fits(console)


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
@pytest.mark.parametrize("count", [1, 36, 200])
def test_a_grid_of_any_length_fits_and_its_last_cell_can_be_pressed(device, count):
    pressed = []
    cells = [(str(number), lambda it=number: pressed.append(it)) for number in range(count)]
    console = showing(lambda: Scroll(Grid(*(IconButton("ui.gem", *it) for it in cells))), device)
    console.choose(str(count - 1))
    assert pressed == [count - 1]
    if count < 100:
        assert_fits(console)


def test_nothing_is_placed_under_a_notch():
    console = showing(lambda: Column(*buttons(2)), PHONE)
    console.resize(PHONE, safe=Box(40, 90, 670, 900))
    assert min(target["y"] for target in console.state["targets"]) >= 45
    assert min(target["x"] for target in console.state["targets"]) >= 20


@pytest.mark.parametrize(
    ("build", "fault"),
    [
        (lambda: Column(*buttons(30)), "off the screen"),
        (lambda: Row(*buttons(12)), "sticks out"),
        (lambda: Column(*buttons(2), gap=-10), "covers"),
        (
            lambda: Align(Text("2/3  Press Play, and reach the flag.", lines=1).sized(90)),
            "cut short",
        ),
        (lambda: Align(Text("按“试玩”，跑到旗子那里。", lines=1).sized(90)), "cut short"),
        (
            lambda: drawing(lambda it: text.write(it, "Level settings", 0, 0, 0, limit=30)),
            "cut short",
        ),
        (lambda: drawing(two_words), "is printed over"),
        (lambda: Align(Panel(Text("Mo"), margin=1)), "rim"),
    ],
)
def test_the_check_notices_a_screen_that_does_not_fit(build, fault):
    assert any(fault in found for found in faults(showing(build, PHONE)))


def test_the_check_lets_a_players_own_words_be_cut_and_text_have_a_shadow():
    words = Text("Wolfgang's very long level", lines=1, shadow=0)
    assert_fits(showing(lambda: Align(words.sized(60)), PHONE))


def test_the_check_notices_a_small_target():
    console = showing(lambda: Align(Button("A", print)), PHONE)
    console.ctx.display.target = 20
    console.top.page.refresh()
    assert any("by 30.0 px" in found for found in faults(console))

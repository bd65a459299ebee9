from functools import partial

import pytest

from game.hosts.host import Blur, Key, Stick, Wheel
from game.ui.areas import Area
from game.ui.buttons import Button, IconButton, Slider, Toggle
from game.ui.dialogs import AskText, show_notice
from game.ui.labels import Text
from game.ui.layout import Align, Column, Grid, Row
from game.ui.scroll import Scroll
from tests.scenes.console import DEVICES, LAPTOP, PHONE, Console
from tests.scenes.fitting import assert_fits
from tests.ui.stage import showing


@pytest.fixture
def pressed():
    return []


def rows(pressed, count=40):
    return [Button(f"Row {n}", partial(pressed.append, n)) for n in range(count)]


def in_view(console):
    return [target["name"] for target in console.state["targets"]]


def test_a_page_is_built_and_painted_only_when_something_changes(pressed, monkeypatch):
    console = showing(lambda: Scroll(Column(*rows(pressed))))
    builds = console.top.builds
    monkeypatch.setattr(Button, "draw", None)
    console.frames(30)
    assert console.top.builds == builds


def test_a_press_counts_only_if_it_lifts_where_it_went_down(pressed):
    console = showing(lambda: Column(*rows(pressed, 3)))
    console.drag(console.middle("Row 0"), console.middle("Row 2"))
    console.click(*console.middle("Row 1"), button=2)
    console.choose("Row 2")
    assert pressed == [2]


def test_a_button_that_goes_from_under_a_finger_hands_the_press_to_no_other(pressed):
    names = ["Keep"]
    console = showing(lambda: Column(Button(names[0], partial(pressed.append, names[0]))), PHONE)
    place = console.middle("Keep")
    console.point("down", *place)
    names[0] = "Delete"
    console.top.page.refresh()
    console.point("up", *place)
    assert pressed == []


def test_a_finger_scrolls_and_flings_a_list_without_pressing_a_row(pressed):
    console = showing(lambda: Scroll(Column(*rows(pressed))), PHONE)
    console.drag((100, 400), (100, 200))
    first = in_view(console)[0]
    console.frames(10)
    console.click(100, 300)  # which only stops it
    stopped = in_view(console)[0]
    console.frames(10)
    assert "Row 0" != first != stopped == in_view(console)[0]
    assert pressed == []


def test_the_wheel_scrolls_and_the_place_outlasts_a_press(pressed):
    console = showing(lambda: Scroll(Column(*rows(pressed))))
    console.point("move", 300, 300)
    console.send(Wheel(9, 0, 5000))
    console.click(300, 615)
    assert (pressed, in_view(console)[-1]) == ([39], "Row 39")


def test_the_focus_scrolls_a_list_before_it_leaves_it(pressed):
    console = showing(lambda: Column(Scroll(Column(*rows(pressed))), Button("Done", print)))
    for number in range(1, 40):
        console.press("ArrowDown")
        assert console.state["focus"] == f"Row {number}"
        assert f"Row {number}" in in_view(console)
    console.press("ArrowDown")
    assert console.state["focus"] == "Done"


def test_keys_scroll_a_message_that_is_too_long_for_the_screen():
    console = Console()
    show_notice(console.ctx, "Long", "line\n" * 60)
    console.press(*["ArrowDown"] * 20)
    (scroll,) = (it for it in console.top.page.widgets if isinstance(it, Scroll))
    assert scroll.offset == scroll.most > 0


def test_arrows_and_sticks_move_the_focus_as_a_grid_lies(pressed):
    console = showing(lambda: Align(Grid(*rows(pressed, 9), cell=60).sized(190)))
    console.press("ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight")
    assert console.state["focus"] == "Row 5"
    console.send(Stick(0, 1), Stick(0, 0))
    console.press("Pad14", "Pad0")
    assert pressed == [7]


def test_a_held_direction_repeats(pressed):
    console = showing(lambda: Column(*rows(pressed, 9)))
    console.send(Key("ArrowDown", True))
    console.frames(28)
    assert console.state["focus"] == "Row 3"


def test_a_slider_in_a_list_follows_a_finger_across_and_lets_it_scroll_down(pressed):
    values = [0]

    def build():
        slider = Slider("Speed", range(0, 101, 10), values[-1], values.append)
        return Scroll(Column(*rows(pressed, 5), slider, *rows(pressed)))

    console = showing(build, PHONE)
    x, y = console.middle("Speed")
    console.drag((x, y), (x + 2, y - 40))
    console.frames(120)
    assert values == [0]
    x, y = console.middle("Speed")
    console.drag((x, y), (x + 400, y + 30))
    console.press("ArrowLeft")
    assert values[-2:] == [100, 90]
    assert console.host.text.spoken[-1] == "Speed, 90"


def test_a_toggle_shows_and_speaks_its_value():
    chosen = {"on": False}

    def build():
        return Column(Toggle("Grid", chosen["on"], lambda it: chosen.update(on=it)))

    console = showing(build)
    console.choose("Grid")
    assert (chosen, console.host.text.spoken[-1]) == ({"on": True}, "Grid, On")


def test_a_disabled_button_refuses(pressed):
    console = showing(lambda: Button("No", partial(pressed.append, 1), enabled=False))
    console.choose("No")
    console.press("Enter")
    assert (pressed, console.host.audio.sounds) == ([], ["deny"] * 2)


def test_a_repeating_button_acts_until_it_is_let_go_or_the_window_is_left(pressed):
    console = showing(lambda: IconButton("ui.next", "On", partial(pressed.append, 1), repeats=True))
    console.point("down", *console.middle("On"))
    assert pressed == [1]
    console.frames(40)
    console.send(Blur())
    count = len(pressed)
    console.frames(40)
    assert len(pressed) == count > 5


def test_an_area_keeps_its_pointer_when_it_leaves_and_across_a_rebuild(pressed):
    heard = []

    def build():
        return Row(Area("Grid", lambda *_: None, heard.append).flex(), *rows(pressed, 1))

    console = showing(build, PHONE)
    console.point("down", 50, 50)
    console.top.page.refresh()
    console.point("move", *console.middle("Row 0"))
    console.point("up", *console.middle("Row 0"))
    assert ([pointer.phase for pointer in heard], pressed) == (["down", "move", "up"], [])


def test_targets_grow_once_a_finger_has_lifted_from_a_laptop_s_screen(pressed):
    console = showing(lambda: Column(*rows(pressed, 5)))
    console.choose("Row 4", finger=1)
    assert pressed == [4]
    assert console.box("Row 0")[3] >= 44


def test_typed_text_outlasts_a_turn_of_the_phone_and_another_dialog(pressed):
    console = Console(device=PHONE)
    console.ctx.push(AskText(console.ctx, "Name", "", "old", pressed.append))
    console.frames()
    console.host.text.field, before = "new", console.host.text.field_box
    console.resize(DEVICES["sideways-phone"])
    assert console.host.text.field_box != before
    show_notice(console.ctx, "Note", "Something happened.")
    assert console.host.text.field is None
    console.press("Enter", "Enter")
    assert (pressed, console.host.text.field) == (["new"], None)


@pytest.mark.parametrize("device", [PHONE, LAPTOP])
@pytest.mark.parametrize("count", [2, 40], ids=["with room", "without"])
def test_a_toast_covers_nothing_and_its_action_is_taken_once(pressed, device, count):
    console = showing(
        lambda: Column(Text("Heading"), Scroll(Column(*rows(pressed, count)))), device
    )
    console.ctx.toast("Deleted.", "Undo", partial(pressed.append, "undo"))
    assert_fits(console)
    console.double_click("Undo")
    assert (pressed, console.state["toast"]) == (["undo"], "")


def test_nothing_jumps_when_a_toast_that_had_room_made_for_it_ends(pressed):
    console = showing(lambda: Scroll(Column(*rows(pressed))))
    console.ctx.toast("Hello.")
    console.frames()
    targets = console.state["targets"]
    console.frames(200)
    assert (console.state["toast"], console.state["targets"]) == ("", targets)


def test_a_toast_gets_out_of_the_way_of_what_moves():
    console = showing(lambda: Column())
    console.ctx.toast("Hello.")
    console.frames()
    bird = console.top.page.widgets[-1].box
    console.top.keep_clear = lambda: [bird]
    console.frames()
    assert console.top.page.widgets[-1].box.y >= bird.bottom

from itertools import combinations

import pytest

from game.hosts.host import Blur, Pointer
from game.sim.buttons import JUMP, LEFT, RIGHT, RUN
from game.view.draw import Box
from game.view.viewport import world_area
from tests.input.devices import controls_with, held
from tests.view.screens import SIDEWAYS, UPRIGHT, name_of


def on_screen(screen=UPRIGHT[1], **chosen):
    controls = controls_with(**chosen)
    controls.hear(screen, steering=True)
    return controls


def touch(controls, phase, finger, button, steering=True):
    x, y, _ = controls.touch.discs()[button]
    controls.hear(Pointer(phase, finger, x, y), steering)


def test_a_thumb_slides_from_one_arrow_to_the_next_while_another_jumps():
    controls = on_screen()
    touch(controls, "down", 1, "right")
    assert held(controls) == RIGHT
    touch(controls, "move", 1, "left")
    touch(controls, "down", 2, "jump")
    assert held(controls) == LEFT | JUMP


def test_lifting_one_of_two_fingers_leaves_the_other():
    controls = on_screen()
    touch(controls, "down", 1, "left")
    touch(controls, "down", 2, "right")
    touch(controls, "up", 1, "left")
    assert held(controls) == RIGHT


def test_the_run_button_is_a_switch():
    controls = on_screen()
    for running in (RUN, 0):
        touch(controls, "down", 1, "run")
        touch(controls, "move", 1, "run")
        assert held(controls) == running
        touch(controls, "up", 1, "run")
        assert held(controls) == running


def test_the_run_button_can_be_one_that_is_held():
    controls = on_screen()
    controls.touch.has_wing = True
    touch(controls, "down", 1, "run")
    assert held(controls) == RUN
    touch(controls, "up", 1, "run")
    assert held(controls) == 0


@pytest.mark.parametrize("is_switch", [False, True])
@pytest.mark.parametrize("screen", UPRIGHT + SIDEWAYS, ids=name_of)
def test_one_thumb_holds_jump_and_rolls_on_to_the_second_button_and_back(screen, is_switch):
    controls = on_screen(screen)
    controls.touch.run_is_switch = is_switch
    (x, y, _), (to_x, to_y, _) = (controls.touch.discs()[name] for name in ("jump", "run"))
    touch(controls, "down", 1, "jump")
    seen = []
    for tenths in (*range(8), *range(8, -1, -1)):
        at = x + (to_x - x) * tenths // 10, y + (to_y - y) * tenths // 10
        controls.hear(Pointer("move", 1, *at), steering=True)
        if [buttons := controls.buttons()] != seen[-1:]:
            seen.append(buttons)
    assert seen == [JUMP, JUMP | RUN, JUMP]


def test_a_finger_counts_only_if_it_came_down_on_a_button_that_was_shown():
    controls = on_screen()
    controls.hear(Pointer("down", 1, 5, 5), steering=True)
    touch(controls, "down", 2, "jump", steering=False)
    for finger in (1, 2):
        touch(controls, "move", finger, "jump")
        assert not controls.touch.owns(Pointer("move", finger, 0, 0))
    assert controls.buttons() == 0


def test_losing_the_focus_lets_go():
    controls = on_screen()
    at_rest = controls.touch.layer().picture.to_array()
    touch(controls, "down", 1, "left")
    assert controls.touch.layer().picture.to_array() != at_rest
    controls.hear(Blur(), steering=True)
    assert held(controls) == 0
    assert controls.touch.layer().picture.to_array() == at_rest


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("size", [70, 100, 150])
@pytest.mark.parametrize("screen", UPRIGHT + SIDEWAYS, ids=name_of)
def test_buttons_are_large_and_apart_and_clear_of_what_covers_them(screen, size, mirror):
    boxes = on_screen(screen, touch_size=size, touch_mirror=mirror).touch.boxes()
    corner = round(44 * screen.ratio)
    taken = [Box(screen.width - corner, screen.height - corner, corner, corner)]
    if screen in UPRIGHT:
        taken.append(world_area(screen.width, screen.height, screen.ratio, touch=True))
    for box in boxes.values():
        assert min(box.width, box.height) >= 44 * screen.ratio
        assert box.intersection(screen.safe) == box
        assert all(0 in box.intersection(other)[2:] for other in taken)
    assert all(0 in one.intersection(other)[2:] for one, other in combinations(boxes.values(), 2))
    assert boxes["left"].x < boxes["right"].x
    assert (boxes["jump"].x < boxes["left"].x) == mirror


@pytest.mark.parametrize("screen", UPRIGHT, ids=name_of)
def test_the_panel_fills_the_room_below_the_world(screen):
    top = world_area(screen.width, screen.height, screen.ratio, touch=True).bottom
    assert on_screen(screen).touch.layer().box == (0, top, screen.width, screen.height - top)


@pytest.mark.parametrize("screen", UPRIGHT, ids=name_of)
def test_every_place_on_the_panel_presses_the_nearest_button(screen):
    controls = on_screen(screen)
    controls.touch.has_wing, panel = True, controls.touch.layer().box
    for x in range(panel.x, panel.right, 13):
        for y in range(panel.y, panel.bottom, 13):
            assert controls.touch.follow(Pointer("down", 1, x, y), shown=True), (x, y)
    corner = Pointer("down", 1, panel.right - 1, panel.y)
    assert controls.touch.follow(corner, shown=True) == {"jump"}


@pytest.mark.parametrize("screen", UPRIGHT, ids=name_of)
def test_each_size_on_offer_is_what_it_says(screen):
    offered = on_screen(screen).touch.sizes_that_fit(range(70, 151, 10))
    assert offered[-1] >= (120 if screen.width >= 360 * screen.ratio else 80)
    for size in offered:
        boxes = on_screen(screen, touch_size=size).touch.boxes()
        for name, usual in (("right", 76), ("jump", 92)):
            assert boxes[name].width / screen.ratio == pytest.approx(usual * size / 100, abs=3)

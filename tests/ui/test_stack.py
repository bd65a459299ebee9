"""A press never carries over to a new screen."""

from functools import partial

import pytest

from game.ui.areas import Area
from game.ui.buttons import Button
from game.ui.job import Jobs
from game.ui.layout import Column
from tests.scenes.console import LAPTOP, PHONE
from tests.ui.stage import Sample, showing


@pytest.fixture
def pressed():
    return []


def leading_to(second, device=LAPTOP):
    """A screen that is all one button, which opens the second."""
    console = showing(
        lambda: Button("On", lambda: console.ctx.go(Sample(console.ctx, second))), device
    )
    console.hasty = True
    console.frames(40)
    return console


def trap(pressed):
    return lambda: Button("Delete", partial(pressed.append, "deleted"))


@pytest.mark.parametrize("device", [LAPTOP, PHONE])
@pytest.mark.parametrize("kind", ["button", "area"])
def test_the_second_click_of_a_double_click_is_dropped(pressed, device, kind):
    area = partial(Area, "Grid", lambda *_: None, pressed.append)
    console = leading_to(trap(pressed) if kind == "button" else area, device)
    place = console.middle("On")
    console.double_click("On")
    assert pressed == []
    console.frames(30)
    console.click(*place)
    assert pressed


def test_a_slow_screen_does_not_use_up_the_guard(pressed):
    console = leading_to(trap(pressed))
    console.click(300, 300)
    console.now += 2
    console.click(300, 300)
    assert pressed == []


def test_a_quick_press_of_another_key_or_in_another_place_is_meant(pressed):
    for first, second in ((["Enter"], ["Space"]), ([], [])):
        console = leading_to(trap(pressed))
        console.press(*first, *second)
    console.click(100, 100)
    console.click(500, 300)
    assert pressed == ["deleted"] * 2


def test_a_mashed_key_is_dropped_for_as_long_as_it_is_mashed(pressed):
    console = leading_to(trap(pressed))
    for _ in range(12):
        console.press("Enter")
        console.frames(10)
    assert pressed == []
    console.frames(20)
    console.press("Enter")
    assert pressed == ["deleted"]


@pytest.mark.parametrize("device", [LAPTOP, PHONE])
def test_a_screen_that_ends_play_by_itself_drops_any_press_at_first(pressed, device):
    console = showing(Column, device)
    console.top.steers_bird = console.hasty = True
    console.ctx.push(Sample(console.ctx, trap(pressed)))
    console.frames(20)
    console.press("Space", "KeyZ", "Pad1")
    console.click(100, 100)
    assert (pressed, len(console.ctx.stack.scenes)) == ([], 2)
    console.frames(30)
    console.press("Space")
    assert pressed == ["deleted"]


def tapping_as_play_ends(pressed):
    console = showing(Column, PHONE)
    console.top.steers_bird = console.hasty = True
    console.click(100, 100)
    console.ctx.push(Sample(console.ctx, trap(pressed)))
    return console


def test_a_thumb_that_taps_on_unevenly_after_play_presses_nothing_until_it_rests(pressed):
    console = tapping_as_play_ends(pressed)
    for frames in (12, 50, 20, 65, 45):
        console.frames(frames)
        console.click(103, 98)
    assert pressed == []
    console.frames(80)
    console.click(100, 100)
    assert pressed == ["deleted"]


def test_a_tap_away_from_that_thumb_need_not_wait_for_it(pressed):
    console = tapping_as_play_ends(pressed)
    console.frames(35)
    console.click(100, 200)
    assert pressed == ["deleted"]


def test_a_finger_that_went_down_on_the_last_screen_is_not_heard(pressed):
    console = showing(Column, PHONE)
    console.point("down", 100, 100)
    console.ctx.push(Sample(console.ctx, Column))
    console.top.handle = pressed.append
    console.point("move", 110, 100)
    console.point("up", 110, 100)
    assert pressed == []


def test_a_job_works_for_its_time_by_the_clock_that_it_is_given():
    job = Jobs(clock=iter(range(100)).__next__).start(step for step in range(7))
    assert (job.work(5), job.progress) == (False, 4)
    assert job.work(5)

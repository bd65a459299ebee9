"""What stops play besides Esc, and what the thumbs do when it goes on."""

import pytest

from game.input.bindings import DEFAULT_KEYS
from tests.scenes.console import DEVICES, PHONE, Console
from tests.scenes.playing import FLAT, playing

THUMB = 2


def test_turning_the_phone_pauses_but_a_toolbar_that_hides_does_not():
    console = playing(FLAT, device=PHONE)
    console.resize(PHONE._replace(height=PHONE.height + 60))
    assert console.scene == "play"
    console.resize(DEVICES["sideways-phone"])
    assert console.scene == "pause"


@pytest.mark.parametrize("before_the_pause", [False, True])
def test_a_thumb_that_is_already_down_at_resume_steers(before_the_pause):
    console = playing(FLAT, device=PHONE)
    right, start = console.middle("right"), console.state["x"]
    if before_the_pause:
        console.point("down", *right, THUMB)
    console.choose("Pause")
    console.point("move" if before_the_pause else "down", *right, THUMB)
    console.choose("Resume")
    console.frames(30)
    assert console.state["x"] > start + 20
    console.point("up", *right, THUMB)
    assert not console.ctx.controls.buttons()


def test_a_thumb_that_lifted_during_the_pause_does_not_steer():
    console = playing(FLAT, device=PHONE)
    right = console.middle("right")
    console.point("down", *right, THUMB)
    console.choose("Pause")
    console.point("up", *right, THUMB)
    console.choose("Resume")
    assert (console.scene, console.ctx.controls.buttons()) == ("play", 0)


def test_p_pauses_unless_it_is_bound():
    console = playing(FLAT)
    console.press("KeyP")
    assert console.scene == "pause"
    console.choose("Resume")
    console.ctx.settings.choose(keys=DEFAULT_KEYS | {"jump": ["KeyP"]})
    console.press("KeyP")
    assert console.scene == "play"


def test_p_closes_no_menu_and_keeps_its_use_in_the_lab_and_the_editor():
    console = Console("map")
    console.press("KeyP")
    assert console.scene == "map"
    console.visit("lab")
    console.press("KeyP")
    assert (console.state["paused"], console.state["in_drawer"]) == (True, False)
    console.visit("editor")
    console.shortcut("p")
    assert console.scene == "palette"


def test_p_resumes():
    console = playing(FLAT)
    console.hasty = True
    console.press("KeyP", "KeyP")
    assert console.scene == "play"

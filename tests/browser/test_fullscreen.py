"""Fullscreen, with key presses from the X server. A browser's own shortcuts ignore any others."""

import pytest

from tests.browser.windowed import HEIGHT, WIDTH

pytestmark = pytest.mark.x11

FILLS_THE_SCREEN = f"innerWidth === {WIDTH} && innerHeight === {HEIGHT}"
# As itch.io's own button does.
ENLARGE_FRAME = "void document.querySelector('iframe').requestFullscreen()"


def assert_plays_on_in_fullscreen(game):
    tick = game.wait_until(FILLS_THE_SCREEN)["tick"]
    game.xdotool("key", "Right")
    state = game.wait_until(f"state.tick > {tick + 60} || state.scene !== 'play'")
    assert state["scene"] == "play" and game.evaluate(FILLS_THE_SCREEN)


def assert_leaves_fullscreen_and_pauses(game, key):
    game.xdotool("key", key)
    game.wait_until(f"!({FILLS_THE_SCREEN}) && state.scene === 'pause'")


def test_f11_enters_fullscreen_and_leaving_it_by_either_key_pauses(window, site):
    with window(f"{site}#play=ledges/1-1") as game:
        game.wait_for_scene("play")
        game.take_the_keyboard()
        for way_out in ("Escape", "F11"):
            game.xdotool("key", "F11")
            assert_plays_on_in_fullscreen(game)
            assert_leaves_fullscreen_and_pauses(game, way_out)
            game.hesitate()
            game.xdotool("key", "Escape")
            game.wait_for_scene("play")


def test_escape_pauses_a_frame_that_its_outer_page_made_fullscreen(window, site, outer_page):
    outer = outer_page("play=ledges/1-1")
    with window(outer) as game:
        game.attach(site).wait_for_scene("play")
        game.attach(outer).evaluate(ENLARGE_FRAME, as_if_pressed=True)
        game.attach(site).wait_until(FILLS_THE_SCREEN)
        game.take_the_keyboard()
        assert_plays_on_in_fullscreen(game)
        assert_leaves_fullscreen_and_pauses(game, "Escape")

"""The browser's own Back. Unlike a script's, it skips entries that were added without a press."""

import pytest

BACK, FORWARD = ("key", "alt+Left"), ("key", "alt+Right")
MOUSE_BACK = "mousemove", 500, 650, "click", 8


def step(game, press, scene, entry):
    """The game may answer with a move of its own, which ends on this entry of the visit."""
    game.xdotool(*press)
    game.wait_until(f"state.scene === '{scene}' && JSON.parse(history.state)[1] === {entry}")


@pytest.mark.x11
def test_back_closes_one_thing_at_a_time_through_a_reload_and_then_leaves(window, site):
    elsewhere = f"{site}style.css"
    with window(elsewhere) as game:
        game.type_address(site)
        game.attach(site).choose("More", "Settings", "Sound")
        game.wait_until("JSON.parse(history.state)[1] === 3")
        step(game, BACK, "settings", 2)
        step(game, BACK, "more", 1)
        step(game, MOUSE_BACK, "title", 0)

        game.choose("Play", "Skip", "Pause").wait_until("JSON.parse(history.state)[1] === 3")
        for scene, entry in (("play", 2), ("map", 2), ("title", 0)):
            step(game, BACK, scene, entry)
        game.hesitate()

        game.choose("More", "World map", "The story", "The fall").wait_for_scene("story")
        step(game, BACK, "map", 1)
        step(game, BACK, "title", 0)
        step(game, FORWARD, "map", 1)

        game.type_address(f"{site}#calendar")
        game.wait_for_scene("calendar")
        step(game, BACK, "map", 1)

        game.choose("Plumage").wait_until("JSON.parse(history.state)[1] === 2")
        game.reload().wait_for_scene("map")
        step(game, BACK, "title", 0)
        game.xdotool(*BACK)
        game.wait_for_page(elsewhere)


def test_a_frame_follows_new_addresses_and_leaves_back_to_its_outer_page(embed, site):
    game = embed()
    entries = game.page.evaluate("history.length")
    game.choose("More", "World map", "Plumage", "Back").wait_for_scene("map")
    assert game.evaluate("[location.hash, history.length]") == ["#map", entries]
    game.page.evaluate(f"document.querySelector('iframe').src = '{site}#calendar'")
    game.wait_for_scene("calendar")
    game.evaluate("history.back()")
    game.wait_for_scene("map")

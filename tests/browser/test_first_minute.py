"""A new player who does only what the screen asks, with real keys and real touches."""

import json

from game.levels.links.link import encode
from game.levels.reference import LevelRef
from game.levels.sources import parse_source

PHONE = {"viewport": {"width": 375, "height": 635}, "has_touch": True, "is_mobile": True}
KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "jump": "Space"}


def do_as_asked(game, until, each_change=lambda state: None):
    """`until` is a JavaScript condition on `state`. Gives each lesson's words, in order."""
    held, seen, asks = set(), [], None

    def hold(controls):
        if game.by_touch:
            names = list(KEYS)
            game.touch({names.index(it): game.target(it) for it in sorted(controls)})
        else:
            for control in held ^ controls:
                keyboard = game.page.keyboard
                (keyboard.down if control in controls else keyboard.up)(KEYS[control])
            game.frames()
        held.symmetric_difference_update(held ^ controls)

    while True:
        state = game.wait_until(f"({until}) || JSON.stringify(state.asks) !== {json.dumps(asks)}")
        if game.evaluate(f"((state) => {until})(ledgeling.state())"):
            hold(set())
            return seen
        asks = json.dumps(state["asks"], separators=(",", ":"))
        seen += state.get("hints", [])
        each_change(state)
        holds = {it.removeprefix("hold ") for it in state["asks"] if it.startswith("hold ")}
        hold(holds)
        if "jump" in state["asks"]:
            hold(holds | {"jump"})
            hold(holds)
            asks = None  # a tap that came too soon is asked for again


def test_keys_get_from_the_title_through_the_first_swoop(new_game):
    game = new_game(is_new=True).open()
    game.press("Enter")
    game.choose("Skip")
    seen = do_as_asked(game, "state.x > 48 * 16")
    assert "Swoop: Now tap Space again!" in seen


def test_a_thumb_gets_from_a_link_through_the_lesson_to_its_level(new_game):
    game = new_game(is_new=True, **PHONE).open(encode(LevelRef(source=parse_source("home/2-1"))))
    seen = do_as_asked(game, "state.scene === 'play' && !state.intro")
    assert "Swoop: Now tap the yellow button again!" in seen
    assert game.state()["level"].startswith("2-1")
    assert "intro" not in game.reload().wait_for_scene("play")


def test_a_link_to_an_earlier_edition_opens_it(game):
    assert "Out of the Nest" in game.open("play=home/1-1").wait_for_scene("play")["level"]

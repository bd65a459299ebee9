"""The wing, signs and goals, as a player meets them."""

from game.hosts.host import Key, Pointer
from tests.rooms import room, with_properties
from tests.scenes.console import PHONE
from tests.scenes.playing import best, playing, walk_to_results

FIELD = room(" ".join([*["." * 31] * 5, ".P" + "." * 28 + "F", "#" * 31]), "winged")


def test_one_thumb_holds_jump_and_rolls_on_to_the_wing():
    console = playing(FIELD, device=PHONE)
    jump, wing = (console.ctx.controls.touch.discs()[name][:2] for name in ("jump", "run"))
    seen = []
    for phase, place, frames in (("down", jump, 24), ("move", wing, 6), ("move", jump, 30)):
        console.ctx.host.queue.append(Pointer(phase, 1, *place))
        for _ in range(frames):
            console.frames()
            seen.append(console.state["state"])
    assert list(dict.fromkeys(seen)) == ["jump", "falling", "diving", "swooping"]


def test_always_run_neither_holds_the_wing_nor_marks_a_winged_run():
    console = playing(FIELD)
    console.ctx.settings.choose(always_run=True)
    console.send(Key("Space", True))
    console.frames(20)
    console.send(Key("KeyX", True))
    assert console.state["state"] == "diving"
    walk_to_results(console)
    assert not best(console, FIELD).assisted


def test_the_wing_is_taught_on_a_key_that_can_be_tapped_freely():
    assert playing(FIELD).ctx.controls.prompts()["run"] == "X"
    assert playing(FIELD._replace(rules="modern")).ctx.controls.prompts()["run"] == "Shift"


def test_a_sign_shows_its_words_as_they_are_to_a_bird_that_is_near():
    words = "{jump} <b>Привет</b>"
    level = with_properties(room(f".P{'.' * 9}N{'.' * 9}F {'#' * 22}", "winged"), "N", text=words)
    console = playing(level)
    console.frames(5)
    assert console.state["hints"] == []
    console.send(Key("ArrowRight", True))
    console.frames(80)
    assert console.state["hints"] == [words]
    assert [
        label.text for layer in console.host.display.layers for label in layer.picture.labels
    ] == [words]

"""The lab shows what docs/tutorial.md sends a learner to see, under the names that it uses."""

from itertools import groupby

import pytest

from game.levels.runs.script import parse_script
from game.physics.units import PIXEL, pixels_per_second
from game.scenes.lab import charts
from game.scenes.lab.overlays import draw_overlays
from game.scenes.lab.pages.tiles import look_ups
from game.view import text
from game.view.draw import DrawList
from tests.pages import in_bold, sections
from tests.scenes.console import Console
from tests.scenes.test_lab import measurements, session, type_value

VISITS = {
    heading: in_bold(words.split("**In the lab.**")[1])
    for heading, words in sections("tutorial.md").items()
    if heading[0].isdigit()
}
PAGES = ("Dials", "Tiles", "States", "Plot", "Frames")


@pytest.fixture
def lab():
    console = Console("lab")
    console.choose("Rules", "Classic", "Dials")
    return console


@pytest.fixture
def written(monkeypatch):
    """All the text that is drawn from now on."""
    seen, write = set(), text.write

    def write_and_note(picture, words, *rest, **options):
        seen.add(words)
        return write(picture, words, *rest, **options)

    monkeypatch.setattr(text, "write", write_and_note)
    return seen


def play(lab, script):
    """What the instruments hold for each tick."""
    inputs = parse_script(script)
    lab.play(inputs)
    return list(session(lab).history)[-len(inputs) :]


@pytest.mark.parametrize("step", VISITS)
def test_each_name_is_on_the_page_that_the_step_names(lab, written, step):
    measurements(lab)
    assert VISITS[step][0] in PAGES
    for name in VISITS[step]:
        if name in PAGES:
            lab.choose("Keep")
            written.clear()
            lab.choose(name)
            lab.frames(2)
        assert name in written


def test_the_held_jump_is_just_under_the_formula_and_gravity_moves_both(lab):
    assert (measurements(lab).peaks["held"], measurements(lab).formula) == (47.5, 50)
    type_value(lab, "gravity", "450")
    assert (measurements(lab).peaks["held"], measurements(lab).formula) == (97.5, 100)


def test_holding_jump_goes_through_three_states(lab):
    states = (it.world.player.state.name for it in play(lab, "J*90"))
    assert [state for state, _ in groupby(states)] == ["jump", "falling", "idle"]


def test_there_are_two_look_ups_and_a_correction_at_rest_and_four_on_the_move(lab):
    resting, walking = play(lab, ". R")
    assert (look_ups(resting), look_ups(walking)) == (2, 4)
    assert [sweep.correction / PIXEL for sweep in resting.sweeps] == [-0.25]


def test_a_cut_is_a_step_in_dy_and_with_none_a_tap_is_a_full_jump(lab):
    assert [pixels_per_second(it.world.player.dy) for it in play(lab, "J*2 .")] == [
        -285,
        -270,
        -120,
    ]
    type_value(lab, "jump_cut", "100")
    assert measurements(lab).peaks == {"held": 47.5, "tapped": 47.5}


def test_a_low_top_fall_speed_flattens_dy(lab):
    type_value(lab, "terminal_velocity", "120")
    assert [pixels_per_second(it.world.player.dy) for it in play(lab, "J*60")].count(120) > 15


def test_the_first_plank_is_clear_on_the_way_through_and_red_once_stood_on(lab):
    class Outlines(DrawList):
        def outline(self, x, y, width, height, colour):
            if (x // 16, y // 16) == (62, 12):
                colours.append(colour)

    colours = []
    for snapshot in play(lab, "R*336 J*50")[-50:]:
        draw_overlays(Outlines(), snapshot, {"tiles"})
    assert [colour for colour, _ in groupby(colours)] == [charts.FREE, charts.HIT]


def test_the_jump_is_the_same_at_three_rates(lab):
    jumps = measurements(lab).by_rate.values()
    assert [(jump.ticks, jump.peak) for jump in jumps] == [(39, 47.5)] * 3

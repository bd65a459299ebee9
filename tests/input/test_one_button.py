"""A press of jump in the air is the wing, unless it can be a jump."""

import pytest

from game.input.one_button import OneButton
from game.levels.packs.campaign import campaign, campaign_level
from game.levels.runs.script import format_script, parse_script
from game.levels.solver import WINNABLE, solve
from game.sim.world import World
from tests.input.devices import controls_with
from tests.levels.measures.runs import wins_with_one_button
from tests.rooms import room

SKY = "........................ " * 9
OPEN = SKY + ".P.....................F ########################"
LEDGE = SKY + ".P.....................F ##...................... " + SKY
WALL = "...#...................F " * 9 + ".P.#.................... ########################"


def translated(text, script, rules="winged"):
    world, thumb, played = World(room(text, rules=rules)), OneButton(), bytearray()
    for held in parse_script(script):
        played.append(thumb.translate(world, held))
        world.step(played[-1])
    return format_script(played)


@pytest.mark.parametrize(
    ("level", "pressed", "played"),
    [
        (OPEN, "J*20 .*4 J*9 .*5", "J*20 .*4 X*9 .*5"),
        (OPEN, "J*20 .*4 J*60", "J*20 .*4 X*60"),  # held through the landing, it is no jump
        (OPEN, "J*20 .*4 J*5 .*9 J*5", "J*20 .*4 X*5 .*9 J*5"),  # no feather is left
        (OPEN, "J*20 .*21 J*9", "J*20 .*21 J*9"),  # about to land
        (OPEN, "J*20 .*12 J*9", "J*20 .*12 X*9"),
        (LEDGE, "R*13 RJ*5", "R*13 RJ*5"),  # ledge grace
        (LEDGE, "R*22 RJ*5", "R*22 RX*5"),
        (WALL, "RJ*20 R*4 RJ*5", "RJ*20 R*4 RJ*5"),  # a wall kick
        (OPEN, "J*20 JX*9", "J*20 JX*9"),  # the wing button stays
    ],
)
def test_a_press_keeps_the_meaning_that_it_began_with(level, pressed, played):
    assert translated(level, pressed) == played


def test_without_a_wing_nothing_changes():
    assert translated(OPEN, "J*20 .*4 J*9", "modern") == "J*20 .*4 J*9"


@pytest.mark.parametrize(("is_on", "state"), [(True, "diving"), (False, "falling")])
def test_a_setting_switches_it_off(is_on, state):
    controls, world = controls_with(one_button=is_on), World(room(OPEN, rules="winged"))
    for held in parse_script("J*22 .*4 J*2"):
        controls.buttons = lambda held=held: held
        world.step(controls.buttons_for(world))
    assert world.player.state.name == state


@pytest.mark.parametrize("name", [level.source for level in campaign().worlds[0].levels])
def test_the_solver_wins_the_first_world_with_one_button(name):
    solution = solve(campaign_level(name), one_button=True)
    assert solution.verdict == WINNABLE
    assert wins_with_one_button(campaign_level(name), solution.inputs)


def test_a_run_that_rolls_from_jump_to_the_wing_does_not_count():
    level = room(OPEN, rules="winged")
    assert wins_with_one_button(level, parse_script("RJ*18 R*4 RX*6 R*200"))
    assert not wins_with_one_button(level, parse_script("RJ*18 R*3 RX*6 R*200"))
    assert not wins_with_one_button(level, parse_script("RJ*18 RJX*6 R*200"))

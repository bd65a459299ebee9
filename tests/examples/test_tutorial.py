"""docs/tutorial.md: its code runs, its experiments give its figures, and it ends as the example."""

import ast
import re
from fractions import Fraction
from itertools import groupby
from pathlib import Path
from types import ModuleType

import pygame
import pytest

from examples import four_states
from game.physics.grid import grid_from_text
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE
from tests.examples.playing import MAPS, OWN_MAP, play_example, random_inputs, starting_at
from tests.pages import code_blocks, in_bold, sections

STEPS = list(sections("tutorial.md").values())  # the set-up is step 0
LAST = len(STEPS) - 1
STANDING_Y = 114  # in pixels, on the ground of the example's map
UNDER_PLANKS = starting_at(3, 7)


def after_step(step, replace="", by=""):
    """The learner's program at the end of a step, with one experiment made in that step's code."""
    *earlier, latest = ("\n".join(code_blocks(text)) for text in STEPS[: step + 1])
    if replace:
        assert latest.count(replace) == 1
        latest = latest.replace(replace, by)
    program = ModuleType("my_game")
    exec("\n".join([*earlier, latest]), vars(program))
    return program


def experiment(step, replace, by=""):
    """One that the page spells out, as code in its text."""
    words = " ".join(STEPS[step].split())
    assert all(f"`{code}`" in words for code in (replace, by) if code)
    return after_step(step, replace, by)


def figures(step):
    return [
        words for words in in_bold(STEPS[step].split("**In the lab.**")[0]) if words[0].isdigit()
    ]


def heights(program, script, rows=OWN_MAP):
    return [STANDING_Y - tick.y for tick in play_example(program, rows, script)]


def px(length):
    return f"{length:g} px"


# The code


@pytest.mark.parametrize("step", range(1, LAST + 1))
def test_the_window_opens_and_closes_after_each_step(step):
    program, drawn = after_step(step), []

    def draw(screen, grid, player, blend):
        four_states.draw(screen, grid, player, blend)
        drawn.append(player.state.name)
        if len(drawn) == 3:
            pygame.event.post(pygame.Event(pygame.QUIT))

    program.draw = draw
    program.main()
    pygame.quit()
    assert drawn == ["idle"] * 3


def definitions(source):
    """The last text that defines each name."""
    found = {}
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = ast.get_source_segment(source, node)
        elif isinstance(node, ast.Assign):
            for name in ast.walk(node.targets[0]):
                if isinstance(name, ast.Name):
                    found[name.id] = ast.get_source_segment(source, node)
    return found


def test_the_tutorial_ends_as_the_example_word_for_word():
    source = "\n".join(block for text in STEPS for block in code_blocks(text))
    written = definitions(source)
    for name in re.findall(r"`(\w+)`", re.search(r"(?m)^Delete .*", STEPS[LAST])[0]):
        del written[name]
    example = definitions(Path(four_states.__file__).read_text("utf-8"))
    for name in re.search(r"from examples.four_states import (.*)", source)[1].split(", "):
        del example[name]
    assert written == example


@pytest.mark.parametrize("name", MAPS)
def test_the_learners_own_mover_plays_as_the_finished_game(name):
    own, finished = after_step(LAST - 1), after_step(LAST)
    for inputs in map(random_inputs, range(10)):
        expected = play_example(finished, MAPS[name], inputs)
        assert expected == play_example(four_states, MAPS[name], inputs)
        ticks = play_example(own, MAPS[name], inputs[: len(expected)])
        assert [tick[:5] for tick in ticks] == [tick[:5] for tick in expected]


# What goes wrong without each step


def test_moving_before_gravity_jumps_higher_and_never_rests():
    fall, move = "    fall(player)\n", "    move(player, grid)\n"
    right, swapped = after_step(1), after_step(1, fall + move, move + fall)
    assert play_example(right, OWN_MAP, ".*5")[-1].dy == 0
    assert figures(1) == [
        px(max(heights(right, "J .*40"))),
        px(max(heights(swapped, "J .*40"))),
        f"{play_example(swapped, OWN_MAP, '.*5')[-1].dy:g} px/s",
    ]


def test_asking_the_speed_instead_of_the_state_jumps_again_at_the_top():
    by_speed = "player.dy = -JUMP_VELOCITY if buttons & JUMP and player.dy == 0 else player.dy"
    broken = experiment(2, "player.state.update(player, buttons)", by_speed)
    ticks = play_example(broken, OWN_MAP, "J*60")
    first, second, _ = (number for number, tick in enumerate(ticks) if tick.dy == ticks[0].dy)
    assert figures(2) == [f"{second - first} ticks", px(STANDING_Y - ticks[-1].y)]
    held = play_example(after_step(2), OWN_MAP, "J*100")
    assert [state for state, _ in groupby(it.state for it in held)] == ["jump", "falling", "idle"]


def test_one_sample_point_drops_the_player_into_a_corner():
    def still_over_the_block(program):
        ticks = play_example(program, starting_at(0, 6), "R*30")
        return 16 - next(tick.x for tick in ticks if tick.state == "falling")

    assert still_over_the_block(after_step(3)) == 0
    broken = experiment(3, "left, edge, right, edge", "right, edge, right, edge")
    assert figures(3) == [px(still_over_the_block(broken))]


def test_without_correction_a_jump_lands_in_the_air():
    def landings(program):
        runs = groupby(play_example(program, OWN_MAP, "J*80"), lambda tick: tick.state)
        return [STANDING_Y - next(ticks).y for state, ticks in runs if state == "idle"]

    assert landings(after_step(4)) == [0]
    short = landings(after_step(3))
    assert figures(4) == [px(short[0]), f"{len(short)} times", px(short[-1])]


def test_the_cut_gives_a_choice_of_heights_and_must_happen_once():
    def rise_after_release(program):
        ticks = play_example(program, OWN_MAP, "J*6 .*20")[6:]
        return f"{sum(tick.dy < 0 for tick in ticks)} ticks"

    uncut, cut = after_step(4), after_step(5)
    [every_jump] = {max(heights(uncut, f"J*{press} .*40")) for press in (1, 6, 30)}
    assert figures(5) == [
        px(every_jump),
        px(round(max(heights(cut, "J .*40")), 2)),
        px(max(heights(cut, "J*6 .*40"))),
        rise_after_release(experiment(5, "player.can_cut = False", "pass")),
        rise_after_release(cut),
    ]


def test_without_terminal_velocity_a_long_drop_misses_the_floor():
    grid = grid_from_text(four_states.MAP, four_states.LEGEND)

    def drop(program, tiles):
        """Each tick's speed, and whether it ended on the ground."""
        player, speeds = program.Player(grid, 2, 7 - tiles), []
        while player.state.name == "falling" and player.y < grid.height * TILE:
            program.tick(player, grid, 0)
            speeds.append(player.dy)
        return speeds, player.y == STANDING_Y * PIXEL

    unlimited, limited = after_step(5), after_step(6)
    assert all(drop(limited, tiles)[1] for tiles in range(1, 100))
    tiles = next(tiles for tiles in range(1, 100) if not drop(unlimited, tiles)[1])
    too_fast = next(tick for tick, dy in enumerate(drop(unlimited, tiles)[0], 1) if dy > TILE)
    fastest = px(max(drop(limited, tiles)[0]) / PIXEL)
    assert figures(6) == [f"{too_fast} ticks", f"{tiles} tiles", f"{tiles - 1} tiles", fastest]
    assert f"`START = 2, {7 - tiles}`" in STEPS[6]


def test_a_one_way_floor_that_ignores_where_the_feet_were_lifts_the_player():
    right, broken = after_step(7), experiment(7, "and old_feet <= tile_top")
    assert heights(right, "J*60", UNDER_PLANKS)[-1] == 32
    tapped, lifted = (heights(it, "J*3 .*40", UNDER_PLANKS) for it in (right, broken))
    assert (tapped[-1], lifted[-1]) == (0, 32)
    assert figures(7) == [px(max(tapped)), px(32 - lifted[lifted.index(32) - 1])]


def test_a_step_as_long_as_the_frame_makes_the_jump_depend_on_the_display():
    def peak(rate):
        program, frame = after_step(7), Fraction(TICKS_PER_SECOND, rate)
        program.GRAVITY *= frame**2
        program.JUMP_VELOCITY *= frame
        program.TERMINAL_VELOCITY *= frame
        return float(max(heights(program, f"J*{rate}")))

    assert peak(15) < peak(60) < 3 * 16 < peak(144)
    assert figures(8) == [f"{144 / TICKS_PER_SECOND} times", px(peak(15)), px(round(peak(144)))]

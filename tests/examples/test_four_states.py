"""The example is the classic rules, and stays short enough to learn from."""

import ast
import json
from pathlib import Path

import pygame
import pytest

from examples import four_states
from game.assets import PROJECT
from game.levels.runs.script import format_script
from game.levels.solver import solve
from game.sim.level import Level
from tests.examples.playing import MAPS, OWN_MAP, play_example, random_inputs, reading
from tests.rooms import play

SOURCE = Path(four_states.__file__).read_text("utf-8")
CASES = json.loads((PROJECT / "tests" / "data" / "physics-cases.json").read_bytes())
SEEDS = range(30)


def play_classic(rows, inputs):
    history = play(Level(rows, rules="classic"), format_script(inputs))
    return [reading(world.player, world.outcome) for world in history]


def test_it_is_under_150_lines():
    assert len(SOURCE.splitlines()) < 150


def test_it_imports_only_the_physics_and_pygame():
    nodes = list(ast.walk(ast.parse(SOURCE)))
    modules = {it.name for node in nodes if isinstance(node, ast.Import) for it in node.names}
    modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if not name.startswith("game.physics.")} == {"pygame"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_every_tick_matches_the_recorded_case(case):
    ticks = play_example(four_states, case["map"], case["inputs"])
    assert [list(tick[:5]) for tick in ticks] == case["x_y_dx_dy_state"]
    assert ticks[-1].outcome == case["outcome"]


@pytest.mark.parametrize("name", MAPS)
def test_every_tick_of_random_play_matches_the_classic_rules(name):
    for inputs in map(random_inputs, SEEDS):
        assert play_example(four_states, MAPS[name], inputs) == play_classic(MAPS[name], inputs)


def test_the_random_play_meets_every_state_and_outcome_and_the_terminal_velocity():
    runs = [(rows, random_inputs(seed)) for rows in MAPS.values() for seed in SEEDS]
    ticks = [tick for run in runs for tick in play_example(four_states, *run)]
    assert {tick.state for tick in ticks} == {"idle", "walking", "jump", "falling"}
    assert {tick.outcome for tick in ticks} == {None, "won", "dead"}
    assert max(tick.dy for tick in ticks) == 420


def test_its_own_map_can_be_won():
    inputs = solve(Level(OWN_MAP, rules="classic")).inputs
    assert play_example(four_states, OWN_MAP, inputs)[-1].outcome == "won"


# The real loop. Only the length of a frame is pretended, so that no test depends on timing.


def down(key):
    return pygame.Event(pygame.KEYDOWN, key=key)


def up(key):
    return pygame.Event(pygame.KEYUP, key=key)


@pytest.fixture
def run_loop(monkeypatch):
    """Gives each frame's reading, and the box that the player was painted in."""

    def run(events_by_frame, frames, rate=60):
        shown, draw = [], four_states.draw

        class Frames:
            def tick(self, most):
                return 1000 / rate

        def draw_and_post(screen, grid, player, blend):
            draw(screen, grid, player, blend)
            [box] = pygame.mask.from_threshold(screen, "gold", (1, 1, 1)).get_bounding_rects()
            shown.append((reading(player, player.outcome), box))
            for event in events_by_frame.get(len(shown), ()):
                pygame.event.post(event)
            if len(shown) == frames:
                pygame.event.post(pygame.Event(pygame.QUIT))

        monkeypatch.setattr(pygame, "Clock", Frames)
        monkeypatch.setattr(four_states, "draw", draw_and_post)
        four_states.main()
        return zip(*shown, strict=True)

    yield run
    pygame.quit()


def test_keys_play_the_loop_as_buttons_play_the_ticks(run_loop):
    events = {
        1: [down(pygame.K_RIGHT), down(pygame.K_a)],
        11: [down(pygame.K_SPACE), up(pygame.K_a)],
        21: [up(pygame.K_SPACE), up(pygame.K_RIGHT)],
        46: [down(pygame.K_LEFT)],
    }
    ticks, _ = run_loop(events, frames=50)
    assert list(ticks) == play_example(four_states, OWN_MAP, ". R*10 RJ*10 .*25 L*4")


def test_r_restarts(run_loop):
    events = {1: [down(pygame.K_RIGHT)], 5: [up(pygame.K_RIGHT), down(pygame.K_r)]}
    ticks, _ = run_loop(events, frames=6)
    assert ticks[0] == ticks[5] != ticks[4]


@pytest.mark.parametrize("frame", [1, 2, 3])
def test_a_press_within_one_frame_jumps_even_if_that_frame_has_no_tick(run_loop, frame):
    ticks, _ = run_loop({frame: [down(pygame.K_SPACE), up(pygame.K_SPACE)]}, frames=8, rate=144)
    assert ticks[-1].state == "jump"


def test_a_fast_display_shows_places_between_the_ticks(run_loop):
    ticks, boxes = run_loop({1: [down(pygame.K_SPACE)]}, frames=26, rate=144)
    assert len({tick.y for tick in ticks}) <= 11
    assert len({box.y for box in boxes}) > 20
    assert [box.y for box in boxes] == sorted((box.y for box in boxes), reverse=True)

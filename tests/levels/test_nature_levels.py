"""The solver, the rating and every format, on levels with clouds, waterfalls and wildlife."""

from pathlib import Path

import pytest

from game.levels.files.level_file import format_level, parse_level
from game.levels.links.link import decode, encode
from game.levels.rating import QUICK, rate
from game.levels.reference import LevelRef
from game.levels.solver import WINNABLE, solve
from game.sim.run import Run, replay
from game.tools.tiled.reading import read_map
from game.tools.tiled.writing import format_map
from tests.nature import LEGEND, cloud_bank, corridor, crossing, gorge, meadow, wild

# Each with an event that a win must have.
LEVELS = {
    "cloud": (cloud_bank(), "pierce"),
    "waterfall": (gorge(), "splash"),
    "hunting_owl": (meadow(width=60), "hoot"),
    "bee": (crossing("B", 9), "stomp"),
    "frog": (crossing("G", 10), "spring"),
    "bat": (corridor("T", 1), "squeak"),
    "hare": (corridor("R", 5), "hop"),
    "icicle": (corridor("Y", 1), "shiver"),
    "spider": (corridor("S", 1), "win"),
}


@pytest.mark.parametrize("one_button", [False, True])
@pytest.mark.parametrize("name", LEVELS)
def test_the_solver_soon_wins(name, one_button):
    level, event = LEVELS[name]
    solution = solve(level, limit=60_000, one_button=one_button)
    assert solution.verdict == WINNABLE
    assert event in [
        it.type for world in replay(level, Run(solution.inputs)) for it in world.events
    ]


@pytest.mark.parametrize("name", ["cloud", "waterfall", "hunting_owl"])
def test_the_model_player_finds_them_fair(name):
    assert rate(LEVELS[name][0], effort=QUICK).deaths < 1


def test_they_travel_in_files_links_and_tiled_maps():
    settings = "properties = [{ at = [4, 0], rest = 5 }, { at = [7, 0], distance = 6, beat = 200 }]"
    level = wild("PF" + "".join(LEGEND) + " " + "#" * 11, settings)
    assert parse_level(format_level(level)) == level
    assert decode(encode(LevelRef(level))).level == level
    assert read_map(format_map(level).encode(), Path()) == (level, [])

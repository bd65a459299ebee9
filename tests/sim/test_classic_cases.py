import json
from pathlib import Path

import pytest

from game.physics.units import PIXEL, pixels_per_second
from tests.rooms import play, room

CASES = json.loads((Path(__file__).parents[1] / "data" / "physics-cases.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_every_tick_matches(case):
    history = play(room(" ".join(case["map"]), "classic"), case["inputs"])
    birds = [world.player for world in history]
    ticks = [
        [b.x / PIXEL, b.y / PIXEL, pixels_per_second(b.dx), pixels_per_second(b.dy), b.state.name]
        for b in birds
    ]
    assert ticks == case["x_y_dx_dy_state"]
    assert history[-1].outcome == case["outcome"]

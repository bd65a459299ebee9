"""The camera shows a landing by the time that the bird takes off for it."""

import pytest

from game.levels.packs.campaign import campaign, campaign_level, stored_runs
from game.levels.runs.script import parse_script
from game.physics.units import PIXEL
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run, final_world
from tests.levels.measures.landings import hidden_landings
from tests.levels.test_deep_dive_levels import valley
from tests.scenes.console import DEVICES, Console

# How many landings are out of view, or under the HUD or a thumb, in the stored runs of the released
# editions, which never change. tests/benchmarks/campaign.py measures the levels on the map.
STILL_HIDDEN = {
    "small-phone": {"1-1": 1, "1-2": 1},
    "sideways-phone": {
        "1-1": 1,
        "1-4": 1,
        "1-5": 4,
        "2-6": 1,
        "2-7": 2,
        "3-8": 1,
        "4-2": 2,
        "4-3": 1,
    },
    "laptop": {"1-1": 1},
}


@pytest.mark.parametrize("device", STILL_HIDDEN)
def test_no_more_landings_are_hidden_than_those_that_are_listed(device):
    released = [(*place.earlier, place)[0] for place in campaign().levels]
    hidden = {
        it.name: hidden_landings(
            CompiledLevel(campaign_level(it.source), campaign().revision),
            stored_runs(it.source).win,
            DEVICES[device],
        )
        for it in released
    }
    assert {name: len(them) for name, them in hidden.items() if them} == STILL_HIDDEN[device]


def test_an_upright_phone_shows_the_far_side_of_a_gap_of_nineteen_tiles():
    level, dive = valley(19), parse_script("R*80 RJ*21 RX*21 R*200")
    assert final_world(level, Run(dive)).outcome == "won"
    assert not hidden_landings(level, dive)


def test_a_descent_shows_more_below_only_once_there_is_a_way_down():
    def height_of_bird():
        camera = console.top.presenter.camera
        return (console.top.world.player.y // PIXEL - camera.top) / camera.height

    console = Console("play=1-3", device=DEVICES["tall-phone"])
    console.frames(2)
    assert height_of_bird() > 0.5
    console.play(stored_runs("1-3").win[:240])
    assert height_of_bird() < 0.4

from itertools import pairwise
from random import Random

import pytest

from game.physics.clock import MOST_TICKS_A_FRAME, Clock


@pytest.mark.parametrize("rate", [15, 24, 30, 60, 75, 144, 240])
def test_ten_seconds_are_600_ticks_at_any_frame_rate(rate):
    clock = Clock()
    assert sum(clock.ticks(1 / rate) for _ in range(10 * rate)) == 600


def test_a_jittery_60_hz_display_gets_one_tick_each_frame():
    clock, rng = Clock(), Random(1)
    times = [0, *(frame / 60 + rng.uniform(-0.001, 0.001) for frame in range(1, 600))]
    assert {clock.ticks(b - a) for a, b in pairwise(times)} == {1}


def test_a_stall_is_dropped_rather_than_caught_up():
    clock = Clock()
    assert [clock.ticks(5), clock.ticks(1 / 60)] == [MOST_TICKS_A_FRAME, 1]


def test_slow_motion_runs_fewer_ticks():
    clock = Clock()
    assert sum(clock.ticks(1 / 60, rate=0.5) for _ in range(60)) == 30


def test_drawn_time_advances_evenly_between_ticks():
    clock, ticks = Clock(), 0
    for frame in range(1, 300):
        ticks += clock.ticks(1 / 144)
        assert 0 <= clock.blend <= 1
        assert ticks + clock.blend == pytest.approx(frame * 60 / 144, abs=0.11)

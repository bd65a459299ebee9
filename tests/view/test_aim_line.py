"""The line that aims a dive, and the weight of a deep release."""

import pytest

from game.physics.units import PIXEL
from game.sim.world import World
from game.view.camera import Insets
from game.view.forecast import (
    HARM,
    LANDING,
    RELEASE_TICKS,
    WALL,
    if_released,
    if_released_in_slices,
)
from tests.rooms import events, everything, play, room
from tests.scenes.playing import playing
from tests.view.dives import RUN_UP, cliff
from tests.view.show import Show

ENDINGS = {
    "ledge": (cliff(None, far_side=30), LANDING, "land"),
    "spikes": (cliff(12, "^"), HARM, "die"),
    "pit": (cliff(None), HARM, "die"),
    "wall": (cliff(None, far_side=36), WALL, None),
}


def diving(level, hold=16, size=(683, 350), **options):
    show = Show(level, **options)
    show.view.camera.resize(*size, Insets())
    show.view.shows_aim = True
    return show.play(f"{RUN_UP} RJ*21 RX*{hold}")


@pytest.mark.parametrize(("level", "ending", "event"), ENDINGS.values(), ids=ENDINGS)
def test_the_line_is_the_flight_that_follows_and_its_mark_says_how_that_ends(level, ending, event):
    show = diving(level)
    before, flight = everything(show.world), if_released(show.world)
    marks = [it for it in (LANDING, WALL, HARM) if show.places(f"aim.{it}")]
    assert (flight.ending, marks, everything(show.world)) == (ending, [ending], before)
    flown = play(show.world, f"R*{len(flight.path) - 1}")
    assert flight.path[1:] == [(it.player.x // PIXEL + 6, it.player.y // PIXEL + 7) for it in flown]
    assert events(flown[-1:]) == [event] if event else flown[-1].player.state.name == "sliding"


def test_the_line_follows_the_direction_that_is_held():
    show = diving(cliff(None))
    x = show.world.player.x // PIXEL
    assert if_released(show.world).path[20][0] > x > if_released(show.play("LX").world).path[20][0]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_tap_shows_no_line_and_a_hold_does_until_just_after_the_release(reduced):
    tap = diving(cliff(None), hold=1, reduced_motion=reduced)
    assert not any(it.places("aim.dot") for it in tap.ticks("RX*5 R*20"))
    held = diving(cliff(None), reduced_motion=reduced)
    assert len(held.places("aim.dot")) > 20
    assert held.play("R*3").places("aim.dot")
    assert not held.play("R*10").places("aim")


def test_an_end_that_is_out_of_view_is_pointed_to_from_the_edge():
    show = diving(cliff(None, far_side=40), hold=29, size=(375, 353))
    ((x, y),) = show.places("aim.landing")
    assert 0 < x < 375 - 13 and 0 < y < 353 - 13
    assert show.places("aim.pointer")


@pytest.mark.parametrize(("floor", "harms"), [("#", False), ("^", True)])
def test_ground_below_the_view_is_marked_until_it_is_seen(floor, harms):
    show = diving(cliff(14, floor), hold=4, size=(693, 240))
    assert show.places("aim.ground")
    assert bool(show.places("aim.ground.harm")) == harms
    assert not show.play("RX*22").places("aim.ground")


def test_only_play_shows_the_line():
    show = diving(cliff(None))
    show.view.shows_aim = False
    assert not show.places("aim")
    assert playing(cliff(None)).top.presenter.shows_aim


def test_a_crowd_shortens_the_forecast_and_it_then_claims_no_ending():
    rows = ["P" + "." * 30 + "F", *["." * 12 + "M" * 20] * 2, *["." * 32] * 90]
    world = World(room(" ".join(rows), "winged"))
    flight = if_released(play(world, "X*2")[-1])
    assert len(flight.path) < RELEASE_TICKS / 2 and not flight.ending


def test_among_creatures_a_forecast_takes_a_few_frames_and_the_last_line_stays_meanwhile():
    rows = ["P" + "." * 30 + "F", "." * 22 + "M" * 10, *["." * 32] * 90]
    show = Show(room(" ".join(rows), "winged"))
    show.view.shows_aim = True
    *unfinished, flight = if_released_in_slices(show.play("X*12").world)
    assert 0 < len(unfinished) < 5 and flight == if_released(show.world)
    assert not any(show.places("aim.dot") for _ in unfinished)
    dots = len(show.places("aim.dot"))
    assert dots and [len(it.places("aim.dot")) for it in show.ticks("X")] == [dots]


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize(("hold", "deep"), [(8, False), (26, True)])
def test_a_deep_release_has_its_own_pose_sound_ring_and_kick(hold, deep, reduced):
    show = diving(cliff(None), hold, reduced_motion=reduced)
    assert show.view.bird.pose == ("plunge" if deep else "tuck")
    assert ("deep_snap" in show.play("R").view.sounds) == deep
    assert bool(show.places("fx.shockwave")) == (deep and not reduced)
    steady = diving(cliff(None), hold, reduced_motion=True).play("R")
    assert (show.corner()[1] > steady.corner()[1]) == (deep and not reduced)

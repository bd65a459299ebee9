"""The deeper, the further."""

from itertools import pairwise
from typing import NamedTuple

import pytest

from game.physics.units import TILE, speed
from game.sim.buttons import DOWN, JUMP, RIGHT, WING
from game.sim.revisions import NEWEST
from game.sim.tuning import DIALS, SWOOP_DIALS
from tests.pages import sections
from tests.rooms import play, room, states, under

CLIFF = " ".join(["." * 70] * 30 + ["P" + "." * 69, "#" * 8 + "." * 62] + ["." * 70] * 60)
AT_THE_TOP = 21  # ticks after a full jump's take-off
HOLDS = range(5, 31)


class Flight(NamedTuple):
    """In tiles from the take-off."""

    across: float
    peak: float
    path: list


def fly(hold, after=AT_THE_TOP, revision=NEWEST, buttons=WING, **dials):
    world = under(revision, room(CLIFF, "winged", **dials))
    player = world.player
    while player.x < 7 * TILE:
        world.step(RIGHT)
    x, y, path = player.x, player.y, []
    for held in [RIGHT | JUMP] * after + [RIGHT | buttons] * hold + [RIGHT] * 200:
        world.step(held)
        path.append(((player.x - x) / TILE, (y - player.y) / TILE, player.state.name))
    rest = path[next(at for at, (*_, state) in enumerate(path) if state == "swooping") :]
    rest = [point for point in rest if point[2] != "swooping"]
    across = max((x for x, y, _ in rest if y >= 0), default=0)
    return Flight(across, max(y for _, y, _ in rest), path)


@pytest.mark.parametrize("after", [10, AT_THE_TOP, 30])
def test_every_hold_peaks_as_high_as_a_tap_and_each_longer_one_goes_further(after):
    tap, flights = fly(1, after), [fly(hold, after) for hold in HOLDS]
    assert min(flight.peak for flight in flights) >= tap.peak
    opened_by_hand = list(dict.fromkeys(flight.across for flight in flights))
    assert all(shorter < longer for shorter, longer in pairwise(opened_by_hand))
    assert len(opened_by_hand) == len(HOLDS) or after > AT_THE_TOP  # a later dive tops out sooner


def test_the_best_hold_goes_1_4_times_as_far_as_the_best_tap():
    best_tap = max(fly(hold, after).across for hold in (1, 6) for after in range(8, 80))
    assert fly(30).across >= 1.4 * best_tap


def test_no_hold_is_too_long():
    flight = fly(200)
    assert flight.across > fly(30).across
    assert flight.peak >= fly(1).peak


def test_with_down_held_a_dive_goes_on_at_its_top_speed():
    history = play(room(CLIFF, "winged"), "R*50 RJ*21 RXD*50")
    assert set(states(history[-50:])) == {"diving"}
    assert history[-1].player.dy == speed(DIALS["dive_speed"].winged)


def test_taps_and_short_holds_are_as_in_the_second_revision():
    cases = [(6, after) for after in range(8, 80, 3)] + [(hold, AT_THE_TOP) for hold in range(14)]
    assert all(fly(*case).path == fly(*case, revision=2).path for case in cases if case[0])
    assert fly(26, revision=2).across == 0  # it never won its height back


def test_the_slowest_dive_speed_gives_the_second_revision_s_dive():
    assert fly(40, dive_speed=480).path == fly(40, revision=2).path


@pytest.mark.parametrize("name", SWOOP_DIALS)
def test_each_end_of_a_swoop_s_dial_changes_the_flight(name):
    ends = [fly(40, **{name: value}).path for value in (DIALS[name].least, DIALS[name].most)]
    assert ends[0] != fly(40).path != ends[1]


@pytest.mark.parametrize("run_up", range(40, 48))
def test_the_fastest_arc_misses_no_column(run_up):
    """A checkpoint is lit by its column, and a gem by an overlap."""
    level = room(CLIFF, "winged", dive_speed=DIALS["dive_speed"].most, walk_speed=300)
    history = play(level, f"R*{run_up // 2} RJ*{run_up - 19} RX*60 R*20")
    assert "swooping" in states(history)
    assert max(world.player.x - world.player.was_x for world in history) < TILE


def test_down_changes_nothing_below_the_top_speed():
    assert fly(20, buttons=WING | DOWN).path == fly(20).path


def test_the_manual_s_table_of_swoops_is_what_the_bird_flies():
    def figures(flight):
        dip = -min(y for x, y, _ in flight.path if x <= flight.across)
        return [round(it, 1) for it in (flight.across, flight.peak, max(0, dip))]

    furthest_tap = max(fly(hold, after) for hold in (1, 6) for after in range(8, 80))
    flights = [fly(1), furthest_tap, *map(fly, (10, 13, 20, 26, 31))]
    lines = sections("physics.md")["The swoop"].splitlines()
    rows = [line.split("|")[2:-1] for line in lines if line.startswith(("| Tapped", "| Held"))]
    assert [list(map(float, row)) for row in rows] == list(map(figures, flights))

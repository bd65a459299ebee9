"""Seeds, winds, burrs, pieces that face four ways, properties and goals."""

import pytest

from game.physics.units import PIXEL, TILE
from game.sim.burrs import find_burrs
from game.sim.lifts import find_lifts
from game.sim.pieces.ground import REGROW_TICKS
from game.sim.world import World
from tests.rooms import cell_of, events, play, rise, room, with_properties


def test_a_seed_is_left_for_a_bird_that_needs_it_and_regrows():
    assert "seed" not in events(play(room("P . + . #", "winged"), ".*40"))
    history = play(room("P . + . . #", "winged"), ". X*200")
    gone = [world for world in history if world.terrain.code_of((0, 2)) != ord("+")]
    assert (events(history).count("seed"), len(gone)) == (1, REGROW_TICKS)


@pytest.mark.parametrize("rules", ["classic", "modern", "winged"])
def test_an_updraft_lifts_the_bird_from_the_ground_to_its_top(rules):
    history = play(room(".. " * 3 + ".A " * 8 + "PA ##", rules), "R*200")
    assert 8 * 16 < rise(history) < 11 * 16


def test_a_dive_cuts_through_an_updraft():
    shaft = room("P A A A A A A F", "winged")
    assert (play(shaft, ". X*99")[-1].outcome, play(shaft, ".*99")[-1].outcome) == ("won", None)


@pytest.mark.parametrize(("glyph", "column"), [("(", 0), (")", 4)])
def test_a_side_wind_blows_the_bird_as_far_as_a_wall(glyph, column):
    assert cell_of(play(room(f"..P.. {glyph * 5} #####"), ".*90")[-1].player) == (column, 1)


@pytest.mark.parametrize(("glyph", "safe", "hurt"), [("[", 13, 14), ("]", 23, 22)])
def test_side_spikes_hurt_in_the_half_that_they_stand_on(glyph, safe, hurt):
    def outcome(x):
        world = World(room(f"P{glyph}. ###", "classic"))
        world.player.x = (x - (glyph == "[") + (glyph == "]")) * PIXEL
        return play(world, ".")[-1].outcome

    assert (outcome(safe), outcome(hurt)) == (None, "dead")


@pytest.mark.parametrize(
    ("drawing", "way", "sign"), [("/..P........", "L", 1), ("........P..\\", "R", -1)]
)
def test_a_side_spring_throws_the_bird_back_whatever_is_held(drawing, way, sign):
    history = play(room(f"{drawing} {'#' * 12}", "winged"), f"{way}*60")
    sprung = next(world for world in history if "spring" in events([world]))
    assert max(sign * (world.player.x - sprung.player.x) for world in history) > 5 * TILE


def test_a_hanging_spring_throws_the_bird_down():
    history = play(room("_ . P #"), "J*30")
    assert next(w for w in history if "spring" in events([w])).player.dy > 6 * PIXEL


def visited(burr):
    return [
        ((x + 6 * PIXEL) // TILE, (y + 6 * PIXEL) // TILE)
        for x, y in map(burr.at, range(0, burr.period, 16))
    ]


def test_a_burr_goes_there_and_back_round_corners():
    ((burr,),) = find_burrs(room("P:X: ...:"))
    assert visited(burr) == [(2, 0), (3, 0), (3, 1), (3, 0), (2, 0), (1, 0)]


def test_burrs_share_a_loop_and_a_lone_one_stays():
    (first, second), (lone,) = find_burrs(room("X::.X :.:.P ::X.."))
    assert len(set(visited(first))) == 8
    assert second.at(0) == first.at(first.period // 2)
    assert lone.at(0) == lone.at(37)


def test_a_burr_hurts_and_its_track_does_not():
    assert play(room("P::F ####"), "R*60")[-1].outcome == "won"
    assert play(room("P.:X ####"), "R*20 .*60")[-1].outcome == "dead"


@pytest.mark.parametrize(("drawing", "glyph"), [("P----", "-"), ("P| .| .|", "|"), ("PX:::", "X")])
def test_speed_and_phase_change_what_moves(drawing, glyph):
    def mover(**values):
        level = with_properties(room(drawing), glyph, **values)
        return (find_lifts(level) or find_burrs(level)[0])[0]

    plain = mover()
    assert mover(speed=120).period < plain.period
    assert mover(phase=50).at(0) == plain.at(plain.period // 2) != plain.at(0)


def test_the_beat_has_a_length_and_a_phase():
    level = with_properties(room("P1 ##"), "1", beat=40, phase=25)
    switches = [world.tick for world in play(level, ".*110") if "switch" in events([world])]
    assert switches == [20, 60, 100]


def test_a_false_wall_and_a_sign_stop_nothing():
    assert play(room("P&&NF #####"), "R*60")[-1].outcome == "won"


def test_with_the_goal_of_all_gems_the_flag_waits_for_them():
    world = World(room("...? .... PF*. ####")._replace(goal="gems"))
    assert play(world, "R*60")[-1].outcome is None
    assert "all_gems" in events(play(world, "J*40"))
    assert play(world, "L*60")[-1].outcome == "won"


def test_with_no_flag_the_last_gem_wins():
    last = play(room("P*.*. #####")._replace(goal="gems"), "R*60")[-1]
    assert (last.outcome, last.gems) == ("won", 2)

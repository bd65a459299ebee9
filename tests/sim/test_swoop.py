"""The winged rules."""

from math import atan2, degrees, hypot

import pytest

from game.levels.jobs import finish
from game.physics.units import PIXEL, TILE
from game.sim.arcs import trace_arcs
from game.sim.buttons import RIGHT
from game.sim.swoop import from_polar, to_polar
from game.sim.tuning import NO_LIMIT, tune
from game.sim.world import World
from tests.rooms import cell_of, events, play, rise, room, states

FIELD = "P" + "." * 299 + " " + "#" * 300
TAP = "RJ*24 RJX"


def winged(drawing, **tweaks):
    return room(drawing, "winged", **tweaks)


def running(drawing=FIELD, **tweaks):
    world = World(winged(drawing, **tweaks))
    play(world, "R*20")
    return world


def crosses(gap, script):
    world = World(winged(f"P{'.' * 29} " + f"{'#' * 6}{'.' * gap}{'#' * (24 - gap)} " * 4))
    while world.player.x < 6 * TILE - 3 * PIXEL:
        world.step(RIGHT)
    history = play(world, f"{script} RJ*90")
    return any(after.player.ground_flags and after.player.x > 7 * TILE for after in history)


def test_a_tap_dives_arcs_rises_and_lands():
    history = play(running(), f"{TAP} RJ*70")
    seen = states(history)
    assert list(dict.fromkeys(seen))[:4] == ["jump", "falling", "diving", "swooping"]
    assert seen.count("diving") == 5
    assert events(history) == ["jump", "dive", "snap", "land"]


def test_the_arc_bends_at_a_constant_speed():
    history = play(running(), "RJ*24 RJX*8 RJ*20")
    arc = [world.player for world in history if world.player.state.name == "swooping"]
    speeds = [hypot(bird.dx, bird.dy) for bird in arc]
    assert max(speeds) - min(speeds) < 0.01 * max(speeds)
    assert [bird.dy for bird in arc] == sorted((bird.dy for bird in arc), reverse=True)


@pytest.mark.parametrize(("across", "down"), [(0, 900), (512, 0), (512, 1024), (1100, 2048)])
def test_whole_number_angles_agree_with_trigonometry(across, down):
    speed, angle = to_polar(across, down)
    assert speed == pytest.approx(hypot(across, down), rel=0.003)
    assert abs(5 * angle - degrees(atan2(down, across))) <= 2.6
    assert hypot(*from_polar(speed, -angle)) == pytest.approx(speed, rel=0.005)


def test_a_tap_crosses_nine_tiles_over_a_wide_window_and_no_jump_does():
    assert not any(crosses(9, f"R*{late} RJ") for late in range(10))
    assert all(crosses(9, f"RJ*{tick} RJX") for tick in range(12, 45))


def test_a_tap_at_the_top_climbs_four_tiles_and_a_dive_goes_further():
    arcs = finish(trace_arcs(tune("winged")))
    assert -min(y for _, y in arcs.held) < 4 * 16 <= -min(y for _, y in arcs.swooped)
    assert arcs.held[-1][0] < arcs.swooped[-1][0] < arcs.dived[-1][0]
    assert finish(trace_arcs(tune("modern"))).swooped == ()


def test_chained_swoops_are_a_quarter_faster_over_open_ground():
    world = running()
    while world.tick < 600:
        play(world, "RJ*12 RX*8 R*6")
        while not world.player.ground_flags:
            world.step(RIGHT)
    assert world.player.x > 1.25 * play(winged(FIELD), f"R*{world.tick}")[-1].player.x


def test_the_wing_is_no_run_button():
    assert play(winged(FIELD), "RX*60")[-1].player.x == play(winged(FIELD), "R*60")[-1].player.x


def test_a_wing_held_from_the_ground_does_not_dive():
    assert "dive" not in events(play(running(), "RX*5 RJX*60"))


@pytest.mark.parametrize("rules", ["classic", "modern"])
def test_the_other_rules_have_no_swoop(rules):
    assert "dive" not in events(play(room(FIELD, rules), f"{TAP} RJ*30"))


@pytest.mark.parametrize(("feathers", "dives"), [(0, 0), (1, 1), (3, 3), (NO_LIMIT, 8)])
def test_each_swoop_spends_a_feather(feathers, dives):
    history = play(running(feathers=feathers), "RJ*24 " + "RJX RJ*24 " * 8)
    assert events(history).count("dive") == dives


def test_with_no_limit_swoops_are_flight():
    history = play(
        running("." * 300 + " " + ("." * 300 + " ") * 30 + FIELD, feathers=NO_LIMIT),
        "RJ*24 " + "RJX RJ*30 " * 12,
    )
    assert rise(history) > 12 * 16


@pytest.mark.parametrize("below", "#JS+")
def test_feathers_come_back(below):
    history = play(winged(f"P . . . . {below} . . . . #"), ".*3 X*40")
    assert [world.player.feathers for world in history][3] == 0
    back = next(world for world in history[4:] if world.player.feathers)
    assert cell_of(back.player)[1] <= (9 if below == "S" else 5)


def test_a_feather_found_is_one_more_swoop_and_no_flap():
    player = play(winged("PW.. ####"), "R*20")[-1].player
    assert (player.max_feathers, player.feathers, player.has_flap) == (2, 2, False)


def test_a_dive_breaks_bricks_and_a_fall_does_not():
    shaft = winged("P . B B . #")
    assert events(play(shaft, ".*2 X*40")).count("break") == 2
    assert "break" not in events(play(shaft, ".*40"))


@pytest.mark.parametrize("glyph", "JS")
def test_a_dive_bounces_higher(glyph):
    def bounce(script):
        history = play(winged(f"P . . {glyph} #"), script)
        return min(world.player.dy for world in history)

    assert bounce("J*2 JX*20") < 1.25 * bounce("J*40") < 0


def test_a_swoop_that_meets_the_ground_skims_and_a_jump_keeps_the_speed():
    world = running()
    history = play(world, "RJ*8 RX*7 R*6")
    assert (states(history)[-1], events(history)[-1]) == ("skimming", "skim")
    assert play(world.copy(), "RJ*5")[-1].player.dx > 1.5 * world.tuning.walk_speed
    assert states(play(world, "R*50"))[-1] == "walking"


def test_a_dive_with_no_direction_held_lands_where_it_is():
    assert play(running(), "RJ*8 RX*3 X*20")[-1].player.dx == 0


def test_a_swoop_can_turn_the_bird_round():
    assert play(running(), "RJ*24 LJX*5 LJ*8")[-1].player.dx < 0


def test_a_lone_wall_gives_one_kick_and_a_chimney_many():
    def kicks(sides, script):
        level = winged(f"{sides[0]}..{sides[1]} " * 20 + f"{sides[0]}.P{sides[1]} ####")
        return events(play(level, script)).count("wall_jump")

    assert kicks(".#", "RJ*15 R " + "RJ*26 R " * 2) == 1
    assert kicks("##", "RJ*15 R " + "LJ*14 L RJ*14 R " * 3) == 6


@pytest.mark.parametrize("wall", "#LRB")
def test_what_reaches_the_top_goes_on_upwards(wall):
    level = winged(f"..{wall}. P.{wall}F ####", feathers=NO_LIMIT)
    history = play(level, "RJ*24 " + "RJX RJ*30 " * 20)
    assert min(world.player.y for world in history) < -4 * TILE
    assert max(world.player.x for world in history) < 2 * TILE


def test_a_key_opens_a_wall_of_locks_above_the_top_too():
    world = World(winged("..L. PKL. ####"))
    play(world, "R*30")
    assert not world.terrain.is_solid((2, -3))

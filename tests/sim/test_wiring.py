"""Switches, gates, doors, and the storms that channels start."""

import pytest

from game.physics.units import TILE
from game.sim.properties import DIRECTIONS, Property
from game.sim.world import World
from tests.rooms import cell_of, events, play, room, with_properties


@pytest.mark.parametrize("switch", "345")
@pytest.mark.parametrize("gate", "RGY")
def test_a_switch_opens_the_gates_of_its_own_channel(switch, gate):
    won = play(room(f"P{switch}.{gate}F #####"), "R*90")[-1].outcome == "won"
    assert won == ("345".index(switch) == "RGY".index(gate))


@pytest.mark.parametrize(("switch", "bridge"), ["36", "47", "58"])
def test_a_bridge_is_solid_only_while_its_channel_is_on(switch, bridge):
    assert play(room(f"P{switch}....F ###{bridge * 3}#"), "R*90")[-1].outcome == "won"
    assert play(room(f"P.....F ###{bridge * 3}#"), "R*90")[-1].outcome == "dead"


def test_each_touch_turns_a_channel_over_once():
    world = World(room(".3... .3... P3... #####"))
    assert events(play(world, "R*9 J*3 .*40 R*40")).count("press") == 1
    assert (world.channels, play(world, "L*60")[-1].channels) == (1, 0)


def test_a_timed_switch_ticks_and_runs_out():
    history = play(with_properties(room("P3... #####"), "3", seconds=2), "R*200")
    assert sum(world.channels for world in history) == 120
    assert events(history).count("tick") == 4


def test_a_gate_does_not_close_on_the_bird():
    world = World(with_properties(room("P3R.. #####", "classic"), "3", seconds=1))
    play(world, "R*32 .*90")
    assert (world.channels, world.terrain.is_solid((2, 0))) == (0, False)
    assert play(world, "R*30")[-1].terrain.is_solid((2, 0))


def test_a_return_restores_the_channels_of_the_checkpoint():
    world = play(room("P3C4R^ ######"), "R*90")[-1].respawn()
    play(world, ".")
    assert (world.channels, world.terrain.is_solid((4, 0))) == (1, False)


@pytest.mark.parametrize(("gate", "passes"), [("}", "R"), ("{", "L")])
def test_a_one_way_gate_is_a_wall_from_one_side(gate, passes):
    for way, drawing in (("R", f"P.{gate}.F #####"), ("L", f"F.{gate}.P #####")):
        assert (play(room(drawing), f"{way}*90")[-1].outcome == "won") == (way == passes)


def test_a_bird_inside_a_one_way_gate_is_not_flung():
    history = play(room("P.}.. #####", "classic"), "R*32 L*30")
    assert all(abs(world.player.x - world.player.was_x) <= 256 for world in history)


def test_a_door_leads_to_its_pair_at_the_same_speed_and_back_only_after_leaving():
    history = play(room("P..D#.D.. #########"), "R*60 L*40")
    there, back = [world for world in history if "door" in events([world])][:2]
    assert (cell_of(there.player), there.player.dx) == ((6, 0), there.tuning.walk_speed)
    assert cell_of(back.player) == (3, 0)


def test_doors_pair_by_number_and_then_from_the_left():
    level = room("PD.D.D.D.D ##########")
    assert World(level).compiled.doors[1, 0] == (3, 0)
    numbered = level._replace(properties=(Property(1, 0, "pair", 1), Property(9, 0, "pair", 1)))
    doors = World(numbered).compiled.doors
    assert (doors[1, 0], doors[3, 0], (7, 0) in doors) == ((9, 0), (5, 0), False)


@pytest.mark.parametrize("glyph", "Z~")
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_a_storm_or_flood_goes_any_way(glyph, direction):
    across, down = DIRECTIONS[direction]
    grid = [["."] * 15 for _ in range(15)]
    grid[7][7], grid[8][7], grid[7 - 7 * down][7 - 7 * across] = "P", "#", glyph
    level = room(" ".join(map("".join, grid)))
    history = play(with_properties(level, glyph, direction=direction, speed=60), ".*200")
    assert history[-1].outcome == "dead" and 90 < len(history) < 130


def test_a_storm_waits_for_its_channel_even_after_a_return():
    level = with_properties(room(f"Z{'.' * 11}PC.^3# {'#' * 18}"), "Z", channel="red")
    world = play(level, "R*200")[-1].respawn()
    assert play(world, ".*200")[-1].fronts == (0,)
    assert play(world, "RJ*30 .*30 L*12")[-1].fronts[0] > TILE

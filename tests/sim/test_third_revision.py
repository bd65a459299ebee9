"""What the third revision mends. The second keeps its faults, or old runs would not replay."""

import pytest

from game.levels.files.limits import check_level
from game.levels.runs.script import parse_script
from game.levels.solver import WINNABLE, solve
from game.physics.units import TICKS_PER_SECOND
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run, final_world
from game.sim.world import World
from game.view.signals import door_poses
from tests.levels.winged_levels import winged
from tests.rooms import cell_of, events, play, under

SECOND = 2


def sky(width, rows):
    return f"{'.' * width} " * rows


def lit(history):
    return [world.checkpoint for world in history if "checkpoint" in events([world])]


def exits(history):
    return [cell_of(world.player) for world in history if "door" in events([world])]


def test_a_bird_that_springs_throw_over_a_checkpoint_lights_it():
    foot_of_the_first_level = """
        ####........................
        ####........................
        ####........................
        ####........................
        ####........................
        ####........................
        ####.P....C................F
        ####JJJJJJJJJ^^^^^^^^^######
        ############################"""
    level = winged(sky(28, 3) + foot_of_the_first_level)

    def misses(revision):
        flights = (play(under(revision, level), f".*{wait} R*200") for wait in range(60, 120, 2))
        return sum(not history[-1].checkpoint for history in flights)

    assert (misses(SECOND) > 0, misses(3)) == (True, 0)


@pytest.mark.parametrize(("between", "lights"), [(".", True), ("=", True), ("#", False)])
def test_a_checkpoint_far_below_lights_unless_a_solid_is_between(between, lights):
    level = winged(f"P.... ===== {sky(5, 3)} ..{between}.. {sky(5, 6)} ..C.F #####")
    assert lit(play(level, "R*40")) == [(2, 12)] * lights


@pytest.mark.parametrize(("between", "lights"), [(".", True), ("=", False), ("#", False)])
def test_a_checkpoint_overhead_lights_unless_it_has_a_floor_of_its_own(between, lights):
    assert lit(play(winged(f"..C.. ..{between}.. P...F #####"), "R*40")) == [(2, 0)] * lights


def test_an_old_checkpoint_far_below_does_not_replace_a_later_one():
    level = winged("F...C.H ======H " + "......H " * 6 + "P.C...H #######")
    history = play(level, "R*52 U*130 L*60")
    assert (lit(history), history[-1].outcome) == ([(2, 8), (4, 0)], "won")


def test_of_two_checkpoints_in_a_column_the_nearer_lights():
    level = winged(f"P.... ===== {sky(5, 6)} ..C.. ..=.. {sky(5, 6)} ..C.F #####")
    assert lit(play(level, "R*40")) == [(2, 8)]


BRIDGE = winged(".................. .P..3...C.......F. #####6666666..####")


def test_a_return_to_the_ground_before_a_switch_undoes_it():
    def after_a_death(revision):
        world = play(under(revision, BRIDGE), "R*200")[-1].respawn()
        return cell_of(world.player), world.channels, cell_of(play(world, "R*60")[-1].player)[1]

    assert after_a_death(3) == ((3, 1), 0, 1)
    assert after_a_death(SECOND)[1] == 1 < after_a_death(SECOND)[2]


def test_a_rescue_from_a_pit_undoes_it_too():
    history = play(BRIDGE, "R*400", invincible=True)
    rescues = [world for world in history if "rescue" in events([world])]
    assert len(rescues) > 1
    assert {(cell_of(world.player), world.channels) for world in rescues} == {((3, 1), 0)}


def test_a_storm_that_an_undone_switch_started_waits_again():
    level = winged("Z.......P..3...C......F ############6666666..##", (0, 0, "channel", "red"))
    world = play(level, "R*300")[-1].respawn()
    assert play(world, ".*200")[-1].fronts == (0,)


def test_a_return_gives_a_running_timer_its_whole_time():
    level = winged(
        "############## ###.........## P3}....C.^..RF ##############", (1, 2, "seconds", 3)
    )
    script = "R*40 .*110 R*30 .*20"
    old, new = (play(under(revision, level), script)[-1].respawn() for revision in (SECOND, 3))
    assert new.timers == ((1, 3 * TICKS_PER_SECOND),)
    assert solve(new).verdict == WINNABLE != solve(old, limit=5000).verdict


TALL_DOORS = winged("..D.#.D... P.D.#.D..F ##########")


@pytest.mark.parametrize("script", ["R*120", "J*14 RJ*120"], ids=["low", "high"])
def test_stacked_doors_are_one_door(script):
    history = play(TALL_DOORS, script)
    assert (exits(history), history[-1].outcome) == ([(6, 1)], "won")
    assert play(under(SECOND, TALL_DOORS), script)[-1].outcome is None


def test_stacked_doors_look_like_one_pair_and_the_solver_goes_through():
    assert len(set(door_poses(TALL_DOORS).values())) == 1
    assert solve(TALL_DOORS, limit=2000).verdict == WINNABLE


def test_a_stack_can_lead_to_a_single_door():
    level = check_level(winged("..D.#..... P.D.#.D..F ##########"))
    assert exits(play(level, "R*26 L*60"))[:2] == [(6, 1), (2, 1)]


def test_a_level_whose_stack_was_its_own_pair_still_opens_and_the_stack_does_nothing():
    level = check_level(winged("..D.. P.D.F #####"))
    history = play(level, "R*60")
    assert (exits(history), history[-1].outcome) == ([], "won")


def test_a_stack_whose_cells_led_to_two_doors_still_does():
    level = check_level(winged("....D.... PD..D..DF #########"))
    assert CompiledLevel(level).doors == CompiledLevel(level, SECOND).doors


def test_a_door_beside_the_exit_of_another_works():
    level = winged(".............. P.D#.DD..#.D.F ##############")
    history = play(level, "R*120")
    assert (exits(history), history[-1].outcome) == ([(5, 1), (11, 1)], "won")
    assert exits(play(under(SECOND, level), "R*120")) == [(5, 1)]


@pytest.mark.parametrize(("way", "drawing"), [("R", "P.DD.F ######"), ("L", "F.DD.P ######")])
def test_a_pair_of_doors_side_by_side_is_passed_once(way, drawing):
    history = play(winged(drawing), f"{way}*90")
    assert (len(exits(history)), history[-1].outcome) == (1, "won")


STORM = winged(f"Z.....#{'.' * 33} ZF..D.#P.........C....D{'.' * 17} {'#' * 40}")


def test_a_door_that_leads_back_into_the_storm_leaves_time_to_win():
    def out_of_the_door(revision):
        history = play(under(revision, STORM), "R*300")
        return next(world for world in history if "door" in events([world]))

    assert out_of_the_door(SECOND).outcome == "dead"
    assert solve(out_of_the_door(3)).verdict == WINNABLE


def test_a_door_that_leads_onwards_leaves_the_storm_where_it_is():
    level = winged("Z....P.D.D.......F ##################")
    run = Run(parse_script("R*40"))
    assert final_world(level, run).fronts == final_world(level, run._replace(revision=2)).fronts
    assert final_world(level, run).fronts != World(level).fronts

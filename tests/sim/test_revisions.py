"""What the second revision mends. The first keeps its faults, or old runs would not replay."""

from random import Random

import pytest

from game.physics.units import TILE
from game.sim.buttons import INVINCIBLE
from game.sim.level import Level
from game.sim.revisions import FIRST
from game.sim.run import Run, final_world
from game.sim.world import World
from tests.rooms import cell_of, events, play, room, under


def returned(drawing, script, **tweaks):
    dead = play(room(drawing, **tweaks), script)[-1]
    assert dead.outcome == "dead" and dead.checkpoint
    return dead.respawn()


@pytest.mark.parametrize("floor", "#BLI")
def test_a_checkpoint_is_not_lit_through_a_floor(floor):
    level = room(f".P.......^..F {floor * 13} ###.C.####### #############")
    assert "checkpoint" not in events(play(level, "R*90 .*60"))
    assert "checkpoint" in events(play(under(FIRST, level), "R*90 .*60"))


def test_a_lock_is_not_opened_through_a_corner():
    level = room("PK.# ###L")
    assert "unlock" not in events(play(level, "R*60"))
    assert "unlock" in events(play(under(FIRST, level), "R*60"))


@pytest.mark.parametrize("below", ".^-12")
def test_a_checkpoint_over_no_lasting_floor_returns_the_bird_to_its_take_off(below):
    world = returned(f".P....C.......F ###I..{below}.......#", "RX*16 RXJ*24 RX*600")
    assert cell_of(world.player) == (2, 0)
    assert play(world, ".*400")[-1].outcome is None


def test_a_checkpoint_in_the_air_above_a_floor_is_returned_to():
    assert cell_of(returned("P.C... ##.... ##.... ####^^", "R*200").player) == (2, 0)


def test_a_checkpoint_under_the_flood_is_not_returned_to():
    world = returned("P...... ##..... ~..C... #######", "RJ*300")
    assert cell_of(world.player)[1] == 0


def test_crumbling_tiles_are_whole_on_a_return():
    world = returned("P.C... #%%%..", "R*200")
    assert (world.cell_timers, play(world, ".*29")[-1].player.state.name) == ((), "idle")


def test_a_creature_beside_a_checkpoint_leaves_time_to_get_away():
    world = returned("P.CS. #####", "R*300")
    assert play(world, ".*59")[-1].outcome is None
    assert play(world, ".*20")[-1].outcome == "dead"


@pytest.mark.parametrize("seed", range(4))
def test_in_random_rooms_a_bird_that_stands_still_outlives_its_return(seed):
    rng, returns = Random(seed), 0
    for _ in range(120):
        rows = ["".join(rng.choices("......##=^CC12%BSU-", k=10)) for _ in range(5)]
        world = World(Level(("P" + rows[0][1:], "#" + rows[1][1:], *rows[2:])))
        for _ in range(25):
            play(world, f"{rng.choice(('R', 'RJ', 'RX', 'LJ'))}*8")
        if world.outcome == "dead" and (back := world.respawn()):
            returns += 1
            assert play(back, ".*30")[-1].outcome is None, world.compiled.level.rows
    assert returns > 20


OWL_UNDER_BLOCKS = room("""
    ################
    #.2222222....###
    #.2222222.O..###
    #............###
    #P...........L.F
    ################
""")


@pytest.mark.parametrize(
    ("level", "name"), [(OWL_UNDER_BLOCKS, "owl"), (room("P#2 ##M ##2"), "moth")]
)
def test_blocks_never_crush_a_creature_that_a_level_may_need(level, name):
    def is_left(world):
        return name in [creature.name for creature in play(world, "I*900")[-1].creatures]

    assert (is_left(World(level)), is_left(under(FIRST, level))) == (True, False)


def test_only_the_block_that_would_bury_the_bird_waits():
    world = World(room("P2..2 #####", "classic"))
    assert "switch" in events(play(world, "R*16 .*96"))
    assert (world.terrain.is_solid((1, 0)), world.terrain.is_solid((4, 0))) == (False, True)
    play(world, "R*16")
    assert world.terrain.is_solid((1, 0))


def test_a_shaft_of_beat_blocks_is_no_trap():
    shaft = room(".P.......F ##2####### " + "#I2I###### " * 4 + "##1#######")
    assert play(shaft, "R*12 .*600")[-1].outcome == "dead"
    assert play(under(FIRST, shaft), "R*12 .*600")[-1].outcome is None


@pytest.mark.parametrize("glyph", "SUT")
def test_a_ferry_carries_a_creature_there_and_back(glyph):
    level = room(f"............{glyph}........F .P..........-----....# ####.................#")
    riders = [world.creatures[0] for world in play(level, "I*600")]
    assert {rider.y + rider.height for rider in riders} == {TILE}
    assert max(rider.x for rider in riders) - min(rider.x for rider in riders) > 2 * TILE
    assert play(under(FIRST, level), "I*90")[-1].creatures == []


def test_a_creature_that_falls_onto_a_lift_rides_it_up():
    level = room("P...... ##...U. ....... .....|. .....|. .....|. .....|.")
    feet = [world.creatures[0].y + world.creatures[0].height for world in play(level, ".*400")]
    assert min(feet[100:]) == 3 * TILE and max(feet) == 6 * TILE


def test_a_belt_carries_a_creature_as_far_as_a_wall():
    last = play(room("P#T...# ##>>>>#"), "I*200")[-1]
    assert last.creatures[0].x + last.creatures[0].width == 6 * TILE


@pytest.mark.parametrize("floor", "#=IB")
def test_a_pit_puts_an_invincible_bird_back_on_the_last_safe_ground(floor):
    history = play(room(f"P...........F ##{floor}%%.......#"), "R*200", invincible=True)
    rescued = next(world for world in history if "rescue" in events([world]))
    assert (cell_of(rescued.player), rescued.player.state.name) == ((2, 0), "idle")


def test_under_the_first_revision_a_pit_throws_an_invincible_bird_up():
    history = play(under(FIRST, room("P......F #.....##")), "R*200", invincible=True)
    assert ("rescue" in events(history), history[-1].outcome) == (True, "won")


def test_invincibility_can_be_switched_in_the_middle_of_a_run():
    level = room("P...^...^..F ############")
    right, safe = bytes([2]), bytes([2 | INVINCIBLE])
    assert final_world(level, Run(right * 20 + safe * 200)).outcome == "won"
    assert final_world(level, Run(safe * 60 + right * 200)).outcome == "dead"
    assert Run(right + safe).invincible and not Run(right).invincible

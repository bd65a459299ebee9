"""Clouds, waterfalls, the hunting owl and each world's own creatures."""

from random import Random

import pytest

from game.physics.units import TILE
from game.sim.creatures.hunting_owl import STRIKE_TICKS, WARNING_TICKS
from game.sim.pieces import BUILT_IN
from game.sim.tuning import PIERCING_TICKS, SPRING_VELOCITY, TAP_TICKS
from game.sim.world import World
from tests.nature import LEGEND, cloud_bank, corridor, gorge, meadow, wild
from tests.rooms import cell_of, events, play, with_properties
from tests.sim.test_properties import is_buried, romp


def ticks_of(event, history):
    return [world.tick for world in history if event in events([world])]


def path(history):
    return [(it.x / TILE, it.y / TILE) for world in history for it in world.creatures]


def drop_on_creature(world):
    (creature,) = world.creatures
    player = world.player
    player.x, player.y, player.ground_flags = creature.x, creature.y - player.height - 256, 0
    return play(world, ".*8")


@pytest.mark.parametrize("drop", [0, 3, 20])
def test_no_tap_goes_through_a_cloud(drop):
    for wait in range(1, 62):
        history = play(cloud_bank(drop=drop), f"J*{wait} X*{TAP_TICKS} .*110")
        assert cell_of(history[-1].player)[1] == drop, wait


@pytest.mark.parametrize("thickness", [1, 3])
@pytest.mark.parametrize("jump", [3, 12, 21, 34])
def test_a_held_dive_goes_through_a_cloud_from_any_part_of_a_jump(thickness, jump):
    history = play(cloud_bank(thickness), f"J*{jump} X*{PIERCING_TICKS + 3 * thickness} .*60")
    assert events(history).count("pierce") == 1
    assert max(cell_of(world.player)[1] for world in history) > thickness


def test_a_short_dive_dents_a_cloud_and_lands_with_its_feather_back():
    history = play(cloud_bank(), f"J*3 X*{PIERCING_TICKS - 2} .*20")
    assert events(history).count("dent") == 1
    assert history[-1].player.ground_flags and history[-1].player.feathers == 1


def test_a_cloud_is_jumped_through_from_below_and_never_dropped_through():
    assert cell_of(play(wild("... QQQ .PF ###"), "J*40 .*9 DJ*6 .*60")[-1].player) == (1, 0)


def test_no_jump_or_tap_crosses_a_waterfall():
    assert play(gorge(3, 0, 5), "R*30 RJ*26 RX*6 R*200")[-1].outcome == "won"
    for before in (1, 3, 8):
        for wait in range(2, 60, 2):
            history = play(gorge(before, 2, 3), f"R*30 RJ*{wait} RX*{TAP_TICKS} R*200")
            assert history[-1].outcome == "dead", (before, wait)


def test_the_arc_of_a_held_dive_cuts_through_a_waterfall():
    history = play(gorge(), "R*30 RJ*21 RX*18 R*200")
    assert history[-1].outcome == "won"
    assert "splash" in events(history) and "drench" not in events(history)


def test_a_dive_gains_speed_faster_in_a_waterfall():
    dry, wet = (play(wild("PF " + f"{it}. " * 20), ".*4 X*14")[-1].player.dy for it in ".W")
    assert wet > dry * 5 // 4


def test_the_foot_of_a_waterfall_can_be_waded():
    assert play(wild(".WW. PWWF ####"), "R*120")[-1].outcome == "won"


def test_the_hunting_owl_warns_and_then_hits_a_bird_that_stands_in_the_open():
    history = play(meadow(), ".*400")
    assert ticks_of("die", history) == [ticks_of("hoot", history)[0] + WARNING_TICKS + STRIKE_TICKS]


@pytest.mark.parametrize(("roof", "outcome"), [("#", None), ("=", None), ("Q", "dead")])
def test_a_roof_or_platform_is_cover_and_a_cloud_is_not(roof, outcome):
    assert play(meadow(roof), ".*400")[-1].outcome == outcome


def test_the_hunting_owl_stays_near_a_bird_that_keeps_moving_and_always_misses():
    history = play(meadow(), "R*1000")
    assert history[-1].outcome == "won" and events(history).count("swoop") >= 4
    assert all(abs(world.creatures[0].x - world.player.x) < 6 * TILE for world in history)


def test_the_hunting_owl_s_rest_sets_its_rhythm():
    level = with_properties(meadow(), meadow().registry.character("hunting_owl"), rest=5)
    first, second, *_ = ticks_of("hoot", play(level, "R*1000"))
    assert 5 * 60 < second - first < 7 * 60


def test_the_hunt_starts_again_after_a_checkpoint_with_time_to_spare():
    back = play(meadow(), "R*740 .*400")[-1].respawn()
    began, history = back.tick, play(back, ".*400")
    assert ticks_of("hoot", history)[0] - began >= 90 and history[-1].outcome == "dead"


def test_a_bee_flies_as_far_each_way():
    across = [x - 14 for x, _ in path(play(corridor("B", 2), ".*400"))]
    assert (round(min(across)), round(max(across))) == (-2, 2)


@pytest.mark.parametrize("glyph", "BT")
def test_a_flier_bounces_the_bird_and_comes_back(glyph):
    world = World(corridor(glyph, 3))
    assert "stomp" in events(drop_on_creature(world)) and world.player.dy < 0
    assert world.creatures[0].state == "stunned"
    assert play(world, ".*120", invincible=True)[-1].creatures[0].state == "flying"


def test_a_bat_sleeps_until_the_bird_is_near_and_swings_back_to_its_roost():
    (roost,) = set(path(play(corridor("T", 1), ".*200")))
    places = path(play(corridor("T", 1), "R*50 L*50 .*200"))
    assert min(x for x, _ in places) == roost[0] - 6 and max(y for _, y in places) == roost[1] + 3
    assert places[-1] == roost


def test_a_frog_leaps_on_its_beat_does_no_harm_and_is_a_spring():
    places = path(play(corridor("G", 5), ".*240"))
    assert places[:120] == places[120:] and max(places)[1] - min(places)[1] == 4
    assert play(corridor("G", 5), "R*300")[-1].outcome == "won"
    world = play(corridor("G", 5), ".*70")[-1]
    assert min(it.player.dy for it in drop_on_creature(world)) == -SPRING_VELOCITY


def test_a_hare_hops_high_and_keeps_to_its_ledge():
    places = path(
        play(wild("P" + "." * 14 + "F #" + " ." * 3 + " .......R ...##########"), ".*600")
    )
    across, down = zip(*places, strict=True)
    assert 2 < min(across) < max(across) - 5 < 8 and 2 < max(down) - min(down) < 3


def test_an_icicle_hits_a_bird_that_stops_under_it_and_grows_again():
    assert play(corridor("Y", 1), "R*104 .*90")[-1].outcome == "dead"
    history = play(corridor("Y", 1), "R*160 .*200")
    assert [it for it in events(history) if it.startswith("sh")] == ["shiver", "shatter"]
    assert history[-1].creatures[0].state == "hanging" and path(history)[-1] == (14.25, 1)


def test_a_spider_stops_at_a_floor_and_cannot_be_stomped():
    down = [y for _, y in path(play(corridor("S", 3), ".*180"))]
    assert max(down) - min(down) == 2
    assert drop_on_creature(play(corridor("S", 3), ".*40")[-1])[-1].outcome == "dead"


def test_random_play_among_them_buries_nothing():
    glyphs = [*map(BUILT_IN.character, LEGEND.values()), *"##=B1%<-J3R", *"." * 20]
    for seed in range(60):
        rng = Random(seed)
        rows = ["".join(rng.choices(glyphs, k=8)) for _ in range(7)]
        for world in romp(rng, ["...P....", *rows]):
            bodies = (it for it in (world.player, *world.creatures) if it.name != "hunting_owl")
            assert not any(is_buried(body, world.terrain) for body in bodies), (seed, world.tick)

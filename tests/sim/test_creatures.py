from itertools import groupby

import pytest

from game.physics.units import PIXEL, TILE
from game.sim.buttons import INVINCIBLE
from game.sim.creatures.moth import RANGE
from game.sim.creatures.owl import WOUNDS_TO_WIN
from game.sim.states import launch
from game.sim.world import STOMP_POINTS, World
from tests.rooms import events, play, rise, room

ARENA = "....O..... " + ".......... " * 4 + "P......... ##########"


def moods(history):
    """The states that the first creature went through."""
    return [state for state, _ in groupby(world.creatures[0].state for world in history)]


def drop_on(world, creature, held="."):
    """The next tick, after putting the bird just above a creature."""
    player = world.player
    launch(player, -3 * PIXEL)
    player.x, player.y = creature.x, creature.y - creature.reach - player.height
    return play(world, held)


def wait_for(world, state):
    for _ in range(1000):
        if world.creatures[0].state == state:
            return world.creatures[0]
        world.step(INVINCIBLE)
    raise AssertionError(f"Never {state}")


@pytest.mark.parametrize("glyph", "SU")
@pytest.mark.parametrize(
    "ground",
    ["#.{}.# #####", "..{}.. .###.", "..{}.. .===.", "^.{}.^ #####"],
    ids=["walls", "ledges", "platform", "spikes"],
)
def test_a_walker_turns_back_at_both_ends(glyph, ground):
    history = play(room("P.... ##### ..... " + ground.format(glyph)), ".*700")
    places = [world.creatures[0].x for world in history]
    assert TILE <= min(places) < TILE + 7 * PIXEL
    assert 45 * PIXEL < max(places) <= 52 * PIXEL


@pytest.mark.parametrize("glyph", "SUT")
def test_a_creature_placed_in_the_air_falls_to_the_floor_or_out_of_the_level(glyph):
    last = play(room(f"P.{glyph}.{glyph} #.... ..... ..#.."), ".*60")[-1]
    (left,) = [creature for creature in last.creatures if creature.name != "acorn"]
    assert left.y + left.height == 3 * TILE


def test_a_snail_walks_and_rests_by_turns():
    assert moods(play(room("P.... ##### ..S.. #####"), ".*400")) == ["walking", "idle", "walking"]


def test_a_snail_chases_a_bird_that_comes_near_and_kills_on_touch():
    history = play(room("P......S. #########"), "R*35 .*200")
    assert moods(history) == ["walking", "chasing"]
    assert events(history) == ["notice", "die"]


def test_a_chasing_snail_stops_at_a_ledge():
    last = play(room("P.S. #.##"), ".*200")[-1]
    assert (last.creatures[0].state, last.creatures[0].x // TILE, last.outcome) == (
        "chasing",
        2,
        None,
    )


@pytest.mark.parametrize("glyph", "ST")
def test_a_stomp_defeats_and_bounces_higher_with_jump_held(glyph):
    def bounce(held):
        world = World(room(f"P.{glyph} ###"))
        assert "stomp" in events(drop_on(world, world.creatures[0], held))
        assert (world.creatures, world.score) == ([], STOMP_POINTS)
        return rise(play(world, f"{held}*40"))

    assert bounce("J") > 4 * 16 > 2 * 16 > bounce(".") > 16


@pytest.mark.parametrize("terminal_velocity", [120, 420, 960])
def test_a_fall_at_any_speed_from_any_height_is_a_stomp(terminal_velocity):
    for height in range(32):
        world = World(room("P . . . . S #", terminal_velocity=terminal_velocity))
        world.player.y -= height * PIXEL // 2
        world.player.dy = world.tuning.terminal_velocity
        assert "stomp" in events(play(world, ".*60")), height


def test_a_hedgehog_cannot_be_stomped():
    assert play(room("P . U #"), ".*40")[-1].outcome == "dead"


def test_a_moth_flutters_about_its_home():
    history = play(room("P.. #.. ... ..M ... ... ..."), ".*500")
    strayed = [world.creatures[0].y - history[0].creatures[0].y for world in history]
    assert moods(history)[:3] == ["rising", "sinking", "rising"]
    assert TILE < max(strayed) <= RANGE + PIXEL and -RANGE <= min(strayed) < -TILE // 2


def test_a_stomped_moth_is_harmless_until_it_recovers():
    world = World(room("P..M ####"))
    drop_on(world, world.creatures[0])
    history = play(world, ".*200")
    assert moods(history) == ["stunned", "rising"]
    assert (len(history) >= 90, world.outcome) == (True, "dead")


def test_a_squirrel_winds_up_and_throws_towards_a_bird_in_sight():
    history = play(room("T.......P #########"), ".*130")
    assert moods(history) == ["winding", "throwing", "idle", "winding"]
    assert history[50].creatures[1].dx > 0
    assert events(history) == ["throw", "pop"]


def test_a_squirrel_ignores_a_bird_out_of_sight():
    assert events(play(room("T..........P ############"), ".*200")) == []


def test_an_acorn_hurts():
    world = World(room("T.......P #########"))
    acorn = play(world, ".*45") and world.creatures[1]
    acorn.x, acorn.y = world.player.x - acorn.width, world.player.y + 6 * PIXEL
    assert play(world, ".*9")[-1].outcome == "dead"


def test_the_owl_goes_round_its_states():
    history = play(room(ARENA), "I*460")
    assert moods(history)[:6] == ["hovering", "warning", "swooping", "dazed", "rising", "perched"]


def test_the_owl_strikes_a_bird_that_stands_still():
    last = play(room(ARENA), ".*300")[-1]
    assert (last.outcome, last.creatures[0].state) == ("dead", "swooping")


def test_the_owl_is_wounded_only_while_dazed():
    world = World(room(ARENA))
    assert events(drop_on(world, wait_for(world, "hovering"))) == ["bump"]
    assert (world.creatures[0].wounds, world.player.dy < 0) == (0, True)


def test_three_stomps_beat_the_owl_and_win_its_key():
    world, heard = World(room(ARENA)), []
    for _ in range(WOUNDS_TO_WIN):
        assert world.keys == 0
        owl = wait_for(world, "dazed")
        heard += events(drop_on(world, owl))
    assert [name for name in heard if "boss" in name] == ["boss_hit", "boss_hit", "boss_down"]
    assert world.keys == 1 and owl not in world.creatures


def test_a_wounded_owl_drops_acorns():
    world = World(room(ARENA))
    assert "throw" not in events(play(world, "I*160"))
    drop_on(world, wait_for(world, "dazed"))
    wait_for(world, "hovering")
    assert "throw" in events(play(world, "I*100"))


def test_a_block_that_turns_solid_removes_the_creature_inside():
    history = play(room("P#U# ##2# ####"), ".*100")
    assert (history[-1].creatures, "pop" in events(history)) == ([], True)


def test_far_creatures_sleep_and_defeated_ones_stay_gone():
    world = World(room("P.S" + "." * 76 + "S " + "#" * 80))
    (near,) = world.creatures
    drop_on(world, near)
    assert [creature.spawn_point.column for creature in play(world, "RXI*520")[-1].creatures] == [
        79
    ]
    assert play(world, "LXI*560")[-1].creatures == []

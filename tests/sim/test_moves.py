"""A maker's move in the simulation, and the mistakes that are named."""

import pytest

import ledgeling
from game.physics.units import TILE, speed
from game.sim.buttons import JUMP, WING
from game.sim.move_mistakes import OUR_SOUNDS
from game.sim.presses import meaning_of_press
from game.sim.states import CLIMBING
from game.sim.tuning import RULES
from game.tools.sound import sources
from ledgeling import BUILT_IN, Move, Sound, play, replay
from tests.moves import DASH, ROAR, Star, leap, level_with

FIELD = "\n".join([*["." * 30] * 14, "..P" + "." * 26 + "F", "#" * 30])


def events(level, script):
    return [event for world in replay(level, script) for event in world.events]


def types(level, script):
    return [event.type for event in events(level, script)]


def rise(level, script):
    return play(level).player.y - min(world.player.y for world in replay(level, script))


def with_move(move, drawing=FIELD):
    return level_with(move.name, drawing, game=BUILT_IN.extended(move))


@pytest.mark.parametrize("rules", RULES)
def test_a_move_takes_the_wings_place_and_spends_a_feather_under_any_rules(rules):
    level = level_with("double_jump", FIELD, rules)
    assert rise(level, "J*20 X*2 .*60") > rise(level, "J*20 .*62") + 2 * TILE
    twice = types(level, "J*20 X*2 .*4 X*2 .*90")
    assert twice == ["jump", "start_move", "land"]
    assert types(level, "J*20 X*2 .*90 J*20 X*2").count("start_move") == 2


def test_a_level_gives_more_uses_with_its_feathers():
    level = level_with("double_jump", FIELD, more="[tuning]\nfeathers = 2")
    assert types(level, "J*20 X*2 .*4 X*2 .*4 X*2").count("start_move") == 2


def test_jump_again_in_the_air_stands_for_it():
    level = level_with("jetpack", FIELD)
    assert meaning_of_press(play(level), 0) == JUMP
    assert meaning_of_press(play(level, "J*10 .*2"), 0) == WING


@pytest.mark.parametrize(("held", "hold", "length"), [(True, 3, 3), (True, 20, 8), (False, 1, 8)])
def test_it_counts_its_ticks_from_zero_until_its_end_or_a_release(held, hold, length):
    seen = []
    move = Move("count", on_tick=lambda _, ticks: seen.append(ticks), ticks=8, held=held)
    play(with_move(move), f"J*5 X*{hold} .*20")
    assert seen == list(range(length))


def test_it_can_end_itself():
    seen = []

    def stop(world, ticks):
        seen.append(ticks)
        if ticks == 2:
            world.player.end_move()

    play(with_move(Move("stop", on_tick=stop, ticks=30)), "J*5 X*20")
    assert seen == [0, 1, 2]


def test_only_a_move_that_says_so_starts_on_a_floor_and_it_stays_there():
    assert types(level_with("jetpack", FIELD), "X*10") == []
    level = level_with("dash", FIELD)
    assert all(world.player.ground_flags for world in replay(level, "X*12"))
    after = play(level, "X*12").player
    assert (after.x - play(level).player.x, after.feathers) == (12 * speed(360), 1)


def test_a_glide_is_slow_and_a_landing_ends_it():
    level = level_with("glide", FIELD)
    assert play(level, "J*20 X*60").player.dy == speed(20)
    landed = play(level, "J*20 X*300").player
    assert landed.ground_flags
    assert not landed.move_ticks


def test_a_bounce_ends_it_and_gives_it_back():
    level = level_with("pound", "P.F\n..#\n..#\n..#\nJ.#\n###")
    sprung = next(
        world.copy()
        for world in replay(level, ".*2 X*30")
        if any(event.type == "spring" for event in world.events)
    )
    assert (sprung.player.move_ticks, sprung.player.feathers) == (0, 1)


def test_a_ladder_ends_it():
    level = level_with("glide", "H..\nH..\nH..\nH..\nHPF\n###")
    assert play(level, "LJ*20 X*5").player.move_ticks
    player = play(level, "LJ*20 X*5 XU*3").player
    assert (player.state, player.move_ticks) == (CLIMBING, 0)


def test_a_ground_pound_breaks_bricks_and_its_landing_defeats_what_is_near():
    level = level_with("pound", "....F\n.P..#\n#B###\n#...#\n#..U#\n#####")
    found = types(level, "J*6 X*40")
    assert found.index("break") < found.index("thud") < found.index("stomp")
    assert "break" not in types(level, "J*6 .*40")


def test_a_blink_passes_a_wall():
    assert play(level_with("blink", "P.#.F\n#####"), "X*2 R*30").outcome == "won"


def test_a_thrown_creature_defeats_another_and_never_touches_the_bird():
    level = level_with("throw", "P......U.F\n##########")
    assert play(level, "R*200").outcome == "dead"
    world = play(level, "X*2 R*200")
    assert (world.outcome, world.defeated, world.creatures) == ("won", 1, [])


def test_a_copy_goes_on_with_the_move_alone():
    world = play(level_with("dash", FIELD), "X*3")
    twin = world.copy()
    for _ in range(5):
        twin.step(0)
    assert (world.player.move_ticks, twin.player.move_ticks) == (4, 9)


def test_a_line_is_reported_in_each_language_given():
    said = [it.words for it in events(level_with("jetpack", FIELD), "J*5 X*45") if it.words]
    assert [dict(words)["en"] for words in said] == ["Out of fuel!"]


def test_a_level_without_the_move_still_swoops_in_a_game_that_has_it():
    assert "dive" in types(level_with("", FIELD, "winged"), "J*10 X*2")


@pytest.mark.parametrize(
    ("on_tick", "message"),
    [
        (lambda world, _: setattr(world.player, "dy", -1.5), "'odd' made the player's dy -1.5"),
        (lambda world, _: world.teleport((2, 15)), "'odd' put the player inside a wall"),
        (lambda world, _: world.throw(Star, 1), "no creature named 'star'"),
        (lambda world, _: world.say(3), "say takes text"),
    ],
)
def test_a_mistake_in_play_is_named(on_tick, message):
    with pytest.raises((TypeError, ValueError), match=message):
        play(with_move(Move("odd", on_tick=on_tick)), "J*5 X*2")


@pytest.mark.parametrize(
    ("definitions", "message"),
    [
        ([Move("Jet Pack", on_tick=leap)], "cannot name a move"),
        ([DASH, DASH], "already a move named 'dash'"),
        ([Move("odd")], "needs on_tick"),
        ([DASH._replace(ticks=0.5)], "ticks=0.5"),
        ([DASH._replace(ticks=601)], "from 1 to 600"),
        ([DASH._replace(sound="boing")], "sound='boing'"),
        ([DASH._replace(trail="fire")], "trail='fire'"),
        ([DASH._replace(words={"en": "Dash"})], "as a pair"),
        ([ROAR, ROAR._replace(step=0.1)], "already a sound named 'roar'"),
        ([Sound("odd", "C4 H4")], "'odd', 'H4' is not a note"),
        ([Sound("odd", "C4>")], "'' is not a note"),
        ([Sound("odd", ". -")], "has no note"),
        ([Sound("odd", "C0")], "from C1 to C8"),
        ([Sound("odd", "C4 " * 40)], "lasts 2.4 seconds"),
        ([Sound("odd", "C4", step=60)], "step=60"),
        ([Sound("odd", "C4", voice="tuba")], "voice='tuba'"),
        ([Sound("odd", "C4", loudness=0)], "loudness=0"),
        ([Sound("odd", "C4", particles="fire")], "particles='fire'"),
    ],
)
def test_a_mistake_in_a_definition_is_named(definitions, message):
    with pytest.raises(ValueError, match=message):
        BUILT_IN.extended(*definitions)


def test_a_moves_own_sound_joins_the_game_whether_or_not_it_is_listed():
    move = DASH._replace(sound=ROAR)
    assert BUILT_IN.extended(move).sounds == BUILT_IN.extended(move, ROAR).sounds == {"roar": ROAR}


def test_the_list_of_our_sounds_is_whole():
    assert set(OUR_SOUNDS) == set(sources.table("effects"))


def test_a_level_made_in_python_cannot_name_a_move_that_its_registry_lacks():
    with pytest.raises(ValueError, match="no move named 'dash'"):
        ledgeling.World(ledgeling.Level(("PF", "##"), move="dash"))

import pytest

from game.physics.units import PIXEL, TILE
from game.sim.pieces import BUILT_IN
from game.sim.pieces.ground import CRACK_TICKS, REGROW_TICKS
from game.sim.tuning import INVULNERABLE_TICKS, RULES
from game.sim.world import BERRY_POINTS, GEM_POINTS, World
from tests.rooms import events, everything, play, rise, room, states

BEAT_TICKS = 96


def piece_at(world, column, row):
    return BUILT_IN.by_code[world.terrain.columns[column][row]].name


def test_the_flag_wins_on_overlap_and_then_nothing_moves():
    world = World(room("PF ##", "classic"))
    assert [after.outcome for after in play(world, "R*9")] == [None, None, "won"]
    before = everything(world.player)
    assert play(world, "RJ")[-1].events == []
    assert everything(world.player) == before


def test_a_win_stands_when_spikes_are_touched_in_the_same_tick():
    world = World(room(".F P^ ##", "classic"))
    world.player.x, world.player.y = TILE, 12 * PIXEL
    assert play(world, ".")[-1].outcome == "won"


def test_gems_and_berries_are_taken_once():
    last = play(room("P**@. #####"), "R*60 L*60")[-1]
    assert (last.gems, last.berries, last.score) == (2, 1, 2 * GEM_POINTS + BERRY_POINTS)


@pytest.mark.parametrize(("glyph", "gift"), [("?", "gem"), ("!", "feather"), ("$", "shell")])
def test_a_block_gives_once(glyph, gift):
    history = play(room(f"{glyph} . P #"), "J*40 .*9 J*40")
    assert events(history).count(gift) == 1
    assert piece_at(history[-1], 0, 0) == "spent_block"


@pytest.mark.parametrize(("gap", "gems"), [(3, 1), (4, 0)])
def test_the_classic_jump_bumps_a_block_three_tiles_up_but_not_four(gap, gems):
    assert play(room("? " + ". " * (gap - 1) + "P #", "classic"), "J*40")[-1].gems == gems


def test_only_the_brick_over_the_middle_of_the_head_breaks():
    world = World(room("BB .. P. ##"))
    world.player.x = 11 * PIXEL
    play(world, "J*30")
    assert (piece_at(world, 0, 0), piece_at(world, 1, 0)) == ("brick", "empty")


def test_blocks_and_bricks_are_plain_ground_from_above_and_beside():
    assert events(play(room("P.B ?B#"), "R*40")) == []


def test_spikes_hurt_in_their_lower_half_and_thorns_in_their_upper():
    def outcome(glyph, y):
        world = World(room(f"P. .{glyph} ..", "classic"))
        world.player.x, world.player.y = TILE, y * PIXEL
        return play(world, ".")[-1].outcome

    assert [outcome("^", 9), outcome("^", 10)] == [None, "dead"]
    assert [outcome("V", 24), outcome("V", 23)] == [None, "dead"]


@pytest.mark.parametrize("rules", RULES)
def test_a_ladder_is_climbed_to_stand_on_its_top_and_climbed_down_again(rules):
    world = World(room("... #H# .H. PH. ###", rules))
    play(world, "R*12 U*90")
    assert (world.player.state.name, world.player.y) == ("idle", 2 * PIXEL)
    assert "climbing" in states(play(world, "D*90"))
    assert (world.player.state.name, world.player.y) == ("idle", 50 * PIXEL)


def test_the_bird_hangs_on_a_ladder_until_it_jumps_off():
    world = World(room(".H.. .H.. .H.. PH.. ####", "classic"))
    hanging = play(world, "R*16 U*20 .*30")[-30:]
    assert {(after.player.state.name, after.player.dy) for after in hanging} == {("climbing", 0)}
    assert events(play(world, "RJ")) == ["jump"]


def test_a_ladder_in_the_top_row_can_be_stood_on():
    last = play(room(".H PH ##", "classic"), "R*16 U*60")[-1]
    assert (last.player.state.name, last.player.y) == ("idle", -14 * PIXEL)


def test_a_ladder_in_the_bottom_row_leads_to_the_pit():
    assert play(room("P H H"), "D*90")[-1].outcome == "dead"


def test_a_key_opens_one_group_of_joined_locks():
    last = play(room("..L.L. PKL.L. ######"), "R*90")[-1]
    assert [piece_at(last, *cell) for cell in ((2, 0), (2, 1), (4, 1))] == [
        "empty",
        "empty",
        "lock",
    ]
    assert (last.keys, last.player.x) == (0, 52 * PIXEL)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("held", [".", "J"])
def test_a_spring_throws_the_bird_six_tiles_whatever_is_held(rules, held):
    world = World(room("P J #", rules))
    while "spring" not in events(play(world, ".")):
        pass
    assert rise(play(world, f"{held}*5 .*40")) // 16 == 6


def test_a_crumbling_tile_falls_after_half_a_second_and_regrows():
    history = play(room("P % . #"), ".*200")
    looks = [piece_at(world, 0, 1) for world in history]
    assert (looks.count("cracked"), looks.count("fallen")) == (CRACK_TICKS, REGROW_TICKS)
    assert (looks[-1], history[-1].player.y) == ("crumble", 34 * PIXEL)


def test_a_fallen_tile_waits_for_the_bird_to_leave_before_it_regrows():
    world = World(room("P. %. ##"))
    assert piece_at(play(world, ".*300")[-1], 0, 1) == "fallen"
    assert piece_at(play(world, "R*30")[-1], 0, 1) == "crumble"


@pytest.mark.parametrize("rules", RULES)
def test_the_bird_slides_further_on_ice(rules):
    def slide(floor):
        history = play(room("P" + "." * 19 + " " + floor * 20, rules), "R*60 .*90")
        assert history[-1].player.dx == 0
        return history[-1].player.x - history[59].player.x

    assert slide("I") > slide("#") + TILE // 2


@pytest.mark.parametrize(("glyph", "carried"), [("<", -15), (">", 15)])
def test_a_belt_carries_a_standing_bird(glyph, carried):
    assert play(room(f"..P.. {glyph * 5}"), ".*20")[-1].player.x == (34 + carried) * PIXEL


def test_sun_and_moon_blocks_take_turns():
    history = play(room("P 1 . 2 . #"), f".*{3 * BEAT_TICKS}")
    floors = [history[beat * BEAT_TICKS - 2].player.y // TILE + 1 for beat in (1, 2, 3)]
    assert floors == [1, 3, 5]


def test_a_feather_gives_one_flap_for_each_landing():
    twice = "J*20 . J*20 . J*20 .*80 "
    assert events(play(room("...... PW.... ######"), "R*20 " + twice * 2)).count("flap") == 2
    assert "flap" not in events(play(room("...... P..... ######"), "R*20 " + twice))


def test_an_eggshell_takes_one_hit_and_gives_a_moment_unhurt():
    history = play(room("PE^^^ #####"), "R*300")
    hurt = next(world.tick for world in history if "hurt" in events([world]))
    assert (history[-1].outcome, history[-1].tick - hurt) == ("dead", INVULNERABLE_TICKS)


def test_an_eggshell_is_no_help_in_a_pit():
    assert play(room("P E ."), ".*60")[-1].outcome == "dead"

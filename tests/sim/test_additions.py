"""Each modern addition, alone on top of the classic rules, at its limits."""

import pytest

from game.physics.units import PIXEL, TILE, pixels_per_second
from game.sim.buttons import RIGHT
from game.sim.tuning import ADDITIONS, DIALS, SLIDE_SPEED, SWOOP_DIALS, overrides, preset, tune
from game.sim.world import World
from tests.rooms import events, play, rise, room, states

FLAT = "P" + "." * 29 + " " + "#" * 30


def speeds(history):
    return [pixels_per_second(world.player.dx) for world in history]


def test_modern_is_classic_with_other_values():
    assert tune("classic", overrides("classic", preset("modern"))) == tune("modern")
    assert tune("modern", overrides("modern", preset("classic"))) == tune("classic")
    assert overrides("modern", preset("modern")) == ()


@pytest.mark.parametrize("name", ADDITIONS)
def test_an_addition_changes_only_its_own_values(name):
    classic, added = tune("classic")._asdict(), tune("classic", ((name, True),))._asdict()
    assert {field for field in classic if classic[field] != added[field]} == set(ADDITIONS[name])


@pytest.mark.parametrize("name", [name for name in DIALS if name not in SWOOP_DIALS])
def test_a_dial_changes_the_motion(name):
    def path(value):
        level = room("P....... #....... " + "........ " * 60, "classic", **{name: value})
        return [(world.player.x, world.player.y) for world in play(level, "RJ*3 R*70 X*3 .*20 X*9")]

    dial = DIALS[name]
    assert path(dial.least) != path(dial.classic or dial.winged) != path(dial.most)


def test_without_run_speed_changes_at_once_and_the_button_does_nothing():
    assert speeds(play(room(FLAT, "classic"), "R RX L .")) == [60, 60, -60, 0]


def test_run_gathers_speed_up_to_half_as_much_again():
    gathered = speeds(play(room(FLAT), "RX*20"))
    assert gathered == sorted(gathered)
    assert gathered[0] < 20 and gathered[-1] == 135
    assert speeds(play(room(FLAT), "R*20"))[-1] == 90


def test_a_skid_stops_sooner_than_letting_go_and_the_air_grips_least():
    def slowing(script):
        *_, before, after = speeds(play(room(FLAT), f"RX*20 {script}"))
        return before - after

    assert slowing("L") > slowing(".") > slowing("RXJ J") > 0


@pytest.mark.parametrize(
    ("on", "late", "jumps"), [(True, 1, True), (True, 6, True), (True, 7, False), (False, 1, False)]
)
def test_ledge_grace_lasts_six_ticks(on, late, jumps):
    world = World(room("P... #... .... .... ....", "classic", ledge_grace=on))
    while world.player.ground_flags:
        world.step(RIGHT)
    assert ("jump" in events(play(world, ". " * (late - 1) + "J"))) == jumps


def test_ledge_grace_gives_no_second_jump():
    assert events(play(room(FLAT), "J . J . J")).count("jump") == 1


@pytest.mark.parametrize(
    ("on", "early", "jumps"),
    [(True, 5, True), (True, 6, False), (False, 0, True), (False, 1, False)],
)
def test_the_jump_buffer_lasts_five_ticks(on, early, jumps):
    level = room("P . . . #", "classic", jump_buffer=on)
    falling = states(play(level, ".*40")).index("idle") + 1
    assert ("jump" in events(play(level, f".*{falling - early} J*20"))) == jumps


def test_holding_jump_does_not_repeat_it():
    assert events(play(room(FLAT), "J*200")).count("jump") == 1


@pytest.mark.parametrize("on", [True, False])
def test_apex_hang_clears_a_three_tile_ledge(on):
    last = play(room(".. .# .# P# ##", "classic", apex_hang=on), "RJ*70")[-1]
    assert (last.player.y < TILE) == on


def test_apex_hang_needs_jump_held():
    hanging, plain = room(FLAT, "classic", apex_hang=True), room(FLAT, "classic")
    assert rise(play(hanging, "J*3 .*40")) == rise(play(plain, "J*3 .*40"))


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("on", "overlap", "slides"),
    [(True, 4 * PIXEL, True), (True, 4 * PIXEL + 1, False), (False, 1, False)],
)
def test_the_head_slides_round_a_corner_clipped_by_four_pixels(side, on, overlap, slides):
    world = World(room("... #.# ... .P. ###", "classic", corner_slide=on))
    world.player.x += side * (2 * PIXEL + overlap)
    assert (rise(play(world, "J*30")) > 18) == slides


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("on", "gap", "jumps"),
    [(True, 0, True), (True, 3 * PIXEL - 1, True), (True, 3 * PIXEL, False), (False, 0, False)],
)
def test_a_wall_within_three_pixels_can_be_jumped_from(side, on, gap, jumps):
    world = World(room("#..# #P.# #..# #..#", "classic", wall_jump=on))
    world.player.x = TILE + gap if side < 0 else 3 * TILE - world.player.width - gap
    assert ("wall_jump" in events(play(world, "J"))) == jumps
    assert (world.player.dx * side < 0 and world.player.dy < 0) == jumps


@pytest.mark.parametrize(
    ("wall", "on", "slides"), [("#", True, True), ("#", False, False), ("I", True, False)]
)
def test_pushing_into_a_wall_slows_a_fall_unless_it_is_ice(wall, on, slides):
    last = play(room(f"P{wall} " + f".{wall} " * 12, "classic", wall_jump=on), "R*30")[-1]
    assert (last.player.state.name == "sliding") == slides
    assert (last.player.dy == SLIDE_SPEED) == slides


@pytest.mark.parametrize(("on", "across"), [(True, 45), (False, 0)])
def test_a_jump_keeps_the_speed_of_a_ferry(on, across):
    history = play(room("P....... --------", "classic", platform_boost=on), ".*50 J*5")
    player = history[-1].player
    assert pixels_per_second(player.x - player.was_x) == across


@pytest.mark.parametrize(("late", "boosted"), [(9, True), (10, False)])
def test_a_lift_that_has_just_stopped_still_throws_the_bird_higher(late, boosted):
    world = World(room(".P. .|. .|.", "classic", platform_boost=True))
    (lift,) = world.lifts
    stops = next(tick for tick in range(lift.period) if lift.at(tick)[1] == TILE)
    play(world, f".*{stops + late - 1}")
    assert (rise(play(world, "J*30")) > 47.5) == boosted


@pytest.mark.parametrize(("on", "reach"), [(False, 0), (True, 2 * PIXEL)])
def test_the_small_hurt_box_forgives_two_pixels(on, reach):
    for overlap, outcome in ((reach, None), (reach + 1, "dead")):
        world = World(room("P^ ##", "classic", small_hurt_box=on))
        world.player.x = TILE + PIXEL - world.player.width + overlap
        assert play(world, ".")[-1].outcome == outcome


@pytest.mark.parametrize(
    ("floor", "on", "drops"), [("=", True, True), ("=", False, False), ("#", True, False)]
)
def test_down_and_jump_drops_through_a_platform_and_otherwise_jumps(floor, on, drops):
    history = play(room(f"P {floor} . #", "classic", drop_through=on), "DJ*60")
    assert (history[-1].player.y > TILE) == drops
    assert ("jump" in events(history)) != drops

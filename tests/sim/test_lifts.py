import pytest

from game.physics.units import PIXEL, TILE
from game.sim.lifts import LIFT_PAUSE, find_lifts
from game.sim.world import World
from tests.rooms import play, room, states

SHAFT = "..P.. " + "..|.. " * 6


def riding(level, tick):
    """A world with the bird at rest on the left end of its one lift."""
    world = World(level)
    world.tick = tick
    x, top = world.lifts[0].at(tick)
    world.player.x, world.player.y = x, top - world.player.height
    while not world.player.lift:
        world.step(0)
    return world


def test_a_lift_waits_at_each_end_of_its_track():
    (lift,) = find_lifts(room("P.... -----"))
    places = [lift.at(tick)[0] for tick in range(lift.period)]
    assert (min(places), max(places)) == (0, 3 * TILE)
    assert min(places.count(0), places.count(3 * TILE)) >= LIFT_PAUSE
    assert lift.at(lift.period + 50) == lift.at(50)


@pytest.mark.parametrize("terminal_velocity", [420, 960])
def test_a_drop_at_top_speed_lands_on_a_lift_in_every_phase(terminal_velocity):
    start = World(room(SHAFT, terminal_velocity=terminal_velocity))
    for phase in range(start.lifts[0].period):
        world = start.copy()
        world.tick, world.player.dy = phase, world.tuning.terminal_velocity
        last = play(world, ".*20")[-1]
        assert last.player.lift, phase
        assert last.player.y + last.player.height == last.player.lift.at(last.tick)[1]


@pytest.mark.parametrize("tick", [20, 50, 130, 200, 260], ids=str)
def test_walking_on_a_lift_is_like_walking_on_the_ground(tick):
    world = riding(room(SHAFT, "classic"), tick)
    start = world.player.x
    history = play(world, "R*30")
    assert set(states(history)) == {"walking"}
    assert world.player.x - start == 30 * PIXEL


def test_a_ferry_carries_the_bird_there_and_back():
    history = play(room("P..... ------"), ".*260")
    places = [world.player.x for world in history]
    assert (max(places) - places[0], places[-1]) == (4 * TILE, places[0])
    assert all(world.player.lift for world in history)


def test_a_wall_holds_the_bird_back_while_the_ferry_goes_on():
    history = play(room("P.#... ------ ...... ######"), ".*160")
    assert not any(world.player.is_in_solid(world.terrain) for world in history)
    assert (history[-1].player.x, history[-1].player.y) == (20 * PIXEL, 34 * PIXEL)


def test_a_ceiling_holds_the_bird_down_while_the_lift_goes_on():
    world = riding(room("P### ..|. ..|. ..|. .... ####"), 0)
    history = play(world, ".*140")
    assert not any(after.player.is_in_solid(after.terrain) for after in history)
    assert (world.outcome, world.player.y + world.player.height) == (None, 5 * TILE)


def test_a_lift_is_jumped_through_from_below_and_dropped_through_from_above():
    world = World(room(".. -- P. ##"))
    assert play(world, "J*60")[-1].player.lift
    assert play(world, ". DJ .*40")[-1].player.y == 34 * PIXEL

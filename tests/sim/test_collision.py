import pytest

from game.physics.mover import CEILING, FLOOR, LONGEST_SUBSTEP, WALL
from game.physics.units import PIXEL, TILE
from game.sim.buttons import RIGHT
from game.sim.probe import probed_step
from game.sim.states import launch
from game.sim.tuning import RULES
from game.sim.world import World
from tests.rooms import events, play, rise, room, states

CLASSIC_JUMP = 47.5


@pytest.mark.parametrize("rules", RULES)
def test_pushing_into_a_wall_while_falling_never_stands_on_its_seams(rules):
    history = play(room("P# .# .# .# .# .# ##", rules), "R*150")
    standing = [world.player.y for world in history if world.player.ground_flags]
    assert set(standing) == {6 * TILE - 14 * PIXEL}


def test_a_jump_pressed_against_a_wall_has_its_full_height():
    history = play(room("..# ..# ..# ..# P.# ###", "classic"), "R*60 RJ*45")
    assert rise(history) == CLASSIC_JUMP
    assert max(world.player.x for world in history) == 20 * PIXEL


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("y", "dy"), [(2, 3), (46, -5)], ids=["from above", "from below"])
@pytest.mark.parametrize("steering", ["L", "R", "."])
def test_a_corner_hit_at_any_offset_neither_buries_nor_flings(rules, y, dy, steering):
    for x in range(14, 56):
        world = World(room("..... ..... ..#.. ..... P.... #####", rules))
        world.step(0)
        launch(world.player, -dy * PIXEL)
        world.player.x, world.player.y = x * PIXEL, (y + 4) * PIXEL
        for after in play(world, f"{steering}*20"):
            player = after.player
            assert not player.is_in_solid(after.terrain)
            assert abs(player.x - player.was_x) <= after.tuning.walk_speed + 4 * PIXEL
            assert abs(player.y - player.was_y) <= after.tuning.terminal_velocity


@pytest.mark.parametrize(("head_start", "lands"), [(-0.5, False), (0.5, True)])
def test_a_one_way_top_holds_only_feet_that_cleared_it(head_start, lands):
    world = World(room(". = . P . #", "classic"))
    world.player.y -= int(head_start * PIXEL)
    launch(world.player, world.tuning.jump_velocity)
    history = play(world, "J*90")
    peak = min(after.player.y for after in history) + world.player.height
    assert peak == TILE + (0 if lands else PIXEL)
    assert (world.player.y + world.player.height == TILE) == lands


@pytest.mark.parametrize("floor", "#=")
@pytest.mark.parametrize("terminal_velocity", [420, 960])
def test_a_fall_of_200_tiles_lands_on_one_tile(floor, terminal_velocity):
    level = room(".P. " + "... " * 200 + f".{floor}. ...", terminal_velocity=terminal_velocity)
    last = play(level, ".*520")[-1]
    assert (last.player.state.name, last.player.y + last.player.height) == ("idle", 201 * TILE)


def test_the_sides_are_walls_and_the_top_is_open():
    assert play(room(".P. ###"), "L*40")[-1].player.x == 0
    assert play(room(".P. ###"), "R*40")[-1].player.x == 36 * PIXEL
    assert min(world.player.y for world in play(room("P #"), "J*40")) < -2 * TILE


def test_the_sides_cannot_be_wall_jumped():
    assert "wall_jump" not in events(play(room("P. ##"), "LJ*15 L LJ*15"))


def test_the_bird_dies_once_its_top_reaches_the_bottom_edge():
    *_, before, last = play(room("P . ."), ".*60")
    assert before.player.y < 3 * TILE <= last.player.y
    assert (before.outcome, last.outcome) == (None, "dead")


def test_one_foot_is_enough_to_stand():
    history = play(room("P. #. ..", "classic"), "R*14")
    assert (history[-2].player.x, states(history)[-2:]) == (15 * PIXEL, ["walking", "falling"])


@pytest.mark.parametrize(
    ("dx", "dy", "contact"), [(9, 0, WALL), (-9, 0, WALL), (0, 9, FLOOR), (0, -9, CEILING)]
)
def test_a_move_of_many_tiles_stops_at_a_wall_one_tile_thick(dx, dy, contact):
    world = World(room("..... .###. .#P#. .###. ....."))
    contacts = world.player.move(world.terrain, dx * TILE, dy * TILE)
    assert contacts & (WALL | FLOOR | CEILING) == contact
    assert (world.player.x // TILE, world.player.y // TILE) == (2, 2)


@pytest.mark.parametrize(("dy", "substeps"), [(LONGEST_SUBSTEP, 1), (LONGEST_SUBSTEP + 1, 2)])
def test_a_move_is_split_only_past_half_a_tile(dy, substeps):
    world = World(room("P . . .", terminal_velocity=960))
    world.player.dy = dy - world.tuning.gravity
    assert len(probed_step(world, 0)) == substeps


def test_the_mover_logs_its_points_and_corrections():
    world = World(room("P# ##", "classic"))
    play(world, "R*2")
    across, down = probed_step(world, RIGHT)
    assert across == (
        "x",
        ((17 * PIXEL - 1, 2 * PIXEL), (17 * PIXEL - 1, TILE - 1)),
        -256,
        True,
    )
    assert (down.axis, down.correction, down.hit) == ("y", -world.tuning.gravity, True)

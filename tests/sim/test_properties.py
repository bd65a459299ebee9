"""Random rooms, buttons and tuned values. The checks share no code with the mover."""

import re
from random import Random

import pytest

from game.physics.grid import SOLID
from game.physics.units import PIXEL, TILE
from game.sim.buttons import INVINCIBLE
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.revisions import REVISIONS
from game.sim.states import launch
from game.sim.tuning import ADDITIONS, DIALS, RULES
from game.sim.world import World
from tests.rooms import play, room, under, with_properties

GLYPHS = "".join(piece.glyph for piece in BUILT_IN.placeable if piece.glyph not in "PF")
UNBREAKABLE = "#I<>?!$"
BATCHES, ROOMS, TICKS = 6, 150, 250


def random_tweaks(rng):
    """Faults live at the limits, so each is as likely as all that lies between."""
    dials = {
        name: rng.choice((dial.least, dial.most, rng.randint(dial.least, dial.most)))
        for name, dial in DIALS.items()
    }
    return (*dials.items(), *((name, rng.random() < 0.5) for name in ADDITIONS))


def random_grid(rng, width, height):
    glyphs = rng.choice((GLYPHS, "#", "#=H-|J", "#3R6A(){}D/B", "".join(rng.sample(GLYPHS, 4))))
    clutter = rng.uniform(0.05, 0.6)
    grid = [
        [rng.choice(glyphs) if rng.random() < clutter else "." for _ in range(width)]
        for _ in range(height)
    ]
    grid[rng.randrange(height)][rng.randrange(width)] = "P"
    return ["".join(row) for row in grid]


def with_random_properties(rng, level):
    for piece, options in ((it.name, it.options) for it in BUILT_IN.placeable if it.options):
        values = {
            name: rng.choice(option.words or (option.numbers[0], option.numbers[-1]))
            for name, option in options.items()
            if option.words or option.numbers
        }
        level = with_properties(level, BUILT_IN.character(piece), **values)
    return level


def romp(rng, rows):
    """The world after each tick of random play, going on through deaths."""
    level = with_random_properties(
        rng, Level(tuple(rows), rules=rng.choice(RULES), tweaks=random_tweaks(rng))
    )
    world, buttons = under(rng.choice(list(REVISIONS)), level), 0
    assist = INVINCIBLE * (rng.random() < 0.6)
    for _ in range(TICKS):
        if rng.random() < 0.2:
            buttons = rng.randrange(INVINCIBLE)
        world.step(buttons | assist)
        yield world
        if world.outcome:
            world = world.respawn() or World(world.compiled)


def is_buried(body, terrain):
    if body.x < 0 or body.x + body.width > terrain.width * TILE:
        return True
    return any(
        terrain.traits[terrain.columns[x // TILE][y // TILE]] & SOLID
        for x in (body.x, body.x + body.width - 1)
        for y in (body.y, body.y + body.height - 1)
    )


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_body_is_ever_inside_a_solid_tile(batch):
    for seed in range(batch * ROOMS, (batch + 1) * ROOMS):
        rng = Random(seed)
        for world in romp(rng, random_grid(rng, rng.randint(1, 12), rng.randint(1, 10))):
            for body in (world.player, *world.creatures):
                assert not is_buried(body, world.terrain), (seed, world.tick, body)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_body_gets_out_of_a_cell_with_walls_one_tile_thick(batch):
    for seed in range(batch * ROOMS, (batch + 1) * ROOMS):
        rng = Random(seed)
        width, height, wall = rng.randint(1, 8), rng.randint(1, 8), rng.choice(UNBREAKABLE)
        lid, outside = "." + wall * (width + 2) + ".", "." * (width + 4)
        inside = [f".{wall}{row}{wall}." for row in random_grid(rng, width, height)]
        for world in romp(rng, [outside, lid, *inside, lid, outside]):
            for body in (world.player, *world.creatures):
                assert 2 * TILE <= body.x <= (width + 2) * TILE - body.width, (seed, body)
                assert 2 * TILE <= body.y <= (height + 2) * TILE - body.height, (seed, body)


@pytest.mark.parametrize("seed", range(BATCHES))
def test_a_straight_move_of_any_length_ends_where_creeping_would(seed):
    rng = Random(seed)
    world = World(
        Level((*(re.sub("[{}]", ".", row) for row in random_grid(rng, 12, 12)), "#" * 12))
    )
    player, terrain = world.player, world.terrain
    for _ in range(150):
        across, down = rng.choice(((1, 0), (-1, 0), (0, 1), (0, -1)))
        pixels, creeper = rng.randint(1, 100), player.copy()
        for _ in range(pixels):
            creeper.x, creeper.y = creeper.x + across * PIXEL, creeper.y + down * PIXEL
            if is_buried(creeper, terrain):
                creeper.x, creeper.y = creeper.x - across * PIXEL, creeper.y - down * PIXEL
        player.move(terrain, across * pixels * PIXEL, down * pixels * PIXEL, SOLID)
        assert (player.x, player.y) == (creeper.x, creeper.y)


def test_the_highest_launch_comes_back_down():
    extremes = {"gravity": DIALS["gravity"].least, "jump_velocity": DIALS["jump_velocity"].most}
    history = play(room("P W S #", **extremes), "J*150 . J*700")
    assert min(world.player.y for world in history) < -45 * TILE
    assert (history[-1].player.state.name, history[-1].player.y) == ("idle", 34 * PIXEL)


def test_the_sky_has_a_ceiling_for_any_launch():
    world = World(room("P #"))
    launch(world.player, 40 * TILE)
    assert play(world, ".*400")[-1].player.state.name == "idle"

"""The boss is fair: it warns, can be dodged at a walk, and is beaten by three stomps."""

import pytest

from game.physics.units import TILE
from game.sim.buttons import INVINCIBLE, JUMP, LEFT, RIGHT
from game.sim.creatures.owl import WOUNDS_TO_WIN
from game.sim.world import World
from tests.rooms import events, play, room

ARENA = room("""
    ...................
    .........O.........
    ...................
    ...................
    ...................
    ...................
    .........P........F
    ###################
""")
REACTION_TICKS = 14
PATIENCE = 600

each_wound = pytest.mark.parametrize("wounds", range(WOUNDS_TO_WIN))


def fight_until(state, wounds=0):
    """A world in which the owl has just entered a state, with the bird standing beneath it."""
    world = World(ARENA)
    (owl,) = world.creatures
    owl.wounds = wounds
    while owl.state != state:
        assert world.tick < PATIENCE
        world.step(INVINCIBLE)
    return world, owl


def drop_onto(owl, world):
    world.player.x, world.player.y = owl.x, owl.y - 2 * TILE
    world.player.held = JUMP  # already down, so that it makes a high bounce and not a jump
    while world.player.dy >= 0:
        assert world.tick < PATIENCE
        world.step(JUMP)


def test_the_owl_warns_and_then_dives_onto_a_bird_that_stands_still():
    history = play(ARENA, f".*{PATIENCE}")
    assert events(history) == ["notice", "swoop", "die"]


@each_wound
@pytest.mark.parametrize("away", [LEFT, RIGHT])
def test_a_dive_can_be_dodged_at_a_walk_after_it_has_begun(wounds, away):
    world, owl = fight_until("swooping", wounds)
    for _ in range(REACTION_TICKS):
        world.step(0)
    while owl.state == "swooping" and not world.outcome:
        world.step(away)
    assert (world.outcome, owl.state) == (None, "dazed")


@pytest.mark.parametrize(("wounds", "acorns"), [(0, 0), (1, 1), (2, 3)])
def test_each_wound_brings_more_acorns(wounds, acorns):
    world, _ = fight_until("hovering", wounds)
    thrown = events(play(world, ".*20")).count("throw")
    assert thrown == acorns


@each_wound
def test_only_the_last_stomp_wins_the_key(wounds):
    world, owl = fight_until("dazed", wounds)
    drop_onto(owl, world)
    beaten = wounds + 1 == WOUNDS_TO_WIN
    assert (owl.wounds, world.keys, owl in world.creatures) == (wounds + 1, beaten, not beaten)


def test_a_bird_that_bounces_high_off_the_owl_falls_clear_unhurt():
    world, owl = fight_until("dazed")
    drop_onto(owl, world)
    assert play(world, "J*70")[-1].outcome is None


def test_a_stomp_does_not_wound_an_owl_that_is_flying():
    world, owl = fight_until("hovering")
    drop_onto(owl, world)
    assert (world.outcome, owl.wounds) == (None, 0)

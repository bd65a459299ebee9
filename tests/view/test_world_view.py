from itertools import pairwise
from random import Random

import pytest

from game.physics.units import PIXEL
from game.sim import states
from game.sim.buttons import INVINCIBLE, RIGHT
from game.sim.creatures import CREATURES
from game.sim.level import THEMES, TIMES_OF_DAY
from game.sim.pieces import BUILT_IN
from game.sim.scenery import SCENERY_BY_GLYPH
from game.sim.world import World
from game.view import draw
from game.view.atlas import SPRITES
from game.view.camera import USUAL_HEIGHT as HEIGHT
from game.view.camera import USUAL_WIDTH as WIDTH
from game.view.draw import DrawList
from game.view.sprites import creature_animation
from game.view.world_view import WorldView
from tests.rooms import everything, room
from tests.view.show import Show

PLAIN = ("." * 120 + " ") * 20 + "." * 40 + "P" + "." * 78 + "F " + ("#" * 120 + " ") * 12
SHAFT = "... " * 10 + "P.F #.# " + "... " * 60 + "### " * 10


# The camera


@pytest.mark.parametrize(("script", "side"), [("RX*120", 1), ("LX*120", -1)])
def test_the_camera_looks_ahead(script, side):
    x, _ = Show(PLAIN).play(script).bird_in_view()
    assert (WIDTH // 2 - x) * side > 25


def test_an_ordinary_jump_leaves_the_picture_still():
    assert len({show.corner() for show in Show(PLAIN).ticks("J*70")}) == 1


def test_the_camera_settles_on_a_higher_floor():
    show = Show("... " * 20 + "==F ... P.. " + "### " * 12)
    _, before = show.corner()
    assert show.play("J*120").corner()[1] == before - 48


def test_holding_down_looks_below():
    show = Show(PLAIN)
    _, before = show.bird_in_view()
    assert show.play("D*10").bird_in_view()[1] == before
    assert show.play("D*80").bird_in_view()[1] < before - 60


def test_a_long_fall_shows_more_below_than_above():
    assert Show(SHAFT).play("R*13 .*100").bird_in_view()[1] < HEIGHT // 2


def test_a_small_level_is_centred_and_sits_on_the_bottom():
    assert Show("P..F ####").play("R*9").corner() == ((64 - WIDTH) // 2, 32 - HEIGHT)


def test_the_camera_stops_at_the_side_of_the_level():
    assert Show(PLAIN).play("LX*330").corner()[0] == 0


@pytest.mark.parametrize("frames_a_tick", [1, 2.4, 4])
@pytest.mark.parametrize("pace", [47, 60, 90, 133])
def test_neither_the_bird_nor_the_scenery_trembles(pace, frames_a_tick):
    show = Show(room(PLAIN, walk_speed=pace)).play("R*240")
    lefts, birds, time = [], [], 0
    for _ in show.ticks("R*60"):
        while time < 1:
            birds.append(show.places("bird", time)[0][0])
            lefts.append(show.view.camera.left)
            time += 1 / frames_a_tick
        time -= 1
    assert birds in (sorted(birds), sorted(birds, reverse=True))
    assert lefts == sorted(lefts)


@pytest.mark.parametrize(
    ("level", "script"), [(PLAIN, "RX*90 LX*90 RXJ*60 D*60"), (SHAFT, "R*4 .*80")]
)
def test_the_fastest_bird_stays_in_view(level, script):
    fastest = room(level, walk_speed=300, terminal_velocity=960, gravity=2400)
    for show in Show(fastest).ticks(script):
        x, y = show.bird_in_view()
        assert WIDTH // 5 < x < WIDTH - WIDTH // 5
        assert 24 < y < HEIGHT - 24


def test_the_camera_goes_with_a_bird_that_is_rescued():
    world = World(
        room("P" + "." * 39 + " #" + "." * 39 + (" " + "." * 40) * 40 + " " + "." * 39 + "F")
    )
    view = WorldView(world)
    while "rescue" not in [event.type for event in world.events]:
        world.step(RIGHT | INVINCIBLE)
        view.tick(world)
    view.draw(DrawList(), world, 0)
    assert view.camera.box.holds(world.player.x // PIXEL, world.player.y // PIXEL)


# The bird


def poses(level, script):
    seen = [show.view.bird.pose for show in Show(level).ticks(script)]
    return [pose for before, pose in pairwise(["", *seen]) if pose != before]


def test_a_jump_stretches_and_a_landing_squashes():
    assert poses(PLAIN, ". J*70") == ["rest", "stretch", "air", "fall", "squash", "rest"]


def test_a_classic_jump_shows_one_frame_up_and_down():
    frames = {
        show.view.bird.words(show.world, 0, 0)[0]
        for show in Show(room(PLAIN, "classic")).ticks("J*38")
    }
    assert frames == set(SPRITES["bird.air"])


def test_turning_at_a_run_skids_with_one_squeal():
    assert poses(PLAIN, "RX*30 LX*30") == ["walk", "run", "skid", "walk", "run"]
    sounds = [sound for show in Show(PLAIN).ticks("RX*30 LX*30") for sound in show.view.sounds]
    assert sounds.count("skid") == 1
    assert sounds.count("step") > 4


def test_a_bird_at_rest_on_a_ladder_is_still_and_silent():
    show = Show(".H. .H. .H. PHF ###").play("R*12 U*20 .")
    assert show.view.bird.pose == "climb"
    moments = {(*s.view.bird.words(s.world, 0, 0), *s.view.sounds) for s in show.ticks(".*30")}
    assert len(moments) == 1


def test_the_bird_is_drawn_between_the_last_two_steps():
    show = Show(room("P......F ########", "classic", walk_speed=240)).play("R*5")
    xs = [show.places("bird", blend)[0][0] for blend in (0, 0.5, 1)]
    assert xs == [xs[0], xs[0] + 2, xs[0] + 4]


def test_death_plays_out_in_place_and_ends_in_feathers():
    show = Show("P.^.F #####")
    next(show for show in show.ticks("R*60") if show.world.outcome)
    show.play(".*2")
    assert show.places("bird", 0) == show.places("bird", 1) != []
    show.play(".*12")
    assert not show.places("bird")
    assert show.places("fx.down")


def test_what_the_bird_picks_up_is_worn():
    show = Show("PWEK....F #########")
    assert not show.places("worn")
    show.play("R*45")
    assert all(show.places(name) for name in ("worn.shell", "worn.feather", "ui.key"))


@pytest.mark.parametrize("state", [s for s in vars(states).values() if isinstance(s, states.State)])
def test_a_ghost_shows_in_every_state(state):
    show = Show(PLAIN)
    assert len(show.sprites(ghosts=[(0, 0, -1, state.name, 0xFF)])) > len(show.sprites())


# Everything else


def test_every_state_of_every_creature_has_an_animation():
    for kind in CREATURES:
        for state in kind.states:
            assert creature_animation(kind, state)[0] in SPRITES.values()


def test_a_stomped_snail_tumbles_away():
    show = Show("P.. ... ... S.F ###").play(".*24")
    assert show.places("snail.beaten")
    assert not show.play(".*70").places("snail")


def test_the_owl_shows_its_wounds_and_gives_up_its_key():
    show = Show("P... .... .... O..F ####")
    (owl,) = show.world.creatures
    owl.state, owl.ticks_left, owl.wounds = "dazed", 100, 2
    assert len(show.places("owl.heart.lost")) == 2
    show.play(".*22")
    assert all(show.places(name) for name in ("owl.beaten", "piece.key", "fx.quill"))
    assert not show.places("owl.heart")


def test_a_bumped_block_jumps_and_returns():
    show = Show("?.. ... P.F ###")
    heights = [
        y + s.view.camera.top for s in show.ticks("J*40") for _, y in s.places("piece.spent_block")
    ]
    assert (min(heights), heights[-1]) == (-5, 0)


def test_each_of_a_row_of_locks_bursts():
    show = Show("...L. ...L. PK.LF #####")
    next(s for s in show.ticks("R*60") if "unlock" in [event.type for event in s.world.events])
    assert len(set(show.places("fx.puff"))) == 3


def test_a_lit_checkpoint_is_still_lit_after_a_respawn_and_the_feathers_are_gone():
    show = Show("PC.^F #####").play("R*50")
    assert show.places("fx.down")
    show.world = show.world.respawn()
    show.view.snap(show.world)
    assert show.places("piece.checkpoint.lit")
    assert not show.places("fx.down")


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_removes_shake_and_debris(reduced):
    show = Show("B.. ... P.F ###", reduced_motion=reduced)
    seen = [(s.corner(), bool(s.places("fx.shard"))) for s in show.ticks("J*30")]
    assert (len(set(seen)) == 1) == reduced


GLYPHS = [BUILT_IN.character(it.name) for it in BUILT_IN.placeable if it.glyph != "P"] + ["."] * 50


@pytest.mark.parametrize("seed", range(24))
def test_any_level_draws_without_changing_the_world_or_the_pen(seed):
    rng = Random(seed)
    rows = ["".join(rng.choices(GLYPHS, k=9)) for _ in range(6)]
    level = room(" ".join([*rows, "....P...F", "#########"]), ("modern", "winged")[seed % 2])
    back = tuple("".join(rng.choices(list(SCENERY_BY_GLYPH), k=9)) for _ in level.rows)
    level = level._replace(
        back=back, theme=rng.choice(THEMES), time_of_day=rng.choice(("", *TIMES_OF_DAY))
    )
    show = Show(level, reduced_motion=seed % 3 == 0, high_contrast=seed % 4 == 0)
    show.world.invincible = rng.random() < 0.5
    script = " ".join(f"{rng.choice(['L', 'RX', 'J', 'LJ', 'RJ', 'U'])}*12" for _ in range(12))
    for _ in show.ticks(script):
        before = everything(show.world)
        show.sprites(rng.random())
        assert everything(show.world) == before
        pen = [show.settings[kind] for kind in (draw.ORIGIN, draw.ALPHA, draw.INK)]
        assert pen == [(0, 0), (draw.OPAQUE,), (draw.NO_INK,)]

from itertools import groupby
from types import SimpleNamespace

import pytest

from game.physics.units import PIXEL
from game.sim.buttons import RIGHT, WING
from game.sim.tuning import NO_LIMIT
from game.sim.world import World
from game.view.atlas import COLOURS, SPRITES
from game.view.camera import Insets
from game.view.plumage import PLUMAGES
from game.view.presenter import WorldPresenter
from tests.rooms import room
from tests.view.show import Show

FIELD = ("." * 120 + " ") * 20 + "." * 60 + "P" + "." * 58 + "F " + ("#" * 120 + " ") * 4
SWOOP = "R*30 RJ*20 RX*2 R*120"
PHONE = (361, 416)


def field(feathers=1, **options):
    show = Show(room(FIELD, "winged", feathers=feathers), **options)
    show.view.camera.resize(*PHONE, Insets())
    return show


def tail(show):
    looks = ("ready", "new", "spent", "endless")
    return {look: count for look in looks if (count := len(show.places(f"worn.plume.{look}")))}


def test_a_swoop_tucks_snaps_and_soars_through_several_angles():
    seen = [(s.view.bird.pose, s.view.bird.words(s.world, 0, 0)[-3]) for s in field().ticks(SWOOP)]
    poses = [pose for pose, _ in groupby(pose for pose, _ in seen)]
    assert poses[poses.index("tuck") :][:3] == ["tuck", "snap", "soar"]
    assert len({frame for pose, frame in seen if pose == "soar"}) >= 5


def test_a_low_swoop_skims():
    assert field().until("skim", "R*30 RJ*20 RX*9 R*20").view.bird.pose == "skim"


@pytest.mark.parametrize("feathers", range(1, NO_LIMIT))
def test_feathers_are_worn_spent_and_seen_to_come_back(feathers):
    show = field(feathers)
    assert tail(show) == {"ready": feathers}
    others = {"ready": feathers - 1} if feathers > 1 else {}
    assert tail(show.until("dive", SWOOP)) == others | {"spent": 1}
    assert tail(show.until("land", "R*120")) == others | {"new": 1}
    assert tail(show.play(".*20")) == {"ready": feathers}


def test_no_feathers_and_no_limit_look_like_neither():
    assert tail(field(0)) == {}
    assert tail(field(NO_LIMIT).until("dive", SWOOP)) == {"endless": 5}


@pytest.mark.parametrize("reduced", [False, True])
def test_speed_leaves_a_trail_and_streaks_unless_motion_is_reduced(reduced):
    show = field(reduced_motion=reduced).until("snap", SWOOP).play("R*5")
    assert bool(show.places("fx.trail")) == bool(show.places("fx.streak")) == (not reduced)
    assert show.view.slipstream.wind > 0.2
    show.play(".*150")
    assert not (show.places("fx.trail") or show.places("fx.streak") or show.view.slipstream.wind)


def test_the_host_hears_the_wind_rise_with_a_dive_and_stop_at_the_release():
    winds, settings = [], SimpleNamespace(reduced_motion=False, high_contrast=False)
    world = World(room("P.. " + "... " * 40 + "..F", "winged"))
    presenter = WorldPresenter(world, settings, lambda name: None, winds.append)
    presenter.step(RIGHT)
    assert not winds
    for _ in range(30):
        presenter.step(WING)
    assert winds == sorted(set(winds))
    assert winds[0] < 0.1 < 0.9 < winds[-1] <= 1
    rising = len(winds)
    for _ in range(10):
        presenter.step(0)
    assert winds[rising:] == [0]


@pytest.mark.parametrize("way", "RL")
def test_a_phone_opens_ahead_and_shows_the_landing_from_the_snap(way):
    show = field().play(f"{way}*90")
    walking, _ = show.bird_in_view()
    show.until("snap", f"{way}J*20 {way}X*2 {way}*20").corner()
    at_snap = show.view.camera.box
    soaring, _ = show.play(f"{way}*25").bird_in_view()
    assert (walking - soaring) * (1 if way == "R" else -1) > 25
    player = show.until("land", f"{way}*120").world.player
    assert at_snap.inset(16).holds(player.x // PIXEL, player.y // PIXEL)


def test_a_ghost_points_the_way_that_it_flies():
    show = field()
    for y, frame in ((0, None), (-4, 0), (0, -1)):
        drawn = show.sprites(ghosts=[(PIXEL * (y == -4), y * PIXEL, 1, "swooping", 0xFF)])
        assert frame is None or SPRITES["bird.soar"][frame] in [each[0] for each in drawn]


@pytest.mark.parametrize("script", [".", "R*30 RJ*20 RX*2 R*12"])
def test_each_plumage_recolours_the_whole_bird(script):
    show, looks = field(high_contrast=True).play(script), set()
    for name, plumage in PLUMAGES.items():
        show.view.plumage = name
        image = show.image()
        colours = {int.from_bytes(colour) for _, colour in image.getcolors(1 << 16)}
        assert {COLOURS[colour] for colour in plumage} <= colours
        assert (COLOURS["yellow"] in colours) == (name == "canary")
        looks.add(image.tobytes())
    assert len(looks) == len(PLUMAGES)


def test_a_ghost_wears_its_plumage_and_an_unknown_one_is_yellow():
    show = field()
    x, y = show.world.player.x + 30 * PIXEL, show.world.player.y
    canary, dove, unknown = (
        show.image([(x, y, 1, "idle", name)]) for name in ("canary", "dove", "?")
    )
    assert dove != canary == unknown != show.image()

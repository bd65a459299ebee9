"""The picture at every size: it fills the screen, and stays inside what is awake."""

from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels.runs.script import parse_script
from game.physics.units import PIXEL
from game.physics.units import TILE_PIXELS as TILE
from game.sim.buttons import RIGHT, RUN
from game.sim.compiled_level import CompiledLevel
from game.sim.revisions import FIRST, NEWEST, REVISIONS
from game.sim.world import World
from game.tools.snapshot import snapshot
from game.view.actors import between
from game.view.awake import largest_view
from game.view.draw import Box
from game.view.presenter import WorldPresenter
from game.view.viewport import IN_PLAY, fit, world_area
from tests.rooms import everything, room
from tests.view.screens import SIDEWAYS, UPRIGHT, name_of

FIELD = ("." * 120 + " ") * 30 + "." * 60 + "P" + "." * 58 + "F " + ("#" * 120 + " ") * 3
RATIOS = st.sampled_from([1, 1.25, 1.5, 2, 2.625, 2.81, 3, 3.5])
AREAS = st.builds(Box, st.just(0), st.just(0), st.integers(1, 4000), st.integers(1, 3000))


def area_of(screen, revision=NEWEST):
    return world_area(screen.width, screen.height, screen.ratio, True, revision)


def presenter(level, area, revision=NEWEST, **insets):
    looks = SimpleNamespace(reduced_motion=False, high_contrast=False)
    level = room(level) if isinstance(level, str) else level
    shown = WorldPresenter(World(CompiledLevel(level, revision)), looks, lambda sound: None)
    shown.resize(area, **insets)
    return shown


def bird(shown):
    player = shown.world.player
    return Box(player.x // PIXEL, player.y // PIXEL, player.width // PIXEL, player.height // PIXEL)


def picture(shown):
    layer = shown.draw(1)
    return snapshot(layer.picture, *layer.size)


@pytest.mark.parametrize("revision", REVISIONS)
@given(height=st.integers(360, 2400), shape=st.floats(4 / 3, 21.5 / 9))
def test_a_wide_window_has_no_bars(revision, height, shape):
    area = Box(0, 0, round(height * shape), height)
    assert fit(area, revision).box == area


@pytest.mark.parametrize("revision", REVISIONS)
@given(height=st.integers(260, 440), shape=st.floats(1.6, 3), ratio=st.floats(2, 3.5))
def test_a_sideways_phone_has_no_bars(revision, height, shape, ratio):
    width, height = round(height * shape * ratio), round(height * ratio)
    assert fit(world_area(width, height, ratio, True), revision).box == (0, 0, width, height)


@given(width=st.integers(320, 480), shape=st.floats(1.3, 2.25), ratio=st.floats(2, 3.5))
def test_an_upright_phone_shows_a_wide_world_above_the_controls(width, shape, ratio):
    width, height = round(width * ratio), round(width * shape * ratio)
    viewport = fit(world_area(width, height, ratio, True))
    assert viewport.box[:3] == (0, 0, width)
    awake = largest_view(NEWEST)[1] * viewport.scale
    assert min(0.62 * height, height - 161 * ratio, awake) <= viewport.box.height
    assert height / 2 <= viewport.box.height
    assert viewport.box.height <= max(height - 190 * ratio, 0.62 * height + 1)
    assert viewport.width >= (22 if width >= 704 else 20) * TILE


@pytest.mark.parametrize("screen", UPRIGHT, ids=name_of)
def test_an_old_race_fills_an_upright_phone_too(screen):
    viewport = fit(area_of(screen, FIRST), FIRST)
    assert viewport.box == area_of(screen, FIRST)
    assert viewport.width >= 18 * TILE


@pytest.mark.parametrize("screen", UPRIGHT, ids=name_of)
def test_an_upright_phone_gives_the_world_62_percent_of_its_height(screen):
    assert fit(area_of(screen), NEWEST, IN_PLAY).box.height >= 0.62 * screen.height


def test_without_touch_an_upright_window_is_all_world():
    assert fit(world_area(900, 1100, 1, touch=False)).box == (0, 0, 900, 1100)


@pytest.mark.parametrize("revision", REVISIONS)
@settings(max_examples=40, deadline=None)
@given(area=AREAS, columns=st.integers(3, 90), rows=st.integers(3, 70), seed=st.integers())
def test_nothing_in_view_is_ever_asleep(revision, area, columns, rows, seed):
    rng = Random(seed)
    cells = [rng.choices(".=J", (60, 4, 1), k=columns) for _ in range(rows - 1)] + [["#"] * columns]
    cells[0][0] = "F"
    cells[rng.randrange(1, rows - 1)][rng.randrange(columns)] = "P"
    fastest = {"walk_speed": 300, "jump_velocity": 600, "terminal_velocity": 960, "gravity": 2400}
    shown = presenter(room(" ".join(map("".join, cells)), **fastest), area, revision, inset_top=90)
    # The same size of level, with a creature's home in every cell.
    homes = ["M" * columns] * rows
    homes[1] = "MP" + homes[1][2:]
    crowd, whole = (
        CompiledLevel(room(" ".join(homes)), revision),
        Box(0, 0, columns * TILE, rows * TILE),
    )
    for turn in range(8):
        if turn == 4:
            shown.resize(Box(0, 0, area.height, area.width), inset_bottom=200)
        for buttons in parse_script(f"{rng.choice(['LX', 'RX', 'LXJ', 'RXJ', 'D', 'DJ'])}*30"):
            shown.step(buttons)
            shown.camera.shake(9)
            shown.camera.aim(1, bird(shown).x + 6, bird(shown).y + 7)
            first, *_, last = crowd.around(crowd.focus(shown.world.sector)).spawn_points
            span = (
                first.column,
                first.row,
                last.column + 1 - first.column,
                last.row + 1 - first.row,
            )
            awake = Box(*(length * TILE for length in span))
            # A creature's sprite can overhang its cell.
            seen = shown.camera.box.inset(-TILE).intersection(whole)
            assert seen.intersection(awake) == seen or not seen.height


@settings(max_examples=10, deadline=None)
@given(st.lists(AREAS, min_size=4, max_size=4))
def test_resizing_in_mid_play_changes_nothing_in_the_run(areas):
    level = "........M....... P..S...^..U..T.F ################"
    shown, unseen = presenter(level, areas[0]), World(room(level))
    for area, script in zip(areas, ("R*20", "RJ*20", "L*9", "RXJ*30"), strict=True):
        shown.resize(area)
        for buttons in parse_script(script):
            shown.step(buttons)
            unseen.step(buttons)
        assert shown.draw(1).size == (shown.camera.width, shown.camera.height)
    assert everything(shown.world) == everything(unseen)


@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("screen", UPRIGHT, ids=name_of)
@pytest.mark.parametrize("run_up", [".*9", "RX*12", "RX*90", "LX*90 RX*16"])
def test_the_place_of_landing_is_in_view_at_take_off(screen, revision, run_up):
    shown = presenter(FIELD, area_of(screen), revision)
    for buttons in parse_script(run_up):
        shown.step(buttons)
    shown.draw(1)
    at_take_off = shown.camera.box
    for buttons in parse_script("RXJ*200"):
        shown.step(buttons)
        assert at_take_off.inset(TILE // 2).holds(bird(shown).right, bird(shown).y)
        if shown.world.player.ground_flags:
            break
    assert shown.world.player.ground_flags


@pytest.mark.parametrize("screen", UPRIGHT + SIDEWAYS, ids=name_of)
def test_the_bird_in_the_top_row_is_clear_of_the_hud(screen):
    hud = round(40 * screen.ratio)
    shown = presenter("P.F " + "### " * 50, area_of(screen), inset_top=hud)
    shown.draw(1)
    assert shown.to_screen(0, bird(shown).y)[1] >= hud


def test_the_bird_in_the_bottom_row_is_clear_of_the_thumbs():
    area = area_of(SIDEWAYS[1])
    shown = presenter("... " * 30 + "P.F ###", area, inset_bottom=200)
    shown.draw(1)
    assert shown.to_screen(0, bird(shown).bottom)[1] <= area.height - 200


@pytest.mark.parametrize("screen", UPRIGHT[:2] + SIDEWAYS[:2], ids=name_of)
@pytest.mark.parametrize("level", ["P..F ##.#", "##### #P.F# #####", "Z..P..F ~...... ###.###"])
def test_a_level_smaller_than_the_view_leaves_nothing_unpainted(screen, level):
    image = picture(presenter(level, area_of(screen)))
    assert (0, 0, 0) not in {colour for _, colour in image.getcolors(1 << 16)}


def test_a_pit_stays_open_and_darkens_below_the_level():
    shown = presenter("P......F ##....##", area_of(UPRIGHT[2]))
    image, camera = picture(shown), shown.camera
    at_rim, deep = (sum(image.getpixel((64 - camera.left, y - camera.top))) for y in (30, 90))
    assert deep < at_rim / 2


def test_another_level_gets_its_own_camera_and_a_setting_holds_at_once():
    looks = SimpleNamespace(reduced_motion=False, high_contrast=False)
    shown = WorldPresenter(World(room("P.F ###")), looks, lambda sound: None)
    shown.cut_to(World(room(FIELD)))
    usual = picture(shown)
    assert shown.camera.box.holds(bird(shown).x, bird(shown).y)
    looks.high_contrast = True
    assert picture(shown) != usual


@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("screen", [UPRIGHT[0], UPRIGHT[1], SIDEWAYS[1]], ids=name_of)
def test_nothing_trembles_when_the_camera_is_held_in(screen, revision):
    shown = presenter(FIELD, area_of(screen), revision)
    lefts, birds = [], []
    for tick in range(300):
        shown.step(RIGHT | RUN)
        for blend in (0.3, 0.7) if tick > 200 else (1,):
            shown.draw(blend)
            player = shown.world.player
            lefts.append(shown.camera.left)
            birds.append(between(player.was_x, player.x, round((1 - blend) * PIXEL)) - lefts[-1])
    assert lefts == sorted(lefts)
    assert birds[-180:] in (sorted(birds[-180:]), sorted(birds[-180:], reverse=True))

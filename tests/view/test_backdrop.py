import pytest
from PIL import Image, ImageChops

from game.assets import ASSETS
from game.sim.level import THEMES
from game.tools.art.scenery import posters
from game.tools.snapshot import snapshot
from game.view.atlas import SPRITES, size
from game.view.backdrop import ART_HEIGHT, ART_WIDTH, BACKDROPS, REPEATS, draw_backdrop
from game.view.draw import Box, DrawList
from game.view.menu_backdrops import draw_map, draw_title

UNPAINTED = (0, 0, 0)  # in no palette
SHAPES = [(384, 216), (288, 144), (731, 206), (361, 415), (450, 736)]
BLEND_ROUNDING = 3  # pygame blends a little differently on each kind of processor


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 16)}


def backdrop(
    theme, left=0, top=0, level_height=ART_HEIGHT, tick=0, high_contrast=False, shape=SHAPES[0]
):
    picture = DrawList()
    draw_backdrop(picture, theme, Box(left, top, *shape), level_height, tick, high_contrast)
    return snapshot(picture, *shape)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    "view", [(-99, -120, 96, 0), (0, 0, 4096, 7), (65_000, 3880, 4096, 10**7), (777, 500, 999, 1)]
)
def test_the_view_is_filled_from_anywhere_in_any_level(theme, view):
    for shape in SHAPES:
        assert UNPAINTED not in colours(backdrop(theme, *view, shape=shape))


@pytest.mark.parametrize("theme", THEMES)
def test_layers_move_with_the_camera_both_ways(theme):
    views = [backdrop(theme, left, top, 999) for left, top in ((0, 0), (200, 0), (0, 700))]
    bottoms = {view.crop((0, ART_HEIGHT - 40, ART_WIDTH, ART_HEIGHT)).tobytes() for view in views}
    assert len(bottoms) == len(views)


@pytest.mark.parametrize("theme", THEMES)
def test_layers_are_the_size_that_they_repeat_at(theme):
    for layer in BACKDROPS[theme].layers:
        width, height = size(SPRITES[f"{theme}.{layer.part}"][0])
        assert width == ART_WIDTH
        assert height == ART_HEIGHT or layer.climb != REPEATS


def test_high_contrast_is_one_dark_colour():
    (colour,) = colours(backdrop("meadow", high_contrast=True))
    assert 0 < max(colour) < 48


@pytest.mark.parametrize("ground", [0, 70])
@pytest.mark.parametrize("shape", SHAPES[2:])
def test_the_title_fills_any_shape_and_has_places_for_the_birds(shape, ground):
    picture = DrawList()
    anchors = draw_title(picture, *shape, 0, ground)
    assert UNPAINTED not in colours(snapshot(picture, *shape))
    assert all(Box(0, 0, *shape).holds(*place) for place in anchors)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_world_has_its_own_page_of_the_map(shape):
    pages = set()
    for theme in THEMES:
        picture = DrawList()
        draw_map(picture, theme, *shape, 0, shape[1] // 3, shape[1] * 3 // 4)
        page = snapshot(picture, *shape)
        assert UNPAINTED not in colours(page)
        pages.add(page.tobytes())
    assert len(pages) == len(THEMES)


@pytest.mark.parametrize(
    ("name", "dimensions"),
    [
        ("cover", (630, 500)),
        ("preview", (1200, 630)),
        ("splash", (384, 216)),
        ("splash-upright", (300, 650)),
    ],
)
def test_posters_are_built_from_the_current_art(name, dimensions):
    built = Image.open(ASSETS / "built" / f"{name}.png").convert("RGB")
    assert built.size == dimensions
    assert UNPAINTED not in colours(built)
    fresh = posters.POSTERS[name]().convert("RGB")
    furthest = max(high for _, high in ImageChops.difference(built, fresh).getextrema())
    assert furthest <= BLEND_ROUNDING, "run: python -m game.tools.art.scenery"

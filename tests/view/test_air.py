import pytest
from hypothesis import given, settings
from PIL import ImageChops

from game.sim.level import THEMES
from game.sim.pieces import BUILT_IN
from game.sim.terrain import Terrain
from game.tools.snapshot import snapshot
from game.view.air import AirView
from game.view.air_lanes import lanes_in
from game.view.atlas import SPRITES
from game.view.draw import Box, DrawList
from game.view.terrain import TerrainView
from tests.rooms import room
from tests.view.show import Show
from tests.view.test_terrain import maps, shown

OPTIONS = [{}, {"reduced_motion": True}, {"high_contrast": True}]


def lanes(drawing):
    terrain = Terrain.from_rows(drawing.split(), BUILT_IN)
    level = Box(0, 0, terrain.width, terrain.height)
    return [(chr(code), *place) for code, *place in lanes_in(terrain.columns, level, level)]


def air_alone(rows, still=False, high_contrast=False, tick=0):
    terrain, picture, view = (
        Terrain.from_rows(rows, BUILT_IN),
        DrawList(),
        AirView("frost", high_contrast),
    )
    view.still = still
    level = Box(0, 0, terrain.width, terrain.height)
    view.draw(picture, terrain.columns, level, Box(0, 0, 384, 216), tick)
    return snapshot(picture)


@pytest.mark.parametrize("thing", "*@+KWEC")
def test_air_flows_on_behind_a_thing_that_stands_in_it(thing):
    assert lanes(f")){thing}{thing}))") == [(")", 0, 0, 6)]
    assert lanes(f"AA A{thing}") == lanes("AA AA")


def test_air_stops_at_rock_and_calm_and_does_not_spread_to_a_thing_beside_it():
    assert lanes("))#).)*.") == [(")", 0, 0, 2), (")", 0, 3, 4), (")", 0, 5, 6)]
    assert lanes("(*)") == [("(", 0, 0, 1), (")", 0, 2, 3)]


@pytest.mark.parametrize("options", OPTIONS)
def test_a_gem_that_is_taken_leaves_no_hole_in_the_air(options):
    drawing = ".)))))))....... P))*))))......F ###############"
    taken, plain = (Show(it, **options).play("R*90") for it in (drawing, drawing.replace("*", ")")))
    assert taken.world.gems == 1
    assert taken.cell_image(3, 1) == plain.cell_image(3, 1)


@pytest.mark.parametrize("glyph", "A()")
@pytest.mark.parametrize("high_contrast", [False, True])
def test_still_air_marks_every_cell_of_its_own_and_has_no_box(glyph, high_contrast):
    rows = ["." * 14] * 2 + [".." + glyph * 10 + ".."] * 8 + ["." * 14] * 2
    image = air_alone(rows, still=True, high_contrast=high_contrast)
    left, top, right, bottom = image.getbbox()
    assert max(abs(left - 32), abs(top - 32), abs(right - 192), abs(bottom - 160)) < 8
    for x in range(32, 192, 16):
        for y in range(32, 160, 16):
            assert image.crop((x, y, x + 16, y + 16)).convert("L").getextrema()[1] > 100
    for edge in ((32, 32, 192, 33), (32, 159, 192, 160), (32, 32, 33, 160), (191, 32, 192, 160)):
        assert image.crop(edge).convert("L").getextrema()[0] == 0


@pytest.mark.parametrize(
    ("rows", "head", "tail"),
    [
        (["))"], (16, 0, 32, 16), (0, 0, 16, 16)),
        (["(("], (0, 0, 16, 16), (16, 0, 32, 16)),
        (["A", "A"], (0, 0, 16, 16), (0, 16, 16, 32)),
    ],
)
def test_still_air_is_heaviest_at_the_end_that_it_blows_towards(rows, head, tail):
    image = air_alone(rows, still=True, high_contrast=True).convert("L")
    bright = [sum(image.crop(half).histogram()[200:]) for half in (head, tail)]
    assert bright[0] > 2 * bright[1]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("glyph", "axis", "way"), [(")", 0, 1), ("(", 0, -1), ("A", 1, -1)])
def test_what_the_air_carries_goes_its_way(theme, glyph, axis, way):
    rows = [f"..{glyph * 8}.."] * 8 + ["P..........F", "#" * 12]
    show = Show(room(" ".join(rows))._replace(theme=theme)).play(".*90")
    before, after = show.places(f"{theme}.carried"), show.play(".*2").places(f"{theme}.carried")
    moves = [
        min((new[axis] - old[axis] for new in after if abs(new[~axis] - old[~axis]) < 4), key=abs)
        for old in before
    ]
    assert sorted(moves)[len(moves) // 2] * way > 0


def test_each_theme_carries_something_of_its_own():
    assert len({tuple(SPRITES[f"{theme}.carried"]) for theme in THEMES}) == len(THEMES)


def test_a_view_full_of_air_moves_far_fewer_sprites_than_it_has_cells():
    show = Show(" ".join([")" * 60] * 30 + ["P" + ")" * 58 + "F", "#" * 60]))
    moving = len(show.places("air")) + len(show.places("meadow.carried"))
    assert 10 < moving < 384 * 216 // 16**2 // 2


@settings(max_examples=20, deadline=None)
@given(maps("))))AAA(*.", width=20, height=10), maps("))A*.", width=20, height=10))
def test_edited_air_looks_as_if_drawn_afresh(before, after):
    view = TerrainView("meadow")
    shown(*before, view=view)
    assert not ImageChops.difference(shown(*after, view=view), shown(*after)).getbbox()

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from game.sim.level import THEMES
from game.sim.pieces import BUILT_IN
from game.sim.terrain import Terrain
from game.sim.traits import CREATURE, MARK
from game.tools.snapshot import snapshot
from game.view import joins
from game.view.atlas import COLOURS, SPRITES
from game.view.draw import Box, DrawList
from game.view.terrain import KEPT_CHUNKS, TerrainView
from game.view.tiles import Tiles

BLANK = (0, 0, 0)
CELLS = [code for code, piece in BUILT_IN.by_code.items() if not piece.traits & (CREATURE | MARK)]


def drawn(terrain, view=None, left=0, top=0, tick=0):
    picture = DrawList()
    picture.origin(-left, -top)
    (view or TerrainView("meadow")).draw(picture, terrain, Box(left, top, 384, 216), tick)
    return picture


def shown(*rows, **options):
    return snapshot(drawn(Terrain.from_rows(rows, BUILT_IN), **options))


def colours(image):
    return {int.from_bytes(colour) for _, colour in image.getcolors()}


def maps(glyphs, width=14, height=12):
    row = st.text(glyphs, min_size=width, max_size=width)
    return st.lists(row, min_size=height, max_size=height)


def test_neighbourhoods_come_to_47_shapes():
    assert len(joins.SHAPES) == 47


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("high_contrast", [False, True])
def test_every_piece_that_is_a_cell_looks_like_no_other(theme, high_contrast):
    cells = (piece for piece in BUILT_IN.placeable if not piece.traits & (CREATURE | MARK))
    glyphs = [BUILT_IN.character(piece.name) for piece in cells]
    view = TerrainView(theme, high_contrast)
    looks = {shown("...", f".{glyph}.", "...", view=view).tobytes() for glyph in glyphs}
    assert len(looks) == len(glyphs)


@pytest.mark.parametrize("theme", THEMES)
def test_ground_is_rounded_only_where_it_ends(theme):
    image = shown("....", ".##.", "....", view=TerrainView(theme, high_contrast=False))
    assert image.getpixel((16, 16)) == image.getpixel((47, 16)) == BLANK
    assert BLANK not in (image.getpixel((31, 16)), image.getpixel((32, 16)))


def test_ice_has_a_rim_only_where_it_ends_and_no_two_neighbours_alike():
    image = shown(".......", *[".IIIII."] * 5, ".......")
    assert image.getpixel((16, 16)) == image.getpixel((95, 95)) == BLANK
    assert colours(image.crop((16, 20, 17, 92))) == {COLOURS["navy"]}
    assert not colours(image.crop((20, 20, 92, 92))) & {0, COLOURS["navy"], COLOURS["blue"]}
    cells = [image.crop((x, y, x + 16, y + 16)) for x in (32, 48, 64) for y in (32, 48, 64)]
    assert len({cell.tobytes() for cell in cells}) == len(cells)


@pytest.mark.parametrize(
    ("glyph", "hurts", "safe"),
    [
        ("^", (0, 8, 16, 16), (0, 0, 16, 6)),
        ("V", (0, 0, 16, 8), (0, 10, 16, 16)),
        ("[", (8, 0, 16, 16), (0, 0, 6, 16)),
        ("]", (0, 0, 8, 16), (10, 0, 16, 16)),
    ],
)
def test_each_theme_has_spikes_of_its_own_that_fill_the_half_that_hurts(glyph, hurts, safe):
    images = [shown(glyph, view=TerrainView(theme)).convert("L") for theme in THEMES]
    assert len({image.point(bool).tobytes() for image in images}) == len(THEMES)
    for image in images:
        assert image.crop(hurts).histogram()[0] < 16 * 8 // 3
        assert not image.crop(safe).getbbox()


def test_ground_runs_on_past_the_sides_and_bottom_but_other_pieces_do_not():
    image = shown("B^B", "...", "...", "...", "###", left=-96)
    assert 0 not in colours(image.crop((0, 64, 384, 216)))
    assert colours(image.crop((0, 0, 96, 16))) == colours(image.crop((144, 0, 384, 16))) == {0}


@pytest.mark.parametrize(("top_row", "sealed"), [("###", True), ("#.#", False)])
def test_what_the_bird_cannot_reach_is_shown_as_rock(top_row, sealed):
    image = shown(top_row, "...", view=TerrainView("meadow", walled=True), left=-96, top=-160)
    assert 0 not in colours(image.crop((0, 0, 90, 216))) | colours(image.crop((150, 0, 384, 216)))
    assert (image.getpixel((104, 20)) != BLANK) == sealed


def test_a_block_that_waits_for_the_bird_to_leave_looks_open():
    terrain = Terrain.from_rows(["2"], BUILT_IN)
    waiting = terrain.changed([(0, 0)], "moon_block_waiting").with_traits(BUILT_IN.traits_when(1))
    assert snapshot(drawn(waiting)) == snapshot(drawn(terrain))


@settings(max_examples=25, deadline=None)
@given(maps("..####=", width=12, height=9))
def test_chunks_join_without_seams(rows):
    rows = [f"..{row}.." for row in ("." * 12, *rows, rows[-1], rows[-1])]
    in_one_piece = DrawList()
    in_one_piece.stamp(Tiles("meadow", high_contrast=True).sketch(tuple(rows)), 0, 0)
    in_chunks = shown(*rows, view=TerrainView("meadow", high_contrast=True))
    size = (16 * 16, 12 * 16)
    assert in_chunks.crop((0, 0, *size)) == snapshot(in_one_piece, *size)


@settings(max_examples=25, deadline=None)
@given(
    maps("..###=*"),
    st.lists(st.tuples(st.integers(0, 13), st.integers(0, 11), st.sampled_from(CELLS)), max_size=4),
)
def test_edits_and_rewinds_look_as_if_drawn_afresh(rows, edits):
    history = [Terrain.from_rows(rows, BUILT_IN)]
    for column, row, code in edits:
        history.append(history[-1].changed([(column, row)], BUILT_IN.by_code[code].name))
    view = TerrainView("frost")
    for terrain in [*history, history[0]]:
        assert snapshot(drawn(terrain, view)) == snapshot(drawn(terrain, TerrainView("frost")))


def test_a_view_follows_a_level_that_is_resized():
    view = TerrainView("meadow")
    shown("..", ".B", view=view)
    assert shown("....", ".BBB", view=view) == shown("....", ".BBB")


def test_stamps_are_kept_while_only_distant_cells_change():
    terrain, view = Terrain.from_rows(["." * 99] * 60 + ["#" * 99], BUILT_IN), TerrainView("meadow")
    before = drawn(terrain, view, top=760).to_array()
    edited = terrain.changed([(3, 2), (90, 60)], "brick")
    assert drawn(edited, view, top=760).to_array() == before


def test_a_view_that_may_lag_makes_half_of_a_wide_change_in_each_frame(monkeypatch):
    first, second, third = (
        Terrain.from_rows([it * 15] * 14, BUILT_IN) for it in ("#.", "B#", "=.")
    )
    view, laid, lay = TerrainView("meadow"), [], Tiles.lay
    view.may_lag = True
    drawn(first, view)
    monkeypatch.setattr(Tiles, "lay", lambda *given: (laid.append(given[3]), lay(*given)))
    columns = []
    for terrain in second, third, third:
        laid.clear()
        picture = drawn(terrain, view)
        columns.append(sorted(set(laid)))
    assert columns == [[0, 4, 8], [12, 16, 20], [0, 4, 8]]
    assert snapshot(picture) == snapshot(drawn(third))


@pytest.mark.parametrize(("across", "down"), [(2, 0), (-2, 0), (0, 2), (0, -2)])
def test_a_chunk_is_made_before_the_view_reaches_it(across, down, monkeypatch):
    terrain, view = Terrain.from_rows(["#." * 50] * 99, BUILT_IN), TerrainView("meadow")
    for _ in range(30):
        drawn(terrain, view, 600, 600)
    laid, lay = [], Tiles.lay
    monkeypatch.setattr(Tiles, "lay", lambda *given: (laid.append(step), lay(*given)))
    for step in range(150):
        drawn(terrain, view, 600 + across * step, 600 + down * step)
    assert len(set(laid)) == len(laid) > 0  # never two in one frame


def test_a_window_takes_no_more_drawing_in_a_huge_level():
    small, huge = (Terrain.from_rows(["#*" * side] * side, BUILT_IN) for side in (32, 256))
    assert len(drawn(huge, left=99, top=99).to_array()) == len(
        drawn(small, left=99, top=99).to_array()
    )


def test_chunks_left_far_behind_are_forgotten():
    terrain, view = Terrain.from_rows(["#" * 4 * KEPT_CHUNKS], BUILT_IN), TerrainView("meadow")
    first = drawn(terrain, view).to_array()
    for left in range(0, terrain.width * 16, 384):
        drawn(terrain, view, left=left)
    assert drawn(terrain, view).to_array() != first  # new stamps have new keys


def test_a_flag_below_the_window_still_pokes_into_it():
    assert shown(*["."] * 16, "F", top=16 * 16 - 216).getbbox()


def test_a_pose_replaces_a_cell_and_moves_it():
    view = TerrainView("meadow")
    view.poses = {(0, 1): (SPRITES["piece.brick"][0], -16)}
    assert shown(".", "?", view=view) == shown("B", ".")


def test_high_contrast_outlines_solids_and_hazards_and_drops_decoration():
    rows = (".." + "." * 20, ".." + "." * 20, "." + "#" * 20 + ".", "." * 22, ".^.B" + "." * 18)
    plain, clear = shown(*rows), shown(*rows, view=TerrainView("meadow", high_contrast=True))
    above = (0, 0, 384, 32)
    assert plain.crop(above).getbbox()
    assert not clear.crop(above).getbbox()
    for edge in ((16, 32, 336, 33), (16, 47, 336, 48), (16, 32, 17, 48), (48, 64, 64, 65)):
        assert colours(clear.crop(edge)) == {COLOURS["white"]}
    spikes = (14, 66, 34, 82)
    assert ImageChops.difference(plain, clear).crop(spikes).getbbox()
    assert COLOURS["yellow"] in colours(clear.crop(spikes))


def luminance(pixel):
    """As WCAG defines it."""
    shares = (part / 255 for part in pixel[:3])
    red, green, blue = (
        it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", THEMES)
def test_in_high_contrast_rock_is_three_times_as_light_as_the_air_of_a_cave(theme):
    view = TerrainView(theme, high_contrast=True)
    view.back = ("#" * 12,) * 8
    image = shown(*["....########"] * 8, view=view)
    air, rock = (luminance(image.getpixel((x, 64))) for x in (24, 140))
    assert rock + 0.05 >= 3 * (air + 0.05)

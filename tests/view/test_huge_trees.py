"""Boughs, bark and foliage, and the backdrop behind them."""

import pytest
from PIL import Image, ImageChops

from game.levels.packs.campaign import campaign_level
from game.physics.units import TILE_PIXELS as TILE
from game.sim.pieces import BUILT_IN
from game.sim.world import World
from game.tools.snapshot import snapshot
from game.view import back, terrain
from game.view.backdrop import BACKDROPS, LANDMARK, has_huge_tree, setting_of
from game.view.draw import Box, DrawList
from tests.rooms import room

SKY = 0x00FFFF
TREE = campaign_level("home/4-6-v2")


def picture_of(level, view, high_contrast=False):
    picture, shown = DrawList(), terrain.TerrainView(level.theme, high_contrast, True, "dawn")
    shown.back = level.back
    picture.rect(0, 0, view.width, view.height, SKY)
    picture.origin(-view.x, -view.y)
    shown.draw(picture, World(level).terrain, view, 0)
    return snapshot(picture, view.width, view.height).convert("RGB")


def test_a_tree_has_no_seams_where_chunks_meet(monkeypatch):
    def without_others(rows, kept):
        return tuple("".join(it if it in kept else "." for it in row) for row in rows)

    rows = without_others(TREE.rows, BUILT_IN.character("bough") + "P")
    level = TREE._replace(rows=rows, back=without_others(TREE.back, "KESP"), properties=())
    view = Box(20 * TILE, 44 * TILE, 56 * TILE, 44 * TILE)
    usual = picture_of(level, view)
    monkeypatch.setattr(back, "CHUNK", 11)
    monkeypatch.setattr(terrain, "CHUNK_COLUMNS", 7)
    monkeypatch.setattr(terrain, "CHUNK_WIDTH", 7 * TILE)
    assert ImageChops.difference(usual, picture_of(level, view)).getbbox() is None


def test_chunks_round_the_view_are_made_and_painted_in_turn_in_frames_that_have_time(monkeypatch):
    work, make = [], back.BackView._make

    def noting(*values, **named):
        work.append("make")
        return make(*values, **named)

    def work_of_frame(view, has_time):
        work.clear()
        shown.draw(DrawList(), TREE.back, view, has_time)
        return tuple(work)

    monkeypatch.setattr(back.BackView, "_make", noting)
    monkeypatch.setattr(DrawList, "prepare", lambda *_: work.append("paint"))
    shown, view = back.BackView(TREE.theme, False, ""), Box(36 * TILE, 60 * TILE, 384, 216)
    assert work_of_frame(view, False) and not work_of_frame(view, False)
    assert {work_of_frame(view, True) for _ in range(99)} == {("make",), ("paint",), ()}
    assert not work_of_frame(view.moved(back.CHUNK * TILE, 0), False)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_bough_s_top_is_drawn_where_the_bird_stands(high_contrast):
    level = room("P....F ...... .####. .####. ......")
    rows = tuple(row.replace("#", BUILT_IN.character("bough")) for row in level.rows)
    image = picture_of(level._replace(rows=rows), Box(0, 0, 6 * TILE, 5 * TILE), high_contrast)
    middle = image.crop((2 * TILE, TILE, 4 * TILE, 3 * TILE))
    _, top, _, _ = ImageChops.difference(middle, Image.new("RGB", middle.size, "cyan")).getbbox()
    assert TILE - 2 <= top <= TILE


@pytest.mark.parametrize("theme", ["meadow", "canopy"])
def test_a_huge_tree_stands_alone_under_an_open_sky(theme):
    assert has_huge_tree(TREE.back) and not has_huge_tree(campaign_level("home/4-6").back)
    _, _, layers = setting_of(theme, "dawn", has_tree=True)
    assert {LANDMARK, "roof"}.isdisjoint(it.part for it in layers)
    assert setting_of(theme, "dawn", has_tree=False) == (theme, "dawn", BACKDROPS[theme].layers)

"""What stands on the land of the world map."""

from itertools import pairwise

import pytest

from game.scenes import routes
from game.sim.level import THEMES
from game.ui.geometry import middle, overlap
from game.view import menu_backdrops
from game.view.draw import Box
from game.view.map_scenery import dress_land, plant
from tests.scenes.console import PHONE, Console

LAND = Box(0, 80, 390, 300)
STOPS = [Box(x, y, 60, 50) for x, y in ((30, 130), (170, 110), (300, 130), (300, 280), (170, 260))]


@pytest.mark.parametrize("theme", THEMES)
def test_scenery_leaves_the_stops_and_the_way_between_them_clear(theme):
    boxes = [box for _, box in plant(theme, LAND, STOPS)]
    assert len(boxes) >= 20
    assert all(LAND.y <= box.bottom < LAND.bottom for box in boxes)
    assert not any(overlap(box, stop) for box in boxes for stop in STOPS)
    for (x, y), (to_x, to_y) in pairwise(map(middle, STOPS)):
        way = [(x + (to_x - x) * step // 20, y + (to_y - y) * step // 20) for step in range(20)]
        assert not any(box.holds(*point) for box in boxes for point in way)


def test_a_page_is_dressed_once_however_the_bird_moves(monkeypatch):
    dressed = []

    def counting(*layout):
        dressed.append(layout)
        return dress_land(*layout)

    monkeypatch.setattr(menu_backdrops, "dress_land", counting)
    console = Console(device=PHONE._replace(width=377))  # a size that no other test has cached
    console.open(routes.WorldMap())
    console.press("ArrowRight", "ArrowRight")
    console.frames(30)
    assert len(dressed) == 1

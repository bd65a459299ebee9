import pytest

from game.view.camera import Insets
from tests.view.show import Show

HUD = 26
ARENA = " ".join(
    ["." * 30] * 12 + ["." * 14 + "O" + "." * 15] + ["." * 30] * 7
    + ["." * 12 + "P" + "." * 16 + "F"] + ["#" * 30] * 8
)  # fmt: skip


@pytest.mark.parametrize("size", [(455, 233), (427, 240), (480, 270), (683, 350), (390, 523)])
def test_the_owl_and_its_hearts_are_seen_below_the_hud_with_the_bird(size):
    show = Show(ARENA)
    show.view.camera.resize(*size, Insets(top=HUD))
    show.play(".*60")
    tops = [y for _, y in show.places("owl")]
    assert len(tops) == 4 and min(tops) >= HUD
    assert show.bird_in_view()[1] < size[1] - 16


def test_a_view_too_low_for_both_keeps_the_bird_above_the_thumbs():
    show = Show(ARENA)
    show.view.camera.resize(568, 176, Insets(HUD, 50))
    assert show.play(".*60").bird_in_view()[1] < 176 - 50

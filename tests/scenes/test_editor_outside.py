"""Pieces from outside the package, in the editor."""

import pytest

from game.levels.runs.script import parse_script
from game.sim.piece import Piece
from game.sim.properties import Option, Property
from game.view.atlas import COLOURS
from tests.levels.outside_level import LEVEL
from tests.outside import REGISTRY
from tests.scenes.console import LAPTOP, PHONE
from tests.scenes.fitting import assert_fits
from tests.scenes.maker import YARD, Maker

devices = pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])


@pytest.fixture
def maker():
    return Maker(YARD, registry=REGISTRY)


def colour_at(maker, column, row):
    """A little off the cell's middle, where no line of the grid lies."""
    x, y = (round(at * maker.device.ratio) + 1 for at in maker.place_of(column, row))
    return int.from_bytes(bytes(maker.screenshot().getpixel((x, y))))


@devices
def test_each_is_chosen_from_the_palette_and_drawn_in_a_new_draft(device):
    maker = Maker(registry=REGISTRY, device=device)
    pieces = {"Marble": "pink", "Bell": "orange", "Hatch": "red", "Toad": "wine"}
    for column, name in enumerate(pieces, 3):
        maker.take(name)
        maker.draw((column, 9))
    maker.choose("editor.pan")
    for column, (name, colour) in enumerate(pieces.items(), 3):
        assert maker.level.cells_of(name.lower()) == [(column, 9)]
        assert colour_at(maker, column, 9) == COLOURS[colour]
    assert maker.level.back == ()
    maker.choose("editor.pieces")
    assert_fits(maker, f"outside-palette-{device.width}")


def test_a_piece_has_its_own_words_or_else_its_name_and_sentence(maker):
    maker.take("Bell")
    maker.choose("editor.pieces")
    assert {"Bell", "Rings when touched."} <= set(maker.words)
    maker.ctx.settings.choose(language="zh-Hans")
    maker.frames(2)
    assert {"钟", "碰到就响。"} <= set(maker.words) and "Toad" in maker.names


def test_one_is_picked_filled_copied_and_erased(maker):
    maker.take("Bell")
    maker.draw((3, 1))
    maker.choose("Gem", "Pick")
    maker.draw((3, 1))
    assert maker.state["piece"] == "bell"
    maker.choose("Select")
    maker.draw((3, 1), (3, 1))
    maker.choose("Copy", "Paste")
    maker.draw((6, 1))
    assert maker.level.cells_of("bell") == [(3, 1), (6, 1)]
    maker.choose("Eraser")
    maker.draw((3, 1))
    maker.choose("Fill")
    maker.draw((0, 4))
    assert maker.level.cells_of("bell") == [(6, 1), *((column, 4) for column in range(12))]


def test_scenery_that_is_filled_in_stops_at_an_outside_wall(maker):
    maker.take("Hatch")
    maker.draw((5, 0), (5, 3))
    maker.take("scenery.back_wall")
    maker.choose("Fill")
    maker.draw((8, 1))
    assert maker.level.back[1] == "......######"


def test_they_show_at_every_zoom():
    maker = Maker(LEVEL, registry=REGISTRY)
    maker.choose("editor.pan")
    for colour in ("red", "lime", "lime"):  # its icon, and then the colour of what can be touched
        maker.choose("editor.zoom_out")
        maker.frames(5)
        assert maker.state["zoom"] < 16
        cell = (11, 3) if colour == "red" else (1, 2)
        assert colour_at(maker, *cell) == COLOURS[colour]


def test_its_options_are_set_and_kept(maker):
    maker.take("Hatch")
    maker.draw((4, 2))
    maker.adjust(4, 2)
    maker.choose("Type: Rings")
    maker.enter_text("3")
    maker.choose("Tone", "OK")
    again = Maker(storage=maker.host.storage, registry=REGISTRY)
    assert again.level.properties == (Property(4, 2, "rings", 3), Property(4, 2, "tone", "high"))


def test_an_option_may_share_its_name_with_the_doors():
    twin = Piece("twin", options={"pair": Option(1, range(1, 5))})
    maker = Maker(YARD, registry=REGISTRY.extended(twin))
    maker.take("Twin")
    maker.draw((4, 2))
    maker.adjust(4, 2)
    assert any(name.startswith("Type: ") for name in maker.names)


@devices
def test_a_level_that_needs_them_is_played_and_solved(device):
    maker = Maker(LEVEL, registry=REGISTRY, device=device)
    assert_fits(maker, f"outside-editor-{device.width}")
    maker.choose("editor.solve")
    for _ in range(5000):
        if maker.session.route:
            break
        maker.frames()
    assert maker.session.route
    maker.session.return_to_grid()
    maker.frames()
    maker.choose("editor.play")
    maker.play(parse_script("L*90"))
    assert maker.state["tick"] >= 90 and maker.state["x"] < 32
    assert_fits(maker, f"outside-play-{device.width}")

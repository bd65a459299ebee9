"""Every screen of the editor, at every size and in both languages."""

import pytest

from game.levels.campaign import campaign_level
from game.sim.level import Level
from game.sim.pieces import GROUPS, PIECES
from game.strings import LANGUAGES
from tests.scenes.console import DEVICES, PHONE
from tests.scenes.fitting import assert_fits
from tests.scenes.maker import WELL, Maker

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_device = pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)


def visit(maker, name, *way):
    """Check a screen, and go back to the one that it was reached from."""
    start = maker.top
    maker.choose(*way)
    assert_fits(maker, f"editor-{name}")
    maker.ctx.return_to(start)
    maker.frames()


@each_language
@each_device
def test_the_editor_and_its_dialogs_fit(device, language):
    maker = Maker(device=device, locale=language)
    assert_fits(maker, "editor-first")
    maker.drop(campaign_level("1-3")._replace(title="A long title " * 4 + "at that"))
    assert_fits(maker, "editor-toast")
    maker.ctx.current_toast = None
    visit(maker, "select", "editor.arc", "editor.select")
    visit(maker, "palette", "editor.pencil", "editor.pieces")
    visit(maker, "prove", "editor.share")
    visit(maker, "playtest", "editor.play")
    maker.choose("editor.menu")
    assert_fits(maker, "editor-menu")
    visit(maker, "help", "editor.help")
    visit(maker, "new", "editor.new")
    visit(maker, "shipped", "editor.new", "editor.new.campaign")
    visit(maker, "settings", "editor.level")
    for name in ("title", "size", "tweaks", "hints"):
        visit(maker, name, "editor.level", f"editor.{name}")
    visit(maker, "drafts", "editor.drafts")
    visit(maker, "draft", "editor.drafts", maker.level.title)
    visit(maker, "delete", "editor.drafts", maker.level.title, "editor.delete")
    maker.choose("editor.drafts", maker.level.title, "editor.delete", "editor.delete")
    assert_fits(maker, "editor-deleted")


def test_the_solvers_screens_fit():
    maker = Maker(Level(WELL, "Well"))
    maker.type("c")
    fits_everywhere(maker, "searching")
    maker.wait_for("verdict")
    while maker.state["traps"] is None:
        maker.frames()
    maker.choose("editor.trap.next")
    fits_everywhere(maker, "trap")


def fits_everywhere(maker, name):
    """On each screen in turn, with time stopped, since a search is slow to repeat."""
    scene = maker.top
    scene.update = lambda seconds: None
    for device in DEVICES.values():
        maker.ctx.display.touch = device.touch
        maker.resize(device)
        for language in LANGUAGES[::-1]:
            maker.ctx.settings.choose(language=language)
            assert_fits(maker, f"editor-{name}")
    del scene.update


def test_the_palette_holds_many_more_pieces_and_a_new_group(monkeypatch):
    more = tuple(piece._replace(group="novelties") for piece in PIECES)
    monkeypatch.setattr("game.scenes.editor.palette.PIECES", PIECES + more)
    monkeypatch.setattr("game.scenes.editor.palette.GROUPS", (*GROUPS, "novelties"))
    maker = Maker(device=PHONE)
    maker.choose("editor.pieces")
    assert len(maker.names) > 2 * len(PIECES) >= 60
    assert_fits(maker, "editor-large-palette")

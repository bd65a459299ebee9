"""Every screen of the editor, at every size and in both languages."""

import pytest

from game.levels.packs.campaign import campaign_level
from game.sim.level import Level
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.strings import LANGUAGES
from tests.scenes.console import DEVICES, PHONE, Device
from tests.scenes.fitting import assert_fits
from tests.scenes.maker import WELL, WORKSHOP, Maker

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
    maker.drop(campaign_level("home/1-3")._replace(title="A long title " * 4 + "at that"))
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
    for name in ("title", "music", "size", "tweaks", "hints"):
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
    fits_everywhere(maker, "rated")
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


@each_language
@each_device
def test_wiring_and_each_pieces_settings_fit(device, language):
    maker = Maker(WORKSHOP, device=device, locale=language)
    maker.choose("editor.arc")
    assert_fits(maker, "editor-wiring")
    for piece in ("lift", "sun_block", "storm", "red_switch", "door", "sign"):
        maker.choose("editor.adjust")
        maker.session.move_cursor(WORKSHOP.find(BUILT_IN.by_name[piece].glyph)[0])
        maker.draw(maker.state["cursor"])
        assert_fits(maker, f"editor-adjust-{piece}")
        visit(maker, "lessons", "editor.hint") if piece == "sign" else maker.choose("app.ok")
    maker.top.page.focus_on(maker.say("editor.option.text"))
    maker.press("Pad0")
    assert maker.scene == "letters"
    assert_fits(maker, "editor-letters")


def test_the_editor_and_its_playtest_fit_a_narrow_window():
    maker = Maker(device=Device(390, 844, 1, touch=True))
    assert_fits(maker, "editor-narrow")
    visit(maker, "narrow-playtest", "editor.play")


def test_the_palette_holds_many_more_pieces():
    novelties = (Piece(f"novelty_{number}", group="dressing") for number in range(40))
    maker = Maker(device=PHONE, registry=BUILT_IN.extended(*novelties))
    maker.choose("editor.pieces")
    assert sum(name.startswith("Novelty") for name in maker.names) == 40
    assert_fits(maker, "editor-large-palette")

"""Every screen of the editor, at every size and in both languages."""

import pytest

from game.levels.packs.campaign import campaign_level
from game.scenes.editor.dialogs.prompts import CLEAR, DRAW, SHARE
from game.sim.level import Level
from game.sim.piece import Piece
from game.sim.pieces import BUILT_IN
from game.strings import LANGUAGES
from tests.scenes.console import PHONE
from tests.scenes.fitting import SCREENS, assert_fits
from tests.scenes.lettering import cut_short
from tests.scenes.maker import WELL, WORKSHOP, YARD, Maker

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_device = pytest.mark.parametrize("device", SCREENS.values(), ids=SCREENS)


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


@each_language
@each_device
def test_each_prompt_fits_and_the_grid_keeps_its_place(device, language):
    maker = Maker(first_visit=True, device=device, locale=language)
    view = maker.state["view"], maker.session.viewport.window
    for step, goal in ((DRAW, "flag"), (CLEAR, "flag"), (CLEAR, "gems"), (SHARE, "gems")):
        maker.top._prompts.step = step
        maker.session.draft.history.content = maker.session.content._replace(goal=goal)
        assert_fits(maker, f"editor-prompt-{step}-{goal}")
        assert (maker.state["view"], maker.session.viewport.window) == view


@each_language
@each_device
def test_sharing_fits_with_the_longest_title(device, language):
    maker = Maker(Level(YARD, "A long title " * 4 + "at that"), device=device, locale=language)
    maker.choose("editor.play")
    with maker.holding("ArrowRight"):
        maker.wait_for("editor")
    maker.ctx.current_toast = None
    visit(maker, "share", "editor.share")


@each_language
@each_device
def test_the_palette_describes_every_piece_in_full(device, language):
    maker = Maker(device=device, locale=language)
    maker.choose("editor.pieces")
    found = []
    for code in [it.key for it in maker.top.page.targets if isinstance(it.key, int)]:
        maker.top.page.focus_on(code)
        maker.top._described = code
        maker.frames()
        found += cut_short(maker)
    assert not found, "\n".join(found)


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
    for device in SCREENS.values():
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


def test_the_palette_holds_many_more_pieces():
    novelties = (Piece(f"novelty_{number}", group="dressing") for number in range(40))
    maker = Maker(device=PHONE, registry=BUILT_IN.extended(*novelties))
    maker.choose("editor.pieces")
    assert sum(name.startswith("Novelty") for name in maker.names) == 40
    assert_fits(maker, "editor-large-palette")

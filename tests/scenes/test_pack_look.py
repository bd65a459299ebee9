"""Giving a pack a look in the editor."""

import io

import pytest
from PIL import Image

from game.hosts.host import OpenedFile
from game.levels.jobs import finish
from game.levels.links.pack_link import decoding
from game.levels.packs.limits import MAX_LEVELS
from game.look.layout import PLACES
from game.look.look import NO_LOOK, Look, Picture
from game.look.sheet import read_sheet, write_sheet
from game.store.backup import export_backup, read_backup
from game.store.pack_drafts import MAX_EARLIER, PackDrafts
from game.store.packs import Packs
from tests.look.moon import EVERY_CELL, look_of
from tests.pack_looks import MOON, with_look
from tests.packs import code_of, walk, walks
from tests.scenes.console import PHONE, Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.maker import Maker
from tests.scenes.test_pack_making import add_drafts, begin_pack, opened

SHEET = write_sheet(MOON)
DRAWN = Look(MOON.pictures)


def maker_in_pack(**options):
    maker = Maker(**options)
    add_drafts(maker, walk(2))
    begin_pack(maker, "Walk 2")
    return maker


def drop(console, content):
    console.send(OpenedFile("look.png", content))
    while console.scene == "waiting":
        console.frames()


def set_word(maker, noun, word):
    maker.choose("making.look.words", f"making.word.{noun}")
    maker.enter_text(word)
    maker.choose("making.done")


def stored_look(console):
    (pack,) = PackDrafts(console.ctx.store).all()
    return pack.look


def test_the_template_is_saved_drawn_on_and_shared_with_its_words():
    maker = maker_in_pack(device=PHONE)
    maker.choose("making.look", "making.look.template")
    sheet = Image.open(io.BytesIO(maker.host.files.saved["my-game-look.png"]))
    for name, width, height, pixels in MOON.pictures:
        sheet.alpha_composite(Image.frombytes("RGBA", (width, height), pixels), PLACES[name])
    sheet.convert("RGB").save(file := io.BytesIO(), "PNG")
    drop(maker, file.getvalue())
    assert maker.state["pictures"] == ["ground", "hero", "snail"]
    for noun, word in MOON.words:
        set_word(maker, noun, word)
    maker.choose("making.look.template")
    assert read_sheet(maker.host.files.saved["my-game-look.png"]) == MOON.pictures
    maker.choose("app.back", "editor.share", "making.file")
    maker.wait_for("pack-editor")
    assert finish(decoding(maker.host.files.saved["my-game.pack.txt"])).look == MOON


def test_a_sheet_dropped_on_the_pack_makes_a_new_edition_of_it():
    maker, shared = maker_in_pack(), []
    for _ in range(2):
        maker.choose("editor.share", "making.link")
        maker.wait_for("share")
        shared.append(finish(decoding(maker.state["link"])))
        drop(maker, SHEET)
        maker.choose("app.back")
    assert [(it.edition, it.look) for it in shared] == [(1, NO_LOOK), (2, DRAWN)]
    assert shared[0].id == shared[1].id


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\xff\xd8\xff", "not a PNG"), (SHEET[:900], "damaged"), (write_sheet(), "Nothing is drawn")],
    ids=["jpeg", "cut", "blank"],
)
def test_a_bad_sheet_is_explained_and_the_look_stays(content, cause):
    maker = maker_in_pack()
    drop(maker, SHEET)
    drop(maker, content)
    assert maker.scene == "pack-look" and cause in maker.state["message"]
    assert stored_look(maker) == DRAWN


def lone(picture):
    Image.frombytes("RGBA", (16, 16), picture.pixels).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_lone_hero_and_a_second_sheet_change_only_what_they_draw():
    maker, (ground, _, snail) = maker_in_pack(), MOON.pictures
    hero, sky = look_of("hero", "sky").pictures
    drop(maker, SHEET)
    drop(maker, lone(hero))
    assert stored_look(maker).pictures == (ground, hero, snail)
    assert maker.state["toast"] == "Pictures added: 0, replaced: 1, kept: 2."
    drop(maker, write_sheet(Look((sky,))))
    assert stored_look(maker).pictures == (ground, hero, sky, snail)
    maker.choose("app.undo")
    assert stored_look(maker).pictures == (ground, hero, snail)


def test_replaced_and_removed_pictures_come_back_on_a_later_visit():
    maker = maker_in_pack()
    drop(maker, SHEET)
    drop(maker, lone(look_of("hero").pictures[0]))
    maker.choose("snail", "making.look.remove_one")
    assert maker.state["pictures"] == ["ground", "hero"]
    (backed_up,) = read_backup(export_backup(maker.ctx.store, {})).pack_drafts
    assert [it.name for it in backed_up.earlier] == ["snail", "hero"]
    later = maker.reloaded()
    later.choose("editor.menu", "making.heading", "making.first_title", "making.look")
    later.choose("Earlier hero", "Earlier snail")
    assert stored_look(later) == DRAWN
    assert [it for it in later.names if "Earlier" in it] == ["Earlier hero"]


def test_a_whole_sheet_that_is_replaced_is_kept_before_older_pictures():
    pack = PackDrafts(Console().ctx.store).create("Moon", "")
    pack = pack.with_look(MOON).with_look(EVERY_CELL).with_look(NO_LOOK)
    assert pack.earlier == EVERY_CELL.pictures and len(pack.earlier) == MAX_EARLIER


def test_sheets_that_together_have_too_many_colours_are_refused():
    def speckled(name, green):
        pixels = b"".join(bytes([it % 200, green, 0, 255]) for it in range(256))
        return Look((Picture(name, 16, 16, pixels),))

    maker = maker_in_pack()
    drop(maker, write_sheet(speckled("ground", 1)))
    drop(maker, write_sheet(speckled("hero", 2)))
    assert "400 colours" in maker.state["message"]
    assert stored_look(maker) == speckled("ground", 1)


def editing_in_a_look():
    maker = Maker()
    add_drafts(maker, walk(2))
    maker.choose("editor.menu", "editor.drafts", "Walk 2", "editor.open")
    maker.choose("editor.menu", "making.look", "making.new")
    drop(maker, SHEET)
    maker.choose("app.back", "app.back")
    assert maker.ctx.look == DRAWN
    maker.choose("editor.resume")
    return maker


def test_the_menu_leads_to_the_look_of_the_drafts_pack():
    maker = editing_in_a_look()
    assert (maker.scene, maker.ctx.look) == ("editor", DRAWN)
    maker.choose("editor.menu", "making.look")
    assert maker.state["pictures"] == ["ground", "hero", "snail"]


def test_more_leads_to_making_a_game():
    console = Console()
    console.choose("title.more", "making.own_game", "making.new", "making.look")
    assert console.scene == "pack-look"
    console.choose("app.back", "app.back", "app.back")
    assert console.scene == "editor"


def test_sharing_a_level_says_that_its_look_is_left_out_and_offers_the_pack():
    maker = editing_in_a_look()
    maker.choose("editor.share", "making.share_level")
    assert maker.scene == "share" and "leaves out" in maker.top.message
    maker.choose("app.back", "editor.share", "making.share_pack", "making.link")
    maker.wait_for("share")
    assert finish(decoding(maker.state["link"])).look == DRAWN


def test_a_new_draft_joins_the_pack_unless_the_maker_says_not():
    maker = editing_in_a_look()
    maker.choose("editor.menu", "editor.new", "editor.new.blank")
    (pack,) = PackDrafts(maker.ctx.store).all()
    assert (pack.drafts[1:], maker.ctx.look) == ((maker.session.draft.stored.key,), DRAWN)
    maker.choose("editor.menu", "editor.new", "Add to My game", "editor.new.blank")
    assert (PackDrafts(maker.ctx.store).all(), maker.ctx.look) == ([pack], NO_LOOK)
    maker.choose("editor.menu", "making.look", "My game", "app.back")
    assert len(maker.state["levels"]) == 3


def test_a_new_draft_stays_out_of_a_full_pack():
    maker = editing_in_a_look()
    (pack,) = (packs := PackDrafts(maker.ctx.store)).all()
    others = (f"draft-{number}" for number in range(MAX_LEVELS - 1))
    packs.save(full := pack._replace(drafts=(*pack.drafts, *others)))
    maker.choose("editor.menu", "editor.new", "editor.new.blank")
    assert packs.all() == [full] and str(MAX_LEVELS) in maker.state["toast"]


def test_a_picture_that_is_dropped_elsewhere_is_pointed_to_the_pack_editor():
    for console in Console(), Maker():
        drop(console, SHEET)
        assert "My packs" in console.state["message"]


def test_removing_is_undone_and_what_another_tab_did_is_kept():
    maker = maker_in_pack()
    other = maker.reloaded()
    other.choose("editor.menu", "making.heading", "making.first_title", "making.look")
    drop(maker, SHEET)
    set_word(other, "hero", "robot")
    assert stored_look(maker) == DRAWN._replace(words=(("hero", "robot"),))
    maker.choose("making.look.remove")
    assert stored_look(maker) == NO_LOOK
    set_word(other, "gem", "bolt")
    maker.choose("app.undo")
    assert stored_look(maker) == DRAWN._replace(words=(("gem", "bolt"), ("hero", "robot")))
    assert maker.say("making.look.remove") in maker.names


def test_a_look_that_storage_refuses_is_marked_and_can_still_be_shared():
    maker = maker_in_pack()
    maker.host.storage.refuses = ("store",)
    drop(maker, SHEET)
    assert maker.say("making.unsaved") in [
        getattr(it, "words", "") for it in maker.top.page.widgets
    ]
    maker.choose("app.back", "editor.share", "making.link")
    maker.wait_for("share")
    assert finish(decoding(maker.state["link"])).look == DRAWN


def test_an_opened_link_keeps_its_look_for_the_next_visit():
    pack = with_look(walks())
    assert Packs(opened(pack).reloaded().ctx.store).opened() == [pack]


def test_saving_the_sheet_of_a_watched_folder_stays_on_the_level():
    console = opened(pack := walks(opening=""))
    console.visit(f"pack={pack.name}/2")
    console.send(OpenedFile("moon", code_of(with_look(pack)).encode(), watched=True))
    while console.scene == "waiting":
        console.frames()
    assert (console.scene, console.ctx.look) == ("play", MOON)
    assert "Walk 3" in console.state["level"]


def test_a_draft_is_cleared_in_the_look_of_its_pack():
    maker = Maker()
    add_drafts(maker, walk(2), clear=False)
    begin_pack(maker, "Walk 2")
    drop(maker, SHEET)
    maker.choose("app.back", "editor.share", "editor.play")
    assert (maker.scene, maker.ctx.look) == ("play", DRAWN)


@on_every_screen
def test_its_pages_fit(console):
    console.visit("editor")
    console.choose("editor.menu", "making.look")
    assert_fits(console, "pack-look-needs-pack")
    console.choose("making.new")
    assert_fits(console, "pack-look-empty")
    packs = PackDrafts(console.ctx.store)
    for name, look in ("full", EVERY_CELL._replace(pictures=EVERY_CELL.pictures[::5])), ("", MOON):
        packs.save(packs.all()[0]._replace(look=look))
        console.top.page.refresh()
        assert_fits(console, f"pack-look-{name}")
    drop(console, write_sheet(look_of("hero", "sky")))
    assert_fits(console, "pack-look-earlier")
    console.choose("hero")
    assert_fits(console, "pack-look-picture")
    console.choose("app.cancel")
    drop(console, b"not a sheet")
    assert_fits(console, "pack-look-mistake")
    console.choose("making.look.words")
    assert_fits(console)
    console.choose("app.back", "app.back", "app.back", "editor.new")
    assert_fits(console, "pack-new-draft")
    console.choose("editor.new.blank")
    assert_fits(console, "pack-new-level")
    console.choose("editor.share")
    assert_fits(console, "pack-share-level")

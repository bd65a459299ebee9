"""Putting a pack together, handing it on, and opening it."""

import io
import zipfile
from itertools import count

import pytest

from game.hosts.host import OpenedFile
from game.levels.files.draft import DraftLevel
from game.levels.jobs import finish
from game.levels.links.pack_link import decoding
from game.scenes import routes
from game.sim.buttons import RIGHT
from game.sim.level import Level
from game.sim.run import Run, final_world
from game.store.backup import export_backup, import_backup, read_backup
from game.store.drafts import Drafts
from game.store.pack_drafts import PackDrafts
from game.store.packs import Packs
from game.store.results import Result
from tests.packs import HOSTILE, PACK_ID, MemorySite, cleared, code_of, pack_of, walk, walks
from tests.scenes.console import PHONE, Console
from tests.scenes.fitting import assert_fits, on_every_screen
from tests.scenes.maker import Maker


def add_drafts(console, *levels, clear=True):
    drafts = Drafts(console.ctx.store)
    for level in levels:
        draft = drafts.create(DraftLevel.of(level))
        if clear:
            run = cleared(level)[1]
            drafts.add_clear(draft, Result.of(run, final_world(level, run)))


def begin_pack(console, *titles):
    console.choose("editor.menu", "making.heading", "making.new", "making.add")
    console.choose(*titles, "making.done")


def walk_to_the_flag(console):
    console.wait_for("play")
    console._hold(RIGHT)
    while console.scene == "play":
        console.frames()
    console._hold(0)
    console.frames()


def opened(pack, **options):
    console = Console(code_of(pack), **options)
    while console.scene == "waiting":
        console.frames()
    return console


def test_drafts_are_ordered_named_cleared_and_shared():
    maker = Maker(device=PHONE)
    add_drafts(maker, walk(2), walk(3))
    add_drafts(maker, walk(4), clear=False)
    begin_pack(maker, "Walk 3", "Walk 4", "Walk 2")
    maker.choose("Move Walk 2 up", "Move Walk 2 up", "making.details")
    for field, words in (("editor.title", "Strolls"), ("making.closing", "Bye")):
        maker.choose(field)
        maker.enter_text(words)
    maker.choose("making.done", "editor.share")
    assert "level 3, Walk 4" in maker.state["message"]
    maker.choose("editor.play")
    walk_to_the_flag(maker)
    maker.choose("making.link")
    maker.wait_for("share")
    pack = finish(decoding(maker.state["link"]))
    assert (pack.title, pack.closing) == ("Strolls", "Bye")
    assert [level.title for level in pack.levels] == ["Walk 2", "Walk 3", "Walk 4"]


def test_an_edited_draft_needs_a_new_clear_and_a_deleted_one_drops_out():
    maker = Maker()
    add_drafts(maker, walk(5), walk(6))
    begin_pack(maker, "Walk 5", "Walk 6")
    maker.choose("Walk 5", "editor.edit")
    maker.ctx.current_toast = None
    maker.draw((4, 0))
    Drafts(maker.ctx.store).delete(next(it.key for it in maker.drafts if "6" in it.content.title))
    maker = maker.reloaded()
    maker.choose("editor.menu", "making.heading", "making.first_title")
    assert maker.state["levels"] == [["Walk 5", False]]


def test_an_unfinished_draft_is_named():
    maker = Maker()
    add_drafts(maker, Level(("P..", "###"), "Flagless"), clear=False)
    begin_pack(maker, "Flagless")
    maker.choose("editor.share", "editor.play")
    assert maker.state["message"] == f"Level 1, Flagless: {maker.say('editor.no_flag')}"


def test_deleting_a_pack_keeps_its_drafts_and_can_be_undone():
    maker = Maker()
    add_drafts(maker, walk(2))
    begin_pack(maker, "Walk 2")
    maker.choose("making.details", "making.delete")
    assert "My game" not in maker.names and "Walk 2" in maker.titles
    maker.choose("app.undo", "My game")
    assert maker.state["levels"] == [["Walk 2", True]]


def test_a_file_and_an_export_get_safe_names_and_the_file_opens():
    console, pack = Console(), walks(title="../" + HOSTILE[:20])
    console.host.files.site = MemorySite()
    console.open(routes.SharePack(pack, as_file=True))
    console.wait_for("title")
    console.open(routes.ExportPack(pack))
    console.wait_for("exported")
    console.choose("export.save_zip", "export.save_cover")
    file, archive, _ = console.host.files.saved.values()
    stem = "title-script-im"
    assert list(console.host.files.saved) == [
        f"{stem}.pack.txt",
        f"{stem}-itch.zip",
        f"{stem}-cover.png",
    ]
    assert "index.html" in zipfile.ZipFile(io.BytesIO(archive)).namelist()
    friend = Console()
    friend.send(OpenedFile("pack.txt", file.encode("utf-8-sig")))
    friend.frames(60)
    assert Packs(friend.ctx.store).opened() == [pack]


def test_an_export_that_fails_says_why():
    console = Console()
    console.open(routes.ExportPack(walks()))
    assert "build --pack" in console.state["message"]
    console.host.files.site = MemorySite()
    del console.host.files.site.files["NOTICES.txt"]
    console.open(routes.ExportPack(walks()))
    console.wait_for("dialog")
    assert "NOTICES.txt: HTTP 404" in console.state["message"]


def test_a_pack_with_a_false_clear_is_not_kept():
    console = opened(pack_of([(walk(3), Run(bytes(9)))]))
    assert "no fair clear" in console.state["message"]
    assert Packs(console.ctx.store).opened() == []


def test_a_new_edition_replaces_the_old_and_keeps_the_results_on_unchanged_levels():
    console = opened(first := walks(2, 3, id=PACK_ID, edition=1))
    for level in first.levels:
        console.open(routes.PlayInPack(first, level))
        walk_to_the_flag(console)
    console = opened(
        second := walks(2, 6, title="Renamed", id=PACK_ID, edition=2), storage=console.host.storage
    )
    assert Packs(console.ctx.store).opened() == [second]
    assert [bool(console.ctx.results.best(level)) for level in second.levels] == [True, False]


def test_saving_a_watched_level_plays_it():
    console = opened(walks(2, 3, 4))
    console.send(OpenedFile("pack.toml", code_of(walks(2, 7, 4)).encode(), watched=True))
    console.wait_for("play")
    assert "Walk 7" in console.state["level"]
    assert Packs(console.ctx.store).opened() == [walks(2, 7, 4)]


def test_a_backup_holds_opened_packs_and_those_being_made():
    maker = Maker(storage=opened(walks()).host.storage)
    add_drafts(maker, walk(2))
    begin_pack(maker, "Walk 2")
    backup, other = read_backup(export_backup(maker.ctx.store, {})), Maker()
    for _ in range(2):
        assert import_backup(other.ctx.store, backup)
    assert Packs(other.ctx.store).opened() == [walks()]
    assert PackDrafts(other.ctx.store).all() == PackDrafts(maker.ctx.store).all()
    other.choose("editor.menu", "making.heading", "My game")
    assert other.state["levels"] == [["Walk 2", True]]


def test_a_first_visit_is_led_to_a_shared_level_and_not_again():
    maker = Maker(first_visit=True, device=PHONE)
    assert maker.state["prompt"].startswith("1/3")
    view = maker.state["view"]
    maker.draw((5, 8))
    assert maker.state["prompt"].startswith("2/3") and maker.state["view"] == view
    maker.choose("editor.play")
    walk_to_the_flag(maker)
    assert maker.state["prompt"].startswith("3/3")
    maker.choose("editor.share", "app.ok")
    assert maker.scene == "share"
    assert not Maker(first_visit=True, storage=maker.host.storage).state["prompt"]


def test_the_prompts_can_be_dismissed_for_good():
    maker = Maker(first_visit=True)
    before = maker.rows
    maker.double_click("prompts.dismiss")
    assert (maker.state["prompt"], maker.rows) == ("", before)
    assert not Maker(first_visit=True, storage=maker.host.storage).state["prompt"]


@on_every_screen
def test_every_screen_fits(console):
    console.host.files.site = MemorySite()
    del console.host.files.site.files["game-1/sound/jump.mp3"]
    console.open(routes.Editor())
    assert_fits(console, "prompts")
    long = "A very long title that goes on and on for sixty characters"
    add_drafts(console, walk(2), walk(3, long))
    add_drafts(console, walk(4), clear=False)
    for name, *presses in (
        ("pack-menu", "editor.menu"),
        ("pack-list", "making.heading"),
        ("pack-empty", "making.new"),
        ("pack-add", "making.add", "Walk 2", long, "Walk 4"),
        ("pack-editor", "making.done"),
        ("pack-details", "making.details"),
        ("pack-prove", "making.done", "editor.share"),
        ("pack-level", "app.cancel", "Walk 4"),
        ("pack-ways", "making.take_out", "editor.share"),
        ("pack-title", "export.heading"),
        ("pack-address", "app.ok"),
        ("pack-exporting", "app.ok"),
    ):
        console.choose(*presses)
        assert_fits(console, name)
    console.wait_for("exported")
    assert_fits(console)
    place = console.box("export.save_cover")
    console.choose("export.save_zip")
    assert_fits(console, "exported-saved")
    assert console.state["toast"] and console.box("export.save_cover") == place


def test_a_second_enter_does_not_cancel_the_opening_of_a_pack():
    console = Console(code_of(pack := walks()), clock=count(step=0.02).__next__)
    assert console.scene == "waiting"
    console.press("Enter")
    while console.scene == "waiting":
        console.frames()
    assert Packs(console.ctx.store).opened() == [pack]


@pytest.mark.parametrize("keys", [("Escape",), ("Tab", "Enter"), ("ArrowDown", "Enter")])
def test_the_opening_of_a_pack_is_cancelled_on_purpose(keys):
    console = Console(code_of(walks()), clock=count(step=0.02).__next__)
    console.press(*keys)
    assert (console.scene, Packs(console.ctx.store).opened()) == ("title", [])


def test_two_tabs_keep_each_others_changes_to_a_pack():
    maker = Maker()
    add_drafts(maker, walk(2), walk(3), walk(4))
    begin_pack(maker, "Walk 2", "Walk 3")
    other_tab = PackDrafts(maker.ctx.store)
    (pack,) = other_tab.all()
    added = next(it.key for it in maker.drafts if it.content.title == "Walk 4")
    other_tab.save(pack._replace(drafts=(*pack.drafts, added)))
    maker.choose("Move Walk 3 up")
    assert [title for title, _ in maker.state["levels"]] == ["Walk 3", "Walk 2", "Walk 4"]


def test_a_title_that_grows_when_normalised_is_handed_back_and_the_pack_stays():
    maker = Maker()
    maker.choose("editor.menu", "making.heading", "making.new", "making.details", "editor.title")
    maker.enter_text("\N{DEVANAGARI LETTER ZA}" * 40)
    assert maker.state["message"] == maker.say("editor.too_long", size=80, limit=60)
    assert len(PackDrafts(maker.ctx.store).all()) == 1


def test_a_new_level_is_begun_from_the_pack_and_joins_it():
    maker = Maker()
    maker.choose("editor.menu", "making.heading", "making.new", "making.add", "making.new_level")
    (pack,) = PackDrafts(maker.ctx.store).all()
    assert maker.state["scene"] == "editor"
    assert len(Drafts(maker.ctx.store).all()) == 2
    assert pack.drafts == (Drafts(maker.ctx.store).all()[0].key,)

"""Drafts are never lost, wherever they come from."""

import re

import pytest

from game.hosts.host import Address, Blur, OpenedFile
from game.levels.files.level_file import format_level, parse_level
from game.levels.files.limits import check_level
from game.levels.generator import daily_level
from game.levels.links.link import encode
from game.levels.packs.campaign import campaign_level
from game.levels.reference import LevelRef
from game.levels.sources import parse_source
from game.scenes.editor.model.content import EditableLevel
from game.scenes.editor.view.markings import note_box
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.ui.geometry import middle, overlap
from game.ui.layout import Panel
from tests.scenes.console import DEVICES, PHONE, Console
from tests.scenes.maker import YARD, Maker
from tests.store.storage import released_storage

FRIENDS = Level(("P.*F", "####"), "From a friend", theme="frost")


def test_three_edits_and_an_undo_leave_two_after_a_reload():
    maker = Maker(YARD)
    for column in (3, 5, 7):
        maker.draw((column, 1))
    maker.control("z")
    assert maker.reloaded().rows[1] == "...#.#......"


def test_opening_a_link_leaves_the_draft_untouched():
    maker = Maker(YARD)
    maker.draw((3, 1))
    draft = maker.level
    maker.send(Address(encode(LevelRef(FRIENDS))))
    assert (maker.scene, maker.state["level"]) == ("play", FRIENDS.title)
    assert Maker(storage=dict(maker.host.storage)).level == draft
    maker.press("Escape")
    maker.choose("Edit a copy")
    assert maker.level == FRIENDS
    assert draft in [stored.content.level() for stored in maker.drafts]


def test_a_draft_with_no_start_or_flag_is_kept():
    maker = Maker(YARD)
    maker.draw((0, 3), (11, 3), button=2)
    assert maker.reloaded().rows[3] == "." * 12


def test_a_stroke_is_saved_once_at_its_end():
    maker = Maker(YARD)
    before = dict(maker.host.storage)
    maker.point("down", *maker.place_of(2, 1))
    maker.hover(8, 1)
    maker.frames(10)
    assert maker.host.storage == before
    maker.point("up", *maker.place_of(8, 1))
    assert maker.host.storage != before


def test_drafts_are_renamed_duplicated_opened_and_deleted():
    maker = Maker(YARD)
    maker.choose("Menu", "My drafts", "My level", "Rename")
    maker.enter_text("Field")
    maker.choose("Yard", "Duplicate")
    assert maker.titles == ["Field", "Yard", "Yard 2"]
    maker.choose("Yard", "Delete", "Cancel")
    assert "Yard" in maker.titles
    maker.choose("Delete", "Delete", "Field", "Open")
    assert (maker.titles, maker.level.title) == (["Field", "Yard 2"], "Field")


def test_deleting_the_last_draft_leaves_a_blank_one():
    maker = Maker()
    blank = maker.level
    maker.draw((5, 8))
    maker.choose("Menu", "My drafts", "My level", "Delete", "Delete")
    assert (maker.level, maker.titles) == (blank, ["My level"])


def test_a_draft_can_start_from_the_campaign_or_the_generator():
    maker = Maker()
    maker.choose("Menu", "New draft", "A campaign level", "2-3")
    assert maker.level == campaign_level("2-3")
    maker.choose("Menu", "New draft", "A generated level")
    maker.wait_for("editor")
    assert check_level(maker.level) != campaign_level("2-3")
    assert len(maker.titles) == 3


@pytest.mark.parametrize(
    ("address", "level"),
    [
        (
            lambda: f"try (https://example.test/#{encode(LevelRef(FRIENDS))})!",
            lambda: FRIENDS,
        ),
        (
            lambda: encode(LevelRef(source=parse_source("ledges/1-2"))),
            lambda: campaign_level("ledges/1-2"),
        ),
        (lambda: "#daily=2026-12-05", lambda: daily_level("2026-12-05")),
    ],
)
def test_a_draft_can_start_from_a_link(address, level):
    maker = Maker()
    maker.choose("Menu", "New draft", "A friend's link")
    maker.enter_text(address())
    maker.wait_for("editor")
    assert maker.level == level()


def test_a_bad_link_or_file_is_explained_and_changes_nothing():
    maker = Maker(YARD)
    before = dict(maker.host.storage)
    maker.send(OpenedFile("bad.toml", b"map = 'P;F'"))
    assert "Unknown glyph" in maker.state["message"]
    maker.choose("OK", "Menu", "New draft", "A friend's link")
    maker.enter_text(encode(LevelRef(FRIENDS))[:-5])
    assert maker.state["focus"] == "OK"
    assert (maker.host.storage, maker.rows) == (before, YARD)


@pytest.mark.parametrize("key", ["Escape", "Enter", "Pad2"])
def test_a_file_dropped_on_a_panel_or_a_trial_becomes_a_draft(key):
    maker = Maker()
    maker.press(key)
    maker.drop(FRIENDS)
    assert (maker.scene, maker.level) == ("editor", FRIENDS)


@pytest.mark.parametrize(
    "way", [("Settings",), ("Level settings", "Title"), ("My drafts", "My level", "Delete")]
)
def test_a_file_dropped_on_any_dialog_over_the_editor_becomes_a_draft(way):
    maker = Maker()
    maker.choose("Menu", *way)
    maker.drop(FRIENDS)
    assert (maker.scene, maker.level, maker.host.text.field) == ("editor", FRIENDS, None)


@pytest.mark.parametrize("rows", [("....", "####"), ("P...", "####"), ("PF" + "S" * 1001,)])
def test_an_unfinished_draft_travels_as_a_file_when_storage_is_blocked(rows):
    level = Level(tuple(row.replace("S", BUILT_IN.by_name["snail"].glyph) for row in rows), "Half")
    maker = Maker()
    maker.host.storage.refuses = ("load", "store")
    maker.session.change(EditableLevel.of(level))
    maker.control("s")
    file = OpenedFile("half.toml", maker.host.files.saved["half.toml"].encode())

    editing = Maker()
    editing.send(file)
    assert editing.level == level
    at_title = Console()
    at_title.send(file)
    at_title.choose("Edit a copy")
    assert at_title.top.session.content.level() == level


def test_the_editor_refuses_a_file_with_two_starts():
    maker = Maker(YARD)
    maker.send(OpenedFile("two.toml", b"map = 'PPF'"))
    assert (maker.scene, maker.rows) == ("dialog", YARD)


def test_a_watched_file_is_played_and_makes_no_draft():
    maker = Maker()
    maker.send(OpenedFile("level.toml", format_level(FRIENDS).encode(), watched=True))
    assert (maker.scene, maker.titles) == ("play", ["My level"])


def test_a_saved_file_reads_back_and_its_name_is_only_a_name():
    maker = Maker(FRIENDS._replace(title="../Up & away"))
    maker.control("s")
    assert parse_level(maker.host.files.saved["up-away.toml"]) == maker.level


def test_full_storage_is_shown_and_editing_goes_on():
    maker = Maker(YARD)
    maker.host.storage.refuses = ("store",)
    maker.draw((3, 1))
    assert not maker.session.draft.stored.saved
    maker.host.storage.refuses = ()
    maker.draw((4, 1))
    assert maker.session.draft.stored.saved
    assert maker.reloaded().rows[1] == "...##......."


@pytest.mark.parametrize("device", [PHONE, PHONE._replace(width=1366, touch=False)])
def test_a_double_click_on_delete_deletes_nothing(device):
    maker = Maker(YARD, device=device)
    maker.choose("Menu", "My drafts", "Yard")
    delete = maker.middle("Delete")
    maker.click(*delete)
    maker.hasty = True
    maker.frames(8)
    maker.click(*delete)
    assert (maker.state["focus"], maker.titles) == ("Cancel", ["My level", "Yard"])


@pytest.mark.parametrize("rows", [YARD, None], ids=["one of two", "the last"])
def test_a_deletion_can_be_undone(rows):
    maker = Maker(rows)
    maker.draw((5, 4), button=2)
    maker.draw((5, 2))
    level, titles = maker.level, maker.titles
    maker.choose("Menu", "My drafts", level.title, "Delete", "Delete")
    assert level not in [draft.content.level() for draft in maker.drafts]
    maker.choose("Undo")
    assert maker.titles == titles
    maker.choose(level.title, "Open")
    assert maker.reloaded().level == maker.level == level


def test_two_tabs_on_one_draft_build_on_each_others_work():
    one = Maker(YARD)
    other = one.reloaded()
    one.draw((2, 0))
    other.draw((4, 0))
    one.send(Blur())
    one.hover(0, 0)
    assert one.rows[0] == other.rows[0] == "..#.#......."
    assert one.titles == ["My level", "Yard"]


def test_a_change_made_in_another_tab_during_a_stroke_is_kept_as_a_copy():
    one = Maker(YARD)
    other = one.reloaded()
    one.point("down", *one.place_of(2, 0))
    other.draw((4, 0))
    one.point("up", *one.place_of(2, 0))
    assert "Yard 2" in one.state["toast"]
    assert {draft.content.level().rows[0] for draft in one.drafts} > {
        "..#.........",
        "....#.......",
    }


def test_the_newest_version_wins_over_a_stale_tab_that_opens_or_renames():
    stale = Maker(YARD)
    stale.choose("Menu", "My drafts", "My level", "Rename")
    other = stale.reloaded()
    other.draw((4, 0))
    stale.enter_text("Field")
    assert stale.reloaded().level == other.level
    stale.choose("Yard")
    other.draw((5, 0))
    stale.choose("Open")
    assert (stale.level, stale.titles) == (other.level, ["Field", "Yard"])


def test_copies_have_distinct_names_a_date_and_a_thumbnail():
    maker = Maker(FRIENDS)
    maker.drop(FRIENDS._replace(rows=("P.#F", "#..#")))
    maker.choose("Menu", "My drafts")
    assert len([it for it in maker.words if re.match(r"\d{4}-\d\d-\d\d ", it)]) == 3
    thumbnails = set()
    for title in ("From a friend", "From a friend 2"):
        x, y, _, height = maker.box(title)
        thumbnails.add(
            maker.screenshot().crop((x + 20, y + 20, x + 120, y + height - 20)).tobytes()
        )
    assert len(thumbnails) == 2


def test_a_duplicate_that_storage_refuses_is_marked():
    maker = Maker(YARD)
    maker.host.storage.refuses = ("store",)
    maker.choose("Menu", "My drafts", "Yard", "Duplicate")
    assert maker.words.count("Not saved") == 1


def test_a_long_list_scrolls():
    maker = Maker(device=PHONE)
    for _ in range(11):
        maker.choose("Menu", "New draft", "Blank")
    maker.choose("Menu", "My drafts", "My level", "Open")
    assert (maker.level.title, len(set(maker.titles))) == ("My level", 12)


def test_the_first_releases_drafts_open_and_can_be_drawn_on():
    maker = Maker(storage=released_storage())
    drafts = maker.drafts
    for draft in drafts:
        maker.choose("editor.menu", "editor.drafts")
        maker.top.page.focus_on(draft.key)
        maker.press("Enter", "Enter")
        assert (maker.scene, maker.level) == ("editor", draft.content.level())
        maker.press("Pad5", "Space")
    assert len(maker.drafts) == len(drafts) > 1


def test_undo_on_the_grid_takes_back_a_drawing_and_not_a_renaming_in_the_list():
    maker = Maker(YARD)
    maker.draw((5, 1))
    drawn = maker.rows
    maker.choose("Menu", "My drafts", "Yard", "Rename")
    maker.enter_text("Garden")
    maker.session.return_to_grid()
    maker.control("z")
    assert (maker.level.title, maker.rows) == ("Garden", YARD)
    maker.control("y")
    assert (maker.level.title, maker.rows) == ("Garden", drawn)


def test_undoing_a_change_of_title_in_the_settings_says_so():
    maker = Maker(YARD)
    maker.choose("Menu", "Level settings", "Title")
    maker.enter_text("Garden")
    maker.choose("Back", "Back to editing", "Undo")
    assert maker.state["toast"] == "The title is now: Yard"


def test_undoing_the_deletion_of_the_open_draft_opens_it_again_with_its_history():
    maker = Maker(YARD)
    maker.draw((5, 1))
    maker.choose("Menu", "My drafts", "Yard", "Delete", "Delete")
    assert maker.level.title == "My level"
    maker.choose("Undo")
    maker.session.return_to_grid()
    maker.control("z")
    assert (maker.level.title, maker.rows) == ("Yard", YARD)
    assert maker.reloaded().level.title == "Yard"


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_no_toast_covers_the_warning_that_a_draft_is_not_saved(device):
    maker = Maker(YARD, device=device)
    maker.host.storage.refuses = ("store",)
    maker.draw((4, 2))
    maker.frames(2)
    assert maker.state["toast"] == maker.say("saves.refused")
    toast = [it for it in maker.top.page.widgets if isinstance(it, Panel)][-1]
    window = maker.session.viewport.window
    warning = note_box(maker.say("editor.unsaved"), window.inset(1), (middle(window)[0], 0))
    assert not overlap(toast.box, warning)


def test_a_new_draft_from_a_text_with_two_links_says_what_was_left_out():
    maker = Maker()
    maker.choose("editor.menu", "editor.new", "editor.new.link")
    maker.enter_text(" and ".join(encode(LevelRef(it)) for it in (FRIENDS, Level(YARD))))
    assert maker.level == FRIENDS
    assert maker.state["toast"].startswith("Left out: ")

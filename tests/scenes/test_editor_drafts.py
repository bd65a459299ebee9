"""Drafts are never lost, wherever they come from."""

import json
import zlib
from base64 import b64encode
from pathlib import Path

import pytest

from game.hosts.host import Address, LevelFile
from game.levels.campaign import campaign_level
from game.levels.file import format_level, parse_level
from game.levels.generator import daily_settings, generate
from game.levels.limits import check_level
from game.levels.link import Shared, encode
from game.scenes.editor.drafts import stored_drafts
from game.scenes.editor.plan import Plan
from game.sim.level import Hint, Level
from game.sim.pieces import BY_NAME
from tests.scenes.console import Console
from tests.scenes.maker import YARD, Maker

SAMPLE = (Path(__file__).parents[1] / "data" / "version-1" / "draft.json").read_text("utf-8")
FRIENDS = Level(("P.*F", "####"), "From a friend", theme="frost")


def test_three_edits_and_an_undo_leave_two_after_a_reload():
    maker = Maker(YARD)
    for column in (3, 5, 7):
        maker.drag((column, 1))
    maker.control("KeyZ")
    assert maker.reloaded().rows[1] == "...#.#......"


def test_opening_a_link_leaves_the_draft_untouched():
    maker = Maker(YARD)
    maker.drag((3, 1))
    draft = maker.level
    maker.send(Address(encode(Shared(FRIENDS, "", None))))
    assert (maker.scene, maker.state["level"]) == ("play", FRIENDS.title)
    assert Maker(storage=dict(maker.host.storage)).level == draft
    maker.press("Escape")
    maker.choose("Edit a copy")
    assert maker.level == FRIENDS
    assert draft in [stored.plan.level() for stored in stored_drafts(maker.app)]


def test_a_draft_with_no_start_or_flag_is_kept():
    maker = Maker(YARD)
    maker.drag((0, 3), (11, 3), button=2)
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


def test_two_tabs_on_one_draft_both_keep_their_work():
    one = Maker(YARD)
    other = one.reloaded()
    one.drag((2, 0))
    other.drag((4, 0))
    assert "Another tab" in other.state["toast"]
    one.drag((3, 0))
    other.drag((5, 0))
    yards = [each.plan.level() for each in stored_drafts(one.app) if each.plan.title == "Yard"]
    assert {level.rows[0] for level in yards} == {"..##........", "....##......"}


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
    maker.drag((5, 8))
    maker.choose("Menu", "My drafts", "My level", "Delete", "Delete")
    assert (maker.level, maker.titles) == (blank, ["My level"])


def test_a_long_list_has_pages():
    maker = Maker()
    for _ in range(8):
        maker.choose("Menu", "New draft", "Blank")
    maker.choose("Menu", "My drafts", "Page 1/2 →", "My level", "Open")
    assert (maker.level.title, len(set(maker.titles))) == ("My level", 9)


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
            lambda: f"try (https://example.test/#{encode(Shared(FRIENDS, '', None))})!",
            lambda: FRIENDS,
        ),
        (lambda: encode(Shared(None, "1-2", None)), lambda: campaign_level("1-2")),
        (lambda: "#daily=2027-01-05", lambda: generate(*daily_settings("2027-01-05")).level),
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
    maker.send(LevelFile("bad.toml", b"map = 'P&F'"))
    assert "Unknown glyph" in maker.state["message"]
    maker.choose("OK", "Menu", "New draft", "A friend's link")
    maker.enter_text(encode(Shared(FRIENDS, "", None))[:-5])
    assert maker.state["focus"] == "OK"
    assert (maker.host.storage, maker.rows) == (before, YARD)


@pytest.mark.parametrize("key", ["Escape", "Enter", "KeyQ"])
def test_a_file_dropped_on_a_panel_or_a_trial_becomes_a_draft(key):
    maker = Maker()
    maker.press(key)
    maker.drop(FRIENDS)
    assert (maker.scene, maker.level) == ("editor", FRIENDS)


@pytest.mark.parametrize(
    "way", [("Settings", "Sound"), ("Level settings", "Title"), ("My drafts", "My level", "Delete")]
)
def test_a_file_dropped_on_any_dialog_over_the_editor_becomes_a_draft(way):
    maker = Maker()
    maker.choose("Menu", *way)
    maker.drop(FRIENDS)
    assert (maker.scene, maker.level, maker.host.field) == ("editor", FRIENDS, None)


@pytest.mark.parametrize("rows", [("....", "####"), ("P...", "####"), ("PF" + "S" * 1001,)])
def test_an_unfinished_draft_travels_as_a_file_when_storage_is_blocked(rows):
    level = Level(tuple(row.replace("S", BY_NAME["snail"].glyph) for row in rows), "Half")
    maker = Maker()
    maker.host.refuses = ("load", "store")
    maker.editor.change(Plan.of(level))
    maker.control("KeyS")
    file = LevelFile("half.toml", maker.host.files["half.toml"].encode())

    editing = Maker()
    editing.send(file)
    assert editing.level == level
    at_title = Console()
    at_title.send(file)
    at_title.choose("Edit a copy")
    assert at_title.app.scene.bench.plan.level() == level


def test_the_editor_refuses_a_file_with_two_starts():
    maker = Maker(YARD)
    maker.send(LevelFile("two.toml", b"map = 'PPF'"))
    assert (maker.scene, maker.rows) == ("dialog", YARD)


def test_a_watched_file_is_played_and_makes_no_draft():
    maker = Maker()
    maker.send(LevelFile("level.toml", format_level(FRIENDS).encode(), watched=True))
    assert (maker.scene, maker.titles) == ("play", ["My level"])


def test_a_saved_file_reads_back_and_its_name_is_only_a_name():
    maker = Maker(FRIENDS._replace(title="../Up & away"))
    maker.control("KeyS")
    assert parse_level(maker.host.files["up-away.toml"]) == maker.level


def test_full_storage_is_shown_and_editing_goes_on():
    maker = Maker(YARD)
    maker.host.refuses = ("store",)
    maker.drag((3, 1))
    assert not maker.editor.bench.draft.safe
    maker.host.refuses = ()
    maker.drag((4, 1))
    assert maker.editor.bench.draft.safe
    assert maker.reloaded().rows[1] == "...##......."


def test_a_draft_of_version_1_still_opens():
    assert Maker(storage={"draft-1": SAMPLE}).level == Level(
        YARD,
        "小院 yard",
        "classic",
        "frost",
        (("gravity", 700), ("run", True)),
        (Hint(4, 1, "jump"),),
    )


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"height": 7},
        {"height": 0},
        {"strips": []},
        {"strips": ["AAAA"]},
        {"strips": [b64encode(zlib.compress(b"&" * 10)).decode()]},
        {"strips": [b64encode(zlib.compress(b"." * 10_000_000)).decode()]},
        {"theme": "moon"},
        {"title": 3},
        {"touched": float("inf")},
        {"tweaks": {"gravity": 0}},
        {"hints": [[1, 1, "fly"]]},
    ],
)
def test_a_damaged_or_newer_draft_is_left_as_it_is(damage):
    stored = json.dumps(json.loads(SAMPLE) | damage)
    maker = Maker(storage={"draft-1": stored})
    maker.drag((5, 8))
    assert (maker.titles, maker.host.storage["draft-1"]) == (["My level"], stored)

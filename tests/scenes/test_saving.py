"""What the game says of a file or a share, when the host may have dropped or refused it."""

import pytest

from game.levels.reference import LevelRef
from game.scenes import routes
from game.scenes.share.files import file_stem, save_file
from tests.rooms import room
from tests.scenes.console import Console
from tests.scenes.fitting import assert_fits, on_every_screen


def in_backup_menu(confirms_saving):
    console = Console()
    console.host.files.confirms_saving = confirms_saving
    console.open(routes.Backup())
    return console


@pytest.mark.parametrize("confirmed", [True, False])
def test_a_file_is_called_saved_only_by_a_host_that_knows(confirmed):
    console = in_backup_menu(confirmed)
    console.choose("backup.save")
    assert "ledgeling-backup.txt" in console.state["toast"]
    assert ("Saved" in console.state["toast"]) == confirmed
    assert ("No file?" in console.names) != confirmed


@pytest.mark.parametrize("confirmed", [True, False])
def test_a_double_click_saves_one_backup(confirmed):
    console, saved = in_backup_menu(confirmed), []
    console.host.files.save = lambda name, _content: saved.append(name) or name
    console.double_click("backup.save")
    assert saved == ["ledgeling-backup.txt"]


@on_every_screen
def test_a_text_file_that_did_not_arrive_can_be_copied(console):
    console.open(routes.Backup())
    console.choose("backup.save")
    assert_fits(console, "download-requested")
    console.choose("file.missing")
    assert_fits(console, "download-missing-text")
    console.choose("share.copy")
    assert [console.host.sharing.clipboard] == list(console.host.files.saved.values())


@on_every_screen
def test_for_any_other_file_the_way_out_is_a_browser(console):
    for address in ("", "https://example.test/game/"):
        console.host.sharing.url = address
        save_file(console.ctx, "hop.zip", b"PK")
        console.frames()
        console.choose("file.missing")
        assert_fits(console, f"download-missing-{'address' if address else 'plain'}")
        assert "Safari" in console.state["message"]
        assert console.state.get("link", "") == address


def test_a_refused_share_says_so():
    console = Console()
    console.host.sharing.refuses = True
    console.open(routes.Share(LevelRef(room(".P...F ######"))))
    console.choose("share.send")
    console.frames()
    assert console.state["toast"] == "Sending is blocked here. Use Copy instead."


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("छोटी चिड़िया", "छोटी-चिड़िया"),
        ("I ❤️ Birds!", "i-birds"),
        ("小鸟 2", "小鸟-2"),
        ("?", "level"),
    ],
)
def test_a_file_s_name_keeps_each_word_whole(title, stem):
    assert file_stem(title) == stem

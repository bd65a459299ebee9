"""Links and files, on their way out and on their way in."""

import sys

import pytest

from game.hosts.host import Copied, OpenedFile, StorageError
from game.levels.files.level_file import format_level, read_level
from game.levels.links.link import decode, encode
from game.levels.reference import LevelRef
from game.scenes import routes
from tests.rooms import room
from tests.scenes.console import DEVICES, Console

SHORT = room(".P...F ######")


def sharing(**options):
    console = Console(**options)
    console.open(routes.Share(LevelRef(SHORT)))
    return console


def test_a_link_is_copied_or_sent_and_opens_its_level():
    console = sharing()
    console.choose("Copy", "Send…")
    assert (
        console.host.sharing.shared == [console.host.sharing.clipboard] == [console.host.text.field]
    )
    assert console.host.sharing.clipboard.startswith("https://example.test/game/#")
    assert decode(console.host.sharing.clipboard).level == SHORT
    assert console.state["toast"] == "Copied."
    console.send(Copied(False))
    assert "copy it yourself" in console.state["toast"]


@pytest.mark.parametrize(
    "page", ["http://127.0.0.1:8437/", "http://localhost/", "https://[::1]:80/game/", ""]
)
def test_a_link_that_no_phone_can_open_has_no_qr_code_and_says_how_to_use_it(page):
    console = sharing(share_url=page)
    assert "QR code" not in console.names
    assert "Open a link" in console.state["message"]
    friend = Console()
    friend.choose("More", "Open a link")
    friend.enter_text(f"try this ({console.state['link']})!")
    assert friend.scene == "play"


@pytest.mark.parametrize("device", ["small-phone", "sideways-phone"])
def test_a_link_entered_with_the_soft_keyboard_is_played_by_touch(device):
    console = Console(device=DEVICES[device])
    console.choose("More", "Open a link")
    console.enter_text("play=1-1")
    assert console.ctx.device == "touch"
    assert "jump" in [target["name"] for target in console.state["targets"]]


def test_a_copy_without_the_qr_encoder_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "segno.encoder", None)
    console = sharing()
    console.choose("QR code")
    assert "without QR codes" in console.state["toast"]


def test_a_cut_link_is_explained_and_the_game_goes_on():
    console = Console("play=1-1")
    console.visit(encode(LevelRef(SHORT))[:-4])
    assert "cut" in console.state["message"]
    console.press("Escape")
    assert console.scene == "play"
    assert console.host.history.addresses[-1].endswith("1-1")


@pytest.mark.parametrize(
    "text", [format_level(SHORT), f"Try my level: {encode(LevelRef(SHORT))}"], ids=["level", "link"]
)
def test_a_file_that_holds_a_level_or_a_link_is_played(text):
    console = Console()
    console.send(OpenedFile("level.txt", text.encode()))
    assert console.scene == "play"


def test_a_bad_file_is_explained_once_and_an_unfinished_one_can_be_edited():
    console = Console()
    console.send(OpenedFile("a.toml", b"theme = frost"))
    assert console.names == ["OK"]
    console.send(OpenedFile("a.toml", format_level(SHORT).replace("...F", "....").encode()))
    assert len(console.ctx.stack.scenes) == 2
    console.choose("Edit a copy")
    assert console.scene == "editor"


def test_a_level_is_saved_under_its_title_and_a_refusal_is_told(monkeypatch):
    level, console = SHORT._replace(title="../My Level!"), Console()
    console.open(routes.SaveLevel(level))
    assert read_level(console.host.files.saved["my-level.toml"].encode()) == level

    def refuse(_name, _text):
        raise StorageError("No space left")

    monkeypatch.setattr(console.host.files, "save", refuse)
    console.open(routes.SaveLevel(level))
    assert "No space left" in console.state["message"]

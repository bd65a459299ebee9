"""The pygame host's page side, with Chromium standing where pygbag's bridge would."""

import platform
import sys
from types import SimpleNamespace

import pytest

from game.hosts.host import Address, StorageError
from game.hosts.pygame_host import PygameHost
from game.hosts.pygbag_page import PygbagPage
from tests.browser.driver import serve_folder

AWKWARD = '"{0}" \\ </script>\n小鸟😀'


@pytest.fixture
def page(browser, tmp_path, monkeypatch):
    options = {"locale": "zh-CN", "reduced_motion": "reduce"}
    with serve_folder(tmp_path) as address, browser.new_context(**options) as context:
        page = context.new_page()
        page.goto(f"{address}#play=1-1")
        monkeypatch.setattr(platform, "window", SimpleNamespace(eval=page.evaluate), raising=False)
        yield page


def test_the_browsers_preferences_and_each_new_address_arrive(page):
    outside = PygbagPage()
    assert (outside.locale, outside.reduced_motion) == ("zh-CN", True)
    assert (outside.events(), outside.events()) == ([Address("play=1-1")], [])
    page.evaluate("location.hash = 'play=2-1'")
    assert outside.events() == [Address("play=2-1")]


def test_the_host_starts_without_the_modules_that_the_runtime_lacks(page, monkeypatch):
    for name in ("platformdirs", "game.hosts.desktop", "pygame._sdl2"):
        monkeypatch.setitem(sys.modules, name, None)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "emscripten")
        host = PygameHost()
    host.store("save", "kept")
    assert host.events()[1:] == [Address("play=1-1")]
    assert page.evaluate("localStorage.getItem('ledgeling:save')") == "kept"


def test_storage_keeps_any_text_apart_from_other_games(page):
    page.evaluate("localStorage.setItem('save', 'another game')")
    outside = PygbagPage()
    outside.store("save", AWKWARD)
    assert (outside.load("save"), outside.stored_keys()) == (AWKWARD, ["save"])
    outside.store("save", None)
    assert outside.load("save") is None
    assert page.evaluate("localStorage.getItem('save')") == "another game"


def test_full_storage_is_a_storage_error(page):
    with pytest.raises(StorageError, match="Quota"):
        PygbagPage().store("save", "x" * 6_000_000)


def test_a_saved_file_is_downloaded(page):
    with page.expect_download() as download:
        PygbagPage().save_file("hop.toml", AWKWARD)
    assert download.value.suggested_filename == "hop.toml"
    assert download.value.path().read_text("utf-8") == AWKWARD

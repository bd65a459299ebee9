"""The pygame host's page side, with Chromium standing where pygbag's bridge would."""

import platform
import sys
from contextlib import suppress
from types import SimpleNamespace

import pygame
import pytest

from game.hosts.host import Address, Blur, Copied, StorageError
from game.hosts.pygame_host import PygameHost
from game.hosts.pygbag_page import PygbagPage
from game.view.draw import Box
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
    assert outside.history.set_address("map", "mark", push=True)
    assert (page.evaluate("location.hash"), outside.events()) == ("#map", [])
    page.go_back()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert outside.events() == [Address("play=1-1")]
    outside.history.move(1)
    page.wait_for_function("history.state")
    assert outside.events() == [Address("map", "mark")]


@pytest.fixture
def host(page, monkeypatch):
    """Without the modules that pygbag's runtime lacks."""
    for name in ("platformdirs", "game.hosts.desktop", "pygame._sdl2"):
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delattr(pygame, "scrap")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "emscripten")
        return PygameHost()


def next_events(host):
    with suppress(StopIteration):  # asyncio.run cannot start while Playwright's loop runs
        frame = host.next_frame()
        frame.send(None)
        frame.send(None)
    return host.events()


def test_the_window_takes_the_shape_of_the_page_as_a_phone_is_turned(page, host):
    host.events()
    page.evaluate("void (window.window_resize = () => window.fitted = innerWidth)")  # as pygbag has
    for width, height in ((375, 553), (667, 331)):
        page.set_viewport_size({"width": width, "height": height})
        assert next_events(host)[0][:2] == (width, height)
        assert page.evaluate("fitted") == width


def test_leaving_fullscreen_pauses(page):
    outside = PygbagPage()
    for is_full in (True, False):
        outside.events()
        page.mouse.click(300, 300)
        page.evaluate(
            "void (window.changed = new Promise((it) => document.onfullscreenchange = it))"
        )
        outside.toggle_fullscreen()
        page.evaluate("changed.then(() => {})")
        assert outside.events() == ([] if is_full else [Blur()])


def test_copy_and_paste_use_the_pages_clipboard(page, host):
    page.evaluate("addEventListener('keydown', (event) => event.preventDefault())")  # as SDL does
    page.mouse.click(300, 300)
    host.sharing.copy("小鸟\nlink")
    assert Copied(True) in host.events()
    host.text.show_field(Box(0, 0, 200, 20), "", "Link", True)
    page.keyboard.press("Control+KeyV")
    for _ in range(2):
        next_events(host)
    assert host.text.field_text() == "小鸟 link"


def test_the_host_keeps_saves_in_the_page(page, host):
    host.storage.store("save", "kept")
    assert host.events()[1:] == [Address("play=1-1")]
    assert page.evaluate("localStorage.getItem('ledgeling:save')") == "kept"


def test_storage_keeps_any_text_apart_from_other_games(page):
    page.evaluate("localStorage.setItem('save', 'another game')")
    storage = PygbagPage().storage
    storage.store("save", AWKWARD)
    assert (storage.load("save"), storage.stored_keys()) == (AWKWARD, ["save"])
    storage.store("save", None)
    assert storage.load("save") is None
    assert page.evaluate("localStorage.getItem('save')") == "another game"


def test_full_storage_is_a_storage_error(page):
    with pytest.raises(StorageError, match="Quota"):
        PygbagPage().storage.store("save", "x" * 6_000_000)


def test_a_saved_file_is_downloaded(page):
    with page.expect_download() as download:
        PygbagPage().save_file("hop.toml", AWKWARD.encode())
    assert download.value.suggested_filename == "hop.toml"
    assert download.value.path().read_text("utf-8") == AWKWARD

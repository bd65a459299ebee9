"""Fixtures for tests of the real bundle in Chromium."""

import sqlite3
import zipfile
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from game.tools import bundle
from tests.browser.driver import (
    CONTEXT,
    KNOWS_THE_GAME,
    Game,
    chromium_options,
    quick_chromium_options,
    serve_folder,
)
from tests.browser.windowed import on_display, window  # noqa: F401

# As itch.io embeds a game: no clipboard, and on a page that can scroll.
# The frame is at the top left, so that positions in it are positions in the tab.
OUTER_PAGE = """<!doctype html><body style="margin: 0; height: 3000px">
<iframe src="{url}" width="768" height="432" style="border: 0; display: block" allow="{allow}"
{sandbox}></iframe><input id="outside" autofocus>"""
ITCH_ALLOWS = "autoplay; fullscreen; gamepad; web-share"
LONGEST_BUILD = 1200  # seconds, with Pyodide's download


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The web folder of a fresh build. The first worker makes it, and all share it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    # SQLite has the standard library's only lock between processes that works on every system.
    with closing(sqlite3.connect(shared / "build.lock", timeout=LONGEST_BUILD)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        return bundle.build(shared / "dist")


@pytest.fixture(scope="session")
def site(built, tmp_path_factory):
    """The address of the itch.io zip, unpacked in a subfolder of a plain static server."""
    root = tmp_path_factory.mktemp("site")
    with zipfile.ZipFile(built.parent / bundle.ITCH_ZIP) as archive:
        archive.extractall(root / "games" / "ledgeling")
    with serve_folder(root) as address:
        yield f"{address}games/ledgeling/"


@pytest.fixture(scope="package")
def playwright():
    # Not for the whole session: while Playwright runs, no other test can start an asyncio loop.
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def quick_browser(playwright):
    with playwright.chromium.launch(**quick_chromium_options()) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def browser(request, playwright):
    """A file that sets `STOCK_CHROMIUM = True` gets the whole browser, as players have it."""
    if getattr(request.module, "STOCK_CHROMIUM", False):
        with playwright.chromium.launch(**chromium_options()) as chromium:
            yield chromium
    else:
        yield request.getfixturevalue("quick_browser")


@pytest.fixture
def new_game(browser, site):
    """Makes an unopened Game. Takes Playwright's context options, or `context` for another tab.

    Unless it `is_new`, its player has done every lesson.
    The test fails if a page throws, or is left showing a failure.
    """
    games = []

    def make(url=site, context=None, may_fail=False, is_new=False, **options):
        if context is None:
            context = contexts.enter_context(browser.new_context(**CONTEXT | options))
            if not is_new:
                context.add_init_script(KNOWS_THE_GAME)
        game = Game(context.new_page(), url, by_touch=options.get("has_touch", False))
        if not may_fail:
            games.append(game)
        return game

    with ExitStack() as contexts:
        yield make
        for game in games:
            assert not game.errors
            assert game.page.is_closed() or not game.failure(), game.failure()


@pytest.fixture
def game(new_game):
    """An unopened Game: start with `game.open()` or `game.open("play=1-1")`."""
    return new_game()


@pytest.fixture
def outer_page(site, tmp_path):
    """Gives the address of a page on another origin that has the game in an iframe."""

    def make(fragment="", allow=ITCH_ALLOWS, same_site=False, sandbox=""):
        url = f"{site}#{fragment}" if fragment else site
        page = OUTER_PAGE.format(url=url, allow=allow, sandbox=sandbox and f'sandbox="{sandbox}"')
        (tmp_path / "index.html").write_text(page)
        return outer if same_site else outer.replace("127.0.0.1", "localhost")

    with serve_folder(tmp_path) as outer:
        yield make


@pytest.fixture
def embed(new_game, outer_page):
    """Makes a started Game in a cross-origin iframe. `before` is a script to run first."""

    def make(fragment="", allow=ITCH_ALLOWS, before=None, same_site=False, sandbox="", **options):
        game = new_game(**{"viewport": {"width": 900, "height": 600}} | options)
        if before:
            game.page.add_init_script(before)
        game.page.goto(outer_page(fragment, allow, same_site, sandbox))
        game.frame = game.page.query_selector("iframe").content_frame()
        return game.wait_for_start()

    return make

"""A maker's own game, from an empty editor to its ending in somebody else's page."""

import gzip
import shutil
import zipfile
from pathlib import Path

from PIL import Image

from game.levels.files.level_file import format_level
from game.tools import bundle, server
from game.tools.commands.pack_folder import PackFolder
from tests.browser.conftest import ITCH_ALLOWS, OUTER_PAGE
from tests.browser.driver import PlainHandler, serve_application, serve_folder
from tests.browser.test_editor import open_editor, place_of
from tests.browser.test_offline import RELEASES, Switchable
from tests.packs import code_of, walk

TITLE = "</title>한 & <b>Gems"  # with a character that the pixel font lacks


class Itch(PlainHandler):
    """As itch.io does, it unzips gzip files on the way, and adds to the page."""

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.name.endswith((".gz", ".html")):
            return super().do_GET()
        content = file.read_bytes()
        is_page = file.suffix == ".html"
        self.send_response(200)
        self.send_header(
            *(("Content-Type", "text/html") if is_page else ("Content-Encoding", "gzip"))
        )
        self.end_headers()
        return self.wfile.write(content + b"<!-- added by the host -->" * is_page)


def framed(new_game, url, folder, outer_host):
    """A started game in a frame, whose outer page is on another origin; and what it asks for."""
    folder.mkdir()
    (folder / "index.html").write_text(OUTER_PAGE.format(url=url, allow=ITCH_ALLOWS, sandbox=""))
    game, requests = new_game(is_new=True, viewport={"width": 900, "height": 600}), []
    with serve_folder(folder) as outer:
        game.page.on("request", lambda request: requests.append(request.url))
        game.page.goto(outer.replace("127.0.0.1", outer_host))
    game.frame = game.page.query_selector("iframe").content_frame()
    return game.wait_for_start(), requests


def type_in(game, field, words):
    game.choose(field).wait_for_scene("ask")
    game.page.keyboard.insert_text(words)
    game.press("Enter")
    game.hesitate()


def walk_to_the_flag(game):
    game.wait_until("state.scene === 'play' && !state.outcome")
    with game.holding("ArrowRight"):
        game.wait_until("state.outcome === 'won' || state.scene !== 'play'")
    game.wait_until("state.scene !== 'play'")
    game.hesitate()


def save_zip(game, folder):
    game.wait_for_scene("exported")
    game.hesitate()
    with game.page.expect_download() as download:
        game.choose("Save the zip")
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(folder)
    return download.value.suggested_filename


def test_a_pack_is_made_exported_embedded_and_played_to_its_ending(new_game, built, tmp_path):
    shutil.copytree(built, tmp_path / "host" / "html" / "1")
    own = tmp_path / "host" / "html" / "2"
    with serve_folder(tmp_path / "host", Itch) as host:
        maker, _ = framed(new_game, f"{host}html/1/", tmp_path / "makers-page", "localhost")
        open_editor(maker).choose("Hide these prompts")
        for number in range(3):
            if number:
                maker.choose("Menu", "New draft", "Blank").wait_for_scene("editor")
            maker.choose("Gem").click(*place_of(maker, 5 + number, 11))
        maker.choose("Menu", "My packs", "New pack", "Title and details")
        for field, words in (("Title", TITLE), ("Author", "Ann"), ("Opening words", "Off we go.")):
            type_in(maker, field, words)
        maker.choose("Done", "Add levels", "My level 3", "My level", "My level 2", "Done", "Share")
        for _ in range(3):
            maker.wait_until("state.message?.includes('First win level')")
            walk_to_the_flag(maker.choose("Play"))
        with maker.watching_for("state.progress > 0.5 && state.progress < 1"):
            type_in(maker, "Export as a game", "ann.test/gems")
        assert save_zip(maker, own) == "title-한-b-gems-itch.zip"
        maker.page.close()

        assert b"added by the host" not in (own / "index.html").read_bytes()
        assert Image.open(own / "cover.png").size == (630, 500)
        for file in [*built.glob("*/*.gz"), built / "NOTICES.txt"]:
            unzip = gzip.decompress if file.suffix == ".gz" else bytes
            assert unzip((own / file.relative_to(built)).read_bytes()) == unzip(file.read_bytes())

        # Another port is another origin, and Chromium lets that one have storage.
        player, requests = framed(
            new_game, f"{host}html/2/", tmp_path / "players-page", "127.0.0.1"
        )
        assert player.evaluate("document.title") == TITLE
        assert player.evaluate("ledgelingLoading.release.shareUrl") == "https://ann.test/gems"
        player.choose("Play").wait_until("state.message?.includes('Off we go.')")
        assert player.choose("Start").wait_for_scene("play")["intro"]
        player.choose("Skip")
        for onward in ("Next level", "Next level", "Finish"):
            walk_to_the_flag(player)
            player.choose(onward)
        assert "3" in player.wait_for_scene("ending")["totals"][0]
        keys = player.evaluate("Object.keys(localStorage)")
        assert keys and not any(key.startswith("ledgeling:") for key in keys)
        its_own = f"{host}html/2/", "blob:"  # the worker that unpacks it starts from memory
        assert [url for url in requests[1:] if not url.startswith(its_own)] == []


def test_an_offline_copy_exports_a_game_that_works_offline_beside_it(new_game, built, tmp_path):
    shutil.copytree(built, tmp_path / "ledgeling")
    host = type("Host", (Switchable,), {})
    with serve_folder(tmp_path, host) as url:
        maker = new_game(f"{url}ledgeling/", service_workers="allow").open()
        maker.page.wait_for_function("navigator.serviceWorker.controller")
        host.online = False
        open_editor(maker.reload())
        maker.choose(
            "Menu", "My packs", "New pack", "Add levels", "My level", "Done", "Share", "Play"
        )
        walk_to_the_flag(maker)
        save_zip(maker.choose("Export as a game", "OK", "OK"), tmp_path / "own")
        assert "export again online" in maker.state()["message"]

        host.online = True
        player = new_game(f"{url}own/", context=maker.page.context).open()
        player.page.wait_for_function("navigator.serviceWorker.controller")
        host.online = False
        walk_to_the_flag(player.reload().choose("Play", "Skip"))
        assert len(player.evaluate(RELEASES)) == 2
        player.page.close()
        assert maker.open().evaluate("document.title") == "Ledgeling"


def write_pack(folder):
    folder.mkdir()
    (folder / "pack.toml").write_text('title = "Walks"\nlevels = ["a.toml", "b.toml"]')
    for name, length in (("a", 2), ("b", 3)):
        (folder / f"{name}.toml").write_text(format_level(walk(length)))
    return PackFolder(folder)


def test_the_command_builds_a_folder_as_a_game(new_game, built, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "cached_build", lambda: built)
    web = bundle.build(tmp_path / "dist", pack=write_pack(tmp_path / "pack").pack())
    with serve_folder(web) as url:
        game = new_game(url).open()
        assert game.evaluate("document.title") == "Walks"
        game.choose("Play").wait_until("state.level?.includes('Walk 2')")


def test_a_watched_folder_reloads_the_saved_level_and_shows_mistakes(new_game, built, tmp_path):
    folder, app = write_pack(tmp_path / "pack"), server.application(built)
    server.add_watch(app, folder.path, lambda _: code_of(folder.pack()), folder.files_used)
    with serve_application(app) as url:
        game = new_game(f"{url}?watch").open()
        game.wait_for_scene("map")
        (folder.path / "b.toml").write_text("map = 'P.q.F'")
        game.page.wait_for_selector("#banner:has-text('b.toml')")
        (folder.path / "b.toml").write_text(format_level(walk(6)))
        game.wait_until("state.level?.includes('Walk 6')")

"""A game with a maker's Python: built and played, and reloaded as it is edited."""

import gzip
import http.client
import io
import tarfile
import zipfile
from urllib.parse import urlsplit

import pytest

from game.look.look import Look, Picture
from game.look.sheet import write_sheet
from game.tools import bundle
from game.tools.commands.game_file import GameFile
from game.tools.live.project import Project
from game.tools.live.site import live_application
from tests.browser.driver import serve_application, serve_folder
from tests.browser.test_export import Itch, framed, walk_to_the_flag
from tests.browser.test_repeat_visit import SEED, wait_until_kept
from tests.packs import release_of
from tests.tools.running import ledgeling, output
from tests.user_code.walker import MAIN, RULE, RULE_LINE, level, write_walker

RED, BLUE = (201, 3, 5), (3, 5, 201)


@pytest.fixture(scope="module", autouse=True)
def on_the_tests_build(built):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundle, "cached_build", lambda: built)
        yield


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """The folder of a maker's game, with its build in dist/."""
    folder = tmp_path_factory.mktemp("maker")
    output("build", "--pack", write_walker(folder), "--out", folder / "dist")
    return folder


def own_archives(web):
    code = release_of({"index.html": (web / "index.html").read_bytes()})["ownCode"]
    return [gzip.decompress((web / code[it]["url"]).read_bytes()) for it in ("first", "later")]


def test_a_build_holds_only_the_code_that_the_game_lacks(published):
    tars = own_archives(published / "dist" / "web")
    first, later = (tarfile.open(fileobj=io.BytesIO(it)).getnames() for it in tars)  # noqa: SIM115
    modules = {name.split("/", 2)[-1].removesuffix(".pyc") for name in first}
    assert {"dataclasses", "colorsys", "ledgeling/__init__", "game/view/own_art"} <= modules
    assert not modules & {"game/app", "game/sim/world", "game/levels/solver/__init__", "difflib"}
    assert not [name for name in first + later if "live" in name]
    assert b"SLOWNESS" in tars[0]
    assert b"not for players" not in b"".join(tars)
    assert published.name.encode() not in b"".join(tars)


def test_a_second_build_is_skipped_until_the_code_changes(published, monkeypatch):
    def compile_again(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(bundle.own_code, "compiled_tars", compile_again)
    command = "build", "--pack", published / "main.py", "--out", published / "dist"
    assert ledgeling(*command).status == 0
    rules = published / "rules" / "mud.py"
    before = rules.read_text()
    rules.write_text(f"{before}# more\n")
    assert ledgeling(*command).status == 130
    rules.write_text(before)


def test_a_build_stops_at_what_fails_only_in_the_real_runtime(tmp_path):
    main = write_walker(tmp_path)
    main.write_text(MAIN.replace("\n\n", "\nimport ledgeling; ledgeling.read('1-1')\n", 1))
    status, _, said = ledgeling("build", "--pack", main, "--out", tmp_path / "dist")
    assert status == 2
    assert "main.py, line 5: RuntimeError: ledgeling.read works on a computer, but not in" in said
    assert not (tmp_path / "dist").exists()


def test_a_built_game_plays_to_its_ending_in_a_frame(new_game, published, tmp_path):
    with zipfile.ZipFile(published / "dist" / bundle.ITCH_ZIP) as archive:
        archive.extractall(tmp_path / "host")
    with serve_folder(tmp_path / "host", Itch) as host:
        player, requests = framed(new_game, f"{host}?watch", tmp_path / "outer", "localhost")
        walk_to_the_flag(player.choose("Play"))
        walk_to_the_flag(player.choose("Next level"))
        player.choose("Finish").wait_for_scene("ending")
        assert not [url for url in requests if "watched-game" in url]


def test_a_built_game_needs_no_extras_plays_offline_and_outlives_an_error(new_game, published):
    with serve_folder(published / "dist" / "web") as url:
        player = new_game(url)
        player.page.route("**/extras*", lambda route: route.abort())
        walk_to_the_flag(player.open().choose("Play"))
        player.page.close()

        player = new_game(url, service_workers="allow").open()
        player.page.wait_for_function("navigator.serviceWorker.controller")
    player.reload().wait_for_extras()
    maker = "sys.modules['_user_code_1.main']"
    assert player.python(f"import sys; {maker}.never_called()[1]") == 2000
    player.python(f"del {maker}.Kind")
    player.choose("Play").wait_for_scene("play")
    with player.holding("ArrowRight"):
        message = player.wait_until("state.message")["message"]
    assert message.startswith(f"main.py, line {RULE_LINE + 1}: NameError")
    player.hesitate()
    player.choose("OK").wait_for_scene("title")


@pytest.mark.parametrize(
    ("file", "old", "new"), [("rules/mud.py", "2", "3"), ("pack.toml", "Walker", "Wader")]
)
def test_a_repeat_visit_starts_with_the_game_loaded_unless_it_has_changed(
    new_game, tmp_path, file, old, new
):
    build = "build", "--pack", write_walker(tmp_path), "--out", tmp_path / "dist"
    output(*build)
    with serve_folder(tmp_path / "dist" / "web") as url:
        player, loads = new_game(url), []
        player.page.on("console", lambda it: "Walker is loaded" in it.text and loads.append(it))
        seed = wait_until_kept(player.open()).python(SEED)
        walk_to_the_flag(player.reload().choose("Play"))
        assert (player.python(SEED), len(loads)) == (seed, 1)

        (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
        output(*build)
        assert (player.reload().python(SEED) != seed, len(loads)) == (True, 2)


@pytest.fixture
def live(tmp_path):
    """The address of `ledgeling play` on a game in `tmp_path`."""
    main = write_walker(tmp_path)
    project = Project(str(main), str(tmp_path))
    with serve_application(live_application(project, GameFile(main).load(), "127.0.0.1")) as url:
        yield url


def banner(game, words):
    return game.page.wait_for_selector(f"#banner:has-text({words!r})").inner_text()


def save_code(game, folder, rule):
    """Waits until the page has run it."""
    with game.page.expect_console_message(lambda it: "Walker is loaded" in it.text):
        (folder / "main.py").write_text(MAIN.replace(RULE, rule))
    game.wait_until("state.scene === 'play' && !state.busy")


def sheet_with_ground(colour):
    return write_sheet(Look((Picture("ground", 16, 16, bytes([*colour, 255]) * 256),), ()))


def wait_for_colour(game, colour):
    for _ in range(200):
        if colour in {it for _, it in game.screenshot().getcolors(1 << 20)}:
            return
    raise AssertionError(f"The picture has no {colour}")


def test_each_kind_of_save_reloads_the_same_level(new_game, live, tmp_path, capfd):
    game = new_game(live).open("pack=draft/2")
    start = game.wait_until("state.level?.includes('Two')")["x"]
    assert game.evaluate("document.title") == "Walker"

    walled = level("Two", "...P.M#.F.").replace("..........", "##########", 1)
    (tmp_path / "two.toml").write_text(walled)
    game.wait_until(f"state.x === {start + 32}")
    assert "two.toml: no win found" in banner(game, "two.toml")
    assert "two.toml: no win found" in capfd.readouterr().err

    (tmp_path / "look.png").write_bytes(sheet_with_ground(RED))
    (tmp_path / "pack.toml").write_text(
        'title = "Wader"\nlook = "look.png"\nlevels = ["two.toml", "one.toml"]'
    )
    game.wait_until("state.level?.match(/1\\W* Two/) && document.title === 'Wader'")

    wait_for_colour(game, RED)
    (tmp_path / "look.png").write_bytes(sheet_with_ground(BLUE))
    wait_for_colour(game, BLUE)

    save_code(game, tmp_path, "world.win()")
    walk_to_the_flag(game)
    assert game.page.is_hidden("#banner")
    game.page.close()


def test_an_error_names_its_line_while_the_last_good_game_goes_on(new_game, live, tmp_path, capfd):
    game, place = new_game(live).open("pack=draft/1"), f"main.py, line {RULE_LINE}: "
    game.wait_for_scene("play")
    (tmp_path / "main.py").write_text(MAIN.replace(RULE, "world.emit(]"))
    assert f"{place}SyntaxError" in banner(game, "main.py")
    assert game.state()["scene"] == "play"
    top = game.page.locator("#banner").bounding_box()["y"]
    game.wait_until(f"state.view[1] + state.view[3] <= {top} + 1 && state.view[3] > 300")

    # The solver's Python runs this rule without a fault, so only the page can tell of one.
    save_code(game, tmp_path, 'while __import__("sys").platform == "emscripten": pass')
    assert game.page.is_hidden("#banner")
    with game.holding("ArrowRight"):
        assert f"{place}EndlessLoopError" in banner(game, "main.py")
    walk_to_the_flag(game)
    said = capfd.readouterr().err
    assert (said.count(f"{place}SyntaxError"), said.count(f"{place}EndlessLoopError")) == (1, 1)
    game.page.close()


def test_the_server_answers_only_its_own_page_and_prints_a_report_as_text(live, capfd):
    def request(method, path, body=None, **headers):
        connection = http.client.HTTPConnection(urlsplit(live).netloc, timeout=30)
        connection.request(method, path, body, headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    address = "/" + release_of({"index.html": request("GET", "/")[1]})["ownCode"]["watch"]
    assert request("GET", "/", Host="elsewhere.test")[0] == 403
    assert request("POST", address, "unheard", Host="elsewhere.test")[0] == 403
    assert request("POST", "/watched-game-0", "unheard")[0] == 405
    assert request("GET", "/service-worker.js")[0] == 404
    assert request("POST", address, "\x1b[2Jone\ntwo")[0] == 204
    said = capfd.readouterr().err
    assert "\\x1b[2Jone\\ntwo\n" in said
    assert "unheard" not in said

"""Serving the bundle from this computer, and reloading a level as it is edited."""

import gzip
import http.client
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from game.levels.files.level_file import read_level
from game.strings import InputError
from game.tools import server
from tests.browser.driver import serve_application

LEVEL = "title = '小鸟'\nmap = '''\n{}P...F\n##########\n'''\n"


@pytest.fixture(scope="module")
def get(built):
    def request(path, **headers):
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
        connection.request(
            "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        with connection.getresponse() as response:
            return response, response.read()

    with serve_application(server.application(built)) as url:
        yield request


@pytest.fixture
def announce(built, monkeypatch, capsys):
    """What `play` prints, on a computer with these addresses. Nothing is really served."""

    def play(*addresses, **options):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in addresses])
        listener = socket.socket()
        monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: [adapter])
        monkeypatch.setattr(socket.socket, "getsockname", lambda _: (options["host"], 8437))
        monkeypatch.setattr(server, "listen", lambda *_: listener)
        monkeypatch.setattr(server.bundle, "build", lambda _: built)
        monkeypatch.setattr(server.web, "run_app", lambda *_, **__: None)
        server.play(open_browser=False, **options)
        return capsys.readouterr()

    return play


def test_files_are_compressed_typed_and_cached(get, built):
    [script] = built.glob("*/pyodide.asm.js")
    response, body = get(f"/{script.relative_to(built).as_posix()}", Accept_Encoding="gzip")
    assert gzip.decompress(body) == script.read_bytes()
    assert response.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert "immutable" in response.headers["Cache-Control"]

    response, body = get("/")
    assert body == (built / "index.html").read_bytes()
    assert response.headers["Cache-Control"] == "no-cache"
    assert get("/", If_None_Match=response.headers["ETag"])[0].status == 304


@pytest.mark.parametrize(
    "path", ["/../ledgeling-itch.zip", "/%2e%2e/ledgeling-itch.zip", "/js/", "/watched-level"]
)
def test_nothing_but_the_bundle_is_served(get, path):
    assert get(path)[0].status == 404


def test_a_busy_port_gives_way_to_another_and_says_where_the_saves_are(capsys):
    with server.listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with server.listen("127.0.0.1", port) as second:
            other = second.getsockname()[1]
    said = capsys.readouterr().err
    assert other != port
    assert f"Port {port} is busy" in said
    assert "saves and drafts" in said
    assert f"they are at http://127.0.0.1:{port}/" in said
    assert f"--port {other}" in said


def test_an_impossible_port_is_refused():
    with pytest.raises(InputError, match="0 to 65535"):
        server.listen("127.0.0.1", 70_000)


def test_serving_the_network_prints_the_address_and_a_qr_code_for_a_phone(announce):
    printed = announce(
        "127.0.0.1", "172.17.0.1", "192.168.1.20", host="0.0.0.0", fragment="play=1-1"
    )
    assert printed.out == "http://127.0.0.1:8437/#play=1-1\n"
    assert "http://192.168.1.20:8437/#play=1-1" in printed.err
    assert printed.err.count("█") > 100


def test_there_is_no_qr_code_on_loopback_or_without_a_network(announce):
    assert "█" not in announce("192.168.1.20", host="127.0.0.1").err
    assert "no address on a network" in announce("127.0.0.1", host="0.0.0.0").err


def test_saving_reloads_the_level_and_a_mistake_keeps_the_last_good_one(new_game, built, tmp_path):
    def read(path):
        read_level(path.read_bytes())
        return path.read_text("utf-8")

    file = tmp_path / "mine.toml"
    file.write_text(LEVEL.format(""), "utf-8")
    app = server.application(built)
    server.add_watch(app, file, read)
    with serve_application(app) as url:
        game = new_game(f"{url}?watch").open()
        start = game.wait_for_scene("play")["x"]

        file.write_text(LEVEL.format("..é"), "utf-8")
        assert "line 3, column 3" in game.page.wait_for_selector("#banner").inner_text().lower()
        assert (game.state()["scene"], game.state()["x"]) == ("play", start)

        # Many editors save by writing another file and renaming it.
        (tmp_path / "new").write_text(LEVEL.format(".."), "utf-8")
        (tmp_path / "new").replace(file)
        game.wait_until(f"state.x === {start + 32}")
        assert game.page.is_hidden("#banner")
        game.page.close()

"""What a build writes, and how it fails."""

import io
import json
import shutil
import socket
import subprocess
import sys
import tarfile

import pytest
from PIL import Image

from game.assets import PROJECT
from game.strings import InputError
from game.tools import bundle
from game.tools.bundle import archives, contents, pygbag_site, runtime
from tests.browser.driver import serve_folder

ITCH_MOST_FILES = 1000
SHIPPED_SUFFIXES = (".html", ".js", ".json", ".mp3", ".ogg", ".png", ".gz", ".txt", ".xz")
# Plays main.py for a moment under pygame-ce. Only the unpacked folder supplies `game`.
PLAY_UNPACKED = """
import runpy, sys
sys.path.insert(0, ".")
from game.hosts.pygame_parts import PygameDisplay
import game, pygame

def present(display, layers, present=PygameDisplay.present):
    present(display, layers)
    print(game.__file__, len(layers[0].picture))
    pygame.event.post(pygame.event.Event(pygame.QUIT))

PygameDisplay.present = present
runpy.run_path("main.py", run_name="__main__")
"""


def everything(folder):
    return contents.read(folder, ["**/*"])


def untar(packed):
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        return {entry.name: archive.extractfile(entry).read() for entry in archive}


@pytest.fixture
def out(built, tmp_path):
    """A folder that holds a finished build."""
    return shutil.copytree(built.parent, tmp_path / "dist")


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """A stand-in for pygbag's CDN."""
    (tmp_path / "default.tmpl").write_text(
        "{{cookiecutter.cdn}} {{cookiecutter.archive}}.apk can_close={{cookiecutter.can_close}}"
    )
    with serve_folder(tmp_path) as url:
        monkeypatch.setenv("LEDGELING_PYGBAG_CDN", url)
        yield url


def test_the_itch_zip_is_the_web_folder_and_holds_only_what_is_served(built):
    files = archives.unzip((built.parent / bundle.ITCH_ZIP).read_bytes())
    assert files == everything(built)
    assert "index.html" in files and len(files) <= ITCH_MOST_FILES
    assert all(name.endswith(SHIPPED_SUFFIXES) for name in files)
    packed = b"".join(b"".join(untar(files[n]).values()) for n in files if ".tar." in n)
    assert b"game/sim/world.py" in packed
    assert b"game/tools/server.py" not in packed and b"pygame_host.py" not in packed


def test_the_bundle_has_a_cover_link_previews_and_notices(built):
    assert Image.open(built / "cover.png").size == (630, 500)
    page = (built / "index.html").read_text("utf-8")
    assert '<meta property="og:image" content="preview.png"' in page
    assert Image.open(built / "preview.png").size == (1200, 630)
    assert "{{" not in page
    notices = (built / "NOTICES.txt").read_text("utf-8")
    assert "made by language models" in notices
    for licence in ("Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT", "Lars Heuer"):
        assert licence in notices


def test_an_unchanged_build_is_skipped_and_a_changed_or_damaged_one_is_not(out, monkeypatch):
    builds = []
    monkeypatch.setitem(bundle.SITES, "pyodide", lambda url: builds.append(url) or {"page": b"."})
    bundle.build(out)
    assert builds == []
    (out / "web" / "icon.png").unlink()
    bundle.build(out)
    bundle.build(out)
    assert builds == [""]
    bundle.build(out, share_url="https://example.org/")
    monkeypatch.setattr(contents, "data", lambda: {"assets/levels/1-1.toml": b"edited"})
    bundle.build(out, share_url="https://example.org/")
    assert len(builds) == 3
    assert everything(out / "web") == {"page": b"."}


def test_the_share_address_reaches_the_game_and_the_link_preview(new_game, tmp_path):
    web = bundle.build(tmp_path, share_url="https://example.org/bird/?a=</script>#old")
    with serve_folder(web) as url:
        game = new_game(url).open().take_over()
        assert game.python("host.sharing.url") == "https://example.org/bird/?a=</script>"
        image = game.page.get_attribute("[property='og:image']", "content")
    assert image == "https://example.org/bird/preview.png"


def test_an_import_that_is_not_shipped_stops_the_build_and_keeps_the_last(out, monkeypatch):
    before, sources = everything(out), contents.sources
    lazy = {"game/aaa.py": b"def on_error():\n    import numpy\n"}
    monkeypatch.setattr(contents, "sources", lambda host: sources(host) | lazy)
    with pytest.raises(InputError, match=r"game\.aaa imports numpy, which is not in the bundle"):
        bundle.build(out)
    assert everything(out) == before


def test_a_web_folder_that_no_build_wrote_is_left_alone(tmp_path):
    contents.write({"web/mine.html": b"precious"}, tmp_path)
    with pytest.raises(InputError, match="no build wrote"):
        bundle.build(tmp_path)
    assert everything(tmp_path) == {"web/mine.html": b"precious"}


def test_a_missing_node_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"Node\.js 20 or later.*nodejs\.org"):
        bundle.build(tmp_path)


def test_a_pyodide_that_does_not_match_the_lock_file_is_refused(tmp_path, monkeypatch):
    files = contents.read(contents.WEB, ["package*.json"])
    lock = json.loads(files["package-lock.json"])
    lock["packages"]["node_modules/pyodide"]["integrity"] = f"sha512-{'A' * 86}=="
    contents.write(files | {"package-lock.json": json.dumps(lock).encode()}, tmp_path / "web")
    monkeypatch.setattr(runtime, "WEB", tmp_path / "web")
    monkeypatch.setattr(runtime, "cache", lambda: tmp_path / "cache")
    with pytest.raises(InputError, match="EINTEGRITY"):
        runtime.install()
    assert everything(tmp_path / "cache") == {}


def test_the_pygbag_bundle_repeats_exactly_and_plays_when_unpacked(cdn, tmp_path):
    web = bundle.build(tmp_path / "one", "pygbag", "https://example.org/")
    bundle.build(tmp_path / "two", "pygbag", "https://example.org/")
    assert everything(tmp_path / "one") == everything(tmp_path / "two")
    assert (web / "index.html").read_text() == f"{cdn} ledgeling.apk can_close=1"

    files = archives.unzip((web / "ledgeling.apk").read_bytes())
    assert files == untar((web / "ledgeling.tar.gz").read_bytes())
    assert files["assets/assets/share-url.txt"] == b"https://example.org/"
    assert b"import pygame" in files["assets/main.py"]
    assert not [name for name in files if name.endswith(".mp3") or "/tools/" in name]

    contents.write(files, tmp_path / "unpacked")
    folder = tmp_path / "unpacked" / "assets"
    command = [sys.executable, "-c", PLAY_UNPACKED]
    played = subprocess.check_output(command, cwd=folder, text=True, timeout=60)
    origin, words = played.splitlines()[-1].rsplit(maxsplit=1)
    assert (folder / origin).is_relative_to(folder) and int(words) > 0


def test_a_cdn_that_is_silent_or_lacks_the_template_is_an_error(cdn, tmp_path, monkeypatch):
    monkeypatch.setattr(pygbag_site, "CDN_SECONDS", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for url in (f"http://127.0.0.1:{silent.getsockname()[1]}/", f"{cdn}nothing/"):
            monkeypatch.setenv("LEDGELING_PYGBAG_CDN", url)
            with pytest.raises(InputError, match=f"Cannot fetch pygbag's page template from {url}"):
                bundle.build(tmp_path / "dist", "pygbag")


def test_pygbag_itself_packs_the_project_without_its_tools(cdn, tmp_path):
    project = copy_of_project(tmp_path)
    contents.write({".venv/lib/big.py": b"", "web/node_modules/big.js": b""}, project)
    command = [sys.executable, "-m", "pygbag", "--build", "--cdn", cdn]
    command += ["--icon", "assets/built/favicon.png", "."]
    subprocess.run(command, cwd=project, check=True, capture_output=True, timeout=60)
    names = archives.unzip((project / "build" / "web" / "ledgeling.apk").read_bytes()).keys()
    assert {name.split("/")[1] for name in names} == {"LICENSE", "assets", "game", "main.py"}
    assert "assets/game/app.py" in names
    assert not [name for name in names if "/tools/" in name]


def copy_of_project(tmp_path):
    """The project's own files, as a fresh clone has them."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=PROJECT, encoding="utf-8").split("\0")
    contents.write(
        {n: (PROJECT / n).read_bytes() for n in names if (PROJECT / n).is_file()},
        tmp_path / "ledgeling",
    )
    return tmp_path / "ledgeling"


def test_a_build_on_the_stock_pyodide_changes_none_of_it_and_plays(new_game, tmp_path):
    web = bundle.build(tmp_path, "stock")
    [pyodide] = web.glob("pyodide-*")
    for name, content in everything(pyodide).items():
        assert content == (runtime.install() / name).read_bytes()
    [script] = web.glob("*/boot.js")
    assert b"loadPyodideWith" not in script.read_bytes()
    with serve_folder(web) as url:
        game = new_game(url).open("play=ledges/1-1")
        start = game.wait_for_scene("play")["x"]
        with game.holding("ArrowRight"):
            game.wait_until(f"state.x > {start} + 20")
        assert len(game.screenshot().getcolors(1 << 24)) > 10
        game.wait_for_extras().evaluate("location.hash = 'editor'")
        game.wait_for_scene("editor")

"""A build removes only what a build wrote."""

import hashlib
import json
import shutil
import sys

import pytest

from game.export.site import _preview_url
from game.tools import bundle
from game.tools.bundle import archives, contents, programs, runtime
from game.tools.bundle.output import ITCH_ZIP, MANIFEST, OutputFolder
from tests.tools.running import file_size_limit, ledgeling

OLD = {"index.html": b"old", "cover.png": b"same", "game-0123456789ab/js/main.js": b"old"}
NEW = {"index.html": b"new", "cover.png": b"same", "game-ba9876543210/js/main.js": b"new" * 999}
MINE = {"CNAME": b"example.org", ".nojekyll": b"", ".git/HEAD": b"ref", "blog/index.html": b"hi"}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def build(tmp_path, monkeypatch):
    def run(site):
        monkeypatch.setitem(bundle.SITES, "pyodide", lambda _: site)
        monkeypatch.setattr(bundle, "_inputs", lambda *_: site)
        return ledgeling("build", "--out", tmp_path)

    return run


@pytest.fixture(params=["this release", "release 0.1.0"])
def web(request, build, tmp_path):
    """The site of an earlier build."""
    if request.param == "this release":
        build(OLD)
    else:
        files = contents.within("web", OLD) | {ITCH_ZIP: archives.zip_up(OLD)}
        hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
        digest = hashlib.sha256(json.dumps(hashes, sort_keys=True).encode()).hexdigest()[:12]
        contents.write(files | {MANIFEST: f"{'0' * 12} {digest}\n".encode()}, tmp_path)
    return tmp_path / "web"


@pytest.mark.parametrize("zip_is", ["there", "gone", "made again by hand"])
def test_other_files_stay_and_the_last_build_goes(web, build, tmp_path, zip_is):
    contents.write(MINE, web)
    (web / "empty").mkdir()
    by_hand = archives.zip_up(OLD | MINE)
    if zip_is == "gone":
        (tmp_path / ITCH_ZIP).unlink()
    elif zip_is != "there":
        (tmp_path / ITCH_ZIP).write_bytes(by_hand)
    assert build(NEW).status == 0
    assert files_in(web) == NEW | MINE
    assert (web / "empty").is_dir() and not (web / "game-0123456789ab").exists()
    assert archives.unzip((tmp_path / ITCH_ZIP).read_bytes()) == NEW
    assert files_in(tmp_path / "kept-1") == ({ITCH_ZIP: by_hand} if "hand" in zip_is else {})


def test_a_file_added_to_or_edited_in_an_outdated_folder_stays(web, build):
    mine = {"game-0123456789ab/notes.txt": b"mine", "game-0123456789ab/js/main.js": b"edited"}
    contents.write(mine, web)
    build(NEW)
    assert files_in(web) == NEW | mine


def test_an_edited_page_is_kept_each_time(web, build, tmp_path):
    for number in (1, 2):
        (web / "index.html").write_text(f"edit {number}")
        assert f"kept-{number}" in build(NEW).err
    assert files_in(web) == NEW
    assert files_in(tmp_path / "kept-1") == {"web/index.html": b"edit 1"}
    assert files_in(tmp_path / "kept-2") == {"web/index.html": b"edit 2"}


def test_a_build_that_another_overtakes_replaces_it_cleanly(build, tmp_path):
    slow = OutputFolder(tmp_path)
    build(OLD)
    slow.update("inputs", NEW)
    assert files_in(tmp_path / "web") == NEW and not (tmp_path / "kept-1").exists()


def test_other_files_do_not_make_a_build_out_of_date(build, tmp_path):
    build(OLD)
    contents.write(MINE, tmp_path / "web")
    assert build(OLD).err == ""


@pytest.mark.parametrize("damage", [b"", b"{", b"\xff", b'{"inputs": 1}', b"a b"])
def test_a_damaged_manifest_loses_nothing(web, build, tmp_path, damage):
    contents.write(MINE, web)
    (tmp_path / MANIFEST).write_bytes(damage)
    assert build(NEW).status == 0
    assert files_in(web) == OLD | NEW | MINE
    assert files_in(tmp_path / "kept-1")["web/index.html"] == b"old"


@pytest.mark.posix
def test_a_site_that_is_a_link_to_another_folder_stays_one(web, build, tmp_path):
    web.symlink_to(web.rename(tmp_path / "served"))
    build(NEW)
    assert web.is_symlink() and files_in(tmp_path / "served") == NEW


@pytest.mark.posix
def test_a_build_that_cannot_be_written_leaves_the_last(web, build, tmp_path):
    before = files_in(tmp_path)
    with file_size_limit(1000):
        assert build(NEW).status == 2
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("share_url", "folder"),
    [
        ("", ""),
        ("https://example.org", "https://example.org/"),
        ("https://example.org/ledgeling", "https://example.org/ledgeling/"),
        ("https://example.org/ledgeling/", "https://example.org/ledgeling/"),
        ("https://example.org/v1.2?from=a/b", "https://example.org/v1.2/"),
        ("https://example.org/ledgeling/index.html", "https://example.org/ledgeling/"),
    ],
)
def test_the_preview_picture_is_in_the_folder_of_the_share_address(share_url, folder):
    assert _preview_url(share_url) == f"{folder}preview.png"


def test_a_failed_program_s_output_keeps_its_lines(monkeypatch, tmp_path):
    command = [sys.executable, "-c", "raise SystemExit('one\\ntwo')"]
    monkeypatch.setitem(bundle.SITES, "pyodide", lambda _: programs.run("It", command, tmp_path))
    assert ledgeling("build", "--out", tmp_path).err.endswith("It failed:\none\ntwo\n")


def test_python_is_compiled_from_a_cache_with_odd_characters_in_its_path(monkeypatch, tmp_path):
    cache, home = tmp_path / "Ann (work) [2] #1 巢", runtime.install().parents[1]
    runtime.trimmed()
    for folder in (home, *home.parent.glob("runtime-*")):
        shutil.copytree(folder, cache / folder.name)
    monkeypatch.setattr(runtime, "cache", lambda: cache)
    assert b"it compiled" in runtime.compile_game({"main.py": b"print('it compiled')"}).game

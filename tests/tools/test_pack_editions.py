"""What the commands record in a pack.toml, and the saves of the games that they build."""

import json
import shutil
from codecs import BOM_UTF8

import pytest

from game.levels.files.level_file import format_level
from game.levels.jobs import finish
from game.levels.links.pack_link import decoding
from game.levels.packs.folder import read_pack
from game.tools import bundle
from game.tools.bundle import contents
from game.tools.commands import pack_folder
from game.tools.commands.pack_folder import PackFolder
from tests.corpus.test_makers import EXPORTED
from tests.packs import PACK_ID, MemorySite, code_of, release_of, walk, walks
from tests.tools.running import ledgeling, output, refusal

RELEASED = json.loads((EXPORTED / "from-a-folder.json").read_bytes())


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXPORTED / "folder", tmp_path / "pack")


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Gives what the built page tells its scripts, and the command's messages."""
    contents.write(MemorySite().files, tmp_path / "site")
    monkeypatch.setattr(bundle, "cached_build", lambda: tmp_path / "site")

    def run(pack, *options, out="dist"):
        status, _, messages = ledgeling("build", "--pack", pack, "--out", tmp_path / out, *options)
        assert status == 0, messages
        page = (tmp_path / out / "web" / "index.html").read_bytes()
        return release_of({"index.html": page}), messages

    return run


def edit(folder, old, new):
    file = folder / "pack.toml"
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def test_a_released_game_keeps_its_saves_when_built_again_and_when_its_title_is_mended(
    folder, build
):
    assert build(folder)[0]["saves"] == RELEASED["saves"]
    edit(folder, "Folder walks", "Mended")
    assert build(folder, out="elsewhere")[0]["saves"] == RELEASED["saves"]
    assert build(RELEASED["link"])[0]["saves"] == RELEASED["saves"]


@pytest.mark.parametrize("is_same_game", [True, False])
def test_a_title_mended_before_the_first_new_build_takes_the_id_of_the_build_that_is_there(
    folder, tmp_path, is_same_game
):
    release = json.dumps({"ownPack": RELEASED["own_pack"]})
    contents.write(
        {"web/index.html": f'<script id="release">{release}</script>'.encode()}, tmp_path
    )
    edit(folder, "Folder walks", "Mended")
    if not is_same_game:
        edit(folder, ', "two.toml", "three.toml"', "")
    pack = PackFolder(folder).publish(out=tmp_path)
    assert (f"ledgeling-{pack.id}:" == RELEASED["saves"]) == is_same_game


def test_the_editors_pack_file_builds_with_its_saves_and_address(build):
    release, _ = build(code_of(walks(id=PACK_ID, edition=2, address="https://ann.test/")))
    assert (release["saves"], release["shareUrl"]) == (f"ledgeling-{PACK_ID}:", "https://ann.test/")


def test_a_build_asks_for_the_games_address_until_it_has_one(folder, build):
    assert "--share-url" in build(folder)[1]
    assert "https://" in refusal("build", "--pack", folder, "--share-url", "ann.test")
    build(folder, "--share-url", "https://ann.test/hop")
    release, messages = build(folder, out="elsewhere")
    assert (release["shareUrl"], messages) == ("https://ann.test/hop", "")


def test_the_edition_counts_changes_and_the_rest_of_the_file_stays_as_it_was(folder):
    own = (
        b'# Mine\r\nEdition = 4 # so far\r\ntitle = "A"\r\nlevels = ["one.toml"]\r\n[[worlds]]\r\n'
    )
    own += b'first = "one.toml"'
    (folder / "pack.toml").write_bytes(BOM_UTF8 + own)
    first, again = PackFolder(folder).publish(), PackFolder(folder).publish()
    (folder / "one.toml").write_text(format_level(walk(9)))
    assert PackFolder(folder).pack() == (second := PackFolder(folder).publish())
    assert (first, first.edition, second.id, second.edition) == (again, 4, first.id, 5)
    content = (folder / "pack.toml").read_bytes()
    assert content.startswith(BOM_UTF8) and content.endswith(b"\r\n" + own.replace(b"4", b"5"))
    assert read_pack(content).id == first.id


def test_a_shared_folder_is_the_next_edition_once_its_title_is_mended(folder):
    first = finish(decoding(output("share", folder)))
    edit(folder, "Folder walks", "Mended")
    second = finish(decoding(output("share", folder)))
    assert [(it.id, it.edition) for it in (first, second)] == [(first.id, 1), (first.id, 2)]


def test_a_pack_toml_that_cannot_be_written_is_told_what_to_hold(folder, monkeypatch, capsys):
    def refuse(*_):
        raise PermissionError("read-only")

    monkeypatch.setattr(pack_folder, "write_file", refuse)
    pack = PackFolder(folder).publish()
    assert f"id = '{pack.id}', edition = 1" in capsys.readouterr().err


def test_a_folders_map_has_numbers_and_the_theme_of_its_levels(folder):
    (folder / "a.toml").write_text(format_level(walk(2, "Crash Site")._replace(theme="frost")))
    edit(folder, '["one.toml"', '["a.toml", "one.toml"')
    pack = PackFolder(folder).pack()
    assert [pack.label(level) for level in pack.levels] == ["1", "2", "3", "4"]
    assert (pack.levels[0].title, pack.worlds[0].theme) == ("Crash Site", "frost")

"""The commands, given a pack's folder."""

import shutil

import pytest

from game.assets import ASSETS
from game.levels.files.level_file import format_level
from game.levels.jobs import finish
from game.levels.links.pack_link import decoding, verifying
from game.tools import server
from game.tools.commands import pack_folder
from tests.packs import walk
from tests.tools.running import HOP, WALLED, ledgeling, output, refusal

PACK = 'title = "Mine"\nauthor = "Ann"\nlevels = ["walk.toml", "hop.toml", "starter.tmx"]\n'


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(ASSETS / "tiled", tmp_path / "pack")
    (folder / "pack.toml").write_text(PACK)
    (folder / "walk.toml").write_text(format_level(walk(3)))
    (folder / "hop.toml").write_text(HOP, "utf-8")
    return folder


def shared(*arguments):
    return finish(verifying(finish(decoding(output("share", *arguments)))))


def test_share_gives_one_link_that_check_and_share_take(folder, tmp_path):
    text = output("share", folder, "--base", "https://example.test/")
    assert text.startswith("https://example.test/#LDG2")
    (tmp_path / "mine.pack.txt").write_text(text)
    pack = shared(tmp_path / "mine.pack.txt")
    assert [level.title for level in pack.levels] == ["Walk 3", "Hop 巢", "My level"]
    assert output("check", text).count("(stored run)") == 3
    assert "one level is needed" in refusal("trace", text)
    assert "one level is needed" in refusal("trace", folder)


def test_accents_give_one_pack_however_they_are_typed(folder):
    (folder / "pack.toml").write_text('title = "Cafe\u0301"\nlevels = ["walk.toml"]', "utf-8")
    assert shared(folder).title == "Caf\xe9"


def test_a_makers_own_run_sets_the_medals(folder):
    (folder / "walk.runs").write_bytes(b"\xef\xbb\xbf.*500 R*500\r\n")
    assert 500 < shared(folder / "pack.toml").levels[0].par < 600


def test_a_level_that_cannot_be_won_is_named_and_nothing_is_shared_or_built(folder, tmp_path):
    (folder / "hop.toml").write_text(WALLED)
    status, out, _ = ledgeling("check", folder)
    verdicts = [line for line in out.splitlines() if not line.startswith(" ")]
    assert (status, ["winnable in" in it for it in verdicts]) == (1, [True, False, True])
    for command in (["share"], ["build", "--out", tmp_path / "dist", "--pack"]):
        status, out, err = ledgeling(*command, folder)
        assert (status, out) == (1, "") and "hop.toml: no way" in err
    assert not (tmp_path / "dist").exists()


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("hop.toml", "map = 'P.q.F'", "hop.toml: "),
        ("starter.tmx", "<map", "starter.tmx: "),
        ("walk.runs", "R*x", "walk.runs: "),
        ("pack.toml", PACK.replace("hop", "gone"), "gone.toml"),
        ("pack.toml", PACK.replace("hop", "h\\u0000p"), "pack.toml: "),
        ("pack.toml", PACK.replace("hop", "h" * 999), "pack.toml: "),
        ("pack.toml", PACK.replace("Mine", ""), "pack.toml: A pack needs a title"),
        ("pack.toml", PACK.replace("hop", "../hop"), "pack.toml: "),
        ("pack.toml", f"levels = {[f'{n}.toml' for n in range(51)]}", "1 to 50 levels"),
    ],
    ids=range(9),
)
def test_a_mistake_names_its_file(folder, file, content, words):
    (folder / file).write_text(content)
    assert words in refusal("check", folder)


@pytest.mark.parametrize("name", ["hop.toml", "ledgeling.tsx", "pack.toml", "walk.runs"])
def test_a_symbolic_link_may_not_lead_outside(folder, tmp_path, name):
    (folder / "walk.runs").write_text("R*99")
    (folder / name).rename(tmp_path / name)
    (folder / name).symlink_to(tmp_path / name)
    assert f"{name} leads outside" in refusal("share", folder)


def test_links_within_the_folder_and_to_it_are_followed(folder, tmp_path):
    (folder / "hop.toml").rename(folder / "real.toml")
    (folder / "hop.toml").symlink_to("real.toml")
    (tmp_path / "alias").symlink_to(folder)
    assert len(shared(tmp_path / "alias").levels) == 3


@pytest.mark.parametrize("way", ["relative", "absolute", "template", "template's tileset"])
def test_a_tiled_map_may_not_name_a_file_outside(folder, tmp_path, way):
    shutil.copy(folder / "ledgeling.tsx", tmp_path)
    template = (
        '<template><tileset firstgid="1" source="../ledgeling.tsx"/><object gid="1"/></template>'
    )
    for place in (folder, tmp_path):
        (place / "thing.tx").write_text(template)
    using = '<objectgroup><object template="{}" x="0" y="16"/></objectgroup></map>'.format
    old, new = {
        "relative": ('"ledgeling.tsx', '"../ledgeling.tsx'),
        "absolute": ('"ledgeling.tsx', f'"{tmp_path}/ledgeling.tsx'),
        "template": ("</map>", using("../thing.tx")),
        "template's tileset": ("</map>", using("thing.tx")),
    }[way]
    map_file = folder / "starter.tmx"
    map_file.write_text(map_file.read_text().replace(old, new))
    message = refusal("share", folder)
    assert "starter.tmx: " in message and "leads outside" in message


def test_play_watches_every_file_and_solves_only_what_changed(folder, monkeypatch):
    calls, proven, prove = [], [], pack_folder.prove
    monkeypatch.setattr(server, "play", lambda *arguments: calls.append(arguments))
    output("play", folder)
    [(_, watched, read, *_, parts)] = calls
    assert {"pack.toml", "hop.toml", "hop.runs", "ledgeling.tsx"} <= {it.name for it in parts()}
    monkeypatch.setattr(pack_folder, "prove", lambda *it: proven.append(it) or prove(*it))
    (folder / "walk.toml").write_text(format_level(walk(5)))
    assert finish(decoding(read(watched))).levels[0].title == "Walk 5"
    assert len(proven) == 1

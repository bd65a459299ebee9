"""A look in a pack's folder, and the command that writes its template."""

import pytest

from game.levels.files.level_file import format_level
from game.look.sheet import read_sheet, write_sheet
from game.tools.commands.pack_folder import PackFolder
from tests.pack_looks import MOON
from tests.packs import walk
from tests.tools.running import output, refusal
from tests.tools.test_pack_commands import shared

PACK = """title = "Moon"
levels = ["walk.toml"]
look = "look.png"

[words]
hero = "robot"
goal = "rocket"
berry = "bolt"
"""
SHEET = write_sheet(MOON)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "moon").mkdir()
    (folder / "pack.toml").write_text(PACK)
    (folder / "walk.toml").write_text(format_level(walk(3)))
    (folder / "look.png").write_bytes(SHEET)
    return folder


def test_the_template_has_the_look_of_a_folder_a_link_or_a_file(folder, tmp_path):
    link, out = output("share", folder), tmp_path / "out.png"
    (file := tmp_path / "moon.pack.txt").write_text(link)
    assert shared(file).look == MOON
    for pack in folder, link, file:
        output("look", pack, "-o", out)
        assert out.read_bytes() == SHEET
        out.unlink()


def test_a_file_is_replaced_only_by_force(folder):
    sheet = folder / "look.png"
    assert "--force" in refusal("look", "-o", sheet)
    assert sheet.read_bytes() == SHEET
    output("look", "-o", sheet, "--force")
    assert read_sheet(sheet.read_bytes()) == ()


def test_it_writes_the_sheet_that_pack_toml_is_waiting_for(folder):
    (folder / "look.png").unlink()
    assert "no file" in refusal("share", folder)
    output("look", folder, "-o", folder / "look.png")
    assert shared(folder).look == MOON._replace(pictures=())


def test_what_it_cannot_do_is_named(folder):
    assert "end in .png" in refusal("look", "-o", folder / "look.gif")
    assert "only a pack has a look" in refusal("look", "1-1", "-o", folder / "new.png")
    assert 'look = "look.png"' in refusal("check", folder / "look.png")


def test_a_new_sheet_is_watched_and_makes_a_new_edition(folder):
    first, watched = shared(folder), PackFolder(folder)
    assert watched.pack() == first and folder / "look.png" in watched.files_used()
    (folder / "look.png").write_bytes(write_sheet(MOON._replace(pictures=MOON.pictures[1:])))
    second = watched.pack()
    assert (second.id, second.edition) == (first.id, 2)
    assert second.look.pictures == MOON.pictures[1:]


def test_a_sheet_that_is_bad_or_outside_the_folder_is_named(folder, tmp_path):
    sheet = folder / "look.png"
    sheet.write_bytes(SHEET[:900])
    for command in "check", "share":
        assert "look.png: The PNG file is damaged" in refusal(command, folder)
    sheet.unlink()
    (tmp_path / "other.png").write_bytes(SHEET)
    sheet.symlink_to(tmp_path / "other.png")
    assert "leads outside" in refusal("share", folder)

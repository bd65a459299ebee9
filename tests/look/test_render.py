"""`ledgeling render` on a level of a pack that has a look."""

import pytest
from PIL import Image

from game.levels.files.level_file import format_level
from game.look.sheet import write_sheet
from game.tools.cli import main
from tests.look.moon import COLOURS, MOON
from tests.packs import walk


@pytest.fixture
def level(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "pack.toml").write_text('title = "M"\nlook = "l.png"\nlevels = ["b.toml"]')
    (tmp_path / "l.png").write_bytes(write_sheet(MOON))
    (file := tmp_path / "levels" / "a.toml").write_text(format_level(walk(2)))
    return file


def shows_robot(level, name):
    out = level.with_name(name)
    assert main(["render", str(level), "-o", str(out), "--inputs", "R*3"]) == 0
    with Image.open(out) as image:
        colours = [colour for _, colour in image.convert("RGB").getcolors(1 << 16)]
    return tuple(bytes.fromhex(COLOURS["c"])) in colours


@pytest.mark.parametrize("name", ["out.png", "out.gif"])
def test_it_wears_the_look(level, name):
    assert shows_robot(level, name)


def test_a_bad_sheet_is_named_and_the_level_is_still_drawn(level, capsys):
    (level.parents[1] / "l.png").write_text("oops")
    assert not shows_robot(level, "out.png")
    assert "l.png: That is not a PNG" in capsys.readouterr().err

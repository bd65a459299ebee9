"""What `render` replaces, and what it leaves alone."""

from pathlib import Path

import pytest
from PIL import Image

from tests.tools.running import HOP, output, refusal

pytestmark = pytest.mark.parametrize("name", ["hop.png", "hop.GIF"])


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hop.toml").write_text(HOP, "utf-8")


def render(name, script, *options):
    output("render", "hop.toml", "-o", name, "--inputs", script, *options)
    return Path(name).read_bytes()


def test_a_picture_from_elsewhere_is_replaced_only_by_force(name):
    Image.new("RGB", (16, 16)).save(name)
    before = Path(name).read_bytes()
    assert "--force" in refusal("render", "hop.toml", "-o", name)
    assert Path(name).read_bytes() == before != render(name, "R*4", "--force")


def test_its_own_picture_is_replaced_until_someone_changes_it(name):
    assert render(name, "R*4") != render(name, "R*9")
    with Image.open(name) as picture:
        picture.verify()
    changed = bytearray(Path(name).read_bytes())
    changed[100] ^= 1  # the mark stays, as a picture editor may keep comments
    Path(name).write_bytes(changed)
    assert "--force" in refusal("render", "hop.toml", "-o", name)

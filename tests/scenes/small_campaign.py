"""The real `home` pack's order, extras and scenes, with levels that take a second to clear."""

import re
import shutil

import pytest

from game.levels.files.level_file import format_level
from game.levels.packs import campaign as shipped
from game.levels.packs.ghosts import GHOSTS
from game.store.results import Result
from game.tools.pack_index import index_text
from tests.rooms import room


def walk_with_berry(number):
    """Each number gives another level, which holding right clears."""
    return room(f"{'.' * 48} {'.P.@.F'.ljust(48, '.')} {('#' * (7 + number)).ljust(48, '.')}")


@pytest.fixture(scope="module")
def home_folder(tmp_path_factory):
    folder = shutil.copytree(shipped.FOLDER, tmp_path_factory.mktemp("home") / "levels")
    shutil.rmtree(folder / shipped.EARLIER)
    shutil.rmtree(folder / GHOSTS)
    shutil.rmtree(folder / shipped.MEDALS)
    names = [f"{world}-{level}" for world in range(1, 5) for level in range(1, 9)]
    for number, name in enumerate(names):
        (folder / "home" / f"{name}.toml").write_text(format_level(walk_with_berry(number)))
        (folder / "home" / f"{name}.runs").write_text("R*50\nR*50\n")
    listed = folder / "shipped.toml"
    listed.write_text(re.sub('(?m)^campaign = ".*"', 'campaign = "home"', listed.read_text()))
    (folder / "index.json").write_text(index_text(folder))
    return folder


@pytest.fixture(autouse=True)
def home(home_folder, monkeypatch):
    monkeypatch.setattr(shipped, "FOLDER", home_folder)
    monkeypatch.setattr(shipped, "INDEX", home_folder / "index.json")
    shipped.shipped_catalog.cache_clear()
    shipped._read_level.cache_clear()
    yield shipped.campaign()
    shipped.shipped_catalog.cache_clear()
    shipped._read_level.cache_clear()


def clear(console, levels, berry=False):
    for level in levels:
        console.ctx.results.add(level, Result(level.par, berry=berry))

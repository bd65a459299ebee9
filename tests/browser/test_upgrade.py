"""An installed offline copy of the first release meets this build at the same address."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile

import pytest

from game.assets import PROJECT
from game.levels.link import encode
from game.levels.reference import LevelRef
from game.sim.level import Level
from game.sim.run import Run
from game.store.backup import export_backup, read_backup
from game.strings import say
from tests.browser.driver import serve_folder
from tests.browser.test_offline import FOLDERS_USED, RELEASES, UPDATE, Switchable
from tests.corpus.recordings import read_lines
from tests.store.storage import RELEASED, Storage, released_storage, store_on

FIRST_RELEASE = "be39c67702ba7b4a5575a6d2413f8fe9cae4d1c7"
EXPECTED = json.loads((RELEASED / "expected.json").read_bytes())
LANGUAGE = EXPECTED["settings"]["language"]
# Its run wins only under the first revision of the rules.
OLD_RACE = read_lines("version-1/runs/faults.jsonl")[0]
OLD_HOP = "LDG1000IA500394BDV0ZtJx7ImyI"  # the level P..F, as the first release shares it
NEW_HOP = encode(LevelRef(Level(("P...F", "#####")), run=Run(b"\2" * 60)))

FILL = """(stored) => Object.entries(stored)
    .forEach(([key, text]) => localStorage.setItem(`ledgeling:${key}`, text))"""
STORED = """Object.fromEntries(Object.entries(localStorage)
    .map(([key, text]) => [key.replace("ledgeling:", ""), text]))"""
# What the game in the page, old or new, holds.
FIND = """import gc
gc.unfreeze()
next(it for it in gc.get_objects() if type(it).__name__ == {!r})"""
FURTHEST_OPEN = """import gc
from game.levels.campaign import shipped_packs
from game.store.progress import Progress
gc.unfreeze()
results = next(it for it in gc.get_objects() if type(it).__name__ == "Results")
progresses = [Progress(results, shipped_packs()[name]) for name in ("ledges", "home")]
{it.pack.name: [*filter(it.is_open, it.pack.path)][-1].name for it in progresses}"""


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    """Its web folder, built by its own code from git's history."""
    source = tmp_path_factory.mktemp("first-release")
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=PROJECT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(source, filter="data")
    build = [sys.executable, "-c", "from game.tools.bundle import build; build()"]
    subprocess.run(build, cwd=source, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
    return source / "dist" / "web"


@pytest.fixture
def upgraded(new_game, first_release, built, tmp_path):
    """A tab of the installed first release, with progress, whose host now serves this build."""
    host, web = type("Host", (Switchable,), {}), tmp_path / "web"
    with serve_folder(shutil.copytree(first_release, web), host) as url:
        old = new_game(url, service_workers="allow").open()
        old.page.wait_for_function("navigator.serviceWorker.controller")
        old.page.evaluate(FILL, released_storage())
        host.online = False
        old.open().wait_for_extras()
        assert "继续游戏" in old.state()["items"]  # Continue
        shutil.rmtree(web)
        shutil.copytree(built, web)
        host.online = True
        yield old, host


def clear(game, code):
    game.page.bring_to_front()
    game.evaluate(f"location.hash = {code!r}")
    game.wait_for_scene("play")
    with game.holding("ArrowRight"):
        game.wait_for_scene("results")


def held(game):
    """All that is in the browser's storage, as this build reads it."""
    store = store_on(Storage(game.evaluate(STORED)))
    return read_backup(export_backup(store, {}))


def assert_everything_is_there(game, built):
    assert game.open().evaluate(FOLDERS_USED) == [folder.name for folder in built.glob("game-*")]
    settings = game.python(f"{FIND.format('Settings')}.stored()")
    assert settings == EXPECTED["settings"]
    furthest_open = game.python(FURTHEST_OPEN)
    assert furthest_open == dict.fromkeys(("ledges", "home"), EXPECTED["next_level"])

    game.open(OLD_RACE["link"])
    game.wait_until(f"state.rival_ticks === {OLD_RACE['ticks']}")

    game.open().choose(say(LANGUAGE, "title.editor"))
    assert game.wait_for_scene("editor")["level"] == EXPECTED["drafts"][0]["title"]
    kept = held(game)
    assert len(kept.races) == 1  # the one that has just been opened
    assert kept._replace(races={}) == read_backup(export_backup(store_on(released_storage()), {}))


def test_progress_settings_and_drafts_are_there_online_and_then_offline(upgraded, built):
    game, host = upgraded
    assert_everything_is_there(game, built)

    game.page.evaluate(UPDATE)
    newest = game.page.context.service_workers[-1]
    game.page.goto("about:blank")
    while len(newest.evaluate(RELEASES)) > 1:
        game.page.wait_for_timeout(50)
    host.online = False
    assert_everything_is_there(game, built)


def test_an_old_tab_and_a_new_one_keep_each_other_s_progress(upgraded, new_game):
    old, _ = upgraded
    before = held(old)
    new = new_game(old.url, context=old.page.context).open()
    clear(new, NEW_HOP)
    new.python(f"{FIND.format('Settings')}.choose(music=50)")
    clear(old, OLD_HOP)
    old.python(f"{FIND.format('Settings')}.choose(speed=70)")

    after = held(new)
    assert after.results.items() > before.results.items()
    assert (len(after.results), after.drafts) == (len(before.results) + 2, before.drafts)
    assert not any("spare" in key for key in new.evaluate(STORED))
    assert old.python(f"{FIND.format('Records')}.frontier()") == EXPECTED["next_level"]
    for tab in old, new:
        settings = tab.python(f"{FIND.format('Settings')}.stored()")
        assert settings == EXPECTED["settings"] | {"music": 50, "speed": 70}

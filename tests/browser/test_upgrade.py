"""An installed offline copy of each release meets this build at the same address."""

import json
import shutil
from typing import NamedTuple

import pytest
from playwright.sync_api import Error as BrowserError

from game.levels.links.link import encode
from game.levels.reference import LevelRef
from game.sim.level import Level
from game.sim.run import Run
from game.store.backup import export_backup, read_backup
from game.store.drafts import Drafts
from game.strings import say
from tests.browser.driver import serve_folder
from tests.browser.releases import build_release
from tests.browser.test_offline import FOLDERS_USED, HAS_KEPT_PAGE, Switchable, open_until_installed
from tests.browser.webdriver import eventually
from tests.corpus.recordings import read_lines
from tests.store.storage import RELEASED, Storage, store_on


class Release(NamedTuple):
    commit: str
    corpus: str  # the folder of what it stored

    def read(self, name):
        return json.loads((RELEASED.parent / self.corpus / name).read_bytes())


FIRST = Release("be39c67702ba7b4a5575a6d2413f8fe9cae4d1c7", "version-1")
SECOND = Release("f83f1c49ff59efa45458cacda83035fa4ccb71c3", "version-2")
SLOW_HOST = 3.5  # seconds, which is longer than any release's worker waits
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
from game.levels.packs.campaign import shipped_packs
from game.store.progress import Progress
gc.unfreeze()
results = next(it for it in gc.get_objects() if type(it).__name__ == "Results")
progresses = [Progress(results, shipped_packs()[name]) for name in ("ledges", "home")]
{it.pack.name: [*filter(it.is_open, it.pack.path)][-1].name for it in progresses}"""


@pytest.fixture
def upgraded(release, new_game, built, tmp_path):
    """A tab of an installed release, with progress, whose host now serves this build."""
    host, web = type("Host", (Switchable,), {}), tmp_path / "web"
    with serve_folder(shutil.copytree(build_release(release.commit), web), host) as url:
        old = new_game(url, service_workers="allow").open()
        old.page.wait_for_function("navigator.serviceWorker.controller")
        old.page.evaluate(FILL, release.read("storage.json"))
        host.online = False
        old.open().wait_for_extras()
        assert "游戏" in str(old.state())  # it has read the stored language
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


def assert_is_this_build(game, built):
    assert game.evaluate(FOLDERS_USED) == [folder.name for folder in built.glob("game-*")]


def assert_everything_is_there(game, release):
    settings = game.python(f"{FIND.format('Settings')}.stored()")
    assert settings == release.read("expected.json")["settings"]
    furthest_open = game.python(FURTHEST_OPEN)
    assert furthest_open == dict.fromkeys(("ledges", "home"), EXPECTED["next_level"])

    game.open(OLD_RACE["link"])
    game.wait_until(f"state.rival_ticks === {OLD_RACE['ticks']}")

    left = store_on(Storage(release.read("storage.json")))
    game.open().choose(say(LANGUAGE, "title.editor"))
    assert game.wait_for_scene("editor")["level"] == Drafts(left).all()[0].content.title
    kept, before = held(game), read_backup(export_backup(left, {}))
    assert len(kept.races) == len(before.races) + 1  # the one that has just been opened
    assert kept.races.items() > before.races.items()
    assert kept._replace(races={}) == before._replace(races={})


@pytest.mark.parametrize("release", [FIRST, SECOND], ids=["0.1.0", "0.2.0"])
def test_once_this_build_has_run_no_reload_runs_the_old_one(release, upgraded, new_game, built):
    old, host = upgraded
    new = new_game(old.url, context=old.page.context)

    # While this build cannot be installed, the old worker still answers every reload.
    host.fails_always = "service-worker.js"
    assert_is_this_build(new.open(), built)
    eventually(lambda: not new.evaluate(HAS_KEPT_PAGE))
    host.page_delay = SLOW_HOST
    assert_is_this_build(new.reload(), built)
    host.online, host.page_delay = False, 0
    with pytest.raises(BrowserError, match="ERR_FAILED"):
        new.page.reload()

    host.online, host.fails_always = True, None
    new.page.close()
    open_until_installed(new_game(old.url, context=old.page.context))
    old.page.bring_to_front()
    assert old.evaluate("fetch(ledgelingLoading.release.extras.url).then((it) => it.ok)")
    host.page_delay = SLOW_HOST
    assert_is_this_build(old.reload(), built)
    host.online, host.page_delay = False, 0
    assert_is_this_build(old.reload(), built)
    assert_everything_is_there(old, release)


@pytest.mark.parametrize("release", [FIRST], ids=["0.1.0"])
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

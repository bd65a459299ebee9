"""Installing, playing with no network, and moving to a new release."""

import re
import shutil
import time

import pytest

from tests.browser.driver import PlainHandler, serve_folder
from tests.browser.webdriver import eventually

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((r) => worker.onstatechange = r);
    return worker?.state ?? "redundant";
}"""
FOLDERS_USED = """[...new Set(performance.getEntriesByType("resource")
    .flatMap((file) => file.name.match(/game-\\w+/) ?? []))]"""
RELEASES = "caches.keys().then((names) => names.filter((name) => name.startsWith('ledgeling ')))"
KEPT_TUNES = f"""async () => (await (await caches.open((await {RELEASES})[0])).keys())
    .flatMap((file) => file.url.split("/music/")[1] ?? []).sort()"""
IS_SETTLED = """navigator.serviceWorker.getRegistration().then(({ installing, waiting, active }) =>
    !installing && !waiting && active.state === "activated" &&
    active.scriptURL.endsWith(ledgelingLoading.release.folder))"""
HAS_KEPT_PAGE = "caches.match('index.html').then(Boolean)"
SPY_ON_TUNES = """const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.loop) window.tuneSeconds = this.buffer.duration;
    start.apply(this, when);
};"""
# It counts attempts, and notes when the wait after the first failure is well over.
SPY_ON_INSTALLS = """window.installs = 0;
const workers = navigator.serviceWorker ?? {}, { register } = workers, later = setTimeout;
workers.register = function (script) {
    installs++;
    return register.call(this, script);
};
window.setTimeout = (call, delay, ...rest) => {
    if (delay === 1000) later(() => window.retryIsPast = true, 1500);
    return later(call, delay, ...rest);
};"""


class Switchable(PlainHandler):
    online = True
    fails_once = fails_always = None  # a part of a path
    page_delay = 0  # seconds

    def do_GET(self):
        if self.path.endswith("/"):
            time.sleep(self.page_delay)
        if self.fails_once and self.fails_once in self.path:
            type(self).fails_once = None
            self.send_error(503)
        elif self.fails_always and self.fails_always in self.path:
            self.send_error(503)
        elif self.online:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so only the service worker keeps files
        super().end_headers()


@pytest.fixture
def installed(new_game, built, tmp_path, request):
    """A game after one visit, and the handler of its host, which serves tmp_path/web."""
    host = type("Host", (Switchable,), getattr(request, "param", {}))
    with serve_folder(shutil.copytree(built, tmp_path / "web"), host) as url:
        game = new_game(url, service_workers="allow").open()
        game.page.wait_for_function("navigator.serviceWorker.controller")
        yield game, host


def open_until_installed(game):
    """Opens a new release, and waits until its own worker has taken over from the old one."""
    game.page.add_init_script(
        "navigator.serviceWorker?.addEventListener('controllerchange', () => window.taken = true)"
    )
    game.open().wait_until("window.taken")
    return game


def publish_new_release(web):
    [old] = web.glob("game-*")
    for name in ("index.html", "service-worker.js"):
        text = (web / name).read_text("utf-8").replace(old.name, "game-new")
        (web / name).write_text(re.sub(r'"digest": "\w+"', '"digest": "new"', text), "utf-8")
    return old.name, old.rename(web / "game-new")


@pytest.mark.parametrize("installed", [{"fails_once": "music/meadow"}], indirect=True)
def test_after_one_visit_it_plays_with_no_network_though_a_file_failed_once(installed):
    game, host = installed
    assert host.fails_once is None
    session = game.page.context.new_cdp_session(game.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    host.online = False
    with game.page.expect_response("**/extras.tar.gz") as extras:
        game.open("play=1-1").wait_for_scene("play")
    with game.page.expect_response("**/music/*") as music:
        game.press("ArrowRight")
    assert extras.value.ok and music.value.ok


def test_one_visit_keeps_every_tune(installed, built):
    game, _ = installed
    every = sorted(file.name for file in built.glob("game-*/music/*.ogg"))
    eventually(lambda: game.page.evaluate(KEPT_TUNES) == every)


@pytest.mark.parametrize("installed", [{"fails_always": "music/blizzard"}], indirect=True)
def test_after_a_visit_too_short_for_every_tune_another_stands_in(installed):
    game, host = installed
    host.online = False
    game.page.add_init_script(SPY_ON_TUNES)
    game.open().take_over().python("host.audio.play_music('blizzard')")
    game.press("KeyQ")
    game.wait_until("window.tuneSeconds")
    meadow = game.evaluate("ledgelingLoading.release.audio.music.meadow.loop_length")
    assert game.evaluate("tuneSeconds") == pytest.approx(meadow, abs=0.01)


def test_with_storage_full_it_stops_trying_and_keeps_no_part_of_a_copy(new_game, site):
    game = new_game(service_workers="allow")
    quota = {"origin": site.split("/games/")[0], "quotaSize": 500_000}
    game.page.context.new_cdp_session(game.page).send("Storage.overrideQuotaForOrigin", quota)
    game.page.add_init_script(SPY_ON_INSTALLS)
    game.open().wait_until("window.retryIsPast")
    assert (game.evaluate("installs"), game.evaluate(RELEASES)) == (1, [])


def test_a_new_release_takes_over_and_the_old_is_dropped_once_no_tab_runs_it(
    installed, new_game, tmp_path
):
    game, host = installed
    old, _ = publish_new_release(tmp_path / "web")
    new = new_game(game.url, context=game.page.context)
    assert open_until_installed(new).evaluate(FOLDERS_USED) == ["game-new"]
    host.online = False
    assert game.evaluate(f"fetch('{old}/music/meadow.ogg').then((r) => r.ok)")
    new.page.close()
    assert game.reload().evaluate(FOLDERS_USED) == ["game-new"]
    eventually(lambda: len(game.evaluate(RELEASES)) == 1)


def test_a_release_that_the_host_goes_back_to_plays_offline_again(installed, built, tmp_path):
    game, host = installed
    old, new = publish_new_release(tmp_path / "web")
    (new / "music" / "title.ogg").unlink()  # so it runs, but cannot be installed
    game.reload()
    eventually(lambda: not game.evaluate(HAS_KEPT_PAGE))
    shutil.copytree(built, tmp_path / "web", dirs_exist_ok=True)
    game.reload()
    # A worker that the other release asked for may still be taking over.
    eventually(lambda: game.evaluate(IS_SETTLED) and game.evaluate(HAS_KEPT_PAGE))
    every = sorted(file.name for file in built.glob("game-*/music/*.ogg"))
    eventually(lambda: game.evaluate(KEPT_TUNES) == every and game.evaluate(IS_SETTLED))
    host.online = False
    assert game.reload().evaluate(FOLDERS_USED) == [old]


def test_a_release_that_does_not_arrive_whole_leaves_the_old_one(installed, tmp_path):
    game, host = installed
    old, new = publish_new_release(tmp_path / "web")
    (new / "extras.tar.gz").unlink()
    assert game.page.evaluate(UPDATE) == "redundant"
    host.online = False
    assert game.open().page.evaluate(FOLDERS_USED) == [old]


@pytest.mark.parametrize(
    "refusal",
    [
        "delete Navigator.prototype.serviceWorker",
        "(navigator.serviceWorker ?? {}).register = () => Promise.reject(new Error('Refused'))",
        "Object.defineProperty(navigator, 'serviceWorker', { get() { throw new Error('No') } })",
    ],
)
def test_where_service_workers_are_refused_it_simply_plays(new_game, refusal):
    game = new_game(service_workers="allow")
    game.page.add_init_script(refusal)
    game.open("play=1-1").press("ArrowRight")
    game.wait_until("state.tick > 5")

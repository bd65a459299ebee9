"""Installing, playing with no network, and moving to a new release."""

import re
import shutil

import pytest

from tests.browser.driver import PlainHandler, serve_folder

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


class Switchable(PlainHandler):
    online = True
    fails_once = None

    def do_GET(self):
        if self.fails_once and self.fails_once in self.path:
            type(self).fails_once = None
            self.send_error(503)
        elif self.online:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so only the service worker keeps files
        super().end_headers()


@pytest.fixture
def installed(new_game, built, tmp_path, request):
    """A game after one visit, and the handler of its host, which serves tmp_path/web."""
    host = type("Host", (Switchable,), {"fails_once": getattr(request, "param", None)})
    with serve_folder(shutil.copytree(built, tmp_path / "web"), host) as url:
        game = new_game(url, service_workers="allow").open()
        game.page.wait_for_function("navigator.serviceWorker.controller")
        yield game, host


def publish_new_release(web):
    [old] = web.glob("game-*")
    for name in ("index.html", "service-worker.js"):
        text = (web / name).read_text("utf-8").replace(old.name, "game-new")
        (web / name).write_text(re.sub(r'"digest": "\w+"', '"digest": "new"', text), "utf-8")
    return old.name, old.rename(web / "game-new")


@pytest.mark.parametrize("installed", ["music/meadow"], indirect=True)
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


def test_a_first_visit_keeps_two_tunes_and_those_it_plays_and_the_next_keeps_all(installed, built):
    game, _ = installed
    assert game.page.evaluate(KEPT_TUNES) == ["meadow.ogg", "title.ogg"]
    game.page.evaluate("fetch(`${ledgelingLoading.release.folder}/music/owl.ogg`).then(() => {})")
    assert game.page.evaluate(KEPT_TUNES) == ["meadow.ogg", "owl.ogg", "title.ogg"]
    game.reload()
    every = sorted(file.name for file in built.glob("game-*/music/*.ogg"))
    for _ in range(200):
        if game.page.evaluate(KEPT_TUNES) != every:
            game.page.wait_for_timeout(100)
    assert game.page.evaluate(KEPT_TUNES) == every


def test_a_new_release_replaces_the_old_as_a_whole(installed, tmp_path):
    game, host = installed
    old, _ = publish_new_release(tmp_path / "web")
    assert game.page.evaluate(UPDATE) == "installed"
    assert game.page.evaluate(f"fetch('{old}/music/meadow.ogg').then((r) => r.ok)")  # still open
    assert game.reload().page.evaluate(FOLDERS_USED) == ["game-new"]

    newest = game.page.context.service_workers[-1]
    game.page.goto("about:blank")
    while len(newest.evaluate(RELEASES)) > 1:
        game.page.wait_for_timeout(50)
    host.online = False
    assert game.open().page.evaluate(FOLDERS_USED) == ["game-new"]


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

"""Loading the page, and playing in it."""

import threading
from itertools import groupby
from urllib.parse import urlsplit

import pytest

from game.levels.reference import LevelRef, resolve
from game.levels.runs.script import holds
from game.levels.sources import parse_source
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, RUN, UP
from game.tools.bundle.contents import LATE
from tests.browser.driver import PlainHandler, serve_folder

KEYS = {LEFT: "KeyA", RIGHT: "KeyD", UP: "KeyW", DOWN: "KeyS", JUMP: "Space", RUN: "ShiftLeft"}
# After its first frame, the game gets a frame only when the test calls step(milliseconds).
STEPPED_CLOCK = """{
    const real = requestAnimationFrame;
    let next, now = 0;
    window.step = (milliseconds) => next(now += milliseconds);
    window.requestAnimationFrame = (callback) => {
        if (callback.name !== "frame") return real(callback);
        if (!next) real(() => callback(now));
        next = callback;
    };
}"""
PLAY_UNTIL = """(tick) => {
    for (let tries = 0; tries < 2000 && ledgeling.state().tick < tick; tries++) step(15);
    return ledgeling.state();
}"""
STRIPES = """
layers = [Layer(DrawList(), Box(7, 7, {across}, 9), 3), Layer(DrawList(), Box(0, 0, 5, {down}), 5)]
for at in range(0, 1000, 2):
    layers[0].picture.rect(at, 0, 1, 3, 0xFFFFFF)
    layers[1].picture.rect(0, at, 1, 1, 0xFFFFFF)
"""
HURRIED_WATCHDOG = """{
    const real = setTimeout;
    window.setTimeout = (call, delay, ...rest) => real(call, delay === 20_000 ? 0 : delay, ...rest);
}"""
FIRST_FRAME = "performance.getEntriesByName('ledgeling:first-frame')[0].startTime"
# The bar's value, as a share of the WebAssembly's part of it, so that the game's size is no matter.
WASM_SHOWN = """(({ wasm, library, game }) => document.getElementById("progress").value
    * (wasm.sent + library.sent + game.sent) / wasm.sent)(ledgelingLoading.release)"""


def shown_failure(game):
    game.page.wait_for_selector("#failure:not([hidden])")
    return game.failure()


def test_plays_from_a_subfolder_with_no_missing_file_or_outside_request(game):
    responses = []
    game.page.on("response", responses.append)
    game.page.on("requestfailed", lambda request: game.errors.append(request.url))
    start = game.open("play=ledges/1-1").wait_for_scene("play")
    with game.page.expect_response("**/music/*"), game.holding("ArrowRight"):
        game.wait_until(f"state.x > {start['x'] + 16}")
    with game.watching_for("state.state === 'jump'"):
        game.press("Space")
    assert {response.status for response in responses} == {200}
    its_own = game.url, "blob:"  # the worker that unpacks it starts from memory
    assert all(response.url.startswith(its_own) for response in responses)


def test_real_key_events_win_the_first_level(game):
    game.page.add_init_script(STEPPED_CLOCK)
    game.open("play=ledges/1-1").wait_for_scene("play")
    tick = 0
    for buttons, ticks in holds(
        resolve(LevelRef(source=parse_source("ledges/1-1"))).solution.inputs
    ):
        tick += ticks
        with game.holding(*(key for button, key in KEYS.items() if buttons & button)):
            state = game.page.evaluate(PLAY_UNTIL, tick)
    assert (state["tick"], state["outcome"]) == (tick, "won")


def test_a_key_press_shows_before_the_next_frame_callback_returns(game):
    game.page.add_init_script(STEPPED_CLOCK)
    game.open("play=ledges/1-1").wait_for_scene("play")
    with game.holding("ArrowRight"):
        before = game.page.evaluate(PLAY_UNTIL, 10)
    game.page.keyboard.down("Space")
    after, redrawn = game.page.evaluate("""() => {
        const canvas = document.querySelector("canvas"), old = canvas.toDataURL();
        step(17);
        return [ledgeling.state(), canvas.toDataURL() !== old];
    }""")
    assert (after["tick"], after["state"]) == (before["tick"] + 1, "jump")
    assert after["y"] < before["y"]
    assert redrawn


def test_the_state_is_a_frozen_copy(game):
    assert game.open().state().keys() >= {"scene", "tick", "x", "y", "state"}
    assert game.page.evaluate("Object.isFrozen(ledgeling.state()) && Object.isFrozen(ledgeling)")


def test_extras_sound_and_chinese_glyphs_wait_for_the_first_frame(game):
    game.page.route("**/extras.tar.gz", lambda route: route.abort())
    with game.page.expect_request("**/extras.tar.gz"):
        game.open("play=1-1").wait_for_scene("play")
    early = game.page.evaluate(f"""performance.getEntriesByType("resource")
        .filter((file) => file.startTime < {FIRST_FRAME}).map((file) => file.name)""")
    assert any(name.endswith(".wasm.xz") for name in early)
    assert not [name for name in early if name.endswith((".ogg", ".mp3", "hanzi.gz"))]

    found = f"import importlib.util as u; [bool(u.find_spec(name)) for name in {LATE}]"
    assert not any(game.python(found))
    with game.page.expect_response("**/extras.tar.gz"):
        game.page.unroute("**/extras.tar.gz")  # the page keeps trying by itself
    game.wait_for_extras()
    assert all(game.python(found))


def test_extras_that_fail_to_download_give_the_cause_and_a_retry(game):
    game.page.route("**/extras.tar.gz", lambda route: route.fulfill(status=503))
    game.open().choose("Make a level").target("Try again")
    game.wait_until("announcer.textContent.includes('HTTP 503')")
    game.page.evaluate("window.setTimeout = () => 0")  # so that only the button tries again
    with game.page.expect_response("**/extras.tar.gz"):
        game.choose("Try again")
    game.target("Try again")
    game.page.unroute("**/extras.tar.gz")
    game.choose("Try again").wait_for_scene("editor")


def test_extras_that_hang_count_as_failed(game):
    game.page.add_init_script(HURRIED_WATCHDOG)
    game.page.route("**/extras.tar.gz", lambda _: None)
    game.open("editor").target("Try again")
    assert "Timed out" in game.state()["message"]


@pytest.mark.parametrize(
    ("width", "height", "ratio"), [(1000, 700, 1.25), (412, 785, 2.625), (740, 300, 2.81)]
)
def test_each_pixel_is_a_whole_square_of_device_pixels(new_game, width, height, ratio):
    game = new_game(device_scale_factor=ratio).open().take_over()
    game.page.set_viewport_size({"width": width, "height": height})
    [*_, (_, across, down, _, _)] = game.heard()
    assert (across, down) == pytest.approx((width * ratio, height * ratio), abs=0.5)
    game.python(STRIPES.format(across=across, down=down))
    game.frames(3)
    shot = game.screenshot()
    for scale, line in (
        (3, [shot.getpixel((x, 7)) for x in range(7, across - 1)]),
        (5, [shot.getpixel((0, y)) for y in range(down - 1)]),
    ):
        assert set(line) == {(0, 0, 0), (255, 255, 255)}
        *whole_runs, _ = (len(list(run)) for _, run in groupby(line))
        assert set(whole_runs) == {scale}


def test_the_safe_area_keeps_clear_of_a_notch(new_game):
    game = new_game(device_scale_factor=2).open().take_over()
    session = game.page.context.new_cdp_session(game.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 60, "bottom": 20}})
    game.frames(5)
    assert ["Screen", 1536, 864, [120, 0, 1416, 824], 2] in game.heard()


class Unreliable(PlainHandler):
    """Sends half of the named file, then drops the connection when told to."""

    name = None
    drop = threading.Event()

    def copyfile(self, source, output):
        content = source.read()
        if self.name and self.path.endswith(self.name):
            output.write(content[: len(content) // 2])
            self.drop.wait(60)
        else:
            output.write(content)


@pytest.mark.parametrize(
    "name",
    ["pyodide.asm.wasm.xz", "library.tar.xz", "ledgeling.tar.xz", "pyodide.asm.js", "boot.js"],
)
def test_a_download_cut_short_names_the_cause_and_can_be_retried(new_game, built, name):
    host = type("Host", (Unreliable,), {"name": name, "drop": threading.Event()})
    host.drop.set()
    with serve_folder(built, host) as url:
        game = new_game(url, may_fail=True)
        game.page.goto(url)
        assert "did not finish downloading" in shown_failure(game)
        host.name = None
        with game.page.expect_navigation():
            game.page.click("#retry")
        game.wait_for_start()


def test_art_and_true_progress_show_while_loading_and_a_stall_is_reported(new_game, built):
    host = type("Host", (Unreliable,), {"name": ".wasm.xz", "drop": threading.Event()})
    with serve_folder(built, host) as url:
        game = new_game(url, may_fail=True)
        game.page.clock.install()
        game.page.goto(url)
        game.page.wait_for_function(f"{WASM_SHOWN} > 0.498")
        assert game.page.evaluate("document.querySelector('#loading img').naturalWidth") > 0
        while not game.failure():
            game.page.clock.fast_forward(31_000)
        assert game.page.evaluate(WASM_SHOWN) == pytest.approx(0.5, abs=0.002)
        assert "did not finish downloading" in game.failure()
        host.drop.set()


class LikeItch(PlainHandler):
    """Has the browser unzip gzip files."""

    def end_headers(self):
        if urlsplit(self.path).path.endswith(".gz"):
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()


def test_starts_on_a_host_that_unzips_archives(new_game, built):
    with serve_folder(built, LikeItch) as url:
        assert new_game(url).open().state()["scene"] == "title"


@pytest.mark.parametrize("damage", [lambda it: it[:-9999], lambda it: b"<html>" + it[6:]])
def test_webassembly_that_arrives_damaged_is_a_failed_download(new_game, built, damage):
    game, [packed] = new_game(may_fail=True), built.glob("*/*.wasm.xz")
    game.page.route("**/*.wasm.xz", lambda route: route.fulfill(body=damage(packed.read_bytes())))
    game.page.goto(game.url)
    assert "did not finish downloading" in shown_failure(game)


def test_opening_the_file_itself_says_what_to_do(new_game, built):
    game = new_game(may_fail=True)
    game.page.goto((built / "index.html").as_uri())
    assert "cannot start from a file" in shown_failure(game)


@pytest.mark.parametrize(("locale", "words"), [("en-GB", "needs WebAssembly"), ("zh-CN", "需要")])
def test_a_browser_without_webassembly_is_told_so(new_game, locale, words):
    game = new_game(may_fail=True, locale=locale)
    game.page.add_init_script("delete window.WebAssembly")
    game.page.goto(game.url)
    assert words in shown_failure(game)


def test_a_browser_that_is_too_old_is_told_which_would_do(new_game):
    game = new_game(may_fail=True)
    game.page.add_init_script("delete window.DecompressionStream")
    game.page.goto(game.url)
    assert "Safari 16.4" in shown_failure(game) and "WebAssembly" not in game.failure()


def test_a_python_exception_is_shown_as_text_even_before_the_extras_arrive(new_game):
    game = new_game(may_fail=True)
    game.page.route("**/extras.tar.gz", lambda route: route.abort())
    game.open().python("""from game.hosts.canvas import CanvasHost
CanvasHost.events = lambda *_: int("<b>egg</b>")""")
    failure = shown_failure(game)
    assert "stopped because of an error" in failure
    assert "game/app.py" in failure
    assert "ValueError" in failure and "<b>egg</b>" in failure

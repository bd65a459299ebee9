"""Driving the built game, for tests and benchmarks."""

import asyncio
import io
import json
import math
import os
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from aiohttp import web
from PIL import Image

from game.app import LONGEST_FRAME
from game.store.lessons import EVERY_LESSON
from game.ui.guard import SURPRISE

PATIENCE_MS = 60_000
SAME_PLACE = 64  # CSS pixels
CONTEXT = {"viewport": {"width": 768, "height": 432}, "service_workers": "block"}
# The save of a player who has done every lesson, so that a test starts in its own level.
KNOWS_THE_GAME = f"""try {{
    const done = {json.dumps(EVERY_LESSON)};
    localStorage["ledgeling:lessons"] ??= JSON.stringify({{ version: 1, done }});
}} catch {{}} // some tests block storage"""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
RUN_PYTHON = """async (code) => {
    const { folder } = window.ledgelingLoading.release;
    const script = (name) => import(new URL(`${folder}/${name}`, location.href));
    // The upgrade tests also drive the first release, which has it in another script.
    const pyodide = await (await script("boot.js").catch(() => script("js/runtime.js"))).python;
    const asJson = pyodide.runPython(`lambda code: __import__("json").dumps(
        __import__("pyodide.code").code.eval_code(code, globals()), default=repr)`);
    return asJson(code);
}"""
TAKE_OVER = """
from game.hosts.canvas import CanvasHost
from game.view.draw import *

heard, layers, next_frame = [], [], CanvasHost.next_frame

async def listen_and_draw(self):
    global host
    host = self
    while True:
        await next_frame(self)
        heard.extend([type(event).__name__, *event] for event in self.events())
        self.display.present(layers)

CanvasHost.next_frame = listen_and_draw
"""
# It looks in every frame, so it misses nothing however busy the machine is.
WAIT_UNTIL = """new Promise((resolve) => {{
    const deadline = performance.now() + {patience};
    (function look() {{
        const failure = document.querySelector("#failure:not([hidden])")?.innerText;
        const started = performance.getEntriesByName("ledgeling:first-frame").length > 0;
        const state = started ? ledgeling.state() : {{}};
        if (failure) resolve([failure, state]);
        else if (started && !state.busy && ({condition})) resolve(["", state]);
        else if (performance.now() > deadline) resolve(["Timed out", state]);
        else requestAnimationFrame(look);
    }})();
}})"""


def chromium_options():
    """The Chromium on this machine, or else Playwright's own."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return {"executable_path": os.environ.get("LEDGELING_CHROMIUM", found), "args": QUIET}


def quick_chromium_options():
    """A Chromium that starts the game in half the processor time. Most tests are mostly starts.

    Its WebAssembly is not optimised, which takes longer than it saves in a short visit. Debian's
    headless shell makes no toolbar for each context, and Playwright's own Chromium is that shell.
    """
    program = chromium_options()["executable_path"]
    shell = program and shutil.which(f"{program}-headless-shell")
    return {"executable_path": shell or program, "args": [*QUIET, "--js-flags=--liftoff-only"]}


class PlainHandler(SimpleHTTPRequestHandler):
    """The least that a static host does: no compression and no caching rules."""

    def log_message(self, *_):
        pass

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # the page was closed during a download


@contextmanager
def serve_folder(folder, handler=PlainHandler):
    """Gives the address of a plain static server on loopback."""
    server_type = type("Server", (ThreadingHTTPServer,), {"request_queue_size": 64})
    with server_type(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def serve_application(app):
    """Gives the address of one of game.tools.server's applications, run on a thread."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def wait_for(work):
        asyncio.run_coroutine_threadsafe(work, loop).result()

    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
    wait_for(runner.setup())
    wait_for(web.TCPSite(runner, "127.0.0.1", 0).start())
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        wait_for(runner.cleanup())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def middle(target):
    return target["x"] + target["width"] / 2, target["y"] + target["height"] / 2


class Driver:
    """What works in any browser, given its `evaluate`, `click` and `holding`.

    Positions are CSS pixels in the game's own frame, as in `state().targets`.
    """

    _last_press = None  # a place or a key

    def state(self):
        """A screen that is opening gets the few frames that it needs."""
        state = self.evaluate("ledgeling.state()")
        return self.wait_until("true") if state.get("busy") else state

    def wait_until(self, condition):
        """Wait for a JavaScript condition on `state`, such as "state.x > 40"."""
        trouble, state = self.evaluate(WAIT_UNTIL.format(condition=condition, patience=PATIENCE_MS))
        assert not trouble, f"{trouble}, waiting for {condition}: {state}"
        return state

    def wait_for_start(self):
        self.wait_until("true")
        return self

    def wait_for_scene(self, scene):
        return self.wait_until(f"state.scene === {json.dumps(scene)}")

    def frames(self, count=2):
        self.evaluate(f"""(async () => {{
            for (let left = {count}; left; left--) await new Promise(requestAnimationFrame);
        }})()""")

    def python(self, code):
        """Run code in the game's Python. Gives its last expression, by way of JSON."""
        return json.loads(self.evaluate(f"({RUN_PYTHON})({json.dumps(code)})"))

    def take_over(self):
        """Stop the game and keep its `host`, which goes on drawing Python's `layers`."""
        self.python(TAKE_OVER)
        self.frames()
        return self

    @contextmanager
    def watching_for(self, condition):
        """Like `wait_until`, for what may be over before the block is."""
        waiting = WAIT_UNTIL.format(condition=condition, patience=PATIENCE_MS)
        self.evaluate(f"void (window.watched = {waiting})")
        yield
        trouble, state = self.evaluate("watched")
        assert not trouble, f"{trouble}, watching for {condition}: {state}"

    def hesitate(self):
        """Look at a new screen for long enough that the next press is not taken for a slip."""
        self.evaluate(f"""(async () => {{
            const frame = () => new Promise(requestAnimationFrame);
            let left = {SURPRISE} * 1000;
            for (let before = await frame(), now; left >= 0; before = now) {{
                left -= Math.min((now = await frame()) - before, {LONGEST_FRAME} * 1000);
            }}
        }})()""")
        self._last_press = None

    def press(self, *keys):
        """Press and release each key in turn, such as "Enter" or "Control+KeyZ"."""
        for key in keys:
            if key == self._last_press and key in ("Enter", "Escape", "Space"):
                self.hesitate()
            self._last_press = key
            with self.holding(*key.split("+")):
                pass
            self.frames()

    def targets(self):
        return {target["name"]: target for target in self.state()["targets"]}

    def target(self, name):
        """The middle of what has this name, once it can be pressed."""
        state = self.wait_until(f"state.targets.some((it) => it.name === {json.dumps(name)})")
        return middle(next(target for target in state["targets"] if target["name"] == name))

    def choose(self, *names):
        for name in names:
            place = self.target(name)
            if (
                isinstance(self._last_press, tuple)
                and math.dist(place, self._last_press) < SAME_PLACE
            ):
                self.hesitate()
            self._last_press = place
            self.point_at(*place)
        return self

    def point_at(self, x, y):
        """Press and release, in this player's usual way."""
        self.click(x, y)


class Game(Driver):
    """The game in one tab of Chromium. Keys are `KeyboardEvent.code`s."""

    def __init__(self, page, url, by_touch=False):
        self.page = page
        self.frame = page.main_frame  # the game's own, if it is embedded
        self.url = url
        self.by_touch = by_touch
        self.errors = []
        self._touch = None
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, fragment=""):
        """Load the page afresh, and wait for the first frame."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#{fragment}" if fragment else self.url)
        return self.wait_for_start()

    def reload(self):
        self.page.reload()
        [self.frame] = self.page.main_frame.child_frames or [self.page.main_frame]
        return self.wait_for_start()

    def evaluate(self, expression):
        return self.frame.evaluate(expression)

    def failure(self):
        """The message that the page shows in place of the game, if any."""
        return self.frame.evaluate(
            "document.querySelector('#failure:not([hidden])')?.innerText ?? ''"
        )

    def wait_for_extras(self):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.python("import importlib.util; bool(importlib.util.find_spec('segno'))"):
            assert time.monotonic() < deadline, "The extras did not arrive"
            self.frames()
        self.frames()
        return self

    def heard(self):
        """After `take_over`: the host's events since the last call, as [name, *fields]."""
        self.frames()
        return self.python("news, heard = heard, []; news")

    @contextmanager
    def holding(self, *keys):
        for key in keys:
            self.page.keyboard.down(key)
        yield
        for key in reversed(keys):
            self.page.keyboard.up(key)

    def click(self, x, y, button="left"):
        self.page.mouse.click(x, y, button=button)
        self.frames()

    def touch(self, fingers):
        """Have exactly these fingers down, as {number: (x, y)}. Needs `has_touch=True`."""
        if self._touch is None:
            self._touch = self.page.context.new_cdp_session(self.page), {}
        session, before = self._touch
        now = {number: {"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()}
        lifted = [point for number, point in before.items() if number not in now]
        if lifted:
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": lifted})
        if now:
            kind = "touchStart" if now.keys() - before.keys() else "touchMove"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*now.values()]})
        self._touch = session, now
        self.frames()

    def tap(self, x, y):
        self.touch({0: (x, y)})
        self.touch({})

    def point_at(self, x, y):
        (self.tap if self.by_touch else self.click)(x, y)

    def scroll_to(self, name):
        """Turn the wheel over the list in the middle of the screen until `name` is in view."""
        size = self.page.viewport_size
        self.page.mouse.move(size["width"] / 2, size["height"] / 2)
        for _ in range(50):
            if name in self.targets():
                return self
            self.page.mouse.wheel(0, 40)
            self.frames()
        raise AssertionError(f"No {name!r} among {list(self.targets())}")

    @contextmanager
    def picking(self, file):
        """Expects the file picker to open, and gives it this file."""
        with self.page.expect_file_chooser() as chooser:
            yield
        chooser.value.set_files(file)

    def screenshot(self, path=None):
        """The tab in device pixels, as a Pillow image."""
        return Image.open(io.BytesIO(self.page.screenshot(path=path))).convert("RGB")

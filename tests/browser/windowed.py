"""Chromium in a real window on an X server, whose keys reach the browser's own shortcuts."""

import json
import re
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.browser.driver import QUIET, Driver, chromium_options
from tests.browser.webdriver import PATIENCE, eventually, running

WIDTH, HEIGHT = 1000, 700
FLAGS = [
    *("--no-first-run", "--remote-debugging-port=0", "--ozone-platform=x11"),
    *("--no-sandbox", "--test-type"),  # the second hides a warning about the first
]


class WindowedChromium(Driver):
    """Speaks the DevTools protocol itself, as under Playwright fullscreen stays within the tab."""

    def __init__(self, link, on_display):
        self._link, self._on_display, self._numbers = link, on_display, count()

    def _call(self, method, session=None, **params):
        message = {"id": next(self._numbers), "method": method, "params": params}
        self._link.send(json.dumps(message | ({"sessionId": session} if session else {})))
        while "id" not in (reply := json.loads(self._link.recv(PATIENCE))):
            pass  # an event
        return reply["result"]

    def attach(self, url):
        """To the page or frame that has loaded this address."""
        url = url.split("#")[0]

        def loaded():
            targets = self._call("Target.getTargets")["targetInfos"]
            return next((it["targetId"] for it in targets if it["url"].split("#")[0] == url), None)

        target = eventually(loaded)
        self._session = self._call("Target.attachToTarget", targetId=target, flatten=True)
        eventually(lambda: self.evaluate("location.href").startswith(url))
        return self

    def evaluate(self, expression, as_if_pressed=False):
        options = {"awaitPromise": True, "returnByValue": True, "userGesture": as_if_pressed}
        session = self._session["sessionId"]
        reply = self._call("Runtime.evaluate", session, expression=expression, **options)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def xdotool(self, *words):
        subprocess.run([*self._on_display, "xdotool", *map(str, words)], check=True)

    def take_the_keyboard(self):
        self.xdotool("mousemove", WIDTH // 2, HEIGHT // 2, "click", 1)
        self.wait_until("document.hasFocus()")

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self._call("Input.dispatchMouseEvent", self._session["sessionId"], **press)
        self.frames()

    def reload(self):
        self.evaluate("window.isOld = true")
        self.xdotool("key", "F5")

        def is_new():
            with suppress(KeyError):  # there is no result while one page gives way to the next
                return self.evaluate("!window.isOld")

        eventually(is_new)
        return self

    def type_address(self, url):
        """Not by keys: the first few can reach the page, and the rest would be a search."""
        self._call("Page.navigate", self._session["sessionId"], url=url, transitionType="typed")

    def wait_for_page(self, url):
        def is_shown():
            return any(it["url"] == url for it in self._call("Target.getTargets")["targetInfos"])

        eventually(is_shown)


@pytest.fixture(scope="module")
def on_display(tmp_path_factory):
    """What to put before a command to run it on a new X server, which has a window manager."""
    logs = tmp_path_factory.mktemp("x")
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], logs / "x"):
        number = eventually(lambda: re.search(r"(?m)^\d+$", (logs / "x").read_text()))[0]
        prefix = ["env", f"DISPLAY=:{number}"]
        with running([*prefix, "openbox", "--startup", "echo ready"], logs / "manager"):
            eventually(lambda: "ready" in (logs / "manager").read_text())
            yield prefix


@pytest.fixture
def window(on_display, tmp_path_factory):
    @contextmanager
    def open_at(url):
        folder = tmp_path_factory.mktemp("chromium")
        program, log = chromium_options()["executable_path"], folder / "log"
        with running([*on_display, program, *QUIET, *FLAGS, f"--user-data-dir={folder}", url], log):
            address = eventually(lambda: re.search(r"ws://\S+", log.read_text()), log.read_text)[0]
            with connect(address, proxy=None) as link:
                yield WindowedChromium(link, on_display).attach(url)

    return open_at

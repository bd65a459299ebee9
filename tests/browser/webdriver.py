"""Driving the game in the system's Firefox and WebKit, which Playwright cannot do."""

import json
import os
import re
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from itertools import count
from shutil import which

from websockets.sync.client import connect

from tests.browser.driver import PATIENCE_MS, Driver

PATIENCE = 2 * PATIENCE_MS / 1000  # seconds; the page gives up first, and says more
KEYS = {"ArrowRight": "\ue014", "Control": "\ue009", "Enter": "\ue006", "Escape": "\ue00c"}
NO_SPEAKERS_NEEDED = 'user_pref("media.cubeb.force_mock_context", true);'


def eventually(attempt, explain=str):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.05)
    return result


@contextmanager
def running(command, log):
    """Runs a program, and afterwards stops it and all that it started."""
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True) as process,
    ):
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class RemoteGame(Driver):
    """Keys are characters, or names in KEYS. Each engine adds `perform`, for actions."""

    def key(self, kind, key):
        actions = [{"type": kind, "value": KEYS.get(key, key)}]
        self.perform({"type": "key", "id": "keys", "actions": actions})

    @contextmanager
    def holding(self, key):
        self.key("keyDown", key)
        yield
        self.key("keyUp", key)

    def reload(self):
        return self.open(self.url)

    def click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform({"type": "pointer", "id": "mouse", "actions": [move, *presses]})
        self.frames()


class Firefox(RemoteGame):
    """Speaks WebDriver BiDi."""

    @classmethod
    @contextmanager
    def launch(cls, folder):
        program = which("firefox-esr") or which("firefox")
        assert program, "Firefox is not installed"
        (folder / "user.js").write_text(NO_SPEAKERS_NEEDED)
        log = folder / "log"
        command = [program, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
        with running(command, log):
            address = eventually(lambda: re.search(r"ws://\S+", log.read_text()), log.read_text)[0]
            with connect(f"{address}/session", proxy=None) as link:
                yield cls(link)

    def __init__(self, link):
        self._link, self._numbers, self._pickers = link, count(), []
        self._call(
            "session.new",
            capabilities={"alwaysMatch": {"unhandledPromptBehavior": {"file": "dismiss"}}},
        )
        self._call("session.subscribe", events=["input.fileDialogOpened"])
        self._tab = self._frame = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._link.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        while (reply := json.loads(self._link.recv(PATIENCE)))["type"] == "event":
            self._pickers.append(reply["params"]["element"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.url = url
        self._call(
            "browsingContext.navigate", context=self._tab, url="about:blank", wait="complete"
        )
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")
        [tab] = self._call("browsingContext.getTree", root=self._tab)["contexts"]
        self._frame = (tab["children"] or [tab])[0]["context"]
        return self.wait_for_start()

    def evaluate(self, expression):
        script = f"(async () => JSON.stringify(await ({expression}) ?? null))()"
        target = {"context": self._frame}
        reply = self._call("script.evaluate", target=target, expression=script, awaitPromise=True)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._call("input.performActions", context=self._frame, actions=[source])

    @contextmanager
    def picking(self, file):
        """Expects the file picker to open, and gives it this file."""
        yield
        eventually(lambda: self.frames() or self._pickers, lambda: "No picker opened")
        element = {"sharedId": self._pickers.pop()["sharedId"]}
        self._call("input.setFiles", context=self._frame, element=element, files=[str(file)])


class WebKit(RemoteGame):
    """Speaks classic WebDriver to WebKitGTK."""

    @classmethod
    @contextmanager
    def launch(cls, folder):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]

        def listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        with running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], folder / "log"):
            eventually(listening, (folder / "log").read_text)
            yield cls(f"http://127.0.0.1:{port}")

    def __init__(self, address):
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self._address = address
        self._address += f"/session/{self._call('session', capabilities={})['sessionId']}"
        self._call("timeouts", script=int(PATIENCE * 1000))

    def _call(self, path, **body):
        content = json.dumps(body).encode()
        with self._opener.open(f"{self._address}/{path}", content, PATIENCE) as reply:
            return json.load(reply)["value"]

    def open(self, url):
        self.url = url
        self._call("url", url="about:blank")
        self._call("url", url=url)
        if self.evaluate("frames.length"):
            self._call("frame", id=0)
        return self.wait_for_start()

    def evaluate(self, expression):
        return self._call("execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._call("actions", actions=[source])

    @contextmanager
    def picking(self, file):
        """The same. Under WebDriver, a picker that was allowed to open is cancelled at once."""
        self.evaluate("window.picker.oncancel = () => window.opened = true")
        yield
        self.wait_until("window.opened")
        [picker] = self._call("element", using="css selector", value="#picker").values()
        self._call(f"element/{picker}/value", text=str(file))

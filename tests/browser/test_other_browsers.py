"""The bundle in the system's Firefox and WebKit, which Playwright cannot drive."""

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

import pytest
from websockets.sync.client import connect

PATIENCE = 90  # seconds
ARROW_RIGHT, SPACE = "\ue014", " "
# On a busy machine a whole jump can pass between two questions, so the page keeps watch.
NOTE_JUMPS = """(function look() {
    window.jumped ||= ledgeling.state().state === "jump";
    return requestAnimationFrame(look);
})()"""
COLOURS_SHOWN = """new Set(new Uint32Array(document.getElementById("screen")
    .getContext("2d").getImageData(0, 0, 400, 300).data.buffer)).size"""


def eventually(attempt, explain=str):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.02)
    return result


def key_actions(kind, key):
    return {"actions": [{"type": "key", "id": "keys", "actions": [{"type": kind, "value": key}]}]}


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


@contextmanager
def firefox(url, folder):
    """Speaks WebDriver BiDi. Gives functions that evaluate an expression and send a key."""
    program = which("firefox-esr") or which("firefox")
    assert program, "Firefox is not installed"
    log = folder / "log"
    with running([program, "--headless", "--profile", folder, "--remote-debugging-port", "0"], log):
        address = eventually(lambda: re.search(r"ws://\S+", log.read_text()), log.read_text)[0]
        with connect(f"{address}/session", proxy=None) as link:
            numbers = count()

            def call(method, **params):
                link.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                reply = json.loads(link.recv(PATIENCE))
                assert reply["type"] == "success", reply
                return reply["result"]

            def evaluate(expression):
                script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
                reply = call("script.evaluate", target={"context": tab}, **script)
                return json.loads(reply["result"]["value"])

            def key(kind, value):
                call("input.performActions", context=tab, **key_actions(kind, value))

            call("session.new", capabilities={})
            tab = call("browsingContext.create", type="tab")["context"]
            call("browsingContext.navigate", context=tab, url=url, wait="complete")
            yield evaluate, key


@contextmanager
def webkit(url, folder):
    """The same, through WebKitGTK's WebDriver."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def call(path, body):
        address = f"http://127.0.0.1:{port}/{path}"
        with opener.open(address, json.dumps(body).encode(), PATIENCE) as reply:
            return json.load(reply)["value"]

    with running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], folder / "log"):
        eventually(listening, (folder / "log").read_text)
        session = f"session/{call('session', {'capabilities': {}})['sessionId']}"
        call(f"{session}/url", {"url": url})
        yield (
            lambda code: call(f"{session}/execute/sync", {"script": f"return {code}", "args": []}),
            lambda kind, value: call(f"{session}/actions", key_actions(kind, value)),
        )


@pytest.mark.parametrize(
    "engine",
    [
        pytest.param(firefox, marks=pytest.mark.firefox),
        pytest.param(webkit, marks=pytest.mark.webkit),
    ],
)
def test_starts_draws_walks_and_jumps(engine, site, tmp_path):
    with engine(f"{site}#play=1-1", tmp_path) as (evaluate, key):

        def state():
            assert evaluate("document.getElementById('failure').hidden"), evaluate(
                "document.body.innerText"
            )
            return evaluate("window.ledgeling?.state() ?? {}")

        eventually(lambda: state().get("scene") == "play", state)
        start = state()
        key("keyDown", ARROW_RIGHT)
        eventually(lambda: state()["x"] > start["x"] + 16, state)
        key("keyUp", ARROW_RIGHT)
        evaluate(NOTE_JUMPS)
        key("keyDown", SPACE)
        eventually(lambda: evaluate("window.jumped === true"), state)
        assert evaluate(COLOURS_SHOWN) > 8

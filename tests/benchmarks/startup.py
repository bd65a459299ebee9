"""Time and bytes from a link to a playable level, beside three peers.

The phone profile is 10 Mbit/s with 60 ms of latency, and the processor slowed 4x. Every page is
served gzipped by the same server, and every first visit has a new browser profile.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.tools import bundle, server
from game.tools.bundle import contents, runtime
from tests.benchmarks import rig
from tests.benchmarks.races import race_link
from tests.browser.driver import chromium_options, serve_application
from tests.browser.releases import build_release

ROUNDS, GHOSTS = 3, 8
SETTLE_MS = 500  # a new browser is busy for a moment
INSTALL_MS = 2500  # a first visit lasts long enough to fill the caches
MOBILE = {"offline": False, "latency": 60, "downloadThroughput": 10e6 / 8, "uploadThroughput": -1}
OURS, OLD, STOCK, PHASER = "Ledgeling", "f83f1c4", "Stock Pyodide", "Phaser page"  # OLD is 0.2.0
COLD, RACE, REPEAT = "Cold, `#play=1-1`", "Cold, a race of eight", "Repeat visit"
TARGETS = {(COLD, OLD): 1.15, (RACE, OLD): 1.15, (COLD, STOCK): 2.5}
BYTES_TARGET = 2_150_000
# The end of the first frame that shows the level. It counts, with their headers, all the files
# that were asked for before the first frame of any kind.
WATCH = """{
    const mark = performance.mark.bind(performance);
    let arrive;
    window.playable = new Promise((resolve) => (arrive = resolve));
    performance.mark = (name) => {
        const first = mark(name).startTime;
        (function look(time) {
            if (window.ledgeling && ledgeling.state().scene !== "play") {
                return requestAnimationFrame(() => look(performance.now()));
            }
            arrive([time, first]);
        })(first);
    };
}"""
MEASURE = """async () => {
    const giveUp = new Promise((_, fail) => setTimeout(() => fail(document.body.innerText), 60e3));
    const [time, first] = await Promise.race([playable, giveUp]);
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const early = files.filter((file) => file.startTime < first);
    return [time, early.reduce((sum, file) => sum + file.transferSize, 0)];
}"""
PRINT_RACE = f"from tests.benchmarks.races import race_link; print(race_link('1-1', {GHOSTS}))"


def last_release():
    """Its site, and a race link that its own code makes."""
    web = build_release(OLD)
    source = web.parents[1]
    own_code = os.environ | {"PYTHONPATH": str(source)}
    printed = subprocess.check_output([sys.executable, "-c", PRINT_RACE], cwd=source, env=own_code)
    return web, printed.decode().split()[-1]


def phaser_page():
    engine = contents.read(contents.WEB / "node_modules/phaser/dist", ["phaser.min.js"])
    assert engine, "Phaser is missing: run `npm ci` in web/"
    files = contents.within("lib", engine | contents.read(contents.BUILT, ["atlas.png"]))
    return files | {"index.html": (rig.HERE / "phaser_start.html").read_bytes()}


def visit(context, url, stay_ms=0):
    with context.new_page() as page:
        page.add_init_script(WATCH)
        session = context.new_cdp_session(page)

        def slow_down(on):
            session.send("Emulation.setCPUThrottlingRate", {"rate": rig.SLOWDOWN if on else 1})
            unlimited = {"latency": 0, "downloadThroughput": -1}
            session.send("Network.emulateNetworkConditions", MOBILE | ({} if on else unlimited))

        session.send("Network.enable")
        page.wait_for_timeout(SETTLE_MS)
        slow_down(True)
        page.goto(url, wait_until="commit")
        measured = page.evaluate(MEASURE)
        slow_down(False)
        page.wait_for_timeout(stay_ms)
        return measured


@contextmanager
def new_profile(playwright):
    options = chromium_options() | rig.PHONE
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **options) as context,
    ):
        yield context


@contextmanager
def serving(playwright, folders):
    """Gives the address of each. The server compresses a file on first use, so that is done now."""
    with ExitStack() as stack:
        client = playwright.request.new_context()
        urls = {}
        for name, folder in folders.items():
            urls[name] = stack.enter_context(serve_application(server.application(folder)))
            for file in folder.rglob("*"):
                if file.suffix in server.ZIPPED_TYPES:
                    client.head(urls[name] + file.relative_to(folder).as_posix())
        yield urls


def measure(playwright, url, race, repeats):
    """Milliseconds and bytes for each kind of visit."""
    with new_profile(playwright) as context:
        results = {COLD: visit(context, f"{url}#play=1-1", stay_ms=INSTALL_MS * repeats)}
        if repeats:
            results[REPEAT] = visit(context, f"{url}#play=1-1")
    if race:
        with new_profile(playwright) as context:
            results[RACE] = visit(context, f"{url}#{race}")
    return results


def report(samples):
    def median(name, kind):
        return statistics.median(sample[kind][0] for sample in samples[name])

    def most_sent(name, kind):
        """The browser is sometimes late in listing a file."""
        return max(sample[kind][1] for sample in samples[name])

    def cell(name, kind):
        if kind not in samples[name][0]:
            return ""
        return rig.spread([run[kind][0] / 1000 for run in samples[name]]).strip() + " s"

    print(f"On the phone profile: medians of {ROUNDS} rounds, with the range")
    rows = [[kind, *(cell(name, kind) for name in samples)] for kind in (COLD, RACE, REPEAT)]
    sent = [f"{most_sent(name, COLD) / 1e6:.2f} MB" for name in samples]
    print_table(["", *samples], [*rows, ["Bytes before the first frame", *sent]])
    for (kind, peer), target in TARGETS.items():
        faster = median(peer, kind) / median(OURS, kind)
        rig.verdict(f"{kind}: {faster:.2f}x faster than {peer}, target {target}x", faster >= target)
    sent = most_sent(OURS, COLD)
    rig.verdict(f"{sent:,.0f} bytes, target at most {BYTES_TARGET:,}", sent <= BYTES_TARGET)


def print_table(heading, rows):
    """As Markdown, for docs/performance.md."""
    for row in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(row)} |")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        contents.write(phaser_page(), Path(scratch))
        old, old_race = last_release()
        folders = {
            OURS: bundle.build(runtime.cache() / "benchmarks"),
            OLD: old,
            STOCK: bundle.build(runtime.cache() / "benchmarks-stock", "stock"),
            PHASER: Path(scratch),
        }
        races = {OURS: race_link("1-1", GHOSTS), OLD: old_race}
        with serving(playwright, folders) as urls:
            sides = {
                name: partial(measure, playwright, url, races.get(name), repeats=name != STOCK)
                for name, url in urls.items()
            }
            report(rig.alternating(sides, ROUNDS))


if __name__ == "__main__":
    main()

"""Time and bytes from a link to a playable level, beside three peers.

The phone profile is 10 Mbit/s with 60 ms of latency, and the processor slowed 4x. Every page is
served gzipped by the same server, and every first visit has a new browser profile.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.tools import bundle, server
from game.tools.bundle import archives, contents, runtime
from tests.benchmarks import rig
from tests.benchmarks.races import race_link
from tests.browser.driver import chromium_options, serve_application

ROUNDS, GHOSTS = 3, 8
LAST_RELEASE = "be39c67"
SETTLE_MS = 500  # a new browser is busy for a moment
INSTALL_MS = 2500  # a first visit lasts long enough to fill the caches
MOBILE = {"offline": False, "latency": 60, "downloadThroughput": 10e6 / 8, "uploadThroughput": -1}
OURS, OLD, STOCK, PHASER = "Ledgeling", LAST_RELEASE, "Pyodide as shipped", "Phaser page"
COLD, RACE, REPEAT = "cold, #play=1-1", "cold, a race link", "repeat visit, #play=1-1"
TARGETS = {(COLD, OLD): 1.7, (COLD, STOCK): 2.5, (RACE, OLD): 1.7, (RACE, STOCK): 2.5}
TARGETS[REPEAT, OLD] = 1.5
BYTES_TARGET = 3_000_000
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
# That release's nearest thing to a race is a link with one run.
BUILD_OLD = """
from pathlib import Path
from game.levels.campaign import stored_runs
from game.levels.link import encode
from game.levels.link_bytes import Shared
from game.sim.run import Run
from game.tools import bundle
bundle.build(Path("dist"))
print(encode(Shared(None, "1-1", Run(stored_runs("1-1").win))))
"""


def last_release():
    """Its site, built by its own code from git's history, and its race link."""
    home = runtime.cache() / LAST_RELEASE
    if not (home / "main.py").exists():
        rig.extract_commit(LAST_RELEASE, home)
    own_code = os.environ | {"PYTHONPATH": str(home)}
    printed = subprocess.check_output([sys.executable, "-c", BUILD_OLD], cwd=home, env=own_code)
    return home / "dist" / "web", printed.decode().split()[-1]


def as_shipped(web):
    """The same page, game and late loading, on Pyodide's own runtime, library and package list."""
    site = contents.read(web, ["**/*"])
    stock = contents.read(runtime.install(), [*runtime.FILES, "*stdlib.zip", "*lock.json"])
    game = contents.sources(contents.CANVAS_HOST) | contents.data()
    late = {name: game[name] for name in game if name.replace("/", ".").startswith(contents.LATE)}
    stock["game.zip"] = archives.zip_up({name: game[name] for name in game.keys() - late.keys()})

    modules = contents.read(contents.WEB / "js", ["*.js"])
    modules["runtime.js"] = (rig.HERE / "stock_runtime.js").read_bytes()
    [script] = [name for name in site if name.endswith("/boot.js")]
    site[script] = runtime.page_script(modules)
    site["index.html"] = site["index.html"].replace(b".wasm.xz", b".wasm")
    [ours] = web.glob("pyodide-*")
    del site["service-worker.js"]  # it lists our files; this page relies on the HTTP cache
    return site | contents.within(ours.name, stock)


def phaser_page():
    engine = contents.read(contents.WEB / "node_modules/phaser/dist", ["phaser.min.js"])
    assert engine, "Phaser is missing: run `npm ci` in web/"
    files = contents.within("lib", engine | contents.read(contents.BUILT, ["atlas.png"]))
    return files | {"index.html": (rig.HERE / "phaser_start.html").read_bytes()}


def visit(context, url, on_phone=True, stay_ms=0):
    with context.new_page() as page:
        page.add_init_script(WATCH)
        session = context.new_cdp_session(page)

        def slow_down(on):
            session.send("Emulation.setCPUThrottlingRate", {"rate": rig.SLOWDOWN if on else 1})
            unlimited = {"latency": 0, "downloadThroughput": -1}
            session.send("Network.emulateNetworkConditions", MOBILE | ({} if on else unlimited))

        session.send("Network.enable")
        page.wait_for_timeout(SETTLE_MS)
        slow_down(on_phone)
        page.goto(url, wait_until="commit")
        measured = page.evaluate(MEASURE)
        slow_down(False)
        page.wait_for_timeout(stay_ms)
        return measured


def measure(playwright, url, race):
    """Milliseconds and bytes for each kind of visit."""
    results, options = {}, chromium_options() | rig.PHONE
    for kind, fragment in {COLD: "play=1-1", RACE: race}.items():
        if fragment:
            with (
                tempfile.TemporaryDirectory() as profile,
                playwright.chromium.launch_persistent_context(profile, **options) as context,
            ):
                stay_ms = INSTALL_MS if kind == COLD else 0
                results[kind] = visit(context, f"{url}#{fragment}", stay_ms=stay_ms)
                if kind == COLD:
                    results[REPEAT] = visit(context, f"{url}#{fragment}")
    return results


def report(samples):
    def median(name, kind):
        return statistics.median(sample[kind][0] for sample in samples[name])

    def most_sent(name, kind):
        """The browser is sometimes late in listing a file."""
        return max(sample[kind][1] for sample in samples[name])

    print(f"On the phone profile: medians of {ROUNDS} rounds, with the range and the ratio to ours")
    for kind in (COLD, RACE, REPEAT):
        print(kind)
        for name, runs in samples.items():
            if kind in runs[0]:
                times = rig.spread([run[kind][0] / 1000 for run in runs])
                ratio, sent = median(name, kind) / median(OURS, kind), most_sent(name, kind)
                print(f"  {name:20}{times} s\t{ratio:5.2f}x{sent / 1e6:8.2f} MB")
    for (kind, peer), target in TARGETS.items():
        faster = median(peer, kind) / median(OURS, kind)
        rig.verdict(f"{kind}: {faster:.2f}x faster than {peer}, target {target}x", faster >= target)
    sent = most_sent(OURS, COLD)
    rig.verdict(f"{sent:,.0f} bytes, target at most {BYTES_TARGET:,}", sent <= BYTES_TARGET)


def main():
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ours, race = bundle.build(runtime.cache() / "benchmarks"), race_link("1-1", GHOSTS)
        contents.write(as_shipped(ours), scratch / "stock")
        contents.write(phaser_page(), scratch / "phaser")
        sites = {
            OURS: (ours, race),
            OLD: last_release(),
            STOCK: (scratch / "stock", race),
            PHASER: (scratch / "phaser", ""),
        }
        sides = [
            (name, stack.enter_context(serve_application(server.application(folder))), link)
            for name, (folder, link) in sites.items()
        ]
        playwright = stack.enter_context(sync_playwright())
        with playwright.chromium.launch(**chromium_options()) as browser:
            for _, url, _ in sides:  # the server compresses each file on first use
                visit(browser.new_context(), f"{url}#play=1-1", on_phone=False)
        samples = defaultdict(list)
        for number in range(ROUNDS):
            for name, url, link in sides[:: -1 if number % 2 else 1]:
                samples[name].append(measure(playwright, url, link))
    report(samples)


if __name__ == "__main__":
    main()

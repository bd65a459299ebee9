"""Time and bytes to the first frame, beside Pyodide as shipped and a Phaser page.

Every page is served gzipped by the same server, and every first visit has a new browser profile.
"""

import statistics
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.tools import bundle, server
from game.tools.bundle import archives, contents, runtime
from tests.browser.driver import Game, chromium_options, serve_application

ROUNDS = 7
SETTLE_MS = 1000  # a new browser is busy for a moment
INSTALL_MS = 3000  # a first visit lasts long enough to fill the caches
BROADBAND = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 20e6 / 8,
    "uploadThroughput": -1,
}
FASTER_TARGET, BYTES_TARGET = 2.5, 4_000_000
OURS, STOCK, PHASER = "Ledgeling", "Pyodide as shipped", "Phaser page"
COLD, SLOW, REPEAT = "cold, loopback", "cold, 20 Mbit/s", "repeat visit"
HERE = Path(__file__).parent
# Counts, with its headers, every file that was asked for before the first frame.
MEASURE = """() => {
    const time = performance.getEntriesByName("ledgeling:first-frame")[0].startTime;
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const early = files.filter((file) => file.startTime < time);
    return [time, early.reduce((sum, file) => sum + file.transferSize, 0)];
}"""


def as_shipped(web: Path) -> contents.Files:
    """The same page, game and late loading, on Pyodide's own loader, library and package list."""
    site = contents.read(web, ["**/*"])
    ours = f"pyodide-{runtime.version()}"
    stock = contents.read(runtime.install(), ["pyodide.asm.*", "*stdlib.zip", "*lock.json"])
    stock["pyodide.js"] = (runtime.install() / "pyodide.mjs").read_bytes()
    game = contents.sources(contents.CANVAS_HOST) | contents.data()
    late = {name: game[name] for name in game if name.replace("/", ".").startswith(contents.LATE)}
    stock["extras.zip"] = archives.zip_up(late)
    stock["game.zip"] = archives.zip_up({name: game[name] for name in game.keys() - late.keys()})

    [loader] = [name for name in site if name.endswith("/runtime.js")]
    site[loader] = (HERE / "stock_runtime.js").read_bytes()
    page = site["index.html"].decode()
    page = page.replace(
        f'"preload" as="script" href="{ours}/pyodide.js', '"modulepreload" href="stock/pyodide.js'
    )
    page = page.replace(f'"preload" as="script" href="{ours}/', '"modulepreload" href="stock/')
    site["index.html"] = page.encode()
    del site["service-worker.js"]  # it lists our files; this page relies on the HTTP cache
    return site | contents.within("stock", stock)


def phaser_page() -> contents.Files:
    engine = contents.read(contents.WEB / "node_modules/phaser/dist", ["phaser.min.js"])
    assert engine, "Phaser is missing: run `npm ci` in web/"
    files = contents.within("lib", engine | contents.read(contents.BUILT, ["atlas.png"]))
    return files | {"index.html": (HERE / "phaser_start.html").read_bytes()}


def visit(context, url, network=None):
    page = context.new_page()
    if network:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", network)
    page.wait_for_timeout(SETTLE_MS)
    Game(page, url).open()
    return page, page.evaluate(MEASURE)


def measure(playwright, url):
    """Milliseconds and bytes for each kind of visit."""
    results = {}
    for kind, network in ((COLD, None), (SLOW, BROADBAND)):
        with (
            tempfile.TemporaryDirectory() as profile,
            playwright.chromium.launch_persistent_context(profile, **chromium_options()) as context,
        ):
            page, results[kind] = visit(context, url, network)
            if kind == COLD:
                page.wait_for_timeout(INSTALL_MS)
                page.close()
                _, results[REPEAT] = visit(context, url)
    return results


def report(samples):
    def median(name, kind, column=0):
        return statistics.median(sample[kind][column] for sample in samples[name])

    print(f"To the first frame: medians of {ROUNDS} rounds, with the range and the ratio to ours")
    for kind in (COLD, SLOW, REPEAT):
        print(kind)
        for name, runs in samples.items():
            times = [run[kind][0] for run in runs]
            print(
                f"  {name:20}{median(name, kind):6.0f} ms ({min(times):.0f}-{max(times):.0f})"
                f"\t{median(name, kind) / median(OURS, kind):5.2f}x"
                f"{median(name, kind, 1) / 1e6:8.2f} MB"
            )
    faster, sent = median(STOCK, COLD) / median(OURS, COLD), median(OURS, COLD, 1)
    for figure, met in (
        (f"{faster:.2f}x faster than as shipped, target {FASTER_TARGET}x", faster >= FASTER_TARGET),
        (f"{sent:,.0f} bytes, target at most {BYTES_TARGET:,}", sent <= BYTES_TARGET),
    ):
        print(f"{figure}: {'met' if met else 'MISSED'}")


def main():
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folders = {
            OURS: bundle.build(scratch),
            STOCK: scratch / "stock",
            PHASER: scratch / "phaser",
        }
        contents.write(as_shipped(folders[OURS]), folders[STOCK])
        contents.write(phaser_page(), folders[PHASER])
        urls = [
            (name, stack.enter_context(serve_application(server.application(folder))))
            for name, folder in folders.items()
        ]
        playwright = stack.enter_context(sync_playwright())
        with playwright.chromium.launch(**chromium_options()) as browser:
            for _, url in urls:  # the server compresses each file on first use
                visit(browser, url)[0].close()
        samples = defaultdict(list)
        for number in range(ROUNDS):
            for name, url in urls[:: -1 if number % 2 else 1]:
                samples[name].append(measure(playwright, url))
    report(samples)


if __name__ == "__main__":
    main()

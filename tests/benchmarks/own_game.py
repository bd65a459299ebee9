"""A maker's game: how long it takes to build, to reload after each kind of save, and to start.

Each example in examples/ is measured on a copy, and the last also as a `large_game`. A reload
runs from the save to the page's first frame of the level with it, at full speed. A start is on the
phone profile of `startup`.
"""

import json
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from game.assets import PROJECT
from game.export.site import PAGE
from game.levels.packs.document import parse_pack
from game.levels.packs.folder import FILE_NAME, read_pack
from game.tools import bundle
from tests.benchmarks import rig, startup
from tests.benchmarks.large_game import large_game
from tests.packs import release_of
from tests.tools.running import COMMAND

ROUNDS = 5
RELOAD_TARGET, START_TARGET = 2.0, 1.1  # seconds; and times Ledgeling's
PAUSE_MS = 2000  # between saves, as a maker leaves
# The hero is walked a step before each save, and a reload puts it back at the start.
MOVED = "state.x > {start}"
RELOADED = "state.x === {start} && state.scene === 'play' && !state.busy"


def timed_build(main, out):
    began = time.perf_counter()
    subprocess.run(
        [*COMMAND, "build", "--pack", main, "--out", out], capture_output=True, check=True
    )
    return time.perf_counter() - began


@contextmanager
def playing(main):
    command = [*COMMAND, "play", main, "--no-open", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.send_signal(signal.SIGINT)


def add_comment(file):
    file.write_bytes(file.read_bytes() + b"\n# saved\n")


def recolour(file):
    """Every opaque pixel's blue changes by one, so the sheet keeps its number of colours."""
    red, green, blue, alpha = Image.open(file).convert("RGBA").split()
    Image.merge("RGBA", (red, green, blue.point(lambda it: it ^ 1), alpha)).save(file)


def reload_times(main):
    folder = main.parent
    pack = read_pack((folder / FILE_NAME).read_bytes())
    saves = {
        "the Python": partial(add_comment, main),
        "a level": partial(add_comment, folder / pack.worlds[0].levels[0]),
        "the sheet": partial(recolour, folder / pack.sheet),
    }
    with playing(main) as url, rig.chromium() as browser, rig.tab(browser, url, None) as game:
        start = game.open("pack=draft/1").wait_for_scene("play")["x"]

        def timed(save):
            with game.holding("ArrowRight"):
                game.wait_until(MOVED.format(start=start))
            game.page.wait_for_timeout(PAUSE_MS)
            save()
            began = time.perf_counter()
            game.wait_until(RELOADED.format(start=start))
            return time.perf_counter() - began

        return rig.alternating({name: partial(timed, it) for name, it in saves.items()}, ROUNDS)


def starts(playwright, url):
    with startup.new_profile(playwright) as context:
        cold = startup.visit(context, url, stay_ms=startup.INSTALL_MS)
        return {"Cold starts": cold, "Repeat visits": startup.visit(context, url)}


def start_times(sites):
    """Milliseconds and bytes to the first level of each, for each kind of visit."""
    folders = {name: folder for name, (folder, _) in sites.items()}
    with sync_playwright() as playwright, startup.serving(playwright, folders) as urls:
        visits = {
            name: partial(starts, playwright, f"{urls[name]}#{fragment}")
            for name, (_, fragment) in sites.items()
        }
        return rig.alternating(visits, ROUNDS)


def report_starts(samples, kind):
    ours = statistics.median(it[kind][0] for it in samples[startup.OURS])
    print(f"{kind} on the phone profile: medians of {ROUNDS} rounds, with the range")
    for name, runs in samples.items():
        times, sizes = zip(*(it[kind] for it in runs), strict=True)
        ratio, seconds = statistics.median(times) / ours, [it / 1000 for it in times]
        figure = f"  {name:20}{rig.spread(seconds)} s {max(sizes) / 1e6:5.2f} MB {ratio:5.2f}x"
        if name == startup.OURS:
            print(figure)
        else:
            rig.verdict(f"{figure}, target {START_TARGET}x", ratio <= START_TARGET)


def build_and_reload(main):
    """Gives the site, and the pack that it holds."""
    out = main.parent / "dist"
    first, again = timed_build(main, out), timed_build(main, out)
    print(f"{main.parent.name}: builds in {first:.1f} s, and with nothing changed in {again:.1f} s")
    for kind, times in reload_times(main).items():
        figure = f"  saving {kind}: {rig.spread(times)} s, target {RELOAD_TARGET:g} s"
        rig.verdict(figure, max(times) <= RELOAD_TARGET)
    own = release_of({PAGE: (out / "web" / PAGE).read_bytes()})["ownPack"]
    return out / "web", parse_pack(**json.loads(own))


def main():
    sites = {startup.OURS: (bundle.cached_build(), "play=1-1")}
    with tempfile.TemporaryDirectory() as scratch:

        def measure(main):
            site, pack = build_and_reload(main)
            sites[main.parent.name] = site, f"pack={pack.name}/1"
            return pack

        for example in sorted(PROJECT.glob("examples/*/main.py")):
            copy = shutil.copytree(example.parent, Path(scratch, example.parent.name))
            pack = measure(copy / example.name)
        measure(large_game(example, pack, Path(scratch, "large")))
        samples = start_times(sites)
    for kind in samples[startup.OURS][0]:
        report_starts(samples, kind)


if __name__ == "__main__":
    main()

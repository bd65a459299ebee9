"""What the browser benchmarks share: the built game, a steady clock, and two ways to time it.

Times are processor time on the page's main thread, as Chromium counts it. They cover all that
the thread does, including events, garbage collection and handing the canvas on.
"""

import io
import json
import math
import statistics
import subprocess
import tarfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.assets import PROJECT
from game.tools import bundle
from game.tools.bundle import runtime
from tests.browser.driver import CONTEXT, KNOWS_THE_GAME, Game, chromium_options, serve_folder

HERE = Path(__file__).parent
UNPACED = ["--disable-frame-rate-limit", "--disable-gpu-vsync"]
# Tells the page that each frame took 1/60 s, so that it holds one tick however fast frames come.
STEADY_CLOCK = """(burst) => {
    const [request, waiting] = [requestAnimationFrame, []];
    let frames = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    request(function run() {
        request(run);
        for (const end = frames + burst; frames < end; frames++) {
            for (const callback of waiting.splice(0)) callback(frames * 1000 / 60);
        }
    });
}"""
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "has_touch": True}
SLOWDOWN = 4
POLL_FRAMES, LONGEST_RUN = 60, 12_000
FRAME_TASK = "ScheduledActionSendBeginMainFrame"


@contextmanager
def chromium(paced=True):
    """Unpaced, each frame starts as soon as the last is done, and not at 60 Hz."""
    options = chromium_options()
    options["args"] = options["args"] + ([] if paced else UNPACED)
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser


def served_game():
    return serve_folder(bundle.build(runtime.cache() / "benchmarks"))


class Bench(Game):
    """A tab with a stopwatch."""

    def __init__(self, page, url, burst):
        super().__init__(page, url)
        self._burst = burst or 1
        self.devtools = page.context.new_cdp_session(page)

    def start(self, fragment=""):
        """Open the game with its sound on and all of it loaded, and send in `stagehand`."""
        self.open(fragment).press("KeyQ")
        self.python((HERE / "stagehand.py").read_text("utf-8"))
        self.python("attach_to_next_frame()")
        while self.python("ctx is None"):
            self.frames()
        return self.wait_for_extras()

    def frames(self, count=2):
        super().frames(math.ceil(count / self._burst))

    def play_out(self):
        """Wait for the win, without the cost of asking in every frame. Gives the ticks."""
        for _ in range(0, LONGEST_RUN, POLL_FRAMES):
            self.frames(POLL_FRAMES)
            if (state := self.state()).get("outcome") == "won":
                return state["tick"]
        raise AssertionError(f"The run did not win: {self.state()}")

    def mean_frame(self, count):
        """Milliseconds a frame, over so many. Unlike a trace, this adds no work of its own."""
        return self.cost(lambda: self.frames(count)) / count

    def cost(self, action):
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        before = self._thread_seconds()
        action()
        return (self._thread_seconds() - before) * 1000

    @contextmanager
    def each_frame(self):
        """Gives a list that, afterwards, has the milliseconds of each frame."""
        times, browser = [], self.page.context.browser
        browser.start_tracing(page=self.page, categories=["toplevel"])
        try:
            yield times
        finally:
            times += _frame_times(json.loads(browser.stop_tracing())["traceEvents"])

    def _thread_seconds(self):
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


@contextmanager
def tab(browser, url, burst=1, **options):
    """`burst` is how many steady frames run in each real one. With None, the clock is real."""
    with browser.new_context(**CONTEXT | options) as context:
        context.add_init_script(KNOWS_THE_GAME)
        if burst:
            context.add_init_script(f"({STEADY_CLOCK})({burst})")
        bench = Bench(context.new_page(), url, burst)
        yield bench
        assert not bench.errors, bench.errors
        assert not bench.failure(), bench.failure()


def _frame_times(events):
    """A frame is the task that draws it, and every task on that thread up to the next."""
    threads = defaultdict(list)
    for event in events:
        if event["name"] == "ThreadControllerImpl::RunTask" and "tdur" in event:
            draws = event["args"].get("src_func") == FRAME_TASK
            threads[event["pid"], event["tid"]].append((event["ts"], draws, event["tdur"] / 1000))
    tasks = max(threads.values(), key=lambda tasks: sum(draws for _, draws, _ in tasks))
    times = []
    for _, draws, milliseconds in sorted(tasks):
        if draws:
            times.append(0)
        if times:
            times[-1] += milliseconds
    assert times, "The trace has no frames"
    return times


def alternating(contenders, rounds):
    """Call each in turn, reversing the order every round. Gives each one's results by name."""
    results = {name: [] for name in contenders}
    for number in range(rounds):
        for name in list(contenders)[:: -1 if number % 2 else 1]:
            results[name].append(contenders[name]())
    return results


def percentile_99(times):
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


def spread(values, places=2):
    """The median, with the range."""
    least, middle, most = min(values), statistics.median(values), max(values)
    return f"{middle:6.{places}f} ({least:.{places}f}-{most:.{places}f})"


def verdict(figure, met):
    print(f"{figure}: {'met' if met else 'MISSED'}")


def extract_commit(commit, folder):
    packed = subprocess.check_output(["git", "archive", commit], cwd=PROJECT)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(folder, filter="data")

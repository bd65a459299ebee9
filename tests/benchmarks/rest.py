"""Processor time while nothing moves, against play, on a phone-sized screen."""

import statistics
from functools import partial

from tests.benchmarks import rig

ROUNDS, SETTLE_MS, TIMED_MS, TARGET = 3, 1500, 2000, 0.2
PLAYING = "play_stored_run('1-1')"
PAUSED = f"{PLAYING}; ctx.stack.top.pause()"
STILL = {
    "paused": PAUSED,
    "settings, from the pause": f"{PAUSED}; ctx.open(routes.SettingsMenu())",
}
MOVING = {"the title, which moves": "ctx.open(routes.Title())"}


def measure(bench, code):
    """Milliseconds of the main thread in each second."""
    bench.python(code)
    bench.page.wait_for_timeout(SETTLE_MS)
    return bench.cost(lambda: bench.page.wait_for_timeout(TIMED_MS)) * 1000 / TIMED_MS


def main():
    with (
        rig.served_game() as url,
        rig.chromium() as browser,
        rig.tab(browser, url, burst=None, **rig.PHONE) as bench,
    ):
        bench.start()
        cases = {"play": PLAYING} | STILL | MOVING
        results = rig.alternating({it: partial(measure, bench, cases[it]) for it in cases}, ROUNDS)
    play = statistics.median(results["play"])
    shares = {name: statistics.median(times) / play for name, times in results.items()}
    print(f"Main-thread ms a second: medians of {ROUNDS} rounds")
    for name, times in results.items():
        print(f"  {name:26}{rig.spread(times, 1)}  {shares[name]:.0%}")
    most = max(map(shares.get, STILL))
    rig.verdict(f"at most {most:.0%} of play, target under {TARGET:.0%}", most < TARGET)


if __name__ == "__main__":
    main()

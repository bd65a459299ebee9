"""The campaign solved without its stored runs: time and peak memory, a fresh process a level."""

import multiprocessing
import resource
import sys
import time

from game.levels.packs.campaign import campaign, campaign_level
from game.levels.solver import WINNABLE, solve

NAMES = [level.name for level in campaign().levels]
LEAST_WINS, MOST_SECONDS, MOST_MEGABYTES = 24, 60, 1000
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes in what getrusage counts


def measure(name, berry):
    level = campaign_level(name)
    started = time.perf_counter()
    solution = solve(level, berry)
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * PEAK_UNIT / 1e6
    return solution.verdict, seconds, peak


def solve_all(berry):
    """Prints a line for each level, and gives how many were won within the bounds."""
    results = []
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name in NAMES:
            verdict, seconds, peak = pool.apply(measure, (name, berry))
            results.append((verdict, seconds, peak))
            print(f"{name}  {verdict:8}  {seconds:5.2f} s  {peak:4.0f} MB", flush=True)
    wins = sum(
        verdict == WINNABLE and seconds <= MOST_SECONDS and peak <= MOST_MEGABYTES
        for verdict, seconds, peak in results
    )
    _, times, peaks = zip(*results, strict=True)
    print(f"{wins} of {len(NAMES)} won; at most {max(times):.1f} s and {max(peaks):.0f} MB")
    return wins


def main():
    print("To the flag")
    wins = solve_all(berry=False)
    print("With the berry")
    solve_all(berry=True)
    print(f"At least {LEAST_WINS} levels won: {'met' if wins >= LEAST_WINS else 'MISSED'}")


if __name__ == "__main__":
    main()

"""Proves and rates daily levels: `python -m tests.benchmarks.daily [FIRST_DAY LAST_DAY]`.

`--sheet FILE` only draws the levels side by side, a week to a row.
"""

import argparse
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.levels import days, rating, solver
from game.levels.generator import winged
from game.levels.jobs import finish
from game.levels.runs.script import is_human
from game.sim.run import Run, final_world, replay
from game.tools.render import render_picture

# Rated deaths, from Monday.
BANDS = ((0, 0.6), (0.05, 1.2), (0.15, 1.8), (0.3, 2.6), (0.5, 3.5), (0.9, 5), (1.3, 7))
TILE = (480, 270)


class Checked(NamedTuple):
    day: int
    deaths: float
    seconds: float  # of the quickest run known
    gold: float
    swoops: int  # in that run
    milliseconds: float  # to make the level

    @property
    def faults(self):
        least, most = BANDS[days.weekday(self.day)]
        checks = {
            "outside its band": least <= self.deaths <= most,
            "no run for gold": self.seconds <= self.gold,
            "no swoop": self.swoops,
        }
        return [fault for fault, holds in checks.items() if not holds]


def check(day):
    began = time.process_time()
    plan = winged.daily_plan(day)
    built = winged.build(plan)
    made = time.process_time() - began
    level, gold = built.level, plan.medal_ticks()["gold"]
    route = finish(winged.winning_run(built))
    assert route, f"day {day} has no win from its routes"
    rated = rating.rate(level, route, rating.QUICK)
    runs = [route, rated.safe_run]
    if min(map(len, runs)) > gold:
        found = solver.solve(level, limit=solver.BROWSER_LIMIT)
        runs += [found.inputs] if found.verdict == solver.WINNABLE else []
    best = min(runs, key=len)
    assert is_human(best)
    assert final_world(level, Run(best)).outcome == "won"
    swoops = sum(it.type == "snap" for world in replay(level, Run(best)) for it in world.events)
    return Checked(day, rated.deaths, len(best) / 60, gold / 60, swoops, 1000 * made)


def draw_sheet(numbers, out):
    rows = -(-len(numbers) // days.WEEK)
    sheet = Image.new("RGB", (TILE[0] * days.WEEK, TILE[1] * rows))
    with tempfile.TemporaryDirectory() as folder:
        for place, day in enumerate(numbers):
            render_picture(
                winged.build(winged.daily_plan(day)).level, path := Path(folder, "a.png")
            )
            with Image.open(path) as picture:
                picture.thumbnail((TILE[0] - 6, TILE[1] - 6))
                row, column = divmod(place, days.WEEK)
                left, top = (TILE[0] - picture.width) // 2, (TILE[1] - picture.height) // 2
                sheet.paste(picture, (column * TILE[0] + left, row * TILE[1] + top))
    sheet.quantize().save(out, optimize=True)


def report(results):
    print("| Twist | Band | Table's sum | Rated whole | Gold, s | Fewest swoops |")
    for weekday, twist in enumerate(days.TWISTS):
        own = [it for it in results if days.weekday(it.day) == weekday]
        deaths = [it.deaths for it in own]
        cells = (
            twist,
            span(BANDS[weekday]),
            span([winged.daily_plan(it.day).deaths / 100 for it in own]),
            f"{span(deaths)}, median {statistics.median(deaths or [0]):.1f}",
            span([it.gold for it in own]),
            min((it.swoops for it in own), default=""),
        )
        print("|", " | ".join(map(str, cells)), "|")
    print(f"{statistics.median(it.milliseconds for it in results):.1f} ms to make a level")


def span(values):
    return f"{min(values):g} to {max(values):g}" if values else "none"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, nargs="?", default=1)
    parser.add_argument("last", type=int, nargs="?", default=365)
    parser.add_argument("--sheet", type=Path)
    options = parser.parse_args()
    numbers = range(options.first, options.last + 1)
    if options.sheet:
        return draw_sheet(numbers, options.sheet)
    results = []
    with ProcessPoolExecutor() as pool:
        for it in pool.map(check, numbers):
            results.append(it)
            figures = it.day, days.twist_of(it.day), it.deaths, f"{it.seconds:.1f}/{it.gold} s"
            print(*figures, *it.faults, flush=True)
    report(results)
    return any(it.faults for it in results)


if __name__ == "__main__":
    sys.exit(main())

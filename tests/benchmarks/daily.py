"""Proves and rates daily levels: `python -m tests.benchmarks.daily [FIRST_DAY LAST_DAY]`.

Rating a whole level takes seconds: `--every N` does it for each Nth day, and takes the table's sum
for the rest. `--sheet FILE` only draws the levels side by side, a week to a row.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.levels import days, rating, solver, winged
from game.levels.jobs import finish
from game.levels.script import is_human
from game.sim.run import Run, final_world, replay
from game.tools.render import render_picture

# Rated deaths, from Monday.
BANDS = ((0, 0.6), (0.05, 1.2), (0.15, 1.8), (0.3, 2.6), (0.5, 3.5), (0.9, 5), (1.3, 7))
TILE = (480, 270)


class Checked(NamedTuple):
    day: int
    deaths: float
    afresh: bool  # whether the whole level was rated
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


def check(day, afresh=True):
    began = time.process_time()
    plan = winged.daily_plan(day)
    built = winged.build(plan)
    made = time.process_time() - began
    level, gold, deaths = built.level, plan.medal_ticks()["gold"], plan.deaths / 100
    route = finish(winged.winning_run(built))
    runs = [route] if route else []
    if not route or len(route) > gold:
        found = solver.solve(level, limit=solver.BROWSER_LIMIT)
        runs += [found.inputs] if found.verdict == solver.WINNABLE else []
    assert runs, f"day {day} has no known win"
    if afresh:
        rated = rating.rate(level, runs[0], rating.QUICK)
        deaths = rated.deaths
        runs.append(rated.safe_run)
    best = min(runs, key=len)
    assert is_human(best)
    assert final_world(level, Run(best)).outcome == "won"
    swoops = sum(it.type == "snap" for world in replay(level, Run(best)) for it in world.events)
    return Checked(day, deaths, afresh, len(best) / 60, gold / 60, swoops, 1000 * made)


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
    print("| Twist | Band | Table's sum | Rated afresh | Days so rated | Gold, s | Fewest swoops |")
    for weekday, twist in enumerate(days.TWISTS):
        own = [it for it in results if days.weekday(it.day) == weekday]
        afresh = [it.deaths for it in own if it.afresh]
        cells = (
            twist,
            span(BANDS[weekday]),
            span([winged.daily_plan(it.day).deaths / 100 for it in own]),
            f"{span(afresh)}, median {statistics.median(afresh or [0]):.1f}",
            len(afresh),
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
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--sheet", type=Path)
    options = parser.parse_args()
    numbers = range(options.first, options.last + 1)
    if options.sheet:
        return draw_sheet(numbers, options.sheet)
    results = []
    for day in numbers:
        results.append(it := check(day, day % options.every == 0))
        print(
            day,
            days.twist_of(day),
            it.deaths,
            it.afresh,
            f"{it.seconds:.1f}/{it.gold} s",
            *it.faults,
        )
        sys.stdout.flush()
    report(results)
    return any(it.faults for it in results)


if __name__ == "__main__":
    sys.exit(main())

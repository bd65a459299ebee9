"""Fresh seeds: whether all are winnable, and how long a level takes natively and in Chromium.

Give `seeds`, `native` or `browser` to run only those parts.
"""

import secrets
import statistics
import sys

from game.levels.generator import generate
from game.levels.generator.settings import DIFFICULTIES, MAX_SEED
from game.levels.runs.script import is_human
from game.sim.run import Run, final_world
from game.sim.tuning import RULES
from tests.benchmarks import rig

SEEDS, TIMED_SEEDS, WIDTH = 1000, 31, 200
NATIVE_SECONDS, BROWSER_SECONDS = 1, 2

# The same code is timed in both places. Difficulty goes round all its values.
TIMING = f"""
import time
from game.levels.generator import generating
from game.levels.generator.settings import DIFFICULTIES

def timed(seed):
    marks = [time.perf_counter()]
    for _ in generating(seed, {WIDTH}, DIFFICULTIES[seed % len(DIFFICULTIES)]):
        marks.append(time.perf_counter())
    marks.append(time.perf_counter())
    return [later - earlier for earlier, later in zip(marks, marks[1:])]
"""


def fresh(count):
    first = secrets.randbelow(MAX_SEED - count)
    print(f"{count} seeds from {first}", flush=True)
    return range(first, first + count)


def seeds():
    winnable = discarded = 0
    for seed in fresh(SEEDS):
        rules = RULES[seed // len(DIFFICULTIES) % len(RULES)]
        proven = generate(seed, WIDTH, DIFFICULTIES[seed % len(DIFFICULTIES)], rules=rules)
        world = final_world(proven.level, Run(proven.inputs))
        winnable += world.outcome == "won" and not world.deaths and is_human(proven.inputs)
        discarded += proven.discarded
    rig.verdict(f"{winnable} winnable, {discarded} attempts discarded", winnable == SEEDS)


def report(place, levels, most):
    totals = [sum(slices) for slices in levels]
    slices = [1000 * seconds for slices in levels for seconds in slices]
    print(f"A slice: {rig.spread(slices)} ms, 99th percentile {rig.percentile_99(slices):.2f} ms")
    rig.verdict(f"{WIDTH} tiles {place}: {rig.spread(totals)} s", statistics.median(totals) <= most)


def native():
    exec(TIMING, scope := {})
    report("natively", [scope["timed"](seed) for seed in fresh(TIMED_SEEDS)], NATIVE_SECONDS)


def browser():
    with rig.served_game() as url, rig.chromium() as chromium, rig.tab(chromium, url, None) as game:
        game.open().wait_for_extras().python(TIMING)
        levels = [game.python(f"timed({seed})") for seed in fresh(TIMED_SEEDS)]
    report("in Chromium", levels, BROWSER_SECONDS)


def main():
    for part in (seeds, native, browser):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()


if __name__ == "__main__":
    main()

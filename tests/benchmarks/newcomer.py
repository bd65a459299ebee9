"""How model newcomers fare: python -m tests.benchmarks.newcomer [PART...] [--tries N]

Prints the figures of docs/first-minute.md, and fails if one misses its target.
"""

import argparse
import sys
from collections import Counter
from itertools import cycle
from multiprocessing import Pool
from statistics import median

from game.levels import days
from game.levels.packs.campaign import campaign, campaign_level
from game.levels.reference import LevelRef, resolve
from game.levels.sources import parse_source
from tests.levels.measures.runs import one_button_failure
from tests.newcomer.helped import LEVEL_SECONDS, HelpedNewcomer
from tests.newcomer.player import DoesAsAsked, HoldsRight, MashesJump, Newcomer

MINUTE, MOST_DEATHS = 60, 2
WORLD_SECONDS = 10 * MINUTE
DAILY_SECONDS, DAYS = 10, range(1, 31)
TARGETS = {"first": 0.95, "world": 0.80, "daily": 0.90, "campaign": 0.50}
MOST_SHARE_OF_DEATHS = 1 / 5  # for any one level of the campaign


def first_level(seed, kind=Newcomer):
    """Its seconds from the title, and its deaths."""
    player = kind(seed)
    return player.seconds if player.play(MINUTE, lambda: player.cleared) else None, len(
        player.deaths
    )


def first_world(seed):
    """When each level was cleared, and the deaths in each."""
    player, count = Newcomer(seed), len(campaign().worlds[0].path)
    player.play(WORLD_SECONDS, lambda: len(player.cleared) == count)
    return player.cleared, Counter(it.level for it in player.deaths)


def daily(day, seed):
    """From a link, through the lesson: its seconds, and how the level's first ten end."""
    player = Newcomer(seed, f"daily={days.date_of(day)}")
    assert player.play(MINUTE, lambda: player.state.get("card"))
    lesson = player.seconds
    player.play(MINUTE, lambda: not player.state["waiting"])
    began = player.seconds
    is_shown = player.play(began + DAILY_SECONDS, lambda: player.deaths and player.state["asks"])
    return lesson, "shown" if is_shown else "lost" if player.deaths else "alive"


def one_button(source):
    level = (
        resolve(LevelRef(source=parse_source(source))).level
        if "=" in source
        else campaign_level(source)
    )
    return not one_button_failure(level)


def whole_campaign(seed):
    """From the title, with help. It gives up at a level that takes too long."""
    player = HelpedNewcomer(seed)
    player.console.longest_sitting = len(campaign().path) * (LEVEL_SECONDS + MINUTE)
    for count in range(len(campaign().path)):
        if not player.play(player.seconds + LEVEL_SECONDS, lambda n=count: len(player.cleared) > n):
            break
    return player.cleared, Counter(it.level for it in player.deaths)


def report_first(pool, tries):
    for kind in (HoldsRight, MashesJump, DoesAsAsked, Newcomer):
        count = tries if kind is Newcomer else max(1, tries // 5)
        results = pool.starmap(first_level, [(seed, kind) for seed in range(count)])
        times = [seconds for seconds, deaths in results if seconds and deaths <= MOST_DEATHS]
        took = f", median {median(times):.0f} s, longest {max(times):.0f} s" if times else ""
        deaths = sum(deaths for _, deaths in results)
        print(f"1-1, {kind.__name__}: {len(times)} of {count}{took}; {deaths} deaths in all")
    return len(times) >= TARGETS["first"] * tries


def print_levels(results):
    levels = list(max((cleared for cleared, _ in results), key=len))
    for before, level in zip([None, *levels], levels, strict=False):
        runs = [(it[level] - it.get(before, 0), died[level]) for it, died in results if level in it]
        seconds, deaths = map(median, zip(*runs, strict=True))
        print(f"  {level}: cleared in {len(runs)}, median {seconds:.0f} s and {deaths:g} deaths")


def report_world(pool, tries):
    print_levels(results := pool.map(first_world, range(tries), chunksize=1))
    count = len(campaign().worlds[0].path)
    times = [max(cleared.values()) for cleared, _ in results if len(cleared) == count]
    print(f"World 1: {len(times)} of {tries}, median {median(times or [0]):.0f} s")
    return len(times) >= TARGETS["world"] * tries


def report_campaign(pool, tries):
    """A try is long, so it makes a tenth as many."""
    results = pool.map(whole_campaign, range(max(1, tries // 10)), chunksize=1)
    print_levels(results)
    path, deaths = campaign().path, sum((died for _, died in results), Counter())
    stops = Counter(path[len(it)].name for it, _ in results if len(it) < len(path))
    finished = len(results) - stops.total()
    ((worst, most),) = deaths.most_common(1)
    print(f"The campaign: {finished} of {len(results)}; it gave up at {dict(stops)}")
    print(f"Of {deaths.total()} deaths, {worst} has the most: {most / deaths.total():.0%}")
    is_even = most <= MOST_SHARE_OF_DEATHS * deaths.total()
    return finished >= TARGETS["campaign"] * len(results) and is_even


def report_daily(pool, tries):
    lessons, ends = zip(*pool.starmap(daily, zip(cycle(DAYS), range(tries))), strict=True)
    print(f"Daily levels: {dict(Counter(ends))}; the lesson's median is {median(lessons):.0f} s")
    return tries - ends.count("lost") >= TARGETS["daily"] * tries


def report_one_button(pool, _tries):
    sources = [it.source for it in campaign().levels] + [f"day={days.date_of(it)}" for it in DAYS]
    wins = pool.map(one_button, sources, chunksize=1)
    lost = [source for source, won in zip(sources, wins, strict=True) if not won]
    print(f"One button: the solver wins {sum(wins)} of {len(wins)}", *lost)
    return not lost


PARTS = {
    "first": report_first,
    "daily": report_daily,
    "one_button": report_one_button,
    "world": report_world,
    "campaign": report_campaign,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--tries", type=int, default=100)
    options = parser.parse_args()
    with Pool() as pool:
        missed = [it for it in options.parts or PARTS if not PARTS[it](pool, options.tries)]
    if missed:
        sys.exit(f"MISSED: {', '.join(missed)}")


if __name__ == "__main__":
    main()

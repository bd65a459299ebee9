"""The length of a post with eight of the model player's runs, for a week of daily levels."""

import statistics
from concurrent.futures import ProcessPoolExecutor

from game.levels import days, rating
from game.levels.links.link import CHAT_LIMIT, encode
from game.levels.reference import LevelRef, resolve
from game.levels.runs.racers import PLAYER_IDS, Racer
from game.levels.runs.script import holds
from game.levels.sources import daily_on
from game.sim.run import Run
from game.view.plumage import PLUMAGES
from tests.benchmarks import rig

NAMES = "Ann", "Wolfgang Amadeus", "小鸟", "Bo", "Priya", "Cy", "Dmitri", "Maria José"
POST = 200  # characters of words and address round the code


def measure(day):
    ref = LevelRef(source=daily_on(days.date_of(day)))
    found = resolve(ref)
    runs = [rating.noisy_run(found.level, found.solution.inputs, it) for it in range(len(NAMES))]
    racers = (
        Racer(Run(inputs), name, plumage, PLAYER_IDS // (2 + number))
        for number, (inputs, name, plumage) in enumerate(zip(runs, NAMES, PLUMAGES, strict=True))
    )
    changes = statistics.mean(len(holds(inputs)) for inputs in runs)
    return changes, POST + len(encode(ref._replace(racers=tuple(racers))))


def main():
    week = range(3, 3 + days.WEEK)
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(measure, week))
    for day, (changes, length) in zip(week, results, strict=True):
        print(f"  {days.twist_of(day):10}{changes:5.0f} changes a run{length:7,} characters")
    longest = max(length for _, length in results)
    rig.verdict(f"at most {longest:,} characters, target {CHAT_LIMIT:,}", longest <= CHAT_LIMIT)


if __name__ == "__main__":
    main()

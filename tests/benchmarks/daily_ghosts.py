"""Gold's ghost for each daily level of the first year. Fails if a day gets none."""

import sys
import time
from statistics import quantiles

from game.levels import days
from game.levels.generator.winged import daily_plan
from game.levels.jobs import finish
from game.levels.reference import LevelRef, resolving
from game.levels.solver.daily_ghost import gold_ghost
from game.levels.solver.fastest import wins_cleanly
from game.levels.sources import Daily
from game.sim.compiled_level import CompiledLevel

DAYS = range(1, 366)


def main():
    seconds, shares, missing = [], [], []
    for day in DAYS:
        found = finish(resolving(LevelRef(source=Daily(days.date_of(day)))))
        gold, began = daily_plan(day).medal_ticks()["gold"], time.process_time()
        ghost = finish(gold_ghost(found, gold))
        seconds.append(time.process_time() - began)
        if ghost and wins_cleanly(CompiledLevel(found.level), ghost.inputs):
            shares.append(len(ghost.inputs) / gold)
        else:
            missing.append(day)
    cuts = quantiles(seconds, n=20)
    print(f"{len(shares)} ghosts, at {min(shares):.0%} to {max(shares):.0%} of gold's time")
    print(
        f"Processor time: median {cuts[9]:.2f} s, 95% {cuts[18]:.2f} s, most {max(seconds):.2f} s"
    )
    if missing:
        sys.exit(f"MISSED: no ghost on days {missing}")


if __name__ == "__main__":
    main()

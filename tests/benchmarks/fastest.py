"""`solve --fastest` on the campaign: python -m tests.benchmarks.fastest [LEVEL...]

Fails if home/1-2 takes 14 s or more, or if a level's ace is over 10% slower than the run found.
"""

import sys
import time

from game.levels.packs.campaign import campaign, campaign_level, find_level, stored_win
from game.levels.packs.ghosts import ACE, ghosts_of
from game.physics.units import TICKS_PER_SECOND
from game.tools.commands.proof import duration
from game.tools.commands.solve import fastest_win

UNDER_SECONDS = {"home/1-2": 14}
MOST_ACE_RATIO = 1.1
LEVELS = [*campaign().levels, *map(find_level, UNDER_SECONDS)]


def main():
    misses = []
    for entry in [find_level(name) for name in sys.argv[1:]] or LEVELS:
        began = time.process_time()
        run, verdict = fastest_win(campaign_level(entry.source), stored_win(entry.source))
        print(f"{entry.source}: {verdict}; took {time.process_time() - began:.0f} s", flush=True)
        ace = 0 if entry.is_replaced else len(ghosts_of(entry)[ACE].inputs)
        if ace > MOST_ACE_RATIO * len(run.inputs):
            misses.append(f"{entry.name}: the ace, {duration(ace)}, is within 10% of the fastest")
        if (most := UNDER_SECONDS.get(entry.source)) and len(run.inputs) >= most * TICKS_PER_SECOND:
            misses.append(f"{entry.name}: the fastest run is under {most} s")
    if misses:
        sys.exit("\n".join(f"MISSED: {it}" for it in misses))


if __name__ == "__main__":
    main()

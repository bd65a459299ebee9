"""The solver against random play, in small random rooms that are known to be winnable."""

import sys
from collections import Counter

from game.levels.runs.script import format_script
from game.levels.solver import BROWSER_LIMIT, WINNABLE, solve
from game.sim.run import Run, final_world
from tests.levels.random_rooms import won_room

ROOMS = 2000


def main(first=0, rooms=ROOMS):
    verdicts, most_work = Counter(), 0
    for seed in range(first, first + rooms):
        level, inputs = won_room(seed, winged=seed % 2 == 1)
        assert final_world(level, Run(inputs)).outcome == "won", seed
        solution = solve(level, limit=BROWSER_LIMIT)
        verdicts[solution.verdict] += 1
        most_work = max(most_work, solution.work)
        if solution.verdict != WINNABLE:
            print(f"Seed {seed}, {level.rules}: {solution.verdict}, but {format_script(inputs)}")
            print("\n".join(level.rows), flush=True)
    print(f"{dict(verdicts)}; at most {most_work:,} units of work")
    print(f"All {rooms:,} rooms won: {'met' if verdicts[WINNABLE] == rooms else 'MISSED'}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

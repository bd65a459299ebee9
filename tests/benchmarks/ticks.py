"""The cost of a tick beside an earlier commit's: python -m tests.benchmarks.ticks [COMMIT]

Both sides replay the same stored runs natively, in alternating processes.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from game.assets import PROJECT
from game.levels.packs.campaign import campaign_level, shipped_packs, stored_win
from tests.benchmarks.rig import extract_commit

LAST_RELEASE = "f83f1c4"
ROUNDS = 5
# It uses only names that every commit since the last release has.
REPLAY = """
import json, sys, time
from game.sim.level import Level
from game.sim.properties import Property
from game.sim.run import Run, final_world

def seconds(start, inputs):
    step, began = start.copy().step, time.process_time()
    for buttons in inputs:
        step(buttons)
    return time.process_time() - began

costs = []
for rows, rules, tweaks, properties, goal, inputs, revision in json.load(sys.stdin):
    properties = tuple(Property(*it) for it in properties)
    level = Level(tuple(rows), rules=rules, tweaks=tweaks, properties=properties, goal=goal)
    assert final_world(level, Run(bytes(inputs), revision=revision)).outcome == "won"
    start = final_world(level, Run(b"", revision=revision))
    costs.append(min(seconds(start, inputs) for _ in range(5)))
print(json.dumps(costs))
"""


def runs_of(pack):
    """Of the first editions, whose pieces and revisions every commit has."""
    for place in pack.levels:
        entry = (*place.earlier, place)[0]
        it, win = campaign_level(entry.source), stored_win(entry.source)
        yield it.rows, it.rules, it.tweaks, it.properties, it.goal, list(win.inputs), win.revision


def microseconds(folders, runs):
    """For each folder, the mean over all ticks, with each run at its quickest."""
    rounds = {folder: [] for folder in folders}
    for _ in range(ROUNDS):
        for folder in folders:
            command = [sys.executable, "-E", "-c", REPLAY]
            printed = subprocess.check_output(command, input=json.dumps(runs).encode(), cwd=folder)
            rounds[folder].append(json.loads(printed))
    ticks = sum(len(run[5]) for run in runs)
    return [1e6 * sum(map(min, zip(*costs, strict=True))) / ticks for costs in rounds.values()]


def main():
    commit = sys.argv[1] if sys.argv[1:] else LAST_RELEASE
    with tempfile.TemporaryDirectory() as earlier:
        extract_commit(commit, Path(earlier))
        for name in ("home", "ledges"):
            now, then = microseconds((PROJECT, earlier), list(runs_of(shipped_packs()[name])))
            print(f"{name}: {now:.2f} µs a tick, and {then:.2f} at {commit}: {now / then:.3f}x")


if __name__ == "__main__":
    main()

"""Wins of the shipped levels under the newest revision, which is the one that players get.

A level's stored runs set its medal times, so they stay under the revision that made them. Where
they go astray under the newest, tests/data/newest-revision-runs.json has the solver's.
"""

import json
from functools import cache

from game.assets import PROJECT
from game.levels.packs.campaign import StoredRuns, campaign_level, find_level, stored_runs
from game.levels.runs.script import is_human, parse_script
from game.sim.run import Run, final_world

SOLVED = json.loads((PROJECT / "tests" / "data" / "newest-revision-runs.json").read_bytes())


def known_wins(source):
    """The solver's, for a level whose stored runs go astray."""
    return [parse_script(script) for script in SOLVED.get(source, ())]


@cache
def newest_runs(name):
    """The quickest deathless win, and the quickest that takes the berry if there is one."""
    source = find_level(name).source
    wins = []
    for inputs in (*stored_runs(source), *known_wins(source)):
        world = final_world(campaign_level(source), Run(inputs))
        if world.outcome == "won" and not world.deaths and is_human(inputs):
            wins.append((inputs[: world.tick], world.berries))
    wins.sort(key=lambda win: len(win[0]))
    quickest = wins[0][0]
    return StoredRuns(quickest, next((inputs for inputs, berries in wins if berries), quickest))

"""Links to races, for the benchmarks that open one."""

from game.levels.links.link import encode
from game.levels.packs.campaign import find_level
from game.levels.reference import LevelRef
from game.levels.runs.racers import Racer
from game.sim.run import Run
from tests.levels.newest_runs import newest_runs


def race_link(name, count):
    """The racers take turns at the level's two stored runs. Each is replayed by itself."""
    runs = [Run(inputs) for inputs in newest_runs(name)]
    racers = (Racer(runs[it % 2], f"Racer {it}", player=it + 1) for it in range(count))
    return encode(LevelRef(source=find_level(name), racers=tuple(racers)))

"""How long each campaign level's link is, sent as a custom level with its winning run."""

import random
import statistics
import time

from game.levels.files.limits import MAX_CELLS, MAX_WIDTH
from game.levels.links.link import CHAT_LIMIT, decode, encode, link
from game.levels.links.values import MOST_CODED_CELLS, MOST_CODED_HOLDS
from game.levels.packs.campaign import campaign, campaign_level
from game.levels.reference import LevelRef
from game.sim.level import Level
from game.sim.run import MAX_TICKS, Run
from tests.levels.newest_runs import newest_runs

NAMES = [level.name for level in campaign().levels]
BASE = "https://example.github.io/ledgeling/"
MEDIAN_TARGET = 600


def measure(shared):
    """The link's length, and the milliseconds of processor time that reading it takes."""
    text = link(BASE, encode(shared))
    started = time.process_time()
    assert decode(text) == shared
    return len(text), (time.process_time() - started) * 1000


def noise(cells, ticks):
    rng = random.Random(1)
    rows = ["".join(rng.choices(".#=*B^?HKL", k=MAX_WIDTH)) for _ in range(cells // MAX_WIDTH)]
    rows[0] = "PF" + rows[0][2:]
    return LevelRef(Level(tuple(rows)), None, Run(bytes(rng.choices(range(64), k=ticks))))


def main():
    print(f"Characters include the {len(BASE)} of {BASE}")
    print("level     cells  ticks  characters  ms to read")
    lengths = []
    for name in NAMES:
        level, inputs = campaign_level(name), newest_runs(name).win
        length, milliseconds = measure(LevelRef(level, None, Run(inputs)))
        lengths.append(length)
        size = f"{level.width} x {level.height}"
        print(f"{name} {size:>11} {len(inputs):6} {length:11} {milliseconds:11.0f}")
    median, longest = statistics.median(lengths), max(lengths)
    print(f"median {median:.0f} (target: under {MEDIAN_TARGET})")
    print(f"longest {longest} (target: at most {CHAT_LIMIT})")
    for name, shared in (
        ("the most noise that the coder takes", noise(MOST_CODED_CELLS, MOST_CODED_HOLDS)),
        ("the largest level and run, all noise", noise(MAX_CELLS, MAX_TICKS)),
    ):
        print("{}: {:,} characters, {:.0f} ms to read".format(name, *measure(shared)))


if __name__ == "__main__":
    main()

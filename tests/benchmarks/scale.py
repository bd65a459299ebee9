"""What a tick and a frame cost on the largest levels, against a small one.

Every level is full of the same pattern, so the bird meets the same things on the same run.
"""

import statistics
import time
from functools import partial

import pygame

from game.hosts.pygame_painter import Painter
from game.levels.files.limits import MAX_CELLS, MAX_HEIGHT, MAX_WIDTH, check_level
from game.levels.runs.script import parse_script
from game.sim.level import Level
from tests.benchmarks import rig, stagehand
from tests.scenes.console import Console

ROUNDS, REPLAYS, TARGET = 5, 20, 1.2
SIZES = {
    "small": (96, 16),
    "widest": (MAX_WIDTH, MAX_CELLS // MAX_WIDTH),
    "tallest": (MAX_CELLS // MAX_HEIGHT, MAX_HEIGHT),
}
INPUTS = parse_script("RX*20 RXJ*20 " * 9)
PATTERN = (
    *["................................"] * 6,
    "....====..........====..........",
    "................................",
    "..........*....B?B........*.....",
    ".........*.*.............*.*....",
    "................................",
    "......*.............*...........",
    "################################",
    "#..............#................",
    "#....S.........#.......S........",
    "################################",
)
EMPTY_BANDS = 2  # above the bird's, with no creatures: any there would be awake as well


def rows_of(width, height):
    bands, across = height // len(PATTERN), width // len(PATTERN[0])
    rows = []
    for above in reversed(range(bands)):
        peopled = above == 0 or above > EMPTY_BANDS
        rows += [(row if peopled else row.replace("S", ".")) * across for row in PATTERN]
    rows[-5] = ".P" + rows[-5][2:-1] + "F"
    return check_level(Level(tuple(rows))).rows


def native_milliseconds(action):
    started = time.process_time()
    action()
    return (time.process_time() - started) * 1000


def native(rows):
    console, painter = Console(), Painter()
    surface = pygame.Surface(console.ctx.display.screen[:2])
    console.host.display.present = lambda layers: painter.paint_layers(layers, surface)
    stagehand.attach(console.app)
    stagehand.play(rows)
    stagehand.steer(INPUTS)
    frames = native_milliseconds(lambda: console.frames(len(INPUTS)))
    ticks = native_milliseconds(lambda: stagehand.replay(INPUTS, REPLAYS))
    return per_step(ticks, frames), stagehand.replay(INPUTS, 1)


def in_browser(bench, name):
    bench.python(f"play(levels[{name!r}]); steer({INPUTS})")
    frames = bench.cost(lambda: bench.frames(len(INPUTS)))
    replay = f"replay({INPUTS}, "
    ticks = bench.cost(lambda: bench.python(f"{replay}{REPLAYS})"))
    return per_step(ticks, frames), tuple(bench.python(f"{replay}1)"))


def per_step(ticks, frames):
    return {"tick": ticks / REPLAYS / len(INPUTS), "frame": frames / len(INPUTS)}


def report(place, results):
    """Gives the worst ratio."""
    endings = {ending for rounds in results.values() for _, ending in rounds}
    assert len(endings) == 1, "The run went differently in some level"
    worst = 0
    for step in ("tick", "frame"):
        medians = {
            name: statistics.median(costs[step] for costs, _ in rounds) * 1000
            for name, rounds in results.items()
        }
        ratios = {name: median / medians["small"] for name, median in medians.items()}
        cells = (f"{name} {medians[name]:6.1f} ({ratios[name]:.2f}x)" for name in SIZES)
        print(f"  {place:8}{step:6}", *cells, sep="  ")
        worst = max(worst, *ratios.values())
    return worst


def main():
    levels = {name: rows_of(*size) for name, size in SIZES.items()}
    sizes = ", ".join(f"{name} is {width} x {height}" for name, (width, height) in SIZES.items())
    print(f"Microseconds, medians of {ROUNDS} rounds; {sizes}")
    natives = {name: partial(native, rows) for name, rows in levels.items()}
    worst = report("native", rig.alternating(natives, ROUNDS))
    with (
        rig.served_game() as url,
        rig.chromium(paced=False) as browser,
        rig.tab(browser, url) as bench,
    ):
        bench.start().python(f"levels = {levels}")
        browsers = {name: partial(in_browser, bench, name) for name in levels}
        rig.alternating(browsers, 1)  # until the browser has compiled what runs
        worst = max(worst, report("browser", rig.alternating(browsers, ROUNDS)))
    rig.verdict(f"at most {worst:.2f}x, target {TARGET}x", worst <= TARGET)


if __name__ == "__main__":
    main()

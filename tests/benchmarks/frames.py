"""Frames on a phone-sized screen, with the processor slowed 4x.

At 60 Hz the stored runs take half an hour, so each is first played natively with no wait
between frames, to find the heaviest. Those, a race, the editor and the lab then run slowed.
"""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from game.levels.packs.campaign import campaign, shipped_packs
from tests.benchmarks import rig, scale, stagehand
from tests.benchmarks.races import race_link
from tests.scenes.console import Console, Device

NAMES = [level.source for pack in shipped_packs().values() for level in pack.levels]
LEAST_RATE, LONGEST_MS = 59, 50  # a rate of 60, less the odd frame
GHOSTS = 8
PHONE = Device(**rig.PHONE["viewport"], ratio=rig.PHONE["device_scale_factor"], touch=True)
OPENING_FRAMES = 3  # stalls.py times the frame in which a level opens
# Notes when each of the game's frames began, and how long its callback took.
STOPWATCH = """() => {
    const request = requestAnimationFrame;
    window.laps = [];
    window.requestAnimationFrame = (callback) => request((now) => {
        const began = performance.now();
        callback(now);
        if (callback.name === "frame") laps.push([began, performance.now() - began]);
    });
}"""


def open_level(name, bench):
    bench.python(f"play_stored_run({name!r})")


def open_race(name, bench):
    bench.evaluate(f"location.hash = {race_link(name, GHOSTS)!r}")
    bench.wait_until(f"state.standings?.length >= {GHOSTS}")
    bench.python("play_solution()")


def open_editor(level, bench):
    bench.python(f"edit({level!r})")
    bench.wait_for_scene("editor")


def use_editor(bench):
    """At three zooms: draw while scrolling, drag, then undo and redo."""
    mouse, size = bench.page.mouse, bench.page.viewport_size
    for _ in range(3):
        with bench.holding("Space", "ArrowRight"):
            bench.frames(50)
        with bench.holding("ShiftLeft", "ArrowRight"):
            bench.frames(40)
        mouse.move(size["width"] * 0.2, size["height"] * 0.3)
        mouse.down()
        mouse.move(size["width"] * 0.8, size["height"] * 0.55, steps=40)
        mouse.up()
        bench.press("Control+KeyZ", "Control+KeyY", "Minus")
        bench.frames(20)


def open_lab(bench):
    bench.python("steer([]); ctx.open(routes.Lab())")
    bench.wait_for_scene("lab")


def hop_about(bench):
    for direction in ("ArrowRight", "ArrowLeft") * 3:
        with bench.holding(direction, "Space"):
            bench.frames(36)


def timed(bench, enter, use):
    """The start and length of each frame's callback, in milliseconds."""
    enter(bench)
    bench.frames(OPENING_FRAMES)
    bench.evaluate("void (laps = [])")
    use(bench)
    return bench.evaluate("laps")


def native_frames(name):
    """The mean and the 99th percentile of Python's part of a frame, in milliseconds."""
    console, times = Console(device=PHONE), []
    stagehand.attach(console.app)
    stagehand.play_stored_run(name)
    console.frames(OPENING_FRAMES)
    while console.top.world.outcome != "won":
        times.append(scale.native_milliseconds(console.frames))
    return statistics.mean(times), rig.percentile_99(times)


def heaviest():
    """The levels with the most work in a usual frame, and in their slow ones."""
    with ProcessPoolExecutor() as pool:
        means, tails = zip(*pool.map(native_frames, NAMES), strict=True)
    print(f"Python's part of a frame, natively, in ms, over {len(NAMES)} levels")
    print(f"  mean {rig.spread(means)}, 99th percentile {rig.spread(tails)}")
    return dict.fromkeys(NAMES[figures.index(max(figures))] for figures in (means, tails))


def main():
    first = campaign().levels[0]
    levels = {"the first level": first.source} | {it: it for it in heaviest()}
    with rig.served_game() as url:
        cases = {
            **{name: (partial(open_level, it), rig.Bench.play_out) for name, it in levels.items()},
            f"a race of {GHOSTS}": (partial(open_race, first.name), rig.Bench.play_out),
            "editor, first level": (partial(open_editor, first.source), use_editor),
            "editor, largest": (
                partial(open_editor, scale.rows_of(*scale.SIZES["widest"])),
                use_editor,
            ),
            "lab": (open_lab, hop_about),
        }
        print(f"Slowed {rig.SLOWDOWN}x{'frames':>25}  a second  median ms  longest ms  longest gap")
        rates, longest = [], []
        with rig.chromium() as browser, rig.tab(browser, url, None, **rig.PHONE) as bench:
            bench.start().page.evaluate(STOPWATCH)
            bench.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rig.SLOWDOWN})
            for name, steps in cases.items():
                starts, times = zip(*timed(bench, *steps), strict=True)
                rates.append(1000 * (len(starts) - 1) / (starts[-1] - starts[0]))
                longest.append(max(later - earlier for earlier, later in pairwise(starts)))
                figures = rates[-1], statistics.median(times), max(times), longest[-1]
                print(f"  {name:26}{len(times):6}", *(f"{it:10.1f}" for it in figures))
    rig.verdict(f"at least {min(rates):.1f} frames a second, target 60", min(rates) >= LEAST_RATE)
    figure = f"at most {max(longest):.0f} ms from one frame to the next, target {LONGEST_MS}"
    rig.verdict(figure, max(longest) <= LONGEST_MS)


if __name__ == "__main__":
    main()

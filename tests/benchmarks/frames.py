"""Frame times in every campaign level, the editor and the lab, and speed on a slow processor.

At 60 Hz the campaign's runs take twelve minutes, so each is played with no wait between frames.
That keeps caches warmer than in play, so the slowest levels are then played again at 60 Hz.
"""

import statistics
from functools import partial

from game.levels.campaign import campaign, campaign_level
from game.sim.units import TICKS_PER_SECOND
from tests.benchmarks import rig, scale
from tests.browser.test_lab import middle

NAMES = [level.name for level in campaign().levels]
TARGET = 1000 / TICKS_PER_SECOND / 4
SLOWDOWN, FULL_SPEED = 4, 0.99
REPLAYED = 2  # levels
SLOWED_MS = 2000  # of each level
LAB_TABS = ("Rules", "Tiles", "States", "Plot", "Frames", "Keep")
ZOOM = 2  # of the tab. Asking the page where a point is would add to the frame.
OPENING_FRAMES = 3  # stalls.py times the frame in which a level opens


def open_level(name, bench):
    bench.python(f"play_stored_run({name!r})")


def open_editor(rows, bench):
    bench.python(f"edit({rows})")
    bench.wait_for_scene("editor")


def use_editor(bench):
    """At three zooms: draw while scrolling, drag the mouse, then undo and redo."""
    for _ in range(3):
        with bench.holding("Space", "ArrowRight"):
            bench.frames(50)
        with bench.holding("ShiftLeft", "ArrowRight"):
            bench.frames(40)
        bench.page.mouse.move(40 * ZOOM, 60 * ZOOM)
        bench.page.mouse.down()
        bench.page.mouse.move(340 * ZOOM, 150 * ZOOM, steps=40)
        bench.page.mouse.up()
        bench.press("Control+KeyZ", "Control+KeyY")
        bench.page.mouse.wheel(0, 100)
        bench.frames(20)


def open_lab(tab, bench):
    bench.python("steer([]); from game.scenes.opening import open_lab; open_lab(app)")
    bench.frames()  # until then, the state may be that of the last lab
    if bench.wait_for_scene("lab")["page"] != tab.lower():
        bench.click(*middle(bench, tab))


def hop_about(bench):
    for direction in ("ArrowRight", "ArrowLeft") * 2:
        with bench.holding(direction, "Space"):
            bench.frames(36)


def tune_and_rewind(bench):
    hop_about(bench)
    with bench.holding("Comma"):
        bench.frames(90)
    mouse, (x, y) = bench.page.mouse, middle(bench, "Gravity")
    mouse.move(x * ZOOM, y * ZOOM)
    mouse.down()
    for to in (x + 50, x - 30):
        mouse.move(to * ZOOM, y * ZOOM, steps=60)
    mouse.up()


def timed(bench, enter, use):
    enter(bench)
    bench.frames(OPENING_FRAMES)
    with bench.each_frame() as times:
        use(bench)
    return times


def play_through(bench, name):
    return timed(bench, partial(open_level, name), rig.Bench.play_out)


def show(name, times):
    figures = statistics.median(times), rig.percentile_99(times), max(times)
    print(f"  {name:24}{len(times):7}", *(f"{figure:7.2f}" for figure in figures))
    return figures[1], name


def slowed(bench, enter, use):
    """The share of full speed, and frames a second."""
    enter(bench)
    bench.frames(OPENING_FRAMES)
    bench.python("speedometer.start()")
    use(bench)
    return bench.python("speedometer.read()")


def main():
    largest = scale.rows_of(*scale.SIZES["widest"])
    tools = {
        "editor, level 2-5": (partial(open_editor, campaign_level("2-5").rows), use_editor),
        "editor, largest level": (partial(open_editor, largest), use_editor),
        **{f"lab, {tab}": (partial(open_lab, tab), hop_about) for tab in LAB_TABS},
        "lab, Dials and rewind": (partial(open_lab, "Dials"), tune_and_rewind),
    }
    with rig.served_game() as url:
        print(f"{'Main-thread ms':26} frames  median    99th longest")
        with rig.chromium(paced=False) as browser, rig.tab(browser, url) as bench:
            bench.start()
            tails = [show(name, play_through(bench, name)) for name in NAMES]
        with rig.chromium() as browser:
            with rig.tab(browser, url, burst=None) as bench:
                bench.start()
                for _, name in sorted(tails)[-REPLAYED:]:
                    tails.append(show(f"{name} at 60 Hz", play_through(bench, name)))
                for name, steps in tools.items():
                    tails.append(show(name, timed(bench, *steps)))
            tail, name = max(tails)
            figure = f"99th percentile at most {tail:.2f} ms ({name}), target {TARGET:.2f} ms"
            rig.verdict(figure, tail <= TARGET)
            report_slowed(browser, url, tools)


def report_slowed(browser, url, tools):
    def watch(bench):
        bench.page.wait_for_timeout(SLOWED_MS)

    with rig.tab(browser, url, burst=None) as bench:
        bench.start().python("speedometer = Speedometer()")
        bench.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        levels = {name: slowed(bench, partial(open_level, name), watch) for name in NAMES}
        readings = {name: slowed(bench, *steps) for name, steps in tools.items()}
    print(f"With the processor slowed {SLOWDOWN}x")
    name = min(levels, key=levels.get)
    readings[f"slowest level, {name}"] = levels[name]
    for name, (speed, rate) in readings.items():
        print(f"  {name:24}{speed:7.1%} of full speed, {rate:.0f} frames a second")
    speed = min(speed for speed, _ in readings.values())
    rig.verdict(f"at least {speed:.1%}, target {FULL_SPEED:.0%} or more", speed >= FULL_SPEED)


if __name__ == "__main__":
    main()

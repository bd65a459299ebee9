"""The longest frame in the browser while a level is generated or solved, or a link is opened.

The screen is a phone's, and the processor is slowed 4x.
Each case has a new tab, so it also pays for the imports that it is the first to need.
"""

import statistics
from functools import partial

from game.levels.links.link import encode
from game.levels.links.values import MOST_CODED_CELLS, MOST_CODED_HOLDS
from game.levels.packs.campaign import campaign_level, stored_win
from game.levels.reference import LevelRef
from game.sim.level import Level
from game.sim.run import Run
from tests.benchmarks import links, rig, scale

AFTERWARDS = 60  # frames, in which ghosts are traced
LEVEL = "home/1-5"
LONGEST_MS = 100


def open_address(fragment):
    def case(bench):
        with bench.each_frame() as times:
            bench.page.evaluate("fragment => { location.hash = fragment; }", fragment)
            bench.wait_for_scene("play")
            bench.frames(AFTERWARDS)
        return times

    return case


def next_stage(stage, bench):
    """From the press on Next. The stage was made as the results opened."""
    bench.python("open_level('climb=7')")
    bench.python(f"ctx.stack.top.mode.stage = {stage}; ctx.stack.top.world.end('won')")
    bench.python("ctx.stack.top._win()")
    bench.wait_for_scene("results")
    bench.hesitate()
    with bench.each_frame() as times:
        bench.press("Enter")
        bench.wait_for_scene("play")
        bench.frames(AFTERWARDS)
    return times


def solve(bench):
    bench.python(f"ctx.go(PlayScene(GameMode(ctx, campaign_level({LEVEL!r}))))")
    bench.frames()  # its first picture is no part of the search
    with bench.each_frame() as times:
        bench.python("from game.scenes.play.show_me import show_me; show_me(ctx.stack.top.mode)")
        bench.wait_until("state.scene !== 'play' && state.scene !== 'waiting'")
        bench.frames(AFTERWARDS)
    return times


def main():
    usual = LevelRef(campaign_level(LEVEL), "", stored_win(LEVEL))
    largest = LevelRef(Level(scale.rows_of(*scale.SIZES["widest"])), None, Run(scale.INPUTS))
    noisiest = links.noise(MOST_CODED_CELLS, MOST_CODED_HOLDS)
    cases = {
        "make the daily level": open_address("daily=2027-03-05"),
        "go on to endless stage 2": partial(next_stage, 1),
        "go on to endless stage 30": partial(next_stage, 29),
        f"solve {LEVEL}": solve,
        f"open {LEVEL} by name": open_address(f"play={LEVEL}"),
        f"open {LEVEL} and a run from a link": open_address(encode(usual)),
        "open the largest level from a link": open_address(encode(largest)),
        "open the slowest link to decode": open_address(encode(noisiest)),
    }
    worst = 0
    print(f"{'Main-thread ms':38}frames  median  longest")
    with rig.served_game() as url, rig.chromium() as browser:
        for name, case in cases.items():
            with rig.tab(browser, url, burst=None, **rig.PHONE) as bench:
                bench.start().devtools.send(
                    "Emulation.setCPUThrottlingRate", {"rate": rig.SLOWDOWN}
                )
                times = case(bench)
            print(f"  {name:36}{len(times):6}{statistics.median(times):8.1f}{max(times):9.1f}")
            worst = max(worst, *times)
    rig.verdict(f"at most {worst:.0f} ms, target {LONGEST_MS}", worst < LONGEST_MS)


if __name__ == "__main__":
    main()

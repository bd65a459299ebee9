"""The editor's "Can it be won?" in Chromium, beside release 0.2.0.

Both open the same files, from that release. Times are by the clock, from the key press, so they
include drawing and the waits between frames. With `--phone`, the processor is slowed 4x.
"""

import argparse
import statistics
from functools import partial

from tests.benchmarks import rig
from tests.browser.driver import serve_folder
from tests.browser.releases import build_release
from tests.browser.test_editor import DROP, open_editor

RELEASE = "f83f1c4"
OLD, NOW = RELEASE, "now"
TARGET = 2
# From one screen to the campaign's longest. None was used to tune the editor's rating.
LEVELS = ("showcase/seed", "home/1-4", "ledges/3-4", "home/3-6", "home/4-6")
STAGES = ("verdict", "rating", "traps")
# Asking for the state takes Python's time, so it asks only now and then.
WATCH = """() => void (window.stages = new Promise((resolve) => {
    addEventListener("keydown", () => {
        const began = performance.now(), times = {};
        const timer = setInterval(() => {
            const { verdict, difficulty, traps } = ledgeling.state();
            for (const [stage, shown] of Object.entries({ verdict, rating: difficulty, traps })) {
                if (shown) times[stage] ??= (performance.now() - began) / 1000;
            }
            if ((difficulty && traps) || (verdict && verdict !== "winnable")) {
                clearInterval(timer);
                resolve({ ...times, words: difficulty ?? verdict });
            }
        }, 100);
    }, { once: true, capture: true });
}))"""


def press_the_button(browser, url, text, on_phone):
    with rig.tab(browser, url, burst=None, **(rig.PHONE if on_phone else {})) as game:
        before = open_editor(game.open().wait_for_extras()).state()["level"]
        game.page.evaluate(DROP, text)
        game.wait_until(f"state.scene === 'editor' && state.level !== {before!r}")
        game.devtools.send(
            "Emulation.setCPUThrottlingRate", {"rate": rig.SLOWDOWN if on_phone else 1}
        )
        game.evaluate(WATCH)
        game.press("KeyC")
        stages = game.evaluate("stages")
    assert "rating" in stages, stages
    return stages | {"everything": max(stages[stage] for stage in STAGES)}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.rating", description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS, metavar="LEVEL")
    parser.add_argument("--phone", action="store_true")
    options = parser.parse_args()
    old_site, results = build_release(RELEASE), []
    with serve_folder(old_site) as old, rig.served_game() as now, rig.chromium() as browser:
        print(f"{'Seconds to the':26}{''.join(f'{stage:>9}' for stage in STAGES)}")
        for level in options.levels:
            text = (old_site.parents[1] / "assets/levels" / f"{level}.toml").read_text("utf-8")
            press = partial(press_the_button, browser, text=text, on_phone=options.phone)
            results.append({OLD: press(old), NOW: press(now)})
            for name, stages in results[-1].items():
                times = "".join(f"{stages[stage]:9.1f}" for stage in STAGES)
                print(f"{level:16}{name:10}{times}  {stages['words']}")
    faster = {}
    for stage in (*STAGES, "everything"):
        ratios = [it[OLD][stage] / it[NOW][stage] for it in results]
        faster[stage] = statistics.geometric_mean(ratios)
        print(f"{stage:11}{faster[stage]:5.2f}x faster ({min(ratios):.2f}-{max(ratios):.2f})")
    rig.verdict(f"The rating {TARGET}x faster, as a geometric mean", faster["rating"] >= TARGET)


if __name__ == "__main__":
    main()

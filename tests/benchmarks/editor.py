"""Editing the largest levels in Chromium, by real mouse and key events.

Steady work is given as the median, 99th percentile and longest of its frames. A single action is
given as its longest frame, which includes saving the draft.
"""

import random
import statistics

from game.levels.files.level_file import format_level
from game.levels.packs.campaign import campaign_level
from game.sim.level import Level
from tests.benchmarks import rig
from tests.browser.test_editor import DROP, open_editor

BUDGET = 4.17  # milliseconds: a quarter of a frame
STEPS = 60
CALM = str.maketrans("PSMUTOZ~-|", "." * 10)  # so many creatures would pass the limit


def tiled(width, height):
    """A campaign level, over and over."""
    rows = [row.translate(CALM) for row in campaign_level("ledges/1-3").rows]
    return [(rows[row % len(rows)] * width)[:width] for row in range(height)]


def noise(width, height):
    """The worst there is, for drawing, filling and saving alike."""
    rng = random.Random(1)
    return ["".join(rng.choices("......##*B", k=width)) for _ in range(height)]


def level_file(rows):
    """The start is in the middle of a clearing, which is where the editor opens."""
    middle, half = len(rows) // 2, len(rows[0]) // 2
    rows[middle] = rows[middle][:half] + "P" + "." * 8 + "F" + rows[middle][half + 10 :]
    return format_level(Level(tuple(rows), "Large"))


def sweep(game, button):
    """Drag to and fro, a step a frame."""
    mouse, (x, y, width, height) = game.page.mouse, game.state()["view"]
    left, right = (x + width * 0.1, y + height * 0.2), (x + width * 0.9, y + height * 0.8)
    mouse.move(*right)
    mouse.down(button=button)
    with game.each_frame() as times:
        mouse.move(*left, steps=STEPS)
        mouse.move(right[0], left[1], steps=STEPS)
    mouse.up(button=button)
    game.frames()
    return times


def steady_work(game):
    with game.each_frame() as times:
        game.frames(2 * STEPS)
    yield "do nothing", times
    yield "draw", sweep(game, "left")
    game.press("KeyR")
    yield "drag a rectangle", sweep(game, "left")
    game.press("Control+KeyZ", "Control+KeyA")
    yield "drag the whole level", sweep(game, "left")
    game.press("Control+KeyZ", "KeyB")
    for _ in range(4):
        game.frames(STEPS)
        yield f"pan at {game.state()['zoom']} px a cell", sweep(game, "middle")
        game.press("Minus")
    yield "draw at 2 px a cell", sweep(game, "left")
    game.press("Equal", "Equal", "Equal")


def actions(game):
    def press(*keys):
        return lambda: (game.press(*keys), game.wait_for_scene("editor"))

    game.press("Digit5")
    yield "place one cell", press("Space")
    game.press("Control+KeyZ", "KeyX", "KeyF")
    yield "fill", press("Space")
    yield "undo", press("Control+KeyZ")
    game.press("Control+KeyA", "Control+KeyC", "Control+KeyV")
    yield "paste the whole level", press("Space")
    game.choose("Menu", "Level settings", "Size", "Height -1")
    yield "resize", lambda: game.choose("Resize")
    yield "play from the cursor", lambda: game.press("Enter")


def main():
    worst = 0
    with rig.served_game() as url, rig.chromium() as browser:
        for make, width, height in ((tiled, 1024, 256), (tiled, 4096, 64), (noise, 1024, 256)):
            print(f"{width} x {height}, {make.__name__}")
            with rig.tab(browser, url, burst=None) as game:
                open_editor(game.open()).page.evaluate(DROP, level_file(make(width, height)))
                game.wait_until("state.level === 'Large' && !state.toast")
                for name, times in steady_work(game):
                    middle, high = statistics.median(times), rig.percentile_99(times)
                    print(f"  {name:24}{middle:6.1f}{high:6.1f}{max(times):6.1f} ms")
                    worst = max(worst, high)
                for name, act in actions(game):
                    with game.each_frame() as times:
                        act()
                    print(f"  {name:36}{max(times):6.1f} ms")
    rig.verdict(f"99th percentile of steady work within {BUDGET} ms", worst <= BUDGET)


if __name__ == "__main__":
    main()

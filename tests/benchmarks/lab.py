"""Whole frames on each page of the physics lab in Chromium, by real key and mouse events."""

import statistics

from tests.benchmarks import rig
from tests.browser.test_lab import enter_lab, middle

BUDGET = 4  # milliseconds
TABS = ("Rules", "Tiles", "States", "Plot", "Frames", "Keep", "Dials")
HOPS, HOP_FRAMES = 4, 36
DRAG_FRAMES = 90


def hop_about(game):
    for direction in ("ArrowRight", "ArrowLeft") * HOPS:
        with game.holding(direction, "Space"):
            game.frames(HOP_FRAMES)


def drag_gravity(game):
    mouse, (x, y) = game.page.mouse, middle(game, "Gravity")
    mouse.move(*game.point(x, y))
    mouse.down()
    for to in (x + 50, x - 30):
        mouse.move(*game.point(to, y), steps=DRAG_FRAMES)
    mouse.up()


def rewind(game):
    with game.holding("Comma"):
        game.frames(HOPS * HOP_FRAMES)


def work(game):
    for tab in TABS:
        game.click(*middle(game, tab))
        yield f"play, on {tab}", hop_about
    yield "drag a slider", drag_gravity
    yield "rewind", rewind


def main():
    worst = 0
    with (
        rig.served_game() as url,
        rig.chromium() as browser,
        rig.tab(browser, url, burst=None) as game,
    ):
        enter_lab(game, game.click)
        print(f"{'':18}median   99th    max")
        for name, act in work(game):
            with game.each_frame() as times:
                act(game)
            middling, high = statistics.median(times), rig.percentile_99(times)
            print(f"{name:18}{middling:6.1f} {high:6.1f} {max(times):6.1f} ms")
            worst = max(worst, high)
    rig.verdict(f"99th percentile within {BUDGET} ms", worst <= BUDGET)


if __name__ == "__main__":
    main()

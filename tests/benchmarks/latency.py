"""From a real key press to a changed picture, in frames that run a tick.

A spy reads the canvas round the bird straight after each of the game's frames, before the
browser shows it. It first learns every picture of the bird at rest; any other is a change.
"""

from tests.benchmarks import rig

KEYS, PRESSES = ("Space", "ArrowRight", "ArrowLeft"), 8
ROWS = ("." * 24,) * 11 + ("...P" + "." * 19 + "F", "#" * 24)
AROUND_BIRD = [40, 168, 32, 34]
REST_FRAMES, SETTLE_FRAMES = 200, 12
SPY = """(box) => {
    const request = requestAnimationFrame;
    const spy = (window.spy = { resting: new Set(), learning: false, frames: [] });
    const context = document.querySelector("#layers canvas").getContext("2d");
    addEventListener("keydown", () => spy.frames.push("key"));
    window.requestAnimationFrame = (callback) => request((now) => {
        const before = ledgeling.state().tick;
        callback(now);
        if (callback.name !== "frame") return;
        const picture = context.getImageData(...box).data.join();
        if (spy.learning) spy.resting.add(picture);
        const ticked = ledgeling.state().tick !== before;
        spy.frames.push({ ticked, changed: !spy.resting.has(picture) });
    });
}"""


def frames_to_change(bench, key):
    """1 if the first frame with a tick shows the press."""
    bench.press("KeyR")
    bench.frames(SETTLE_FRAMES)
    bench.page.evaluate("spy.frames = []")
    bench.frames(SETTLE_FRAMES)
    with bench.holding(key):
        bench.frames(SETTLE_FRAMES)
    frames = bench.page.evaluate("spy.frames")
    before, after = frames[: frames.index("key")], frames[frames.index("key") + 1 :]
    assert before and not any(frame["changed"] for frame in before), "The bird was not at rest"
    return 1 + [frame["changed"] for frame in after if frame["ticked"]].index(True)


def main():
    with (
        rig.served_game() as url,
        rig.chromium() as browser,
        rig.tab(browser, url, burst=None, reduced_motion="reduce") as bench,  # still scenery
    ):
        bench.start().python(f"play({ROWS})")
        bench.page.evaluate(SPY, AROUND_BIRD)
        bench.page.evaluate("spy.learning = true")
        bench.frames(REST_FRAMES)
        bench.page.evaluate("spy.learning = false")
        counts = {key: [frames_to_change(bench, key) for _ in range(PRESSES)] for key in KEYS}
    print("Frames with a tick, from a key press up to the first that shows it")
    for key, frames in counts.items():
        print(f"  {key:12}", *frames)
    worst = max(map(max, counts.values()))
    rig.verdict(f"at most {worst}, target 1", worst == 1)


if __name__ == "__main__":
    main()

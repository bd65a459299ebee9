"""Seeded random keys, touches and resizes, for any host, and the way out afterwards.

Places are in CSS pixels.
"""

from random import Random

from game.strings import LANGUAGES, say

# Where a random walk begins: an address, and then the targets to choose.
DOORS = {
    "title": ("", []),
    "play": ("play=2-6", []),
    "boss": ("play=home/4-5", []),
    "map": ("map", []),
    "settings": ("", ["More", "Settings", "Controls"]),
    "backup": ("", ["More", "Settings", "Saved progress"]),
    "link box": ("", ["More", "Open a link"]),
    "daily": ("daily=2027-01-02", []),
    "calendar": ("calendar", []),
    "endless": ("endless=3", []),
    "editor": ("editor", []),
    "lab": ("lab", []),
}
STEERING = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter"]
KEYS = [
    *STEERING * 5,
    *("Escape", "Tab", "ShiftLeft", "Backspace", "Delete", "Minus", "Equal", "Comma", "Period"),
    *(f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    *(f"Digit{digit}" for digit in range(10)),
]
WINDOWS = [(384, 216), (768, 432), (390, 844), (844, 390), (1001, 777)]
WAYS_OUT = ["app.to_title", "app.cancel", "title.map", "editor.resume", "app.back"]
GUARD_FRAMES = 36  # after which a press is no longer taken for part of the last


def antics(seed, count, state):
    """Moves such as ("key", code, down). Half of the presses aim at what `state()` offers."""
    rng = Random(seed)
    window = rng.choice(WINDOWS)
    yield "resize", *window

    def anywhere():
        return rng.randrange(window[0]), rng.randrange(window[1])

    for _ in range(count):
        roll = rng.random()
        if roll < 0.5:
            code = rng.choice(KEYS)
            yield "key", code, True
            if rng.random() < 0.8:
                yield "key", code, False
        elif roll < 0.9:
            start, targets = anywhere(), state()["targets"]
            if targets and rng.random() < 0.5:
                start = within(rng.choice(targets), rng.random(), rng.random())
            yield rng.choice(["click", "touch"]), start, anywhere() if roll < 0.6 else start
        elif roll < 0.92:
            window = rng.choice(WINDOWS)
            yield "resize", *window
        else:
            yield "wait", rng.randrange(20)
    for code in sorted(set(KEYS)):
        yield "key", code, False


def leaving(state):
    """The moves that take a player from anywhere to the title, as long as they are needed."""
    labels = [say(language, key) for key in WAYS_OUT for language in LANGUAGES]
    yield "resize", *WINDOWS[-1]
    for _ in range(24):
        now = state()
        if now["scene"] == "title":
            return
        yield "wait", GUARD_FRAMES
        targets = {target["name"]: target for target in state()["targets"]}
        if target := next((targets[label] for label in labels if label in targets), None):
            yield "click", within(target), within(target)
        else:
            yield "key", "Escape", True
            yield "key", "Escape", False
    raise AssertionError(f"No way out of {state()['scene']}")


def within(target, across=0.5, down=0.5):
    return target["x"] + target["width"] * across, target["y"] + target["height"] * down

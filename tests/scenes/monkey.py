"""Seeded random keys, touches and resizes, for any host, and the way out afterwards."""

from random import Random

from game.strings import LANGUAGES, say
from game.view.draw import HEIGHT, WIDTH

# Where a romp begins: an address, and then the menu items to choose.
DOORS = {
    "title": ("", []),
    "play": ("play=2-6", []),
    "boss": ("play=3-6", []),
    "map": ("", ["World map"]),
    "settings": ("", ["Settings", "Controls"]),
    "link box": ("", ["Open a link"]),
    "daily": ("daily=2027-01-02", []),
    "endless": ("endless=3", []),
    "editor": ("", ["Make a level"]),
    "lab": ("", ["Physics lab"]),
}
STEERING = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter"]
KEYS = [
    *STEERING * 5,
    *("Escape", "Tab", "ShiftLeft", "Backspace", "Delete", "Minus", "Equal", "Comma", "Period"),
    *(f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    *(f"Digit{digit}" for digit in range(10)),
]
WINDOWS = [(384, 216), (768, 432), (390, 844), (844, 390), (1001, 777)]
WAYS_OUT = ["app.to_title", "app.cancel", "title.map", "editor.resume", "lab.leave"]


def antics(seed, count, state):
    """Moves such as ("key", code, down). Half of the presses aim at what `state()` offers."""
    rng = Random(seed)

    def anywhere():
        return rng.randrange(WIDTH), rng.randrange(HEIGHT)

    for _ in range(count):
        roll = rng.random()
        if roll < 0.5:
            code = rng.choice(KEYS)
            yield "key", code, True
            if rng.random() < 0.8:
                yield "key", code, False
        elif roll < 0.9:
            start, boxes = anywhere(), list(state().get("items", {}).values())
            if boxes and rng.random() < 0.5:
                x, y, width, height = rng.choice(boxes)
                start = x + rng.randrange(width), y + rng.randrange(height)
            yield rng.choice(["click", "touch"]), start, anywhere() if roll < 0.6 else start
        elif roll < 0.92:
            yield "resize", *rng.choice(WINDOWS)
        else:
            yield "wait", rng.randrange(20)
    for code in set(KEYS):
        yield "key", code, False


def leaving(state):
    """The moves that take a player from anywhere to the title, as long as they are needed."""
    labels = [say(language, key) for key in WAYS_OUT for language in LANGUAGES]
    for _ in range(24):
        now = state()
        if now["scene"] == "title":
            return
        box = next((now["items"][label] for label in labels if label in now.get("items", {})), None)
        if box:
            yield "click", *[middle(box)] * 2
        else:
            yield "key", "Escape", True
            yield "key", "Escape", False
        yield "wait", 8
    raise AssertionError(f"No way out of {state()['scene']}")


def middle(box):
    x, y, width, height = box
    return x + width // 2, y + height // 2

"""Phrases on firm ground."""

from game.levels.generator.sketch import HIGHEST, LOWEST, Sketch

# Seen from the side, top row first: a brick or a block for each letter.
BLOCK_SHAPES = (
    ("B?B?B",),
    ("?.?.?",),
    ("BB?BB",),
    ("B??B",),
    ("..?..", "B?B?B"),
    (".BBB.", "?BBB?"),
)
_BLOCKS = {"B": "brick", "?": "block"}
BUMP_HEIGHT = 3


def hills(sketch: Sketch) -> None:
    way = sketch.slope()
    for rise in sketch.rng.pick(((1, 1, -1), (1, -1, 2), (2, -1, 1), (1, 1, 1))):
        sketch.step(way * rise)
        width = sketch.rng.roll(3, 6)
        left = sketch.ground(width)
        if width > 4 and sketch.rng.chance(sketch.scaled(50, 100)):
            sketch.put(left + width - 2, sketch.floor, sketch.creature())
        elif way * rise > 0:
            sketch.gems(left + 1, sketch.floor + 1, width - 2)
    sketch.ground(2)


def blocks(sketch: Sketch) -> None:
    """A row to bump, and a step from which to get on top of it."""
    shape, y = sketch.rng.pick(BLOCK_SHAPES), sketch.floor
    width = len(shape[0])
    left = sketch.ground(width + 7) + 4
    sketch.fill(left - 3, y + 1, 2, 1, "platform")
    for tier, letters in enumerate(reversed(shape)):
        for along, letter in enumerate(letters):
            if letter in _BLOCKS:
                height = y + BUMP_HEIGHT + tier * (BUMP_HEIGHT + 1)
                sketch.put(left + along, height, _BLOCKS[letter])
    sketch.gems(left + 1, y + BUMP_HEIGHT + 1, width - 2)
    if sketch.rng.chance(40):
        sketch.put(left + width - 1, y + BUMP_HEIGHT, "shell_block")
    sketch.put(left + width, y, sketch.creature())


def den(sketch: Sketch) -> None:
    """A hollow with creatures in it, and platforms over their heads."""
    count, depth = sketch.scaled(1, 3), min(2, sketch.floor - LOWEST + 1)
    y = sketch.floor
    sketch.floor -= depth
    left = sketch.ground(5 * count + 2)
    for x in range(left + 2, sketch.x - 2, 5):
        sketch.put(x + 2, sketch.floor, sketch.creature())
        sketch.fill(x, y, 3, 1, "platform")
        sketch.gems(x, y + 1, 3)
    sketch.floor = y
    sketch.ground(3)


def spike_beds(sketch: Sketch) -> None:
    width = min(3, sketch.leap()) if sketch.modern else sketch.scaled(1, 2)
    for _ in range(sketch.scaled(2, 4)):
        left = sketch.ground(width, "spikes")
        sketch.arc(left, width, sketch.floor + 1)
        sketch.ground(sketch.scaled(4, 2))
    sketch.ground(1)


def _hazard_run(sketch: Sketch, top: str) -> None:
    for _ in range(sketch.scaled(1, 2)):
        length = sketch.rng.roll(5, 7)
        sketch.gems(sketch.ground(length, top) + 1, sketch.floor, length - 2)
        if sketch.rng.chance(sketch.scaled(20, 100)):
            sketch.jump(min(3, sketch.leap()))
        else:
            sketch.arc(sketch.ground(1, "spikes"), 1, sketch.floor + 1)
    sketch.ground(3, top)
    sketch.ground(3)


def rink(sketch: Sketch) -> None:
    _hazard_run(sketch, "ice")


def belts(sketch: Sketch) -> None:
    # A classic bird barely outwalks a belt.
    against = sketch.modern and sketch.rng.chance(sketch.scaled(20, 80))
    _hazard_run(sketch, "belt_left" if against else "belt_right")


def lookout(sketch: Sketch) -> None:
    """A squirrel on a mound, with a block to shelter under."""
    sketch.fill(sketch.ground(6) + 2, sketch.floor + BUMP_HEIGHT, 2, 1, "block")
    rise = min(2, HIGHEST - sketch.floor)
    sketch.step(rise)
    left = sketch.ground(4)
    sketch.put(left + 2, sketch.floor, "squirrel")
    sketch.arc(left + 1, 3, sketch.floor + 2)
    sketch.step(-rise)
    sketch.ground(5)


def two_ways(sketch: Sketch) -> None:
    """Under a great rock, past its guard, or over it for the gems."""
    length, y = sketch.rng.roll(7, 10), sketch.floor
    left = sketch.ground(length + 6) + 3
    sketch.fill(left, y + 3, length, 2, "ground")
    sketch.fill(left + 2, y + 5, length - 4, 1, "ground")
    sketch.fill(left - 1, y, 1, 5, "ladder")
    sketch.gems(left + 2, y + 6, length - 4)
    sketch.fill(left + length, y + 1, 2, 1, "platform")
    sketch.put(left + length - 2, y, sketch.creature())
    if sketch.theme in ("hollow", "frost"):
        for x in (left + 1, left + length - 2):
            sketch.put(x, y + 2, "thorns")

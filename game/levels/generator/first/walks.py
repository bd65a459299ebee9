"""Segments on firm ground."""

from game.levels.generator.first.builder import HIGHEST, LOWEST, Builder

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


def hills(builder: Builder) -> None:
    way = builder.slope()
    for rise in builder.rng.choice(((1, 1, -1), (1, -1, 2), (2, -1, 1), (1, 1, 1))):
        builder.step(way * rise)
        width = builder.rng.randint(3, 6)
        left = builder.ground(width)
        if width > 4 and builder.rng.chance(builder.scaled(50, 100)):
            builder.put(left + width - 2, builder.floor, builder.creature())
        elif way * rise > 0:
            builder.gems(left + 1, builder.floor + 1, width - 2)
    builder.ground(2)


def blocks(builder: Builder) -> None:
    """A row to bump, and a step from which to get on top of it."""
    shape, y = builder.rng.choice(BLOCK_SHAPES), builder.floor
    width = len(shape[0])
    left = builder.ground(width + 7) + 4
    builder.fill(left - 3, y + 1, 2, 1, "platform")
    for tier, letters in enumerate(reversed(shape)):
        for along, letter in enumerate(letters):
            if letter in _BLOCKS:
                height = y + BUMP_HEIGHT + tier * (BUMP_HEIGHT + 1)
                builder.put(left + along, height, _BLOCKS[letter])
    builder.gems(left + 1, y + BUMP_HEIGHT + 1, width - 2)
    if builder.rng.chance(40):
        builder.put(left + width - 1, y + BUMP_HEIGHT, "shell_block")
    builder.put(left + width, y, builder.creature())


def den(builder: Builder) -> None:
    """A hollow with creatures in it, and platforms over their heads."""
    count, depth = builder.scaled(1, 3), min(2, builder.floor - LOWEST + 1)
    y = builder.floor
    builder.floor -= depth
    left = builder.ground(5 * count + 2)
    for x in range(left + 2, builder.x - 2, 5):
        builder.put(x + 2, builder.floor, builder.creature())
        builder.fill(x, y, 3, 1, "platform")
        builder.gems(x, y + 1, 3)
    builder.floor = y
    builder.ground(3)


def spike_beds(builder: Builder) -> None:
    width = min(3, builder.gap_width()) if builder.modern else builder.scaled(1, 2)
    for _ in range(builder.scaled(2, 4)):
        left = builder.ground(width, "spikes")
        builder.arc(left, width, builder.floor + 1)
        builder.ground(builder.scaled(4, 2))
    builder.ground(1)


def _hazard_run(builder: Builder, top: str) -> None:
    for _ in range(builder.scaled(1, 2)):
        length = builder.rng.randint(5, 7)
        builder.gems(builder.ground(length, top) + 1, builder.floor, length - 2)
        if builder.rng.chance(builder.scaled(20, 100)):
            builder.jump(min(3, builder.gap_width()))
        else:
            builder.arc(builder.ground(1, "spikes"), 1, builder.floor + 1)
    builder.ground(3, top)
    builder.ground(3)


def rink(builder: Builder) -> None:
    _hazard_run(builder, "ice")


def belts(builder: Builder) -> None:
    # Under classic rules the bird is barely faster than a belt, so none runs against it.
    against = builder.modern and builder.rng.chance(builder.scaled(20, 80))
    _hazard_run(builder, "belt_left" if against else "belt_right")


def lookout(builder: Builder) -> None:
    """A squirrel on a mound, with a block to shelter under."""
    builder.fill(builder.ground(6) + 2, builder.floor + BUMP_HEIGHT, 2, 1, "block")
    rise = min(2, HIGHEST - builder.floor)
    builder.step(rise)
    left = builder.ground(4)
    builder.put(left + 2, builder.floor, "squirrel")
    builder.arc(left + 1, 3, builder.floor + 2)
    builder.step(-rise)
    builder.ground(5)


def two_ways(builder: Builder) -> None:
    """Under a great rock, past its guard, or over it for the gems."""
    length, y = builder.rng.randint(7, 10), builder.floor
    left = builder.ground(length + 6) + 3
    builder.fill(left, y + 3, length, 2, "ground")
    builder.fill(left + 2, y + 5, length - 4, 1, "ground")
    builder.fill(left - 1, y, 1, 5, "ladder")
    builder.gems(left + 2, y + 6, length - 4)
    builder.fill(left + length, y + 1, 2, 1, "platform")
    builder.put(left + length - 2, y, builder.creature())
    if builder.theme in ("hollow", "frost"):
        for x in (left + 1, left + length - 2):
            builder.put(x, y + 2, "thorns")

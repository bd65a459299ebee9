"""Segments that cross a pit. Like all segments, each starts after firm ground and ends on it.

A segment chooses its widths once and then repeats them, so that its jumps have a rhythm.
"""

from game.levels.generator.first.builder import LOWEST, Builder

HEIGHT_STEPS = (
    (0, 0, 0, 0),
    (1, 1, 1, 1),
    (1, 1, -1, -1),
    (1, -1, 1, -1),
    (0, 1, 0, 1),
    (2, -1, 2, -1),
)


def _height_steps(builder: Builder, count: int) -> list[int]:
    """How far each landing is above the last."""
    shape, way = builder.rng.choice(HEIGHT_STEPS), builder.slope()
    return [way * shape[number % len(shape)] for number in range(count)]


def _land(builder: Builder, rise: int = 0) -> None:
    builder.jump(builder.gap_width(rise), rise, gems=False)
    builder.ground(3)


def gaps(builder: Builder) -> None:
    width = builder.scaled(5, 3) + builder.rng.randint(0, 1)
    for number, rise in enumerate(_height_steps(builder, builder.scaled(2, 3))):
        builder.jump(builder.gap_width(rise), rise)
        guarded = number == 1 and builder.rng.chance(builder.scaled(10, 100))
        left = builder.ground(width + 3 * guarded)
        if guarded:
            builder.put(left + width, builder.floor, builder.creature())


def pillars(builder: Builder) -> None:
    width = builder.scaled(3, 1)
    top = "ice" if builder.theme == "frost" and width > 1 else "ground"
    for rise in _height_steps(builder, builder.scaled(3, 5)):
        builder.jump(min(builder.gap_width(rise), width + 2), rise, gems=False)
        builder.gems(builder.ground(width, top), builder.floor + 1, width)
    _land(builder)


def islands(builder: Builder) -> None:
    for number, rise in enumerate(_height_steps(builder, builder.rng.randint(2, 3))):
        builder.jump(
            builder.gap_width(rise), rise if builder.floor > LOWEST + 1 else 1, gems=number != 1
        )
        width = builder.scaled(5, 3) + 3 * (number == 1)
        left, y = builder.ledge(width, "ground"), builder.floor
        builder.fill(left, y - 2, width, 1, "ground")
        builder.fill(left + 1, y - 3, width - 2, 1, "ground")
        if number == 1:
            builder.fill(left + width // 2 - 1, y + 3, 2 + width % 2, 1, "block")
            builder.put(left + width - 2, y, builder.creature())
    _land(builder)


def boughs(builder: Builder) -> None:
    """Thin platforms, with a prize on a higher one."""
    width, count = builder.scaled(4, 2), builder.rng.randint(3, 4)
    for number, rise in enumerate(_height_steps(builder, count)):
        builder.jump(builder.gap_width(rise), rise, gems=number % 2 == 0)
        left = builder.ledge(width, "platform")
        if number == 1:
            builder.fill(left, builder.floor + 1, width, 1, "platform")
            builder.fill(left, builder.floor + 3, width, 2, "gem")
    _land(builder)


def crumbling_bridge(builder: Builder) -> None:
    if builder.rng.chance(builder.scaled(100, 0)):
        length = builder.scaled(5, 10)
        builder.gems(builder.ledge(length, "crumble") + 1, builder.floor, length - 2)
        builder.ground(3)
        builder.ledge(2, "crumble")
        builder.jump(2)
        builder.ledge(2, "crumble")
        builder.ground(3)
        return
    width = builder.scaled(3, 2)
    for rise in _height_steps(builder, builder.scaled(2, 4)):
        builder.jump(min(3, builder.gap_width(rise)), rise, gems=False)
        builder.gems(builder.ledge(width, "crumble"), builder.floor + 1, width)
    _land(builder)


def ferry(builder: Builder) -> None:
    length, margin = builder.rng.randint(7, 9), builder.scaled(0, 1)
    left = builder.gap(length + 2 * margin) + margin
    builder.fill(left, builder.floor - 1, length, 1, "ferry")
    builder.arc(left + 2, length - 4, builder.floor + 1)
    builder.ground(4)


def beats(builder: Builder) -> None:
    """Sun and moon blocks in turn, with a place to rest after each pair."""
    width, space = (
        builder.scaled(4, 2),
        builder.scaled(0, 2) if builder.modern else builder.scaled(0, 1),
    )
    for rise in _height_steps(builder, builder.scaled(1, 2)):
        for piece in ("sun_block", "moon_block"):
            builder.jump(space, rise if space else 0, gems=False)
            builder.gems(builder.ledge(width, piece), builder.floor + 1, width)
        builder.gap(space)
        builder.ground(3)


def moths(builder: Builder) -> None:
    """One in each gap, to be slipped past or bounced on for the gems above."""
    top = "platform" if builder.theme == "canopy" else "ground"
    for _ in range(builder.scaled(1, 3)):
        width = max(3, builder.gap_width()) if builder.modern else 2
        middle = builder.gap(width) + width // 2
        builder.put(middle, builder.floor, "moth")
        builder.fill(middle, builder.floor + 3, 1, 2, "gem")
        (builder.ledge if top == "platform" else builder.ground)(builder.scaled(4, 3), top)
    builder.ground(2)


def hanging_ladders(builder: Builder) -> None:
    left, y = builder.x, builder.floor
    space = builder.scaled(2, 3) if builder.modern else 1
    for _ in range(builder.scaled(2, 4)):
        builder.gap(space + 1)
        builder.fill(builder.x - 1, y - 1, 1, 6, "ladder")
        builder.put(builder.x - 2, y + 2, "gem")
    builder.gap(space)
    builder.fill(left + space - 1, y + 5, builder.x - left - 2 * space + 2, 2, "ground")
    builder.ground(4)


def spring_hops(builder: Builder) -> None:
    width = builder.scaled(4, 5) if builder.modern else 2
    builder.jump(2, -1, gems=False)
    for _ in range(builder.scaled(2, 3)):
        builder.put(builder.ground(3) + 1, builder.floor, "spring")
        builder.arc(builder.gap(width - 1) - 1, width, builder.floor + 5)
    builder.step(1)
    builder.ground(4)


def last_leaps(builder: Builder, end: int) -> None:
    """Fill the room that no segment fits, exactly."""
    landing = 2
    while (room := end - builder.x) >= 2 * landing:
        builder.jump(min(builder.gap_width(1), room - landing), builder.slope())
        builder.ground(landing)
    builder.ground(end - builder.x)

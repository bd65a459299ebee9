"""Segments that gain or lose height. No drop is so deep that its landing is out of sight."""

from game.levels.generator.first.builder import HIGHEST, LOWEST, Builder

CLIFF = 5


def _make_headroom(builder: Builder) -> None:
    if builder.floor > HIGHEST - CLIFF:
        terraces(builder)


def terraces(builder: Builder) -> None:
    """Down, by steps that can be climbed again."""
    width, bottom = builder.rng.randint(2, 3), builder.rng.randint(LOWEST, LOWEST + 2)
    while builder.floor > bottom:
        builder.step(-2)
        builder.put(builder.ground(width) + 1, builder.floor + 1, "gem")
    builder.ground(2)


def stepping_down(builder: Builder) -> None:
    """Down by leaps, each to a landing in plain view."""
    width, on_pillars = builder.scaled(4, 2), builder.rng.chance(50)
    for _ in range(2):
        builder.jump(builder.gap_width(), -2, gems=False)
        left = builder.ground(width) if on_pillars else builder.ledge(width, "platform")
        builder.gems(left, builder.floor + 1, width)
    builder.jump(builder.gap_width(), -1, gems=False)
    builder.ground(4)


def stairs(builder: Builder) -> None:
    """Up one side and down the other, with a pit between once the level is hard enough."""
    steps, tread = min(3, HIGHEST - builder.floor), builder.rng.randint(1, 2)
    for _ in range(steps):
        builder.step(1)
        builder.ground(tread)
    builder.ground(1)
    if builder.rng.chance(builder.scaled(30, 150)):
        builder.jump(builder.gap_width())
    else:
        builder.arc(builder.ground(3), 3, builder.floor + 1)
    builder.ground(1)
    for _ in range(steps):
        builder.ground(tread)
        builder.step(-1)
    builder.ground(3)


def _cliff_top(builder: Builder, rise: int) -> None:
    builder.step(rise)
    guarded = builder.rng.chance(builder.scaled(20, 100))
    left = builder.ground(8 if guarded else 4)
    if guarded:
        builder.put(left + 6, builder.floor, builder.creature())
        builder.arc(left + 3, 3, builder.floor + 1)


def ladder(builder: Builder) -> None:
    _make_headroom(builder)
    left, y, rise = builder.ground(5), builder.floor, builder.rng.randint(CLIFF - 1, CLIFF)
    builder.fill(left + 4, y, 1, rise, "ladder")
    builder.fill(left + 1, y + rise - 1, 3, 1, "platform")
    builder.gems(left + 1, y + rise, 3)
    _cliff_top(builder, rise)


def spring(builder: Builder) -> None:
    _make_headroom(builder)
    x, y = builder.ground(4) + 2, builder.floor
    builder.put(x, y, "spring")
    builder.fill(x, y + 3, 1, 3, "gem")
    builder.put(x + 1, y + CLIFF + 1, "gem")
    _cliff_top(builder, CLIFF)


def lift(builder: Builder) -> None:
    _make_headroom(builder)
    builder.ground(1)
    x, y = builder.gap(3) + 1, builder.floor
    builder.fill(x, y - 1, 1, CLIFF + 1, "lift")
    builder.fill(x, y + CLIFF, 1, 2, "gem")
    _cliff_top(builder, CLIFF)


def scaffold(builder: Builder) -> None:
    """Platforms that zigzag up a cliff."""
    _make_headroom(builder)
    left, y = builder.ground(7), builder.floor
    for x, above in ((left + 4, 2), (left + 1, 4)):
        builder.fill(x, y + above - 1, 3, 1, "platform")
        builder.put(x + 1, y + above, "gem")
    builder.fill(left + 5, y + CLIFF - 1, 2, 1, "platform")
    if builder.rng.chance(builder.scaled(-30, 120)):
        builder.fill(left + 5, y, 2, 1, "spikes")
    _cliff_top(builder, CLIFF)


def chimney(builder: Builder) -> None:
    """For wall jumps, so under classic rules it is a ladder."""
    if not builder.modern:
        ladder(builder)
        return
    _make_headroom(builder)
    left, y = builder.ground(6), builder.floor
    builder.fill(left + 1, y + 2, 2, CLIFF, "ground")
    builder.fill(left + 4, y + 2, 1, CLIFF - 1, "gem")
    _cliff_top(builder, CLIFF)

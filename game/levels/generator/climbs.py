"""Phrases that gain or lose height. No drop is so deep that its landing is out of sight."""

from game.levels.generator.sketch import HIGHEST, LOWEST, Sketch

CLIFF = 5


def _make_headroom(sketch: Sketch) -> None:
    if sketch.floor > HIGHEST - CLIFF:
        terraces(sketch)


def terraces(sketch: Sketch) -> None:
    """Down, by steps that can be climbed again."""
    width, bottom = sketch.rng.roll(2, 3), sketch.rng.roll(LOWEST, LOWEST + 2)
    while sketch.floor > bottom:
        sketch.step(-2)
        sketch.put(sketch.ground(width) + 1, sketch.floor + 1, "gem")
    sketch.ground(2)


def stepping_down(sketch: Sketch) -> None:
    """Down by leaps, each to a landing in plain view."""
    width, on_pillars = sketch.scaled(4, 2), sketch.rng.chance(50)
    for _ in range(2):
        sketch.jump(sketch.leap(), -2, gems=False)
        left = sketch.ground(width) if on_pillars else sketch.ledge(width, "platform")
        sketch.gems(left, sketch.floor + 1, width)
    sketch.jump(sketch.leap(), -1, gems=False)
    sketch.ground(4)


def stairs(sketch: Sketch) -> None:
    """Up one side and down the other, with a pit between once the level has warmed up."""
    steps, tread = min(3, HIGHEST - sketch.floor), sketch.rng.roll(1, 2)
    for _ in range(steps):
        sketch.step(1)
        sketch.ground(tread)
    sketch.ground(1)
    if sketch.rng.chance(sketch.scaled(30, 150)):
        sketch.jump(sketch.leap())
    else:
        sketch.arc(sketch.ground(3), 3, sketch.floor + 1)
    sketch.ground(1)
    for _ in range(steps):
        sketch.ground(tread)
        sketch.step(-1)
    sketch.ground(3)


def _cliff_top(sketch: Sketch, rise: int) -> None:
    sketch.step(rise)
    guarded = sketch.rng.chance(sketch.scaled(20, 100))
    left = sketch.ground(8 if guarded else 4)
    if guarded:
        sketch.put(left + 6, sketch.floor, sketch.creature())
        sketch.arc(left + 3, 3, sketch.floor + 1)


def ladder(sketch: Sketch) -> None:
    _make_headroom(sketch)
    left, y, rise = sketch.ground(5), sketch.floor, sketch.rng.roll(CLIFF - 1, CLIFF)
    sketch.fill(left + 4, y, 1, rise, "ladder")
    sketch.fill(left + 1, y + rise - 1, 3, 1, "platform")
    sketch.gems(left + 1, y + rise, 3)
    _cliff_top(sketch, rise)


def spring(sketch: Sketch) -> None:
    _make_headroom(sketch)
    x, y = sketch.ground(4) + 2, sketch.floor
    sketch.put(x, y, "spring")
    sketch.fill(x, y + 3, 1, 3, "gem")
    sketch.put(x + 1, y + CLIFF + 1, "gem")
    _cliff_top(sketch, CLIFF)


def lift(sketch: Sketch) -> None:
    _make_headroom(sketch)
    sketch.ground(1)
    x, y = sketch.gap(3) + 1, sketch.floor
    sketch.fill(x, y - 1, 1, CLIFF + 1, "lift")
    sketch.fill(x, y + CLIFF, 1, 2, "gem")
    _cliff_top(sketch, CLIFF)


def scaffold(sketch: Sketch) -> None:
    """Platforms that zigzag up a cliff."""
    _make_headroom(sketch)
    left, y = sketch.ground(7), sketch.floor
    for x, above in ((left + 4, 2), (left + 1, 4)):
        sketch.fill(x, y + above - 1, 3, 1, "platform")
        sketch.put(x + 1, y + above, "gem")
    sketch.fill(left + 5, y + CLIFF - 1, 2, 1, "platform")
    if sketch.rng.chance(sketch.scaled(-30, 120)):
        sketch.fill(left + 5, y, 2, 1, "spikes")
    _cliff_top(sketch, CLIFF)


def chimney(sketch: Sketch) -> None:
    """For wall jumps, so under classic rules it is a ladder."""
    if not sketch.modern:
        ladder(sketch)
        return
    _make_headroom(sketch)
    left, y = sketch.ground(6), sketch.floor
    sketch.fill(left + 1, y + 2, 2, CLIFF, "ground")
    sketch.fill(left + 4, y + 2, 1, CLIFF - 1, "gem")
    _cliff_top(sketch, CLIFF)

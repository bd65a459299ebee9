"""Sections that gain or lose height, and the shafts that join one storey to the next."""

from game.levels.generator.winged.sketch import HEADROOM, LANDING, STOREY, Sketch


def cliffs(sketch: Sketch) -> None:
    for rise in (3, sketch.scale(3, 4)):
        sketch.pit(sketch.scale(0, 8))
        sketch.y += rise
        sketch.ground(sketch.scale(7, 3))


def spring_cliff(sketch: Sketch) -> None:
    sketch.pit(sketch.scale(0, 10))
    sketch.fill(0, 0, sketch.scale(4, 2), 1, "J")
    sketch.ground(sketch.scale(4, 2))
    sketch.pit(sketch.scale(1, 9))
    sketch.y += 5
    sketch.ground(LANDING + 2)


def thermal_cliff(sketch: Sketch) -> None:
    sketch.pit(sketch.scale(2, 7))
    sketch.fill(0, -3, sketch.scale(4, 2), 12, "A")
    sketch.pit(sketch.scale(4, 2) + sketch.scale(2, 7))
    sketch.y += 8
    sketch.ground(LANDING + 1)


def terraces(sketch: Sketch) -> None:
    for landing in (sketch.scale(7, 2), LANDING + 1):
        sketch.y -= sketch.rng.randint(2, 3)
        sketch.spikes(sketch.scale(5, 14))
        sketch.ground(landing)


def plunge(sketch: Sketch) -> None:
    """A wide pit, which can be crossed because the far side is lower."""
    sketch.y -= 5
    sketch.pit(sketch.scale(9, 18))
    sketch.ground(sketch.scale(7, LANDING))


def _shaft_up(sketch: Sketch, width: int) -> None:
    sketch.ground(width, headroom=STOREY + HEADROOM)
    sketch.turns, sketch.y = True, STOREY


def _shaft_down(sketch: Sketch, width: int) -> None:
    sketch.turns, sketch.y = True, -STOREY
    sketch.ground(width, headroom=STOREY + HEADROOM)


def shelves(sketch: Sketch) -> None:
    """A shaft that is climbed by platforms on each side in turn."""
    width, shelf = sketch.scale(9, 14), sketch.scale(4, 2)
    for number, height in enumerate((2, 5, 8, 11)):
        sketch.fill((width - shelf) * (number % 2), height, shelf, 1, "=")
    sketch.fill(0, STOREY - 1, 2, 1, "=")
    if sketch.grade > 1:
        sketch.fill(3, 0, width - 3, 1, "^")
    _shaft_up(sketch, width)


def spring_shaft(sketch: Sketch) -> None:
    """Each spring throws the bird up onto the next."""
    gap = sketch.scale(2, 9)
    for height in (0, 5, 10):
        sketch.fill(gap, height, 3, 1, "J")
    for height in (4, 9):
        sketch.fill(gap, height, 3, 1, "=")
    sketch.fill(2, 0, gap - 2, 1, "^")
    _shaft_up(sketch, gap + 3)


def flue(sketch: Sketch) -> None:
    """A shaft with an updraft in it."""
    gap = sketch.scale(2, 7)
    sketch.fill(gap, 1, 3, STOREY + 2, "A")
    if sketch.grade > 0:
        sketch.fill(1, 0, gap + 3, 1, "^")
    if sketch.grade > 3:
        sketch.fill(gap + 3, 1, 1, STOREY, "[")
    _shaft_up(sketch, gap + 3 + (sketch.grade > 0))


def chimney(sketch: Sketch) -> None:
    """A shaft that is climbed by wall kicks."""
    width = sketch.scale(3, 6)
    sketch.fill(0, 6, width, 1, "=" if sketch.grade < 4 else ".")
    sketch.fill(0, 3, 1, 5, "#")
    sketch.fill(0, 8, 1, STOREY - 8, "#")
    if sketch.grade > 4:
        sketch.fill(3, 0, width - 2, 1, "^")
    _shaft_up(sketch, width + 1)


def brick_well(sketch: Sketch) -> None:
    """Only a dive gets through."""
    width = sketch.scale(6, 10)
    sketch.hint(3, 3, "dive")
    sketch.fill(0, -1, width, 1, "B")
    sketch.put(0, -1, "#")
    sketch.fill(0, -7, width, 1, "B")
    sketch.fill(width - sketch.scale(0, 6), -6, sketch.scale(0, 6), 1, "^")
    sketch.fill(width - sketch.scale(0, 7), -STOREY, sketch.scale(0, 7), 1, "^")
    _shaft_down(sketch, width)


def slalom(sketch: Sketch) -> None:
    """Out past one spiked shelf, and back past another."""
    shelf = sketch.scale(1, 5)
    width = shelf + sketch.scale(7, 4)
    sketch.fill(0, -4, shelf, 1, "#")
    sketch.fill(0, -3, shelf, 1, "^")
    sketch.fill(width - shelf, -STOREY, shelf, 1, "^")
    sketch.fill(width - shelf, -9, shelf, 1, "#")
    if sketch.grade > 2:
        sketch.fill(width - shelf, -8, shelf, 1, "^")
    _shaft_down(sketch, width)


def crumbling_well(sketch: Sketch) -> None:
    """Each floor gives way, and the last one is over spikes."""
    width, spikes = sketch.scale(7, 11), sketch.scale(2, 9)
    sketch.fill(0, -1, width, 1, "%")
    sketch.fill(0, -1, width - 4, 1, "#")
    sketch.fill(0, -6, width, 1, "%")
    sketch.fill(width - 4, -12, sketch.scale(4, 3), 1, "%")
    sketch.fill(width - spikes, -STOREY, spikes, 1, "^")
    _shaft_down(sketch, width)

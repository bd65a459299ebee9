"""Sections that gain or lose height, and the shafts that join one storey to the next."""

from game.levels.generator.winged.sketch import HEADROOM, LANDING, STOREY, Sketch


def cliffs(it: Sketch) -> None:
    for rise in (3, it.scale(3, 4)):
        it.pit(it.scale(0, 8))
        it.y += rise
        it.ground(it.scale(7, 3))


def spring_cliff(it: Sketch) -> None:
    it.pit(it.scale(0, 10))
    it.fill(0, 0, it.scale(4, 2), 1, "J")
    it.ground(it.scale(4, 2))
    it.pit(it.scale(1, 9))
    it.y += 5
    it.ground(LANDING + 2)


def thermal_cliff(it: Sketch) -> None:
    it.pit(it.scale(2, 7))
    it.fill(0, -3, it.scale(4, 2), 12, "A")
    it.pit(it.scale(4, 2) + it.scale(2, 7))
    it.y += 8
    it.ground(LANDING + 1)


def terraces(it: Sketch) -> None:
    for landing in (it.scale(7, 2), LANDING + 1):
        it.y -= it.rng.randint(2, 3)
        it.spikes(it.scale(5, 14))
        it.ground(landing)


def plunge(it: Sketch) -> None:
    """Height, traded for distance."""
    it.y -= 5
    it.pit(it.scale(9, 18))
    it.ground(it.scale(7, LANDING))


def _shaft_up(it: Sketch, width: int) -> None:
    it.ground(width, headroom=STOREY + HEADROOM)
    it.turns, it.y = True, STOREY


def _shaft_down(it: Sketch, width: int) -> None:
    it.turns, it.y = True, -STOREY
    it.ground(width, headroom=STOREY + HEADROOM)


def shelves(it: Sketch) -> None:
    """From side to side."""
    width, shelf = it.scale(9, 14), it.scale(4, 2)
    for number, height in enumerate((2, 5, 8, 11)):
        it.fill((width - shelf) * (number % 2), height, shelf, 1, "=")
    it.fill(0, STOREY - 1, 2, 1, "=")
    if it.grade > 1:
        it.fill(3, 0, width - 3, 1, "^")
    _shaft_up(it, width)


def spring_shaft(it: Sketch) -> None:
    """Each spring throws the bird up onto the next."""
    gap = it.scale(2, 9)
    for height in (0, 5, 10):
        it.fill(gap, height, 3, 1, "J")
    for height in (4, 9):
        it.fill(gap, height, 3, 1, "=")
    it.fill(2, 0, gap - 2, 1, "^")
    _shaft_up(it, gap + 3)


def flue(it: Sketch) -> None:
    gap = it.scale(2, 7)
    it.fill(gap, 1, 3, STOREY + 2, "A")
    if it.grade > 0:
        it.fill(1, 0, gap + 3, 1, "^")
    if it.grade > 3:
        it.fill(gap + 3, 1, 1, STOREY, "[")
    _shaft_up(it, gap + 3 + (it.grade > 0))


def chimney(it: Sketch) -> None:
    width = it.scale(3, 6)
    it.fill(0, 6, width, 1, "=" if it.grade < 4 else ".")
    it.fill(0, 3, 1, 5, "#")
    it.fill(0, 8, 1, STOREY - 8, "#")
    if it.grade > 4:
        it.fill(3, 0, width - 2, 1, "^")
    _shaft_up(it, width + 1)


def brick_well(it: Sketch) -> None:
    """Only a dive gets through."""
    width = it.scale(6, 10)
    it.hint(3, 3, "dive")
    it.fill(0, -1, width, 1, "B")
    it.put(0, -1, "#")
    it.fill(0, -7, width, 1, "B")
    it.fill(width - it.scale(0, 6), -6, it.scale(0, 6), 1, "^")
    it.fill(width - it.scale(0, 7), -STOREY, it.scale(0, 7), 1, "^")
    _shaft_down(it, width)


def slalom(it: Sketch) -> None:
    """Out past one spiked shelf, and back past another."""
    shelf = it.scale(1, 5)
    width = shelf + it.scale(7, 4)
    it.fill(0, -4, shelf, 1, "#")
    it.fill(0, -3, shelf, 1, "^")
    it.fill(width - shelf, -STOREY, shelf, 1, "^")
    it.fill(width - shelf, -9, shelf, 1, "#")
    if it.grade > 2:
        it.fill(width - shelf, -8, shelf, 1, "^")
    _shaft_down(it, width)


def crumbling_well(it: Sketch) -> None:
    """Each floor gives way, and the last one is over spikes."""
    width, spikes = it.scale(7, 11), it.scale(2, 9)
    it.fill(0, -1, width, 1, "%")
    it.fill(0, -1, width - 4, 1, "#")
    it.fill(0, -6, width, 1, "%")
    it.fill(width - 4, -12, it.scale(4, 3), 1, "%")
    it.fill(width - spikes, -STOREY, spikes, 1, "^")
    _shaft_down(it, width)

"""Sections that end at the height at which they began, so they fit any storey."""

from game.levels.generator.winged.sketch import HEADROOM, LANDING, Sketch


def _two_leaps(it: Sketch, gap: int, landing: int, top: str = "") -> None:
    it.pit(gap)
    it.ground(landing, top)
    it.pit(gap - it.rng.randint(0, 1))
    it.ground(LANDING)


def leaps(it: Sketch) -> None:
    it.pit(it.scale(7, 13))
    it.y = it.rng.choice((0, 1))
    it.ground(it.scale(8, 2))
    it.y = 0
    it.pit(it.scale(7, 14))
    it.ground(LANDING)


def pillars(it: Sketch) -> None:
    for height in it.rng.choice(((1, 2, 1), (0, 1, 2), (2, 1, 0), (1, 0, 1))):
        it.pit(it.scale(2, 4))
        it.y = height
        it.ground(it.scale(4, 1))
    it.y = 0
    it.pit(it.scale(7, 12))
    it.ground(LANDING)


def brambles(it: Sketch) -> None:
    it.spikes(it.scale(2, 8))
    it.ground(it.scale(8, 3))
    it.spikes(it.scale(4, 12))
    it.ground(LANDING)


def crumbles(it: Sketch) -> None:
    for height in it.rng.choice(((0, 1), (1, 0), (1, 1))):
        it.pit(it.scale(3, 10))
        it.y = height
        it.ledge(it.scale(7, 2), "%")
    it.y = 0
    it.pit(it.scale(3, 8))
    it.ground(LANDING)


def boughs(it: Sketch) -> None:
    for height, gap in ((2, it.scale(2, 6)), (it.rng.randint(0, 2), it.scale(6, 12))):
        it.pit(gap)
        it.y = height
        it.ledge(it.scale(7, 2), "=")
    it.y = 0
    it.pit(it.scale(3, 9))
    it.ground(LANDING)


def springs(it: Sketch) -> None:
    for _ in range(2):
        it.pit(it.scale(3, 10))
        it.y = -2
        it.fill(0, 0, it.scale(5, 2), 1, "J")
        it.ground(it.scale(5, 2))
    it.y = 0
    it.pit(it.scale(4, 11))
    it.ground(LANDING)


def rinks(it: Sketch) -> None:
    it.ground(2, "I")
    _two_leaps(it, it.scale(6, 12), it.scale(9, 4), "I")


def belts(it: Sketch) -> None:
    _two_leaps(it, it.scale(6, 12), it.scale(8, 3), it.rng.choice("<>"))


def thorn_roof(it: Sketch) -> None:
    """A full jump is too high, so the swoop has to begin low."""
    gap, height = it.scale(7, 12), it.scale(6, 4)
    it.ground(2)
    it.fill(1, height + 1, gap - 1, HEADROOM - height - 1, "#")
    it.fill(1, height, gap - 1, 1, "V")
    it.pit(gap)
    it.ground(LANDING + 2)


def fangs(it: Sketch) -> None:
    """A spiked tooth stands in the middle of each gap."""
    for landing in (it.scale(7, 3), LANDING):
        half = it.scale(3, 6)
        it.pit(half)
        it.y = it.scale(-2, 0)
        it.put(0, 0, "^")
        it.ground(1)
        it.y = 0
        it.pit(half - 1)
        it.ground(landing)


def hillocks(it: Sketch) -> None:
    for height in (1, 2, 0):
        it.y = height
        it.ground(it.rng.randint(3, 5))
    it.put(-2, 3, "?")
    it.spikes(it.scale(3, 11))
    it.ground(LANDING + 1)


def burrs(it: Sketch) -> None:
    for landing in (it.scale(7, 3), LANDING):
        gap = it.scale(4, 11)
        it.fill(gap // 2, -2, 1, 9, ":")
        it.put(gap // 2, it.rng.choice((-2, 6)), "X", speed=it.scale(50, 90))
        it.pit(gap)
        it.ground(landing)


def prowlers(it: Sketch) -> None:
    it.y = -1
    it.put(6, 0, "S")
    it.ground(9)
    it.y = 0
    it.ground(3)
    it.pit(it.scale(3, 11))
    it.put(4, 0, "US"[it.grade < 3])
    it.ground(6)
    it.y = 1
    it.ground(2)
    it.y = 0
    it.ground(LANDING)


def seeds(it: Sketch) -> None:
    """Too far for one feather."""
    size = it.scale(3, 1)
    for _ in range(1 + (it.grade > 3)):
        it.pit(it.scale(8, 11))
        it.fill(0, 2, 1 + (it.grade < 6), size + 1, "+")
    it.pit(it.scale(8, 12))
    it.ground(LANDING + 1)


def thermals(it: Sketch) -> None:
    for _ in range(2):
        it.pit(it.scale(3, 6))
        it.fill(0, -3, it.scale(4, 2), 7, "A")
        it.pit(it.scale(4, 2))
    it.pit(it.scale(4, 6))
    it.ground(it.scale(6, 2))
    it.pit(it.scale(3, 12))
    it.ground(LANDING)


def perches(it: Sketch) -> None:
    """A seed, a perch that will not last, and another seed."""
    for landing in ("%", ""):
        it.pit(it.scale(6, 11))
        it.fill(0, 2, 1, it.scale(3, 2), "+")
        it.pit(it.scale(6, 11))
        if landing:
            it.ledge(it.scale(7, 3), landing)
    it.ground(LANDING)


def gusts(it: Sketch) -> None:
    """With the wind, and then against it."""
    for wind, gap, landing in (
        (")", it.scale(9, 18), it.scale(9, 4)),
        ("(", it.scale(3, 8), LANDING),
    ):
        it.fill(0, 0, gap, 6, wind)
        it.pit(gap)
        it.ground(landing)

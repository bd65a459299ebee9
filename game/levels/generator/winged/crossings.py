"""Sections that end at the height at which they began, so they fit any storey."""

from collections.abc import Iterable

from game.levels.generator.winged.sketch import HEADROOM, LANDING, Sketch


def ledges_over_pit(
    sketch: Sketch, glyph: str, hops: Iterable[tuple[int, int]], last_gap: int
) -> None:
    """Each hop is the gap before a ledge, and that ledge's height. Firm ground follows the last."""
    for gap, height in hops:
        sketch.pit(gap)
        sketch.y = height
        sketch.ledge(sketch.scale(7, 2), glyph)
    sketch.y = 0
    sketch.pit(last_gap)
    sketch.ground(LANDING)


def _two_leaps(sketch: Sketch, gap: int, landing: int, top: str = "") -> None:
    sketch.pit(gap)
    sketch.ground(landing, top)
    sketch.pit(gap - sketch.rng.randint(0, 1))
    sketch.ground(LANDING)


def leaps(sketch: Sketch) -> None:
    sketch.pit(sketch.scale(7, 13))
    sketch.y = sketch.rng.choice((0, 1))
    sketch.ground(sketch.scale(8, 2))
    sketch.y = 0
    sketch.pit(sketch.scale(7, 14))
    sketch.ground(LANDING)


def pillars(sketch: Sketch) -> None:
    for height in sketch.rng.choice(((1, 2, 1), (0, 1, 2), (2, 1, 0), (1, 0, 1))):
        sketch.pit(sketch.scale(2, 4))
        sketch.y = height
        sketch.ground(sketch.scale(4, 1))
    sketch.y = 0
    sketch.pit(sketch.scale(7, 12))
    sketch.ground(LANDING)


def brambles(sketch: Sketch) -> None:
    """Two beds of spikes."""
    sketch.spikes(sketch.scale(2, 8))
    sketch.ground(sketch.scale(8, 3))
    sketch.spikes(sketch.scale(4, 12))
    sketch.ground(LANDING)


def crumbles(sketch: Sketch) -> None:
    gap, heights = sketch.scale(3, 10), sketch.rng.choice(((0, 1), (1, 0), (1, 1)))
    ledges_over_pit(sketch, "%", [(gap, height) for height in heights], sketch.scale(3, 8))


def boughs(sketch: Sketch) -> None:
    """Two thin platforms."""
    hops = (sketch.scale(2, 6), 2), (sketch.scale(6, 12), sketch.rng.randint(0, 2))
    ledges_over_pit(sketch, "=", hops, sketch.scale(3, 9))


def springs(sketch: Sketch) -> None:
    for _ in range(2):
        sketch.pit(sketch.scale(3, 10))
        sketch.y = -2
        sketch.fill(0, 0, sketch.scale(5, 2), 1, "J")
        sketch.ground(sketch.scale(5, 2))
    sketch.y = 0
    sketch.pit(sketch.scale(4, 11))
    sketch.ground(LANDING)


def rinks(sketch: Sketch) -> None:
    """Two leaps from ice."""
    sketch.ground(2, "I")
    _two_leaps(sketch, sketch.scale(6, 12), sketch.scale(9, 4), "I")


def belts(sketch: Sketch) -> None:
    _two_leaps(sketch, sketch.scale(6, 12), sketch.scale(8, 3), sketch.rng.choice("<>"))


def thorn_roof(sketch: Sketch) -> None:
    """A full jump is too high, so the swoop has to begin low."""
    gap, height = sketch.scale(7, 12), sketch.scale(6, 4)
    sketch.ground(2)
    sketch.fill(1, height + 1, gap - 1, HEADROOM - height - 1, "#")
    sketch.fill(1, height, gap - 1, 1, "V")
    sketch.pit(gap)
    sketch.ground(LANDING + 2)


def fangs(sketch: Sketch) -> None:
    """A pillar with a spike on it stands in the middle of each gap."""
    for landing in (sketch.scale(7, 3), LANDING):
        half = sketch.scale(3, 6)
        sketch.pit(half)
        sketch.y = sketch.scale(-2, 0)
        sketch.put(0, 0, "^")
        sketch.ground(1)
        sketch.y = 0
        sketch.pit(half - 1)
        sketch.ground(landing)


def hillocks(sketch: Sketch) -> None:
    for height in (1, 2, 0):
        sketch.y = height
        sketch.ground(sketch.rng.randint(3, 5))
    sketch.put(-2, 3, "?")
    sketch.spikes(sketch.scale(3, 11))
    sketch.ground(LANDING + 1)


def burrs(sketch: Sketch) -> None:
    for landing in (sketch.scale(7, 3), LANDING):
        gap = sketch.scale(4, 11)
        sketch.fill(gap // 2, -2, 1, 9, ":")
        sketch.put(gap // 2, sketch.rng.choice((-2, 6)), "X", speed=sketch.scale(50, 90))
        sketch.pit(gap)
        sketch.ground(landing)


def prowlers(sketch: Sketch) -> None:
    """A creature in a hollow, and another on the landing after a pit."""
    sketch.y = -1
    sketch.put(6, 0, "S")
    sketch.ground(9)
    sketch.y = 0
    sketch.ground(3)
    sketch.pit(sketch.scale(3, 11))
    sketch.put(4, 0, "US"[sketch.grade < 3])
    sketch.ground(6)
    sketch.y = 1
    sketch.ground(2)
    sketch.y = 0
    sketch.ground(LANDING)


def seeds(sketch: Sketch) -> None:
    """A pit that is too wide for one feather, with seeds on the way."""
    size = sketch.scale(3, 1)
    for _ in range(1 + (sketch.grade > 3)):
        sketch.pit(sketch.scale(8, 11))
        sketch.fill(0, 2, 1 + (sketch.grade < 6), size + 1, "+")
    sketch.pit(sketch.scale(8, 12))
    sketch.ground(LANDING + 1)


def thermals(sketch: Sketch) -> None:
    """Two updrafts over a long pit."""
    for _ in range(2):
        sketch.pit(sketch.scale(3, 6))
        sketch.fill(0, -3, sketch.scale(4, 2), 7, "A")
        sketch.pit(sketch.scale(4, 2))
    sketch.pit(sketch.scale(4, 6))
    sketch.ground(sketch.scale(6, 2))
    sketch.pit(sketch.scale(3, 12))
    sketch.ground(LANDING)


def perches(sketch: Sketch) -> None:
    """A seed, a crumbling ledge, and another seed."""
    for landing in ("%", ""):
        sketch.pit(sketch.scale(6, 11))
        sketch.fill(0, 2, 1, sketch.scale(3, 2), "+")
        sketch.pit(sketch.scale(6, 11))
        if landing:
            sketch.ledge(sketch.scale(7, 3), landing)
    sketch.ground(LANDING)


def gusts(sketch: Sketch) -> None:
    """One gap with the wind, and then one against it."""
    for wind, gap, landing in (
        (")", sketch.scale(9, 18), sketch.scale(9, 4)),
        ("(", sketch.scale(3, 8), LANDING),
    ):
        sketch.fill(0, 0, gap, 6, wind)
        sketch.pit(gap)
        sketch.ground(landing)

"""The last section, which holds the flag."""

from game.levels.generator.winged.sketch import HEADROOM, Sketch


def _flag(sketch: Sketch) -> None:
    sketch.put(3, 0, "F")
    sketch.ground(7)


def plain_flag(sketch: Sketch) -> None:
    """Closes the room in which another section is measured."""
    sketch.fill(0, 0, 1, HEADROOM, "F")
    sketch.ground(1)


def last_leap(sketch: Sketch) -> None:
    sketch.pit(sketch.scale(8, 15))
    _flag(sketch)


def summit(sketch: Sketch) -> None:
    sketch.y += 2
    sketch.ground(4)
    sketch.pit(sketch.scale(4, 12))
    sketch.y += 3
    _flag(sketch)


def high_nest(sketch: Sketch) -> None:
    """The flag is on a high platform, which a spring reaches."""
    sketch.spikes(sketch.scale(2, 11))
    sketch.fill(0, 0, 3, 1, "J")
    sketch.ground(3)
    sketch.pit(sketch.scale(2, 8))
    sketch.y += 5
    sketch.put(2, 0, "F")
    sketch.ledge(5, "=")
    sketch.pit(2)


def burrow(sketch: Sketch) -> None:
    """The last move is a dive."""
    sketch.pit(sketch.scale(5, 13))
    sketch.ground(3)
    sketch.hint(2, 3, "dive")
    sketch.fill(0, -2, 5, 2, "B")
    sketch.y -= 5
    sketch.put(2, 0, "F")
    sketch.ground(5)
    sketch.y += 5
    sketch.ground(3)


def flag_in_the_air(sketch: Sketch) -> None:
    """The flag is over a pit, at the top of an updraft."""
    sketch.pit(sketch.scale(7, 13))
    sketch.fill(0, -3, 3, 8, "A")
    sketch.put(1, 6, "F")
    sketch.put(1, 5, "=")
    sketch.pit(6)


def far_key(sketch: Sketch) -> None:
    """The flag is under a lock, and the key is beyond it, so the bird has to come back."""
    sketch.fill(0, -1, 3, 1, "L")
    sketch.y -= 3
    sketch.put(1, 0, "F")
    sketch.ground(3)
    sketch.y += 3
    sketch.ground(3)
    sketch.pit(sketch.scale(4, 11))
    sketch.put(3, 0, "K")
    sketch.ground(6)
    sketch.fill(0, 0, 2, 5, "#")
    sketch.ground(2)

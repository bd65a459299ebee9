"""The last section, which holds the flag."""

from game.levels.generator.winged.sketch import HEADROOM, Sketch


def _flag(it: Sketch) -> None:
    it.put(3, 0, "F")
    it.ground(7)


def plain_flag(it: Sketch) -> None:
    """Closes the room in which another section is measured."""
    it.fill(0, 0, 1, HEADROOM, "F")
    it.ground(1)


def last_leap(it: Sketch) -> None:
    it.pit(it.scale(8, 15))
    _flag(it)


def summit(it: Sketch) -> None:
    it.y += 2
    it.ground(4)
    it.pit(it.scale(4, 12))
    it.y += 3
    _flag(it)


def high_nest(it: Sketch) -> None:
    """The flag is on a bough, a spring's throw up."""
    it.spikes(it.scale(2, 11))
    it.fill(0, 0, 3, 1, "J")
    it.ground(3)
    it.pit(it.scale(2, 8))
    it.y += 5
    it.put(2, 0, "F")
    it.ledge(5, "=")
    it.pit(2)


def burrow(it: Sketch) -> None:
    """The last move is a dive."""
    it.pit(it.scale(5, 13))
    it.ground(3)
    it.hint(2, 3, "dive")
    it.fill(0, -2, 5, 2, "B")
    it.y -= 5
    it.put(2, 0, "F")
    it.ground(5)
    it.y += 5
    it.ground(3)


def flag_in_the_air(it: Sketch) -> None:
    """There is nowhere to land, and no need."""
    it.pit(it.scale(7, 13))
    it.fill(0, -3, 3, 8, "A")
    it.put(1, 6, "F")
    it.put(1, 5, "=")
    it.pit(6)


def far_key(it: Sketch) -> None:
    """Past the flag's cellar for the key, and back."""
    it.fill(0, -1, 3, 1, "L")
    it.y -= 3
    it.put(1, 0, "F")
    it.ground(3)
    it.y += 3
    it.ground(3)
    it.pit(it.scale(4, 11))
    it.put(3, 0, "K")
    it.ground(6)
    it.fill(0, 0, 2, 5, "#")
    it.ground(2)

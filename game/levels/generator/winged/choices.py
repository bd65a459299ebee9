"""Sections that ask for a decision: forks, switch puzzles, and berries that are off the way.

Every switch is timed, so no section leaves a channel on for a later one.
"""

from game.levels.generator.winged.sketch import HEADROOM, LANDING, Sketch


def tunnel_fork(it: Sketch) -> None:
    """Up a ladder and over the top, or straight through between spikes and thorns."""
    length = 11 + it.grade % 3
    it.ground(2, headroom=2 * HEADROOM - 2)
    it.fill(-1, 0, 1, 8, "H")
    it.fill(0, 6, length + 4, 2, "#")
    it.fill(4, 5, length - 3, 1, "V")
    it.fill(6, 8, it.scale(1, 7), 1, "^")
    it.mark_shortcut(8, 0, 5)
    it.ground(3, headroom=2 * HEADROOM - 2)
    it.spikes(length - 1)
    it.ground(2, headroom=2 * HEADROOM - 2)
    it.ground(LANDING + 4)


def valley_fork(it: Sketch) -> None:
    """Down, along and up a ladder, or across in one long swoop over a spiked roof."""
    length = 13 + it.grade % 2
    it.fill(3, -3, length - 5, 1, "#")
    it.fill(3, -2, length - 5, 1, "^")
    it.mark_shortcut(length // 2, -1, HEADROOM + 6)
    it.y = -9
    it.ground(5)
    it.spikes(it.scale(1, 5))
    it.ground(length - 5 - it.scale(1, 5))
    it.fill(-1, 0, 1, 9, "H")
    it.y = 0
    it.ground(LANDING + 1)


def door_fork(it: Sketch) -> None:
    """Over a pit and up a ladder, or down into the pit for a door that leads past the hill."""
    gap = it.scale(6, 12)
    it.put(gap // 2, -2, "D")
    it.mark_shortcut(gap // 2, -2, 1)
    it.pit(gap)
    it.ground(5)
    it.fill(-1, 0, 1, 7, "H")
    it.y = 7
    it.ground(4)
    it.y = 0
    it.put(1, 0, "D")
    it.ground(LANDING + 5)


def _gate(it: Sketch, glyph: str) -> None:
    it.fill(0, 0, 1, 4, glyph)
    it.fill(0, 4, 1, HEADROOM + 4, "#")
    it.ground(LANDING)


def gate_dash(it: Sketch) -> None:
    it.put(-1, 0, "3", seconds=it.scale(6, 4))
    it.ground(2)
    it.pit(it.scale(6, 12))
    it.ground(it.scale(6, 2))
    it.spikes(it.scale(3, 9))
    it.ground(4)
    _gate(it, "R")


def switch_bridges(it: Sketch) -> None:
    it.put(-1, 0, "4", seconds=it.scale(7, 5))
    it.ground(2)
    for height in it.rng.choice(((1, 0), (0, 1), (1, 2))):
        it.pit(it.scale(3, 10))
        it.y = height
        it.ledge(it.scale(7, 2), "7")
    it.y = 0
    it.pit(it.scale(4, 8))
    it.ground(LANDING)


def loft_switch(it: Sketch) -> None:
    """The switch is overhead, and behind the spring that reaches it."""
    it.fill(0, 4, 4, 1, "#")
    it.put(1, 5, "5", seconds=it.scale(7, 5))
    it.put(7, 0, "J")
    it.ground(11, headroom=HEADROOM + 2)
    it.pit(it.scale(4, 13))
    it.ground(4)
    _gate(it, "Y")


def cellar_switch(it: Sketch) -> None:
    """The switch is under bricks."""
    it.ground(2)
    it.hint(2, 3, "dive")
    it.fill(0, -1, 4, 1, "B")
    it.y = -2
    for ahead in range(4):
        it.put(ahead, 0, "3", seconds=it.scale(7, 5))
    it.ground(4)
    it.y = 0
    it.ground(4)
    it.spikes(it.scale(4, 13))
    it.ground(4)
    _gate(it, "R")


def relay(it: Sketch) -> None:
    """One switch builds the steps to the next, which opens the gate."""
    it.put(-1, 0, "4", seconds=6)
    it.fill(2, 1, 3, 1, "7")
    it.fill(7, 4, 4, 1, "7")
    it.put(9, 5, "5", seconds=it.scale(6, 4))
    it.ground(11, headroom=HEADROOM + 2)
    it.spikes(it.scale(4, 14))
    it.ground(4)
    _gate(it, "Y")


def low_berry(it: Sketch) -> None:
    """At the bottom of a deep swoop."""
    gap = it.scale(8, 12)
    it.put(gap // 2, -2, "@")
    it.pit(gap)
    it.ground(LANDING + 3)


def high_berry(it: Sketch) -> None:
    """At the top of a second swoop, over spikes."""
    it.ground(2)
    it.put(7, 3, "+")
    it.put(12, 6, "@")
    it.spikes(it.scale(3, 10))
    it.ground(15 - it.scale(3, 10))
    it.ground(LANDING)


def buried_berry(it: Sketch) -> None:
    """Under bricks, with only one safe place to come down."""
    it.fill(0, -1, 5, 1, "B")
    it.y = -4
    it.fill(0, 0, 5, 1, "^")
    it.put(2, 0, "J")
    it.put(2, 1, "@")
    it.ground(5)
    it.y = 0
    it.ground(4)
    it.pit(it.scale(4, 12))
    it.ground(LANDING)

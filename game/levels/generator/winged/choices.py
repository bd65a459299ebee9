"""Sections that ask for a decision: forks, switch puzzles, and berries that are off the way.

Every switch is timed, so no section leaves a channel on for a later one.
"""

from game.levels.generator.winged.crossings import ledges_over_pit
from game.levels.generator.winged.sketch import HEADROOM, LANDING, Sketch


def tunnel_fork(sketch: Sketch) -> None:
    """Up a ladder and over the top, or straight through between spikes and thorns."""
    length = 11 + sketch.grade % 3
    sketch.ground(2, headroom=2 * HEADROOM - 2)
    sketch.fill(-1, 0, 1, 8, "H")
    sketch.fill(0, 6, length + 4, 2, "#")
    sketch.fill(4, 5, length - 3, 1, "V")
    sketch.fill(6, 8, sketch.scale(1, 7), 1, "^")
    sketch.mark_shortcut(8, 0, 5)
    sketch.ground(3, headroom=2 * HEADROOM - 2)
    sketch.spikes(length - 1)
    sketch.ground(2, headroom=2 * HEADROOM - 2)
    sketch.ground(LANDING + 4)


def valley_fork(sketch: Sketch) -> None:
    """Down, along and up a ladder, or across in one long swoop over a spiked roof."""
    length = 13 + sketch.grade % 2
    sketch.fill(3, -3, length - 5, 1, "#")
    sketch.fill(3, -2, length - 5, 1, "^")
    sketch.mark_shortcut(length // 2, -1, HEADROOM + 6)
    sketch.y = -9
    sketch.ground(5)
    sketch.spikes(sketch.scale(1, 5))
    sketch.ground(length - 5 - sketch.scale(1, 5))
    sketch.fill(-1, 0, 1, 9, "H")
    sketch.y = 0
    sketch.ground(LANDING + 1)


def door_fork(sketch: Sketch) -> None:
    """Over a pit and up a ladder, or down into the pit for a door that leads past the hill."""
    gap = sketch.scale(6, 12)
    sketch.put(gap // 2, -2, "D")
    sketch.mark_shortcut(gap // 2, -2, 1)
    sketch.pit(gap)
    sketch.ground(5)
    sketch.fill(-1, 0, 1, 7, "H")
    sketch.y = 7
    sketch.ground(4)
    sketch.y = 0
    sketch.put(1, 0, "D")
    sketch.ground(LANDING + 5)


def _gate(sketch: Sketch, glyph: str) -> None:
    sketch.fill(0, 0, 1, 4, glyph)
    sketch.fill(0, 4, 1, HEADROOM + 4, "#")
    sketch.ground(LANDING)


def gate_dash(sketch: Sketch) -> None:
    sketch.put(-1, 0, "3", seconds=sketch.scale(6, 4))
    sketch.ground(2)
    sketch.pit(sketch.scale(6, 12))
    sketch.ground(sketch.scale(6, 2))
    sketch.spikes(sketch.scale(3, 9))
    sketch.ground(4)
    _gate(sketch, "R")


def switch_bridges(sketch: Sketch) -> None:
    sketch.put(-1, 0, "4", seconds=sketch.scale(7, 5))
    sketch.ground(2)
    gap, heights = sketch.scale(3, 10), sketch.rng.choice(((1, 0), (0, 1), (1, 2)))
    ledges_over_pit(sketch, "7", [(gap, height) for height in heights], sketch.scale(4, 8))


def loft_switch(sketch: Sketch) -> None:
    """The switch is overhead, and behind the spring that reaches it."""
    sketch.fill(0, 4, 4, 1, "#")
    sketch.put(1, 5, "5", seconds=sketch.scale(7, 5))
    sketch.put(7, 0, "J")
    sketch.ground(11, headroom=HEADROOM + 2)
    sketch.pit(sketch.scale(4, 13))
    sketch.ground(4)
    _gate(sketch, "Y")


def cellar_switch(sketch: Sketch) -> None:
    """The switch is under bricks."""
    sketch.ground(2)
    sketch.hint(2, 3, "dive")
    sketch.fill(0, -1, 4, 1, "B")
    sketch.y = -2
    for ahead in range(4):
        sketch.put(ahead, 0, "3", seconds=sketch.scale(7, 5))
    sketch.ground(4)
    sketch.y = 0
    sketch.ground(4)
    sketch.spikes(sketch.scale(4, 13))
    sketch.ground(4)
    _gate(sketch, "R")


def relay(sketch: Sketch) -> None:
    """One switch builds the steps to the next, which opens the gate."""
    sketch.put(-1, 0, "4", seconds=6)
    sketch.fill(2, 1, 3, 1, "7")
    sketch.fill(7, 4, 4, 1, "7")
    sketch.put(9, 5, "5", seconds=sketch.scale(6, 4))
    sketch.ground(11, headroom=HEADROOM + 2)
    sketch.spikes(sketch.scale(4, 14))
    sketch.ground(4)
    _gate(sketch, "Y")


def low_berry(sketch: Sketch) -> None:
    """At the bottom of a deep swoop."""
    gap = sketch.scale(8, 12)
    sketch.put(gap // 2, -2, "@")
    sketch.pit(gap)
    sketch.ground(LANDING + 3)


def high_berry(sketch: Sketch) -> None:
    """At the top of a second swoop, over spikes."""
    sketch.ground(2)
    sketch.put(7, 3, "+")
    sketch.put(12, 6, "@")
    sketch.spikes(sketch.scale(3, 10))
    sketch.ground(15 - sketch.scale(3, 10))
    sketch.ground(LANDING)


def buried_berry(sketch: Sketch) -> None:
    """Under bricks, with only one safe place to come down."""
    sketch.fill(0, -1, 5, 1, "B")
    sketch.y = -4
    sketch.fill(0, 0, 5, 1, "^")
    sketch.put(2, 0, "J")
    sketch.put(2, 1, "@")
    sketch.ground(5)
    sketch.y = 0
    sketch.ground(4)
    sketch.pit(sketch.scale(4, 12))
    sketch.ground(LANDING)

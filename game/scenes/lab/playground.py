"""The lab's level: open ground to swoop over, then something to try each rule on.

It is low, to fit a short view, and gains sky only for values that jump higher than it.
"""

from game.physics.units import TILE
from game.sim.level import Level
from game.sim.tuning import ARC_MARGIN, DEEP_DIVE, Tweaks, tune
from game.sim.world import World

SKY_STEP = 16  # rows, so that a moving slider seldom changes the level
SPARE_ROWS = 3  # the ground, the bird itself, and its hang at the top

_MAP = """
    ..............................................................................................
    ..............................................................................................
    ..............................................................................................
    ..............................................................................................
    ..............................................................................................
    ..............................................................................................
    ..................................................#..#........................................
    ..................................................#..#=H==....................................
    ....?..................................##.#.......#..#.H...........................====.......
    ...............................===##..............#..#.H......................................
    .............................=....##..........==.....#.H....---------.....#BB#................
    #.......P.........................###...........J....#.H.....^^^^^^^......#**#..............F.
    ##############################################################################################
"""
PLAYGROUND = Level(tuple(_MAP.split()), rules="winged")


def playground_for(rules: str, tweaks: Tweaks) -> Level:
    """With room above the ground for a full jump and a swoop from its top."""
    tuning = tune(rules, tweaks)
    # Heights go with the square of the upward speed. An arc ends 60° up, whose sine squared is 3/4.
    squares = (
        tuning.jump_velocity**2 + bool(tuning.feathers) * (DEEP_DIVE + ARC_MARGIN) ** 2 * 3 // 4
    )
    short = squares // (2 * tuning.gravity * TILE) + SPARE_ROWS - PLAYGROUND.height
    sky = ("." * PLAYGROUND.width,) * (-(-short // SKY_STEP) * SKY_STEP)
    return PLAYGROUND._replace(rows=sky + PLAYGROUND.rows, rules=rules)


def added_sky(world: World) -> int:
    return world.compiled.bottom - PLAYGROUND.height * TILE


def steady_y(world: World) -> int:
    """The bird's y without the added sky, so that a reading does not leap when a dial adds some."""
    return world.player.y - added_sky(world)

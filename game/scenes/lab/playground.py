"""The lab's level.

Left of the start is a valley to dive across. To the right is open ground to swoop over, and then
something to try each rule on. It gains sky only for values that go higher than it.
"""

from math import radians

from game.physics.units import TILE
from game.sim.level import Level
from game.sim.player import Player
from game.sim.swoop import DEGREES_A_STEP, from_polar
from game.sim.tuning import ARC_MARGIN, DEEP_DIVE, DEEP_GRAVITY, Tuning, Tweaks, tune
from game.sim.world import World

SKY_STEP = 16  # rows, so that a moving slider seldom changes the level
SPARE_ROWS = 2  # the bird itself, and its hang at the top
SKY_ROWS = 14  # above the ground, before any are added
VALLEY_DEPTH = 20  # rows; more than a deep dive's dip, so that one begun late still clears it
NEAR_EDGE = 7  # tiles

# The valley at the height of the ground and just above it. Its ladders go down to its floor.
_FAR_CLIFF = "#..*...."
_VALLEY = "########H..........................H"
_COURSE = """
    ...............................................#..#........................................
    ...............................................#..#=H==....................................
    ......................?.............##.#.......#..#.H...........................====.......
    ............................===##..............#..#.H......................................
    ..........................=....##..........==.....#.H....---------.....#BB#................
    .....P.........................###...........J....#.H.....^^^^^^^......#**#..............F.
"""


def _playground() -> Level:
    *above, on_ground = course = _COURSE.split()
    width = len(_VALLEY) + len(on_ground)
    rows = (
        *["." * width] * (SKY_ROWS - len(course)),
        *(row.rjust(width, ".") for row in above),
        _FAR_CLIFF.ljust(len(_VALLEY), ".") + on_ground,
        *[_VALLEY.ljust(width, "#")] * VALLEY_DEPTH,
        "#" * width,
    )
    return Level(rows, rules="winged")


PLAYGROUND = _playground()
CLIFF_EDGE = len(_VALLEY) - 1, SKY_ROWS  # the top of the ladder that is nearer to the start


def playground_for(rules: str, tweaks: Tweaks) -> Level:
    """With room above the ground for a full jump and any swoop from its top."""
    tuning = tune(rules, tweaks)
    rise = tuning.jump_velocity**2 / (2 * tuning.gravity)
    if tuning.feathers:
        rise += max(_most_gain(tuning, DEEP_DIVE), _most_gain(tuning, tuning.dive_speed))
    short = int(rise / TILE) + SPARE_ROWS - SKY_ROWS
    sky = ("." * PLAYGROUND.width,) * (-(-short // SKY_STEP) * SKY_STEP)
    return PLAYGROUND._replace(rows=sky + PLAYGROUND.rows, rules=rules)


def _most_gain(tuning: Tuning, dive_speed: int) -> float:
    """A bound on the height that a swoop wins, if its dive reaches this speed.

    It is a formula because the sky must be there at once, and the arcs take frames to trace.
    """
    speed = dive_speed + ARC_MARGIN
    across, up = from_polar(speed, tuning.swoop_angle)
    in_the_turn = (speed - across) / radians(tuning.swoop_turn * DEGREES_A_STEP)
    after_the_turn = up**2 / (2 * tuning.gravity)
    lost = (dive_speed**2 - DEEP_DIVE**2) / (2 * tuning.dive_gravity * DEEP_GRAVITY / 100)
    return in_the_turn + after_the_turn - lost


def faces_valley(bird: Player) -> bool:
    """Whether it is within a few steps of either edge, and turned towards the drop."""
    edge = _VALLEY.rindex("H") if bird.facing < 0 else _VALLEY.index("H")
    return 0 <= (edge - (bird.x + bird.width // 2) // TILE) * bird.facing + 1 <= NEAR_EDGE


def added_sky(world: World) -> int:
    return world.compiled.bottom - PLAYGROUND.height * TILE


def steady_y(world: World) -> int:
    """The bird's y without the added sky, so that a reading does not leap when a dial adds some."""
    return world.player.y - added_sky(world)

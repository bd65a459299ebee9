"""How the bird moves. The rule sets are sets of values in one record."""

from collections.abc import Callable
from typing import NamedTuple

from game.physics.units import PIXEL, acceleration, speed
from game.sim.move import Move
from game.sim.swoop import angle_steps


class Tuning(NamedTuple):
    """Speeds in units a tick, lengths in units and times in ticks. Zero turns an addition off."""

    gravity: int
    jump_velocity: int
    walk_speed: int
    jump_cut: int  # percent of the upward speed that is left when jump is released
    terminal_velocity: int

    # The swoop, for a bird that has feathers. Angles are in steps of 5°.
    dive_gravity: int
    dive_speed: int  # the most that a dive reaches
    swoop_turn: int  # how far the arc bends in each tick
    swoop_angle: int  # above level, at which the arc ends

    run_bonus: int = 0  # percent of the walk speed
    grip: int = 0  # acceleration on the ground; without it, speed changes at once
    coyote_ticks: int = 0
    jump_buffer: int = 0
    apex_speed: int = 0  # slower than this, with jump held, gravity is halved
    corner_slide: int = 0
    wall_reach: int = 0
    platform_memory: int = 0
    hurt_inset: int = 0
    drop_through: int = 0

    feathers: int = 0  # swoops between landings
    speed_fade: int = 0  # how quickly more than the walk speed is lost, while pushing on with it
    one_kick: int = 0  # a wall gives one kick, until a landing or a kick off another
    closed_top: int = 0  # what reaches the level's top goes on upwards
    move: Move | None = None  # a maker's, which a feather is spent on in place of a swoop


class Dial(NamedTuple):
    """A value that a level may set, in the units that people use."""

    unit: str
    least: int
    most: int
    classic: int
    modern: int
    winged: int
    to_units: Callable[[int], int]


NO_LIMIT = 6  # feathers: the top of the dial

DIALS = {
    "gravity": Dial("px/s²", 300, 2400, 900, 900, 900, acceleration),
    "jump_velocity": Dial("px/s", 120, 600, 300, 300, 300, speed),
    "walk_speed": Dial("px/s", 30, 300, 60, 90, 120, speed),
    "jump_cut": Dial("%", 0, 100, 50, 50, 50, int),
    "terminal_velocity": Dial("px/s", 120, 960, 420, 420, 420, speed),
    "feathers": Dial("", 0, NO_LIMIT, 0, 0, 1, int),
    "dive_gravity": Dial("px/s²", 900, 3600, 1800, 1800, 1800, acceleration),
    # Any faster, and the arc could cross a checkpoint's column between two ticks.
    "dive_speed": Dial("px/s", 480, 900, 840, 840, 840, speed),
    "swoop_turn": Dial("°", 5, 30, 15, 15, 15, angle_steps),
    "swoop_angle": Dial("°", 30, 85, 60, 60, 60, angle_steps),
}
SWOOP_DIALS = ("dive_gravity", "dive_speed", "swoop_turn", "swoop_angle")  # they need a feather

# What the modern rules add. A level may switch each on or off.
ADDITIONS = {
    "run": {"run_bonus": 50, "grip": acceleration(1000)},
    "ledge_grace": {"coyote_ticks": 6},
    "jump_buffer": {"jump_buffer": 5},
    "apex_hang": {"apex_speed": speed(75)},
    "corner_slide": {"corner_slide": 4 * PIXEL},
    "wall_jump": {"wall_reach": 3 * PIXEL},
    "platform_boost": {"platform_memory": 10},
    "small_hurt_box": {"hurt_inset": 2 * PIXEL},
    "drop_through": {"drop_through": 1},
}

# What the winged rules change, besides their dials. There is one ground speed, since the run
# button is the wing.
WINGED = {"run_bonus": 0, "speed_fade": acceleration(450), "one_kick": 1, "closed_top": 1}

RULES = ("modern", "classic", "winged")

# A level's overrides from its rule set: a dial's value, or an addition's True or False.
Tweaks = tuple[tuple[str, int], ...]


def preset(rules: str) -> dict[str, int]:
    """Every dial and addition, as the rule set has it."""
    dials = {name: getattr(dial, rules) for name, dial in DIALS.items()}
    return dials | dict.fromkeys(ADDITIONS, rules != "classic")


def overrides(rules: str, chosen: dict[str, int]) -> Tweaks:
    """The chosen values that differ from the rule set's, in a fixed order."""
    usual = preset(rules)
    return tuple(
        (name, chosen[name]) for name in usual if chosen.get(name, usual[name]) != usual[name]
    )


def tune(rules: str, tweaks: Tweaks = (), move: Move | None = None) -> Tuning:
    chosen = preset(rules) | dict(tweaks)
    values = {name: dial.to_units(chosen[name]) for name, dial in DIALS.items()}
    for name, addition in ADDITIONS.items():
        if chosen[name]:
            values |= addition
    if rules == "winged":
        values |= WINGED
    if move:  # it has the run button, and might otherwise fly over every wall
        values |= {"feathers": max(1, values["feathers"]), "run_bonus": 0, "closed_top": 1}
    return Tuning(**values, move=move)


# The same under every rule set.
SKID_GRIP = 170  # percent of the grip, when pushing against the motion
AIR_GRIP = 70
ICE_GRIP = 16
CLIMB_SPEED = speed(75)
SLIDE_SPEED = speed(60)
BELT_SPEED = speed(45)
SPRING_VELOCITY = speed(435)
RESCUE_VELOCITY = speed(510)  # out of a pit when invincible, without safe respawns
SIDE_SPRING_ACROSS, SIDE_SPRING_UP = speed(330), speed(165)
SIDE_SPRING_TICKS = 12  # in which steering is ignored
UPDRAFT_LIFT, UPDRAFT_SPEED = acceleration(1200), speed(180)  # the lift is on top of gravity
WIND_SPEED = speed(66)
WALL_KICK = speed(135)
WALL_KICK_TICKS = 9  # steering is ignored this long, or holding towards the wall would undo it
FLAP_LIFT = 90  # percent of the jump velocity
BOUNCE_LIFT = 70
HELD_BOUNCE_LIFT = 115
INVULNERABLE_TICKS = 90  # unhurt after the eggshell breaks

# The swoop.
DIVE_START = speed(90)
SHORTEST_DIVE_TICKS = 5  # so that the briefest tap is a whole swoop
TAP_TICKS = 6  # a dive this short is never deep, however fast the fall that it began in
PIERCING_TICKS = 2 * TAP_TICKS  # a dive held this long goes through clouds and waterfalls
DEEP_DIVE = speed(480)  # past this speed a dive is deep, and gains more slowly
DEEP_GRAVITY = 67  # percent of the dive's gravity. At this, every hold peaks about as high
ARC_MARGIN = speed(500) - DEEP_DIVE  # how much speed across may add to a fast dive's arc
SKIM_LIMIT = speed(270)
SKIM_FADE = 60  # percent of the fade in the air
CRASH_SKIM = 20  # percent of a dive's speed that goes on along the floor, if the wing is still held
DIVE_BOUNCE = 130  # percent of the usual bounce off a creature or spring

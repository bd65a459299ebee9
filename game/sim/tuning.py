"""How the bird moves. The two rule sets are two sets of values in one record."""

from collections.abc import Callable
from typing import NamedTuple

from game.sim.units import PIXEL, acceleration, speed


class Tuning(NamedTuple):
    """Speeds in units a tick, lengths in units and times in ticks. Zero turns an addition off."""

    gravity: int
    jump_velocity: int
    walk_speed: int
    jump_cut: int  # percent of the upward speed that is left when jump is released
    terminal_velocity: int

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


class Dial(NamedTuple):
    """A value that a level may set, in the units that people use."""

    unit: str
    least: int
    most: int
    classic: int
    modern: int
    to_units: Callable[[int], int]


DIALS = {
    "gravity": Dial("px/s²", 300, 2400, 900, 900, acceleration),
    "jump_velocity": Dial("px/s", 120, 600, 300, 300, speed),
    "walk_speed": Dial("px/s", 30, 300, 60, 90, speed),
    "jump_cut": Dial("%", 0, 100, 50, 50, int),
    "terminal_velocity": Dial("px/s", 120, 960, 420, 420, speed),
}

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

RULES = ("modern", "classic")

# A level's departures from its rule set: a dial's value, or an addition's True or False.
Tweaks = tuple[tuple[str, int], ...]


def preset(rules: str) -> dict[str, int]:
    """Every dial and addition, as the rule set has it."""
    modern = rules == "modern"
    dials = {name: dial.modern if modern else dial.classic for name, dial in DIALS.items()}
    return dials | dict.fromkeys(ADDITIONS, modern)


def departures(rules: str, chosen: dict[str, int]) -> Tweaks:
    """The chosen values that differ from the rule set's, in a fixed order."""
    usual = preset(rules)
    return tuple(
        (name, chosen[name]) for name in usual if chosen.get(name, usual[name]) != usual[name]
    )


def tune(rules: str, tweaks: Tweaks = ()) -> Tuning:
    chosen = preset(rules) | dict(tweaks)
    values = {name: dial.to_units(chosen[name]) for name, dial in DIALS.items()}
    for name, addition in ADDITIONS.items():
        if chosen[name]:
            values |= addition
    return Tuning(**values)


# The same under every rule set.
SKID_GRIP = 170  # percent of the grip, when pushing against the motion
AIR_GRIP = 70
ICE_GRIP = 16
CLIMB_SPEED = speed(75)
SLIDE_SPEED = speed(60)
BELT_SPEED = speed(45)
SPRING_VELOCITY = speed(435)
RESCUE_VELOCITY = speed(510)  # out of a pit when invincible, without safe returns
WALL_KICK = speed(135)
WALL_KICK_TICKS = 9  # steering is ignored this long, or holding towards the wall would undo it
FLAP_LIFT = 90  # percent of the jump velocity
BOUNCE_LIFT = 70
HELD_BOUNCE_LIFT = 115
INVULNERABLE_TICKS = 90  # unhurt after the eggshell breaks

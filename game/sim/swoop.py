"""The arithmetic of a swoop's arc. Angles are whole steps of 5°, and positive is downwards."""

from game.physics.grid import Point

DEGREES_A_STEP = 5
QUARTER_TURN = 90 // DEGREES_A_STEP
ONE = 1024
# A table, since no two machines need agree on a computed sine.
_SINES = (
    0, 89, 178, 265, 350, 433, 512, 587, 658, 724, 784, 839, 887, 928, 962, 989, 1008, 1020, 1024,
)  # fmt: skip


def angle_steps(degrees: int) -> int:
    """To the nearest step."""
    return (degrees + DEGREES_A_STEP // 2) // DEGREES_A_STEP


def to_polar(across: int, down: int) -> tuple[int, int]:
    """The speed and angle of a motion that goes neither backwards nor up."""
    # It goes furthest along the direction that is nearest to its own.
    along, angle = max(
        (across * _SINES[QUARTER_TURN - angle] + down * _SINES[angle], angle)
        for angle in range(QUARTER_TURN + 1)
    )
    return along // ONE, angle


def from_polar(speed: int, angle: int) -> Point:
    across, down = (
        speed * _SINES[QUARTER_TURN - abs(angle)] // ONE,
        speed * _SINES[abs(angle)] // ONE,
    )
    return across, down if angle > 0 else -down

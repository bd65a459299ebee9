"""Gravity, and the jump that it shapes. Y points down, so a jump starts with a negative dy."""

from game.physics.mover import Body


def apply_gravity(body: Body, gravity: int, terminal_velocity: int) -> None:
    """Call this once a tick, before the move.

    A body on a floor gains speed too. The move then finds the floor again, which is how the body
    knows that it is still standing.
    """
    dy = body.dy + gravity
    body.dy = dy if dy < terminal_velocity else terminal_velocity


def cut_jump(body: Body, percent_kept: int) -> None:
    """Shorten a jump whose button has been let go. A body that is already falling is left alone."""
    if body.dy < 0:
        upward_speed = -body.dy * percent_kept // 100
        body.dy = -upward_speed

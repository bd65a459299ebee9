"""What a press of jump stands for when one button does both jobs. No rule depends on this."""

from game.sim.buttons import DOWN, JUMP, WING
from game.sim.world import World

JUMPS = frozenset(("jump", "wall_jump", "flap"))  # types of event


def meaning_of_press(world: World, others: int) -> int:
    """JUMP or WING, for a press in the coming tick with these other buttons held.

    It is the wing only in the air, with a feather to spend, and when it cannot become a jump.
    A copy of the world is asked, so ledge grace, wall kicks and the buffer need no second account.
    """
    if world.player.ground_flags or not world.player.feathers:
        return JUMP
    trial = world.copy()
    for _ in range(world.tuning.jump_buffer + 1):
        trial.step(others & ~(DOWN | WING) | JUMP)
        if any(event.type in JUMPS for event in trial.events):
            return JUMP
    return WING

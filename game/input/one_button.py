"""Jump again in the air to swoop. A run still holds the wing, so no rule knows of this."""

from game.sim.buttons import JUMP
from game.sim.presses import meaning_of_press
from game.sim.world import World


class OneButton:
    def __init__(self, meaning: int = 0) -> None:
        self.meaning = meaning  # of the press that is being held: JUMP, WING, or 0 for none

    def translate(self, world: World, held: int) -> int:
        """The buttons for the coming tick. A press keeps its meaning until it is let go."""
        if not held & JUMP:
            self.meaning = 0
        elif not self.meaning:
            self.meaning = meaning_of_press(world, held)
        return held & ~JUMP | self.meaning

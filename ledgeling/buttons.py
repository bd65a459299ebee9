"""The buttons that `World.step` takes. Join them with `|`."""

from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, RUN, UP, WING

__all__ = ["DOWN", "JUMP", "LEFT", "RIGHT", "RUN", "UP", "WING"]

"""The physics lab: see and change every idea in the model while playing."""

from game.scenes.lab.lab import open_lab

__all__ = ["open_lab"]

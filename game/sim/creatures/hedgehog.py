"""Trots to and fro, and is all spines on top."""

from game.physics.units import speed
from game.sim.creatures.walker import Walker
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS

TROT = speed(30)


class Hedgehog(Walker):
    name = "hedgehog"
    glyph = "U"
    about = "Walks. Cannot be stomped."
    traits = KEEPS_WALLS
    states = ("walking",)

    def decide(self, world: WorldInterface) -> None:
        self.patrol(world, TROT)

    def stomp(self, world: WorldInterface) -> bool:
        return False

"""Trots to and fro, and is all spines on top."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import speed
from game.sim.creatures.walker import Walker

if TYPE_CHECKING:
    from game.sim.world import World

TROT = speed(30)


class Hedgehog(Walker):
    __slots__ = ()
    name = "hedgehog"
    states = ("walking",)

    def decide(self, world: World) -> None:
        self.patrol(world, TROT)

    def stomp(self, world: World) -> bool:
        return False

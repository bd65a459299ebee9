"""Trots to and fro, and is all spines on top."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.creatures.creature import Creature
from game.sim.units import speed

if TYPE_CHECKING:
    from game.sim.world import World

TROT = speed(30)


class Hedgehog(Creature):
    __slots__ = ()
    name = "hedgehog"
    states = ("walking",)

    def think(self, world: World) -> None:
        self.patrol(world, TROT)

    def stomp(self, world: World) -> bool:
        return False

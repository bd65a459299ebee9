"""Stays put, winds up where it can be seen to, and lobs an acorn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from game.physics.units import PIXEL, TILE, speed
from game.sim.creatures.acorn import throw_acorn
from game.sim.creatures.creature import STRIDE_TICKS, SpawnPoint
from game.sim.creatures.walker import Walker

if TYPE_CHECKING:
    from game.sim.world import World

SIGHT_ACROSS, SIGHT_DOWN = 9 * TILE, 6 * TILE
THROW_ACROSS, THROW_UP = speed(84), speed(150)
TICKS = {"winding": 36, "throwing": 18, "idle": 72}


class Squirrel(Walker):
    __slots__ = ("busy_until",)
    name = "squirrel"
    states = ("idle", "winding", "throwing")
    height = 13 * PIXEL
    solver_range = 5 * TILE

    def __init__(self, home: SpawnPoint) -> None:
        super().__init__(home)
        self.busy_until = 0  # the tick at which its state ends

    def copy(self) -> Self:
        twin = super().copy()
        twin.busy_until = self.busy_until
        return twin

    def decide(self, world: World) -> None:
        if self.fall(world):
            return
        player = world.player
        if world.tick < self.busy_until:
            self.rest(self.busy_until - world.tick)
        elif self.state == "winding":
            throw_acorn(world, self, self.facing * THROW_ACROSS, -THROW_UP)
            self._begin(world, "throwing")
        elif self.state == "throwing":
            self._begin(world, "idle")
        elif abs(player.x - self.x) < SIGHT_ACROSS and abs(player.y - self.y) < SIGHT_DOWN:
            self.face(player)
            self._begin(world, "winding")
        else:
            self.rest(STRIDE_TICKS)

    def _begin(self, world: World, state: str) -> None:
        self.state, self.busy_until = state, world.tick + TICKS[state]
        self.rest(TICKS[state])

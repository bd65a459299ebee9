"""Stays put, winds up where it can be seen to, and lobs an acorn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.creatures.acorn import throw_acorn
from game.sim.creatures.creature import STRIDE_TICKS, Creature
from game.sim.units import PIXEL, TILE, speed

if TYPE_CHECKING:
    from game.sim.world import World

SIGHT_ACROSS, SIGHT_DOWN = 9 * TILE, 6 * TILE
THROW_ACROSS, THROW_UP = speed(84), speed(150)
TICKS = {"winding": 36, "throwing": 18, "idle": 72}


class Squirrel(Creature):
    __slots__ = ()
    name = "squirrel"
    states = ("idle", "winding", "throwing")
    height = 13 * PIXEL

    def think(self, world: World) -> None:
        if self.fall(world):
            return
        player = world.player
        if world.tick < self.timer:
            self.rest(self.timer - world.tick)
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
        self.state, self.timer = state, world.tick + TICKS[state]
        self.rest(TICKS[state])

"""Flutters up and down about its home. A stomp only stuns it, so it can serve as a step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.creatures.creature import STRIDE_TICKS, Creature
from game.sim.mover import move
from game.sim.units import TILE, speed

if TYPE_CHECKING:
    from game.sim.world import World

FLUTTER = speed(24)
RANGE = TILE + TILE // 4
STUN_TICKS = 90


class Moth(Creature):
    __slots__ = ()
    name = "moth"
    states = ("rising", "sinking", "stunned")

    def think(self, world: World) -> None:
        if self.state == "stunned" and world.tick < self.timer:
            self.rest(self.timer - world.tick)
            return
        self.face(world.player)
        y, dy = self.y, FLUTTER if self.state == "sinking" else -FLUTTER
        blocked = move(self, world.terrain, 0, dy * STRIDE_TICKS)
        strayed = self.y + self.height - (self.home.row + 1) * TILE
        self.y = y
        if blocked or (strayed if dy > 0 else -strayed) > RANGE:
            self.state = "rising" if dy > 0 else "sinking"
            self.rest(STRIDE_TICKS)
        else:
            self.state = "sinking" if dy > 0 else "rising"
            self.y += dy
            self.dy, self.coast = dy, STRIDE_TICKS - 1

    def is_harmful(self) -> bool:
        return self.state != "stunned"

    def stomp(self, world: World) -> bool:
        if self.state == "stunned":
            return False
        self.state, self.timer = "stunned", world.tick + STUN_TICKS
        self.rest(STUN_TICKS)
        world.emit("stomp", self)
        return True

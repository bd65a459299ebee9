"""Flutters up and down about its home. A stomp only stuns it, so it can serve as a step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from game.physics.units import TILE, speed
from game.sim.creatures.creature import STRIDE_TICKS, Creature, SpawnPoint

if TYPE_CHECKING:
    from game.sim.world import World

FLUTTER = speed(24)
RANGE = TILE + TILE // 4
STUN_TICKS = 90


class Moth(Creature):
    __slots__ = ("stunned_until",)
    name = "moth"
    states = ("rising", "sinking", "stunned")
    needed = True
    solver_range = 6 * TILE

    def __init__(self, home: SpawnPoint) -> None:
        super().__init__(home)
        self.stunned_until = 0  # a tick

    def copy(self) -> Self:
        twin = super().copy()
        twin.stunned_until = self.stunned_until
        return twin

    def update(self, world: World) -> None:
        if self.state == "stunned" and world.tick < self.stunned_until:
            self.rest(self.stunned_until - world.tick)
            return
        self.face(world.player)
        y, dy = self.y, FLUTTER if self.state == "sinking" else -FLUTTER
        blocked = self.move(world.terrain, 0, dy * STRIDE_TICKS)
        strayed = self.y + self.height - (self.spawn_point.row + 1) * TILE
        self.y = y
        if blocked or (strayed if dy > 0 else -strayed) > RANGE:
            self.state = "rising" if dy > 0 else "sinking"
            self.rest(STRIDE_TICKS)
        else:
            self.state = "sinking" if dy > 0 else "rising"
            self.y += dy
            self.dy, self.coast_ticks = dy, STRIDE_TICKS - 1

    def is_harmful(self) -> bool:
        return self.state != "stunned"

    def stomp(self, world: World) -> bool:
        if self.state == "stunned":
            return False
        self.state, self.stunned_until = "stunned", world.tick + STUN_TICKS
        self.rest(STUN_TICKS)
        world.emit("stomp", self)
        return True

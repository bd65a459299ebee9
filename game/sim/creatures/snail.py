"""Walks, stops for a rest now and then, and chases a bird on its own level."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from game.physics.units import TILE, speed
from game.sim.creatures.creature import STRIDE_TICKS, SpawnPoint
from game.sim.creatures.walker import Walker

if TYPE_CHECKING:
    from game.sim.world import World

WALK, CHASE = speed(18), speed(39)
SIGHT_ACROSS, SIGHT_DOWN = 4 * TILE, TILE
STRIDES_BETWEEN_RESTS = 24
REST_TICKS = 48


class Snail(Walker):
    __slots__ = ("strides",)
    name = "snail"
    states = ("walking", "idle", "chasing")

    def __init__(self, home: SpawnPoint) -> None:
        super().__init__(home)
        self.strides = 0  # since its last rest

    def copy(self) -> Self:
        twin = super().copy()
        twin.strides = self.strides
        return twin

    def decide(self, world: World) -> None:
        player = world.player
        if abs(player.y - self.y) < SIGHT_DOWN and abs(player.x - self.x) < SIGHT_ACROSS:
            if self.state != "chasing":
                self.state = "chasing"
                world.emit("notice", self)
            self.face(player)
            if not self.walk(world, CHASE) and not self.fall(world):
                self.rest(STRIDE_TICKS)
        elif self.strides < STRIDES_BETWEEN_RESTS:
            self.state = "walking"
            self.strides += 1
            self.patrol(world, WALK)
        elif not self.fall(world):
            self.state, self.strides = "idle", 0
            self.rest(REST_TICKS)

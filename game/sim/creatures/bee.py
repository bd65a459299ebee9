"""Hovers to and fro about its spawn point: a stepping stone that moves sideways."""

from game.physics.units import PIXEL, TILE, speed
from game.sim.creatures.creature import STRIDE_TICKS
from game.sim.creatures.stepping_stone import SteppingStone
from game.sim.interface import WorldInterface
from game.sim.properties import distance_option

HOVER = speed(40)
TURN_TICKS = 24


class Bee(SteppingStone):
    name = "bee"
    about = "Flies to and fro. Comes back after a stomp."
    options = distance_option(2)
    states = ("flying", "stunned")
    animations = {"flying": ("bee", 1)}
    width = 14 * PIXEL
    launches_like = "moth"
    solver_range = 6 * TILE

    def fly(self, world: WorldInterface) -> None:
        self.state = "flying"
        x, dx = self.x, self.facing * HOVER
        blocked = self.move(world.terrain, dx * STRIDE_TICKS, 0)
        strayed = self.x + self.width // 2 - (self.spawn_point.column * TILE + TILE // 2)
        self.x = x
        if blocked or strayed * self.facing > self.setting(world, "distance") * TILE + HOVER:
            self.facing = -self.facing
            self.rest(TURN_TICKS)
            self.call(world, "buzz")
        else:
            self.x += dx
            self.dx, self.coast_ticks = dx, STRIDE_TICKS - 1

"""Walks, stops for a rest now and then, and chases a bird on its own level."""

from game.physics.units import TILE, speed
from game.sim.creatures.creature import STRIDE_TICKS
from game.sim.creatures.walker import Walker
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS

WALK, CHASE = speed(18), speed(39)
SIGHT_ACROSS, SIGHT_DOWN = 4 * TILE, TILE
STRIDES_BETWEEN_RESTS = 24
REST_TICKS = 48


class Snail(Walker):
    name = "snail"
    glyph = "S"
    about = "Rests, walks and chases. Turns at walls and ledges."
    traits = KEEPS_WALLS
    states = ("walking", "idle", "chasing")
    animations = {"idle": ("snail.idle", 6), "walking": ("snail.walking", 4)}
    hidden_from_solver = (*Walker.hidden_from_solver, "strides")

    strides = 0  # since its last rest

    def decide(self, world: WorldInterface) -> None:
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

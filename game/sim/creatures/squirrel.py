"""Stays put, winds up where it can be seen to, and lobs an acorn."""

from game.physics.units import PIXEL, TILE, speed
from game.sim.creatures.acorn import throw_acorn
from game.sim.creatures.creature import STRIDE_TICKS
from game.sim.creatures.walker import Walker
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS

SIGHT_ACROSS, SIGHT_DOWN = 9 * TILE, 6 * TILE
THROW_ACROSS, THROW_UP = speed(84), speed(150)
TICKS = {"winding": 36, "throwing": 18, "idle": 72}


class Squirrel(Walker):
    name = "squirrel"
    glyph = "T"
    about = "Throws acorns at the bird."
    traits = KEEPS_WALLS
    states = ("idle", "winding", "throwing")
    animations = {
        "idle": ("squirrel.idle", 6),
        "winding": ("squirrel.windup", 1),
        "throwing": ("squirrel.throw", 1),
    }
    height = 13 * PIXEL
    solver_range = 5 * TILE
    hidden_from_solver = (*Walker.hidden_from_solver, "busy_until")

    busy_until = 0  # the tick at which its state ends

    def decide(self, world: WorldInterface) -> None:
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

    def _begin(self, world: WorldInterface, state: str) -> None:
        self.state, self.busy_until = state, world.tick + TICKS[state]
        self.rest(TICKS[state])

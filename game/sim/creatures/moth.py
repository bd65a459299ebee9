"""Flutters up and down about its spawn point. A stomp only stuns it, so it can serve as a step."""

from game.physics.units import TILE, speed
from game.sim.creatures.creature import STRIDE_TICKS
from game.sim.creatures.stepping_stone import SteppingStone
from game.sim.interface import WorldInterface

FLUTTER = speed(24)
RANGE = TILE + TILE // 4


class Moth(SteppingStone):
    name = "moth"
    glyph = "M"
    about = "Flies up and down. Comes back after a stomp."
    states = ("rising", "sinking", "stunned")
    animations = {"rising": ("moth", 1), "stunned": ("moth.stunned", 1)}
    launches_like = "moth"
    solver_range = 6 * TILE

    def fly(self, world: WorldInterface) -> None:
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

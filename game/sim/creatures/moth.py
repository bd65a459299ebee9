"""Flutters up and down about its spawn point. A stomp only stuns it, so it can serve as a step."""

from game.physics.units import TILE, speed
from game.sim.creatures.creature import STRIDE_TICKS, Creature
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS

FLUTTER = speed(24)
RANGE = TILE + TILE // 4
STUN_TICKS = 90


class Moth(Creature):
    name = "moth"
    glyph = "M"
    about = "Flies up and down. Comes back after a stomp."
    traits = KEEPS_WALLS
    states = ("rising", "sinking", "stunned")
    animations = {"rising": ("moth", 1), "stunned": ("moth.stunned", 1)}
    needed = True
    launches_like = "moth"
    solver_range = 6 * TILE
    hidden_from_solver = ("stunned_until",)

    stunned_until = 0  # a tick

    def update(self, world: WorldInterface) -> None:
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

    def stomp(self, world: WorldInterface) -> bool:
        if self.state == "stunned":
            return False
        self.state, self.stunned_until = "stunned", world.tick + STUN_TICKS
        self.rest(STUN_TICKS)
        world.emit("stomp", self)
        return True

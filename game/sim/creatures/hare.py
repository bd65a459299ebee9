"""Bounds along in hops that are high enough to run under, and that clear small gaps."""

from game.physics.mover import CEILING, FLOOR, WALL
from game.physics.units import PIXEL, TILE, speed
from game.sim.creatures.creature import GRAVITY, TERMINAL_VELOCITY
from game.sim.creatures.walker import Walker
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS, SHARP

HOP_ACROSS, HOP_UP = speed(66), speed(225)
CROUCH_TICKS = 24
LONGEST_HOP_TICKS = 52  # enough to land a tile lower


class Hare(Walker):
    name = "hare"
    about = "Bounds along in high hops. Turns at walls and drops."
    traits = KEEPS_WALLS
    states = ("crouching", "leaping", "landing")
    animations = {"crouching": ("hare.crouching", 3)}
    height = 12 * PIXEL
    solver_range = 5 * TILE

    def decide(self, world: WorldInterface) -> None:
        if self.state == "crouching":
            if self.fall(world):
                return
            self._take_off(world)
        if self._fly(world) & FLOOR:
            self.state = "crouching"
            if not self._can_hop(world):
                self.facing = -self.facing
            self.rest(CROUCH_TICKS)
        elif self.y >= world.compiled.bottom:
            world.remove(self)

    def _take_off(self, world: WorldInterface) -> None:
        """With nowhere to land, it hops on the spot."""
        self.dx, self.dy = self.facing * HOP_ACROSS * self._can_hop(world), -HOP_UP
        self.lift = None
        self.call(world, "hop")

    def _fly(self, world: WorldInterface) -> int:
        self.dy = min(self.dy + GRAVITY, TERMINAL_VELOCITY)
        self.state = "leaping" if self.dy < 0 else "landing"
        contacts = self.move(world.terrain, self.dx, self.dy)
        if contacts & CEILING:
            self.dy = 0
        return contacts

    def _can_hop(self, world: WorldInterface) -> bool:
        """Whether a trial hop meets no wall, and lands clear of spikes."""
        trial = self.copy()
        trial.dx, trial.dy = self.facing * HOP_ACROSS, -HOP_UP
        for _ in range(LONGEST_HOP_TICKS):
            if (contacts := trial._fly(world)) & (WALL | FLOOR):
                here = world.terrain.sample_corners(trial.x, trial.y, self.width, self.height)
                return not (contacts & WALL or here & SHARP)
        return False

"""Shivers when the bird comes under it, falls, shatters and grows again."""

from game.physics.grid import ANY_FLOOR
from game.physics.units import PIXEL, TILE, acceleration, speed
from game.sim.creatures.creature import Creature
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS

SIGHT_ACROSS, SIGHT_DOWN = 3 * TILE, 12 * TILE
FALL_GRAVITY, FASTEST_FALL = acceleration(900), speed(360)
SHIVER_TICKS, STUMP_TICKS, GROWING_TICKS = 30, 90, 30


class Icicle(Creature):
    name = "icicle"
    about = "Shivers, then falls on a bird that passes under. Grows again."
    traits = KEEPS_WALLS
    states = ("hanging", "shivering", "falling", "stump", "growing")
    animations = {"hanging": ("icicle", 6), "shivering": ("icicle.shivering", 1)}
    width, height = 8 * PIXEL, TILE
    needed = True
    solver_range = 6 * TILE

    def update(self, world: WorldInterface) -> None:
        match self.state:
            case "hanging" if self._sees_bird(world):
                self.state = "shivering"
                self.rest(SHIVER_TICKS)
                world.emit("shiver", self)
            case "shivering" | "falling":
                self.state, self.dy = "falling", min(self.dy + FALL_GRAVITY, FASTEST_FALL)
                if self.move(world.terrain, 0, self.dy) or self.y >= world.compiled.bottom:
                    self._shatter(world)
            case "stump":
                self.state = "growing"
                self.rest(GROWING_TICKS)
            case "growing":
                self.state = "hanging"

    def is_harmful(self) -> bool:
        return self.state not in ("stump", "growing")

    def stomp(self, world: WorldInterface) -> bool:
        if not self.is_harmful():
            return False
        world.emit("stomp", self)
        self._shatter(world)
        return True

    def _sees_bird(self, world: WorldInterface) -> bool:
        """A floor that would stop its fall hides the bird."""
        across, down = world.player.x - self.x, world.player.y - self.y
        if abs(across) > SIGHT_ACROSS or not 0 < down < SIGHT_DOWN:
            return False
        way = world.terrain.under(self.x, self.y, 1, down)
        return not any(world.terrain.traits[code] & ANY_FLOOR for _, code in way)

    def _shatter(self, world: WorldInterface) -> None:
        world.emit("shatter", self)
        self.stand_in(self.spawn_point.column, self.spawn_point.row)
        self.state = "stump"
        self.rest(STUMP_TICKS)

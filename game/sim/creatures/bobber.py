"""Creatures that go up and down to a rhythm. Like a lift's, their place follows from the tick."""

from typing import ClassVar

from game.physics.grid import SOLID
from game.physics.units import TILE
from game.sim.creatures.creature import Creature
from game.sim.interface import WorldInterface
from game.sim.properties import Option, distance_option
from game.sim.traits import KEEPS_WALLS


def rhythm_options(beat: int) -> dict[str, Option]:
    return distance_option(4) | {
        "beat": Option(beat, range(100, 401), unit="ticks"),  # for one round
        "phase": Option(0, range(100), unit="%"),
    }


class Bobber(Creature):
    """Subclass it, give it `rhythm_options`, and write `pose`."""

    traits = KEEPS_WALLS
    heading: ClassVar[int]  # from its spawn point: 1 is down and -1 is up
    solver_range = 6 * TILE
    hidden_from_solver = ("home", "distance", "beat", "head_start", "time")

    home = distance = beat = head_start = 0
    time = 0  # ticks into its round

    def pose(self) -> tuple[str, int]:
        """Its state at this time, and how far it is from home."""
        raise NotImplementedError

    def wake(self, world: WorldInterface) -> None:
        self.home, self.beat = self.y, self.setting(world, "beat")
        self.head_start = self.beat * self.setting(world, "phase") // 100
        self.move(world.terrain, 0, self.heading * self.setting(world, "distance") * TILE, SOLID)
        self.distance = abs(self.y - self.home)
        self.update(world)
        self.dy = 0

    def update(self, world: WorldInterface) -> None:
        self.time = (world.tick + self.head_start) % self.beat
        self.state, away = self.pose()
        y = self.y
        self.move(world.terrain, 0, self.home + self.heading * away - y, SOLID)
        self.dy = self.y - y

    def phase(self, moment: int) -> int:
        return self.time // moment

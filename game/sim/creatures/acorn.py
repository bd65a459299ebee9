"""What squirrels and the owl throw. It bursts on the first thing that it hits."""

from game.physics.grid import SOLID
from game.physics.units import PIXEL, acceleration
from game.sim.creatures.creature import TERMINAL_VELOCITY, Creature
from game.sim.interface import WorldInterface

ACORN_GRAVITY = acceleration(300)  # light, so that there is time to read the arc


class Acorn(Creature):
    name = "acorn"
    states = ("flying",)
    animations = {"flying": ("acorn", 1)}
    width = height = 6 * PIXEL

    def update(self, world: WorldInterface) -> None:
        self.dy = min(self.dy + ACORN_GRAVITY, TERMINAL_VELOCITY)
        if self.move(world.terrain, self.dx, self.dy, SOLID) or self.y >= world.compiled.bottom:
            self.stomp(world)

    def stomp(self, world: WorldInterface) -> bool:
        world.remove(self)
        world.emit("pop", self)
        return True


def throw_acorn(world: WorldInterface, thrower: Creature, dx: int, dy: int) -> None:
    acorn = Acorn(thrower.spawn_point)
    acorn.x, acorn.y = thrower.x + (thrower.width - acorn.width) // 2, thrower.y
    acorn.dx, acorn.dy, acorn.facing = dx, dy, thrower.facing
    world.spawn(acorn)
    world.emit("throw", thrower)

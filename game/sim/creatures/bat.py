"""Hangs asleep until the bird comes near, swings through an arc towards it, and swings back."""

from game.physics.grid import SOLID
from game.physics.units import PIXEL, TILE
from game.sim.creatures.stepping_stone import SteppingStone
from game.sim.interface import WorldInterface
from game.sim.properties import distance_option

SPAN = 6 * TILE
HEARING_ACROSS, HEARING_BELOW = 8 * TILE, 3 * TILE  # below the bottom of its arc
SWING_TICKS = 64
WAKING_TICKS, TURN_TICKS, NAP_TICKS = 24, 18, 60


class Bat(SteppingStone):
    name = "bat"
    about = "Wakes when the bird is near, and swings through an arc and back."
    options = distance_option(3)
    states = ("asleep", "waking", "flying", "stunned")
    animations = {"asleep": ("bat.asleep", 10), "waking": ("bat.waking", 1), "flying": ("bat", 1)}
    height = 12 * PIXEL
    solver_range = 6 * TILE
    hidden_from_solver = (*SteppingStone.hidden_from_solver, "along")

    along = 0  # ticks of flight from its roost
    step = 1  # what each tick adds to that

    def wake(self, world: WorldInterface) -> None:
        self.y = self.spawn_point.row * TILE + PIXEL

    def fly(self, world: WorldInterface) -> None:
        depth = self.setting(world, "distance") * TILE
        if self.state != "asleep":
            self._swing(world, depth)
            return
        across, down = world.player.x - self.x, world.player.y - self.y
        if abs(across) < HEARING_ACROSS and -TILE < down < depth + HEARING_BELOW:
            self.face(world.player)
            self.state, self.step = "waking", 1
            self.rest(WAKING_TICKS)
            world.emit("squeak", self)

    def _swing(self, world: WorldInterface, depth: int) -> None:
        x, y, to = self.x, self.y, self.along + self.step
        self.state = "flying"
        self.dx = self.facing * (SPAN // SWING_TICKS)
        self.dy = _dip(to, depth) - _dip(self.along, depth)
        if to > SWING_TICKS or self.move(world.terrain, self.dx, self.dy, SOLID):
            self.x, self.y = x, y
            self.step, self.facing = -self.step, -self.facing
            self.rest(TURN_TICKS)
        else:
            self.along = to
        if not self.along:
            self.state, self.step = "asleep", 1
            self.rest(NAP_TICKS)


def _dip(along: int, depth: int) -> int:
    return 4 * depth * along * (SWING_TICKS - along) // SWING_TICKS**2

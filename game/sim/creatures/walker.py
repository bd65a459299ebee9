"""Creatures that keep their feet on a floor, and so ride on belts and lifts."""

from abc import abstractmethod
from typing import ClassVar

from game.physics.grid import ANY_FLOOR
from game.physics.mover import FLOOR, WALL
from game.sim.creatures.creature import STRIDE_TICKS, Creature
from game.sim.interface import WorldInterface
from game.sim.lifts import LIFT_WIDTH, Lift
from game.sim.traits import SHARP


class Walker(Creature):
    """Subclass it and write `decide`, which is called whenever the last stride or rest is over."""

    hidden_from_solver: ClassVar[tuple[str, ...]] = ("stride",)

    stride = (0, 0)  # on a moving floor: its own speed, and the ticks left at that speed

    @abstractmethod
    def decide(self, world: WorldInterface) -> None:
        """Walk, rest or fall."""

    def wake(self, world: WorldInterface) -> None:
        """One that spawns on a lift's track starts on the lift, wherever that has got to."""
        feet, middle = self.y + self.height, self.x + self.width // 2
        if world.compiled.revision.floors_carry_creatures:
            for lift in world.compiled.lifts_near(self):
                left, top, right, _ = lift.track()
                if top == feet and left <= middle < right:
                    self._board(world, lift)
                    return

    def update(self, world: WorldInterface) -> None:
        x, y = self.x, self.y
        if not self.be_carried(world):
            self.stride = (0, 0)
            self.decide(world)
            if self.lift:  # it has just landed on one, which may move at once
                self.coast_ticks = 0
            return
        # A moving floor spoils the proof that a stride is clear, so each step is checked.
        dx, ticks = self.stride
        self.dy = 0
        if ticks and (not dx or self._is_clear(world, dx)):
            self.x += dx
            self.stride = dx, ticks - 1
        else:
            self.decide(world)
            self.stride, self.coast_ticks = (self.dx, self.coast_ticks), 0
        self.dx, self.dy = self.x - x, self.y - y

    def walk(self, world: WorldInterface, pace: int) -> bool:
        """Set off on a stride. False, without moving, if a wall, a ledge or spikes are in it."""
        dx = self.facing * pace
        if not self._is_clear(world, dx * STRIDE_TICKS):
            return False
        self.x += dx
        self.dx, self.dy, self.coast_ticks = dx, 0, STRIDE_TICKS - 1
        return True

    def patrol(self, world: WorldInterface, pace: int) -> None:
        if not self.walk(world, pace) and not self.fall(world):
            self.facing = -self.facing
            self.rest(STRIDE_TICKS)

    def _is_clear(self, world: WorldInterface, distance: int) -> bool:
        terrain, x, y = world.terrain, self.x, self.y
        contacts = self.move(terrain, distance, 1)
        toe, feet = self.x + self.width - 1 if distance > 0 else self.x, y + self.height
        self.x, self.y = x, y
        if contacts & WALL or terrain.traits_at(toe, feet - 1) & SHARP:
            return False
        if self.lift:
            return 0 <= toe - self.lift.at(world.tick)[0] < LIFT_WIDTH
        return bool(contacts & FLOOR and terrain.traits_at(toe, feet) & ANY_FLOOR)

    def _board(self, world: WorldInterface, lift: Lift) -> None:
        before = self.x, self.y
        left, top = lift.at(world.tick)
        self.x, self.y = left + (LIFT_WIDTH - self.width) // 2, top - self.height
        if self.is_in_solid(world.terrain):
            self.x, self.y = before
        else:
            self.lift = lift

"""Creatures that a route may depend on. A stomp only stuns one, so it can be used again."""

from typing import ClassVar

from game.sim.creatures.creature import Creature
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS

STUN_TICKS = 90


class SteppingStone(Creature):
    """Subclass it, give it the state "stunned", and write `fly`."""

    traits = KEEPS_WALLS
    needed = True
    hidden_from_solver: ClassVar[tuple[str, ...]] = ("stunned_until",)

    stunned_until = 0  # a tick

    def fly(self, world: WorldInterface) -> None:
        """As `update`. The state is still "stunned" in the first call after a stun."""
        raise NotImplementedError

    def update(self, world: WorldInterface) -> None:
        if self.state == "stunned" and world.tick < self.stunned_until:
            self.rest(self.stunned_until - world.tick)
        else:
            self.fly(world)

    def is_harmful(self) -> bool:
        return self.state != "stunned"

    def stomp(self, world: WorldInterface) -> bool:
        if self.state == "stunned":
            return False
        self.state, self.stunned_until = "stunned", world.tick + STUN_TICKS
        self.rest(STUN_TICKS)
        world.emit("stomp", self)
        return True

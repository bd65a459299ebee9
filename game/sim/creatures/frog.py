"""Leaps straight up on a rhythm. It does no harm, and its back is as good as a spring."""

from game.physics.units import PIXEL, TILE
from game.sim.creatures.bobber import Bobber, rhythm_options
from game.sim.interface import WorldInterface
from game.sim.tuning import SPRING_VELOCITY

RISE_TICKS, RISE_TICKS_A_TILE = 20, 3  # slow, so that it hangs at the top
CROUCH_TICKS = 24


class Frog(Bobber):
    name = "frog"
    about = "Leaps on a rhythm. Harmless, and as springy as a spring."
    options = rhythm_options(120)
    states = ("sitting", "crouching", "leaping", "dropping")
    animations = {"sitting": ("frog.sitting", 5)}
    width = 16 * PIXEL
    heading = -1
    needed = True
    launches_like = "spring"

    def update(self, world: WorldInterface) -> None:
        super().update(world)
        self.face(world.player)
        if not self.time:
            self.call(world, "croak")

    def pose(self) -> tuple[str, int]:
        rise = RISE_TICKS + RISE_TICKS_A_TILE * self.distance // TILE
        if self.time < 2 * rise:
            height = self.distance * self.time * (2 * rise - self.time) // rise**2
            return "leaping" if self.time < rise * 3 // 4 else "dropping", height
        return "crouching" if self.time >= self.beat - CROUCH_TICKS else "sitting", 0

    def is_harmful(self) -> bool:
        return False

    def stomp(self, world: WorldInterface) -> bool:
        if not world.player.ground_flags:
            world.player.bounce(SPRING_VELOCITY)
            world.emit("spring", self)
        return False  # the usual bounce would replace that one

"""Lets itself down on a thread, waits, and climbs back. It cannot be stomped."""

from game.physics.units import PIXEL
from game.sim.creatures.bobber import Bobber, rhythm_options
from game.sim.interface import WorldInterface

# Where each part of its round ends, in percent. For the rest it waits at the top.
DROPPED, HUNG, CLIMBED = 20, 40, 80


class Spider(Bobber):
    name = "spider"
    about = "Bobs on a thread. Cannot be stomped."
    options = rhythm_options(180)
    states = ("hanging", "moving")
    animations = {"hanging": ("spider", 5), "moving": ("spider", 1)}
    height = 12 * PIXEL
    heading = 1

    def update(self, world: WorldInterface) -> None:
        super().update(world)
        if not self.time:
            self.call(world, "skitter")

    def pose(self) -> tuple[str, int]:
        dropped, hung, climbed = (self.beat * part // 100 for part in (DROPPED, HUNG, CLIMBED))
        if self.time < dropped:
            return "moving", self._eased(self.time, dropped)
        if hung <= self.time < climbed:
            return "moving", self._eased(climbed - self.time, climbed - hung)
        return "hanging", self.distance if self.time < hung else 0

    def stomp(self, world: WorldInterface) -> bool:
        return False

    def _eased(self, done: int, whole: int) -> int:
        """A share of its distance that starts and ends slowly."""
        return self.distance * done * done * (3 * whole - 2 * done) // whole**3

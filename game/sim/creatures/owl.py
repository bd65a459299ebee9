"""The boss. It shadows the bird, warns, dives, and lies dazed for a moment: stomp it then."""

from game.physics.grid import SOLID
from game.physics.units import PIXEL, TILE, speed
from game.sim.creatures.acorn import throw_acorn
from game.sim.creatures.creature import Creature
from game.sim.interface import WorldInterface
from game.sim.traits import KEEPS_WALLS

WOUNDS_TO_WIN = 3
TERRITORY_ACROSS, TERRITORY_DOWN = 11 * TILE, 10 * TILE
GLIDE, DIVE, CLIMB = speed(54), speed(54), speed(120)
ANGER = 20  # percent faster with each wound
TICKS = {
    "perched": 24,  # long enough for a bird that bounced off it to fall clear
    "hovering": 120,
    "warning": 42,
    "swooping": 78,
    "dazed": 120,
    "rising": 120,
}
# A dive starts slowly, to show its line in time to dodge, and doubles its speed at these ticks.
GATHERS_SPEED = (12, 24)
ACORN_EVERY = 54  # ticks, while hovering
ACORN_FANS = ((), (0,), (-speed(72), 0, speed(72)))  # speeds across, by the number of wounds


class Owl(Creature):
    name = "owl"
    glyph = "O"
    about = "A boss that swoops. Three stomps win its key."
    traits = KEEPS_WALLS
    states = tuple(TICKS)
    animations = {
        "perched": ("owl.perched", 1),
        "warning": ("owl.warning", 1),
        "dazed": ("owl.dazed", 3),
        "rising": ("owl.rising", 1),
        "swooping": ("owl.swooping", 1),
    }
    width = height = TILE
    reach = 3 * PIXEL
    needed = True
    solver_range = 24 * TILE
    hidden_from_solver = ("ticks_left",)

    ticks_left = 0  # in its state
    wounds = 0

    def phase(self, moment: int) -> int:
        return max(0, self.ticks_left) // moment

    def update(self, world: WorldInterface) -> None:
        self.ticks_left -= 1
        player, terrain, perch = world.player, world.terrain, self.spawn_point
        match self.state:
            case "perched" if self.ticks_left <= 0:
                across, down = player.x - perch.column * TILE, player.y - perch.row * TILE
                if abs(across) < TERRITORY_ACROSS and abs(down) < TERRITORY_DOWN:
                    self._begin("hovering")
            case "hovering":
                self.face(player)
                glide = self._angry(GLIDE)
                self.dx = max(-glide, min(glide, player.x - self.x))
                self.move(terrain, self.dx, 0)
                if self.ticks_left <= 0:
                    self._begin("warning")
                    world.emit("notice", self)
                elif self.ticks_left % ACORN_EVERY == 0:
                    for dx in ACORN_FANS[self.wounds]:
                        throw_acorn(world, self, dx, 0)
            case "warning" if self.ticks_left <= 0:
                self._swoop(world)
            case "swooping":
                if TICKS["swooping"] - self.ticks_left in GATHERS_SPEED:
                    self.dx, self.dy = 2 * self.dx, 2 * self.dy
                if self.move(terrain, self.dx, self.dy, SOLID) or self.ticks_left <= 0:
                    self._begin("dazed")
                    world.emit("bump", self)
                elif self._is_over_the_pit(world):
                    self._begin("rising")
            case "dazed":
                if self.ticks_left <= 0 or self._is_over_the_pit(world):
                    self._begin("rising")
                else:
                    self.be_carried(world)
                    self.fall(world)
            case "rising":
                self.dy = max(-CLIMB, perch.row * TILE - self.y)
                self.dx = max(-CLIMB, min(CLIMB, perch.column * TILE - self.x))
                self.move(terrain, self.dx, min(self.dy, CLIMB))
                if not (self.dx or self.dy) or self.ticks_left <= 0:
                    self._begin("perched")

    def is_harmful(self) -> bool:
        return self.state in ("hovering", "warning", "swooping")

    def stomp(self, world: WorldInterface) -> bool:
        if self.state == "rising":
            return False
        if self.state != "dazed":
            world.emit("bump", self)
            return True
        self.wounds += 1
        if self.wounds < WOUNDS_TO_WIN:
            self._begin("rising")
            world.emit("boss_hit", self)
            return True
        world.emit("boss_down", self)
        world.give("key", (self.x // TILE, self.y // TILE), source=self.name)
        return super().stomp(world)

    def _begin(self, state: str) -> None:
        self.state, self.ticks_left = state, TICKS[state]
        self.dx = self.dy = 0
        self.lift = None

    def _angry(self, pace: int) -> int:
        return pace + pace * ANGER * self.wounds // 100

    def _is_over_the_pit(self, world: WorldInterface) -> bool:
        return self.y + self.height > world.compiled.bottom

    def _swoop(self, world: WorldInterface) -> None:
        across, down = world.player.x - self.x, max(TILE, world.player.y - self.y)
        longest, dive = max(abs(across), down), self._angry(DIVE)
        self._begin("swooping")
        self.face(world.player)
        self.dx, self.dy = across * dive // longest, down * dive // longest
        world.emit("swoop", self)

"""The owl that follows the bird through a whole level, and strikes where it lingers in the open."""

from game.physics.grid import ANY_FLOOR, TileGrid
from game.physics.units import PIXEL, TICKS_PER_SECOND, TILE
from game.sim.creatures.creature import STRIDE_TICKS, Creature
from game.sim.interface import Variable, WorldInterface
from game.sim.properties import Option
from game.sim.traits import KEEPS_WALLS, SOFT

SIGHT = 7 * TILE  # each way from its perch
BEHIND, ABOVE = 20 * PIXEL, 52 * PIXEL  # where it keeps, from the bird
# In each tick it closes one part in EASE of the gap, and one in HURRY of what is past SLACK.
EASE, HURRY, SLACK = 12, 4, 2 * TILE
COVER_ROWS = 4
GRACE_TICKS = 120  # at least, before its first warning
FOILED_TICKS = 60  # after a warning that cover has cut short, so that it does not hoot at each gap
WARNING_TICKS, STRIKE_TICKS, SNATCH_TICKS = 42, 24, 6

# One bit for each spawn point whose owl has left its perch. A checkpoint saves it.
_HUNTING = Variable(0, seen_by_solver=False)


class HuntingOwl(Creature):
    name = "hunting_owl"
    about = "Follows the bird, hoots, and strikes. Keep moving, or get under cover."
    traits = KEEPS_WALLS
    options = {"rest": Option(2, range(1, 11), unit="s")}  # from a strike to the next warning
    states = ("perched", "gliding", "warning", "striking", "snatching")
    animations = {
        "perched": ("owl.perched", 1),
        "gliding": ("owl.hovering", 2),
        "warning": ("owl.warning", 1),
        "striking": ("owl.swooping", 1),
        "snatching": ("owl.swooping", 1),
    }
    width = height = TILE
    always_awake = True

    ticks_left = 0  # in its state
    target = (0, 0)  # where its strike will end

    def wake(self, world: WorldInterface) -> None:
        if world.get(_HUNTING) >> self.spawn_point.number & 1:
            self.x, self.y = world.player.x - SIGHT, world.player.y - SIGHT
            self._begin_rest(world, GRACE_TICKS)

    def update(self, world: WorldInterface) -> None:
        player = world.player
        self.ticks_left -= 1
        if self.state == "perched":
            self._watch(world)
        elif self.state == "striking":
            self._strike()
        elif self.state == "snatching":
            self.dx = self.dy = 0
        else:
            self._follow(world)
        if self.state == "snatching" and (not self.ticks_left or is_under_cover(world)):
            self._begin_rest(world)
        elif self.state == "gliding" and self.ticks_left <= 0 and not is_under_cover(world):
            self.state, self.ticks_left = "warning", WARNING_TICKS
            world.emit("hoot", self)
        elif self.state == "warning" and is_under_cover(world):
            self.state, self.ticks_left = "gliding", FOILED_TICKS
        elif self.state == "warning" and not self.ticks_left:
            self.state, self.ticks_left = "striking", STRIKE_TICKS
            self.target = player.x + (player.width - TILE) // 2, player.y + player.height - TILE
            world.emit("swoop", self)

    def is_harmful(self) -> bool:
        return self.state == "snatching"

    def stomp(self, world: WorldInterface) -> bool:
        return False

    def is_in_solid(self, grid: TileGrid) -> bool:
        """It flies in front of the level, so no block can bury it."""
        return False

    def state_key(self, moment: int) -> list[object]:
        """A bird that keeps moving is safe at any time, so only a strike tells states apart."""
        return [self.state] if self.state in ("striking", "snatching") else []

    def _watch(self, world: WorldInterface) -> None:
        if max(abs(world.player.x - self.x), abs(world.player.y - self.y)) > SIGHT:
            self.rest(STRIDE_TICKS // 2)
            return
        world.set(_HUNTING, world.get(_HUNTING) | 1 << self.spawn_point.number)
        self._begin_rest(world, GRACE_TICKS)
        world.emit("notice", self)

    def _begin_rest(self, world: WorldInterface, at_least: int = 0) -> None:
        self.state = "gliding"
        self.ticks_left = max(at_least, self.setting(world, "rest") * TICKS_PER_SECOND)

    def _follow(self, world: WorldInterface) -> None:
        player = world.player
        self._fly(
            _closing(player.x - player.facing * BEHIND - self.x),
            _closing(player.y - ABOVE - self.y),
        )

    def _strike(self) -> None:
        """It gathers speed, so the nth tick covers n shares of the way."""
        now = STRIKE_TICKS - self.ticks_left
        shares_left = sum(range(now, STRIKE_TICKS + 1))
        across, down = self.target[0] - self.x, self.target[1] - self.y
        self._fly(across * now // shares_left, down * now // shares_left)
        if not self.ticks_left:
            self.state, self.ticks_left = "snatching", SNATCH_TICKS

    def _fly(self, dx: int, dy: int) -> None:
        self.x, self.y, self.dx, self.dy = self.x + dx, self.y + dy, dx, dy


def is_under_cover(world: WorldInterface) -> bool:
    """Whether a roof or platform is close over any part of the bird. A cloud is no cover."""
    player, terrain = world.player, world.terrain
    above = terrain.under(player.x, player.y - COVER_ROWS * TILE, player.width, COVER_ROWS * TILE)
    overhead = (terrain.traits[code] for _, code in above)
    return any(traits & ANY_FLOOR and not traits & SOFT for traits in overhead)


def _closing(gap: int) -> int:
    step = abs(gap) // EASE + max(0, abs(gap) - SLACK) // HURRY
    return step if gap > 0 else -step

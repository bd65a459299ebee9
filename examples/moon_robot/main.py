"""Moon Robot: a jetpack, magnet rails and saucers. Play it with `ledgeling play main.py`."""

import ledgeling
from ledgeling import ONCE_A_TICK, Cell, Creature, Move, Piece, Sound, WorldInterface
from ledgeling.buttons import DOWN
from ledgeling.traits import KEEPS_WALLS
from ledgeling.units import PIXEL, TILE, acceleration, speed

# A move. It takes the second button, and a second press of jump in the air.


def thrust(world: WorldInterface, ticks: int) -> None:
    robot = world.player
    robot.dy = max(min(robot.dy, 0) - acceleration(1800), -speed(150))


JETPACK = Move(
    "jetpack",
    about="Hold to fly.",
    words={"zh-Hans": ("喷气", "按住就能飞。")},
    on_tick=thrust,
    ticks=36,
    held=True,
    keeps_walls=True,
    sound=Sound("roar", "C3>G3 - - - - -", voice="noise", loudness=-23),
    trail="sparks",
    art="own4",
)


# A piece.


def cling(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    robot = world.player
    if robot.move_ticks or robot.dy < 0 or robot.held & DOWN:
        return
    if not robot.feathers or not world.was_touching(piece):
        world.emit("clank", robot)
    robot.dy = 0
    robot.refill()
    under_the_rail = cell[1] * TILE + 6 * PIXEL
    robot.move(world.terrain, 0, (under_the_rail - robot.y) // 3)


RAIL = Piece(
    "rail",
    group="machines",
    about="A magnet that holds the robot, and refuels its jetpack.",
    traits=KEEPS_WALLS,
    on_touch=cling,
    touch_rate=ONCE_A_TICK,
    launches_like="seed",
    art="own1",
)


# A creature, and what it drops.


class Zap(Creature):
    name = "zap"
    group = ""  # no level places one
    art = "own3"
    width = height = 6 * PIXEL

    def update(self, world: WorldInterface) -> None:
        if self.move(world.terrain, 0, speed(110)) or self.y > world.compiled.bottom:
            world.remove(self)

    def stomp(self, world: WorldInterface) -> bool:
        return False


class Saucer(Creature):
    name = "saucer"
    about = "Sways from side to side, and drops a zap at each end. Stomp it to refuel."
    art = "own2"
    traits = KEEPS_WALLS
    width = 14 * PIXEL
    period = 240  # ticks

    def update(self, world: WorldInterface) -> None:
        # Its place follows from the tick, so every ghost meets it in the same place.
        time = world.tick + ledgeling.roll(0, self.period, self.spawn_point.column)
        home_x, home_y = self.spawn_point.column * TILE, self.spawn_point.row * TILE
        self.x = home_x + ledgeling.wave(time, self.period, 2 * TILE)
        self.y = home_y + ledgeling.wave(time, self.period // 4, 2 * PIXEL)
        if time % (self.period // 2) == self.period // 4:
            zap = Zap(self.spawn_point)
            zap.x, zap.y = self.x + 4 * PIXEL, self.y + self.height
            world.spawn(zap)
            self.call(world, "pew")


game = ledgeling.Game(
    JETPACK,
    RAIL,
    Saucer,
    Zap,
    Sound("clank", "C3 G5", step=0.04, particles="sparks"),
    Sound("pew", "C7>C5 -", voice="saw", loudness=-26),
    Sound("jump", "C4 G4 C5", step=0.03, loudness=-23),  # in place of Ledgeling's
)

"""A maker's game that uses as much of `import ledgeling` as a run can depend on."""

from moves import MOVES, THUD, Star

import ledgeling
from ledgeling import CEILING, FLOOR, ON_ENTRY, ONCE_A_TICK, Creature, Option, Piece, Walker, traits
from ledgeling.buttons import DOWN
from ledgeling.units import PIXEL, TILE, acceleration, speed

PEBBLES = ledgeling.Variable(0)


def wade(world, piece, cell):
    hero = world.player
    hero.move(world.terrain, (hero.was_x - hero.x) // 2, 0)


def pick_up(world, piece, cell):
    world.set(PEBBLES, world.get(PEBBLES) + 1)
    world.set_cell(cell, "empty")
    world.give(piece.gives, cell)
    world.say({"en": "Heavy!"})


def give_way(world, piece, cell):
    if world.get(PEBBLES) >= world.option(piece, cell, "load") or world.player.held & DOWN:
        world.set_cell(cell, "empty")
        world.start_timer(cell, 40)


def ring(world, piece, cell):
    world.switch("red", 90)
    world.start_timer(cell, 20)


def echo(world, piece, cell):
    world.give("gem", cell)


def fling(world, piece, cell):
    strength = 200 if world.option(piece, cell, "mood") == "calm" else 330
    world.player.bounce(speed(strength + ledgeling.roll(0, 60, world.tick, *cell)))
    world.emit_at("boing", piece, cell)


def cling(world, piece, cell):
    hero = world.player
    if not world.was_touching(piece):
        hero.end_move()
        hero.refill()
    if not hero.move_ticks:
        hero.dy = min(hero.dy, speed(30))


def sting(world, piece, cell):
    if world.would_hurt(cell[0] * TILE + 6 * PIXEL, cell[1] * TILE, 4 * PIXEL, TILE):
        world.hurt()


class Beetle(Walker):
    name = "beetle"
    options = {"pace": Option(15, range(5, 60))}  # noqa: RUF012 - `Creature` declares it
    angry = False

    def decide(self, world):
        self.patrol(world, speed(self.setting(world, "pace") * (1 + self.angry)))

    def stomp(self, world):
        if self.angry:
            world.give("key", self.cell)
            world.defeat(self)
        self.angry = True
        return True


class Flea(Creature):
    name = "flea"
    states = ("rising", "falling")

    def update(self, world):
        self.dy += acceleration(600)
        contacts = self.move(world.terrain, 0, self.dy)
        if contacts & (FLOOR | CEILING):
            self.dy = -speed(200) if contacts & FLOOR else 0
        self.state = "rising" if self.dy < 0 else "falling"

    def is_harmful(self):
        return self.state == "falling"


class Zap(Creature):
    name, group = "zap", ""
    width = height = 6 * PIXEL

    def update(self, world):
        if self.move(world.terrain, 0, speed(110)) or self.y > world.compiled.bottom:
            world.remove(self)


class Saucer(Creature):
    name = "saucer"
    art = "own2"
    reach = 2 * PIXEL

    def update(self, world):
        time = world.tick + ledgeling.roll(0, 240, self.spawn_point.column, self.spawn_point.row)
        self.x = self.spawn_point.column * TILE + ledgeling.wave(time, 240, 2 * TILE)
        if time % 120 == 0:
            zap = Zap(self.spawn_point)
            zap.x, zap.y = self.x, self.y + self.height
            world.spawn(zap)
            self.call(world, "boing")


game = ledgeling.Game(
    Piece("mud", traits=traits.KEEPS_WALLS, on_touch=wade, touch_rate=ONCE_A_TICK, art="own1"),
    Piece("pebble", group="prizes", on_touch=pick_up, gives="gem"),
    Piece(
        "trapdoor", traits=traits.SOLID, on_stand=give_way, options={"load": Option(1, range(4))}
    ),
    Piece("bell", traits=traits.SOLID | traits.SLIPPERY, on_bump=ring, on_timer=echo),
    Piece("shutter", traits=traits.SOLID, turned_by="red"),
    Piece(
        "toadstool",
        on_touch=fling,
        touch_rate=ON_ENTRY,
        launches_like="spring",
        options={"mood": Option("calm", words=("calm", "wild"))},
    ),
    Piece("rail", on_touch=cling, touch_rate=ONCE_A_TICK),
    Piece("nettle", traits=traits.SHARP, on_touch=sting),
    Beetle,
    Flea,
    Saucer,
    Zap,
    Star,
    *MOVES,
    THUD,
    ledgeling.Sound("boing", "C4>G5 - E5", particles="stars"),
)

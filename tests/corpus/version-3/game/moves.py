"""Unlike moves, each as a maker would write it, and a game that has them all."""

import ledgeling
from ledgeling import Creature, Move, Sound
from ledgeling.traits import SOLID
from ledgeling.units import PIXEL, TILE, speed


def rush(world, ticks):
    world.player.dx, world.player.dy = world.player.facing * speed(360), 0


def leap(world, ticks):
    world.player.dy = -speed(300)


def thrust(world, ticks):
    world.player.dy = -speed(150)
    if ticks == 39:
        world.say({"en": "Out of fuel!", "zh-Hans": "没了！"})


def drift(world, ticks):
    world.player.dy = min(world.player.dy, speed(20))


def plunge(world, ticks):
    world.player.dx, world.player.dy = 0, speed(480)


def quake(world, ticks):
    world.emit("thud", world.player)
    for creature in world.creatures_near(world.player, 2 * TILE):
        world.defeat(creature)


def vanish(world, ticks):
    hero = world.player
    cell = (hero.x + hero.width // 2) // TILE + 3 * hero.facing, hero.y // TILE
    if 0 <= cell[0] < world.terrain.width and not world.terrain.traits_of(cell) & SOLID:
        world.teleport(cell)


class Star(Creature):
    name, group = "star", ""
    width = height = 6 * PIXEL
    art = ": star\n.ww.\nwwww\n.ww.\n"

    def update(self, world):
        hit = world.creatures_near(self)
        for creature in hit:
            world.defeat(creature)
        if hit or self.move(world.terrain, self.dx, 0):
            world.remove(self)


def hurl(world, ticks):
    world.throw(Star, speed(240))


ROAR = Sound("roar", "C3>G4 - - -", voice="noise")
THUD = Sound("thud", "C3>C2 -", voice="triangle", particles="stars")

FLAME = ": move.jetpack.behind\n" + "".join(
    f"{row:.<20}\n" for row in ["."] * 6 + ["wwww"] * 6 + ["yyyy", "yyyy", ".yy", ".yy", ".y", "."]
)

DASH = Move("dash", "Rush ahead.", rush, ticks=12, on_ground=True, keeps_walls=True)
DOUBLE_JUMP = Move("double_jump", "Jump once more.", leap, keeps_walls=True)
JETPACK = Move(
    "jetpack",
    "Hold to fly.",
    thrust,
    ticks=40,
    held=True,
    sound=ROAR,
    trail="sparks",
    art=FLAME,
    words={"zh-Hans": ("飞", "按住就能飞。")},
)
GLIDE = Move("glide", "Hold to fall slowly.", drift, ticks=600, held=True)
POUND = Move("pound", "Slam down.", plunge, on_land=quake, ticks=120, bumps=True)
BLINK = Move("blink", "Skip three tiles, even through a wall.", vanish, on_ground=True)
THROW = Move("throw", "Throw a star.", hurl, on_ground=True, sound="throw", trail="")

MOVES = DASH, DOUBLE_JUMP, JETPACK, GLIDE, POUND, BLINK, THROW
GAME = ledgeling.BUILT_IN.extended(*MOVES, Star, THUD)


def level_with(move, drawing, rules="modern", more="", game=GAME):
    text = f'rules = "{rules}"\nmove = "{move}"\nmap = """\n{drawing}\n"""\n{more}'
    return ledgeling.read(text, game)

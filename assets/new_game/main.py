"""This game's own rules. Play it with `ledgeling play main.py`, which reloads as you save."""

import ledgeling
from ledgeling import FLOOR, WALL, Cell, Creature, Piece, Sound, WorldInterface
from ledgeling.traits import SOLID
from ledgeling.units import acceleration, speed

BOING = Sound("boing", "C4>C5 G4>G5", voice="triangle", particles="puff")


def bounce(world: WorldInterface, piece: Piece, cell: Cell) -> None:
    world.player.bounce(speed(420))  # in pixels a second. Change it, and save
    world.emit("boing", world.player)


JELLY = Piece(
    "jelly",  # the name that a level's [legend] uses
    about="Bounces whoever stands on it.",
    traits=SOLID,
    on_stand=bounce,
    launches_like="spring",  # a hint for the solver
    art="own1",  # a cell of look.png
)


class Hopper(Creature):
    name = "hopper"
    about = "Hops along, and turns at walls."
    art = "own2"

    def update(self, world: WorldInterface) -> None:  # it runs 60 times a second
        self.dy += acceleration(700)  # down is positive
        met = self.move(world.terrain, self.facing * speed(30), self.dy)
        if met & FLOOR:
            self.dy = -speed(170)
        if met & WALL:
            self.facing = -self.facing


game = ledgeling.Game(JELLY, Hopper, BOING)

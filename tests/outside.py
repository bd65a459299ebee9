"""Pieces and a creature from outside the package, as a maker would write them."""

from game.physics.grid import SOLID
from game.physics.units import speed
from game.sim.creatures.walker import Walker
from game.sim.interface import Variable
from game.sim.piece import ON_ENTRY, Piece
from game.sim.pieces import BUILT_IN
from game.sim.properties import Option

RUNG = Variable(0)  # how often a bell has been rung


def ring(world, piece, cell):
    world.set(RUNG, min(world.get(RUNG) + 1, 9))
    world.emit_at("ring", piece.name, cell)


def open_if_rung(world, piece, cell):
    if world.get(RUNG) >= world.option(piece, cell, "rings"):
        world.set_cell(cell, "empty")


def square(name, colour, size=16):
    return f": {name}\n" + f"{colour * size}\n" * size


# It has a glyph of its own. The others must be named in a level's legend.
MARBLE = Piece("marble", "Q", "terrain", SOLID, "Solid.", art=square("piece.marble", "p"))
BELL = Piece(
    "bell",
    group="wiring",
    about="Rings when touched.",
    on_touch=ring,
    touch_rate=ON_ENTRY,
    art=square("piece.bell", "o"),
    words={"zh-Hans": ("钟", "碰到就响。")},
)
HATCH = Piece(
    "hatch",
    group="wiring",
    traits=SOLID,
    about="Opens under the bird once bells have rung often enough.",
    on_stand=open_if_rung,
    options={"rings": Option(1, range(1, 10)), "tone": Option("low", words=("low", "high"))},
    art=square("piece.hatch", "r"),
)


class Toad(Walker):
    name = "toad"
    about = "Walks, and gives up a key when it is stomped for the second time."
    art = square("toad", "v", 12)
    stomps = 0

    def decide(self, world):
        self.patrol(world, speed(15))

    def stomp(self, world):
        self.stomps += 1
        if self.stomps == 2:
            world.give("key", (self.spawn_point.column, self.spawn_point.row))
            world.defeat(self)
        return True


REGISTRY = BUILT_IN.extended(MARBLE, BELL, HATCH, Toad)

# It cannot be won without the bell, the hatch, the toad and the marble to stand on.
LEGEND = {"B": "bell", "H": "hatch", "T": "toad"}
ROWS = (
    "###############",
    "#.............#",
    "#B....P.......#",
    "##########HH###",
    "#.....#.......#",
    "#.....L.......#",
    "#.....L.......#",
    "#.F...L...T...#",
    "#QQQQQQQQQQQQQ#",
)

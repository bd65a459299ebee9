"""The one table of pieces. It feeds the simulation, parser, editor, Tiled tileset and docs."""

from typing import NamedTuple

# Traits: how a cell behaves.
SOLID = 1
ONE_WAY = 2  # a floor from above, and nothing from any other side
LADDER = 4
TOUCHED = 8  # does something when the player overlaps it
SLIPPERY = 16
ROLLS_LEFT = 32
ROLLS_RIGHT = 64
CRUMBLES = 128
BUMPED = 256  # does something when the player's head hits it
LOCKED = 512
SHEER = 1024  # gives no grip for a wall slide or wall jump
SHARP = 2048  # creatures turn back at it
# Not a cell at all: the glyph marks where something that moves starts.
CREATURE = 4096
MARK = 8192


class Piece(NamedTuple):
    glyph: str
    name: str
    traits: int
    about: str
    gives: str = ""  # the piece that a bump hands over


PIECES = (
    Piece(".", "empty", 0, "Nothing."),
    Piece("#", "ground", SOLID, "Solid."),
    Piece("=", "platform", ONE_WAY, "A floor that can be jumped through from below."),
    Piece("P", "player", MARK, "Where the bird starts. Exactly one."),
    Piece("F", "flag", TOUCHED, "Touch it to win. At least one."),
    Piece("C", "checkpoint", 0, "After a death, play goes on from the last one passed."),
    Piece("*", "gem", TOUCHED, "Adds to the score."),
    Piece("@", "berry", TOUCHED, "The hard, optional prize."),
    Piece("?", "block", SOLID | BUMPED, "Gives a gem when bumped from below.", gives="gem"),
    Piece("!", "feather_block", SOLID | BUMPED, "Gives a feather when bumped.", gives="feather"),
    Piece("$", "shell_block", SOLID | BUMPED, "Gives an eggshell when bumped.", gives="shell"),
    Piece("B", "brick", SOLID | BUMPED, "Breaks when bumped from below."),
    Piece("^", "spikes", TOUCHED | SHARP, "The lower half of the cell hurts."),
    Piece("V", "thorns", TOUCHED | SHARP, "Hanging spikes: the upper half of the cell hurts."),
    Piece("H", "ladder", LADDER, "Climbed with up and down. Its top is a platform."),
    Piece("K", "key", TOUCHED, "Opens one lock."),
    Piece("L", "lock", SOLID | LOCKED, "Solid until touched with a key. Joined locks are one."),
    Piece("J", "spring", TOUCHED, "Throws the bird six tiles up."),
    Piece("%", "crumble", SOLID | CRUMBLES, "Falls half a second after a landing, then regrows."),
    Piece("I", "ice", SOLID | SLIPPERY | SHEER, "Slippery on top, with no grip on its sides."),
    Piece("<", "belt_left", SOLID | ROLLS_LEFT, "A conveyor that carries left."),
    Piece(">", "belt_right", SOLID | ROLLS_RIGHT, "A conveyor that carries right."),
    Piece("-", "ferry", 0, "A row of these is the track of a platform that moves sideways."),
    Piece("|", "lift", 0, "A column of these is the track of a platform that rises and sinks."),
    Piece("1", "sun_block", SOLID, "Solid for the first of every two beats."),
    Piece("2", "moon_block", 0, "Solid for the second of every two beats."),
    Piece("W", "feather", TOUCHED, "One flap in mid-air after each landing."),
    Piece("E", "shell", TOUCHED, "An eggshell that takes one hit."),
    Piece("S", "snail", CREATURE, "Rests, walks and chases. Turns at walls and ledges."),
    Piece("M", "moth", CREATURE, "Flies up and down. Comes back after a stomp."),
    Piece("U", "hedgehog", CREATURE, "Walks. Cannot be stomped."),
    Piece("T", "squirrel", CREATURE, "Throws acorns at the bird."),
    Piece("O", "owl", CREATURE, "A boss that swoops. Three stomps win its key."),
    Piece("Z", "storm", MARK, "A wall of wind that chases the bird to the right."),
    Piece("~", "flood", MARK, "Water that rises from this row."),
)

# Cells that the simulation makes. No level file holds them.
SPENT_BLOCK = Piece("\x01", "spent_block", SOLID, "A block that has given what it held.")
CRACKED = Piece("\x02", "cracked", SOLID, "A crumbling tile about to fall.")
FALLEN = Piece("\x03", "fallen", 0, "The gap where a crumbling tile will regrow.")
LADDER_TOP = Piece("\x04", "ladder_top", LADDER | ONE_WAY, "The highest rung.")
EDGE = Piece("\x05", "edge", SOLID | SHEER, "The wall beyond each side, and far overhead.")

BY_GLYPH = {piece.glyph: piece for piece in PIECES}
BY_NAME = {piece.name: piece for piece in PIECES}
# A cell is stored as one byte: the code of its piece's glyph.
BY_CODE = {
    ord(piece.glyph): piece for piece in (*PIECES, SPENT_BLOCK, CRACKED, FALLEN, LADDER_TOP, EDGE)
}
CODE = {piece.name: code for code, piece in BY_CODE.items()}

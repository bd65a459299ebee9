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
ROLLS = ROLLS_LEFT | ROLLS_RIGHT
CRUMBLES = 128
BUMPED = 256  # does something when the player's head hits it
LOCKED = 512
SHEER = 1024  # gives no grip for a wall slide or wall jump
SHARP = 2048  # creatures turn back at it
UNSTEADY = 4096  # moves or comes and goes, so the bird is not put back there
ON_BEAT = 8192
# Not a cell at all: the glyph marks where something that moves starts.
CREATURE = 16384
MARK = 32768

GROUPS = ("terrain", "goals", "prizes", "machines", "hazards", "creatures")


class Piece(NamedTuple):
    glyph: str
    name: str
    group: str  # in the editor's palette
    traits: int
    about: str
    gives: str = ""  # the piece that a bump hands over
    points: int = 0


_BEAT = ON_BEAT | UNSTEADY
PIECES = (
    Piece(".", "empty", "terrain", 0, "Nothing."),
    Piece("#", "ground", "terrain", SOLID, "Solid."),
    Piece("=", "platform", "terrain", ONE_WAY, "A floor that can be jumped through from below."),
    Piece("P", "player", "goals", MARK, "Where the bird starts. Exactly one."),
    Piece("F", "flag", "goals", TOUCHED, "Touch it to win. At least one."),
    Piece("C", "checkpoint", "goals", 0, "After a death, play goes on from the last one passed."),
    Piece("*", "gem", "prizes", TOUCHED, "Adds to the score.", points=100),
    Piece("@", "berry", "prizes", TOUCHED, "The hard, optional prize.", points=2000),
    Piece("?", "block", "prizes", SOLID | BUMPED,
          "Gives a gem when bumped from below.", gives="gem"),
    Piece("!", "feather_block", "prizes", SOLID | BUMPED,
          "Gives a feather when bumped.", gives="feather"),
    Piece("$", "shell_block", "prizes", SOLID | BUMPED,
          "Gives an eggshell when bumped.", gives="shell"),
    Piece("B", "brick", "terrain", SOLID | BUMPED, "Breaks when bumped from below."),
    Piece("^", "spikes", "hazards", TOUCHED | SHARP, "The lower half of the cell hurts."),
    Piece("V", "thorns", "hazards", TOUCHED | SHARP,
          "Hanging spikes: the upper half of the cell hurts."),
    Piece("H", "ladder", "terrain", LADDER, "Climbed with up and down. Its top is a platform."),
    Piece("K", "key", "goals", TOUCHED, "Opens one lock."),
    Piece("L", "lock", "goals", SOLID | LOCKED,
          "Solid until touched with a key. Joined locks are one."),
    Piece("J", "spring", "machines", TOUCHED, "Throws the bird six tiles up."),
    Piece("%", "crumble", "terrain", SOLID | CRUMBLES | UNSTEADY,
          "Falls half a second after a landing, then regrows."),
    Piece("I", "ice", "terrain", SOLID | SLIPPERY | SHEER,
          "Slippery on top, with no grip on its sides."),
    Piece("<", "belt_left", "machines", SOLID | ROLLS_LEFT | UNSTEADY,
          "A conveyor that carries left."),
    Piece(">", "belt_right", "machines", SOLID | ROLLS_RIGHT | UNSTEADY,
          "A conveyor that carries right."),
    Piece("-", "ferry", "machines", 0,
          "A row of these is the track of a platform that moves sideways."),
    Piece("|", "lift", "machines", 0,
          "A column of these is the track of a platform that rises and sinks."),
    Piece("1", "sun_block", "machines", SOLID | _BEAT, "Solid for the first of every two beats."),
    Piece("2", "moon_block", "machines", _BEAT, "Solid for the second of every two beats."),
    Piece("W", "feather", "prizes", TOUCHED, "One flap in mid-air after each landing."),
    Piece("E", "shell", "prizes", TOUCHED, "An eggshell that takes one hit."),
    Piece("S", "snail", "creatures", CREATURE,
          "Rests, walks and chases. Turns at walls and ledges."),
    Piece("M", "moth", "creatures", CREATURE, "Flies up and down. Comes back after a stomp."),
    Piece("U", "hedgehog", "creatures", CREATURE, "Walks. Cannot be stomped."),
    Piece("T", "squirrel", "creatures", CREATURE, "Throws acorns at the bird."),
    Piece("O", "owl", "creatures", CREATURE, "A boss that swoops. Three stomps win its key."),
    Piece("Z", "storm", "hazards", MARK, "A wall of wind that chases the bird to the right."),
    Piece("~", "flood", "hazards", MARK, "Water that rises from this row."),
)  # fmt: skip

# Cells that the simulation makes. No level file holds them.
MADE = (
    Piece("\x01", "spent_block", "", SOLID, "A block that has given what it held."),
    Piece("\x02", "cracked", "", SOLID | UNSTEADY, "A crumbling tile about to fall."),
    Piece("\x03", "fallen", "", UNSTEADY, "The gap where a crumbling tile will regrow."),
    Piece("\x04", "ladder_top", "", LADDER | ONE_WAY, "The highest rung."),
    Piece("\x05", "edge", "", SOLID | SHEER, "The wall beyond each side, and far overhead."),
    Piece("\x06", "sun_waiting", "", _BEAT, "A sun block that waits for a body to leave it."),
    Piece("\x07", "moon_waiting", "", _BEAT, "A moon block that waits for a body to leave it."),
)

BY_GLYPH = {piece.glyph: piece for piece in PIECES}
BY_NAME = {piece.name: piece for piece in PIECES}
# A cell is stored as one byte: the code of its piece's glyph.
BY_CODE = {ord(piece.glyph): piece for piece in (*PIECES, *MADE)}
CODE = {piece.name: code for code, piece in BY_CODE.items()}

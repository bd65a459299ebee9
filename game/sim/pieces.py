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
SHIFTS = 8192  # solid or not, by the beat or by a channel
STOPS_RIGHTWARD = 16384  # a wall from one side, and nothing from any other
STOPS_LEFTWARD = 32768
# Not a cell at all: the glyph marks where something that moves starts.
CREATURE = 65536
MARK = 131072

GROUPS = (
    "terrain", "goals", "prizes", "flight", "machines", "wiring", "hazards", "creatures",
    "dressing",
)  # fmt: skip


class Piece(NamedTuple):
    glyph: str
    name: str
    group: str  # in the editor's palette
    traits: int
    about: str
    gives: str = ""  # the piece that a bump hands over
    points: int = 0
    heading: tuple[int, int] = (0, -1)  # the way that it points, throws or blows


_SHIFTING = SHIFTS | UNSTEADY
_MOVES_BIRD = _SWITCH = TOUCHED | UNSTEADY
LEFT, RIGHT, DOWN = (-1, 0), (1, 0), (0, 1)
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
          "Hanging spikes: the upper half of the cell hurts.", heading=DOWN),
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
    Piece("1", "sun_block", "machines", SOLID | _SHIFTING,
          "Solid for the first of every two beats."),
    Piece("2", "moon_block", "machines", _SHIFTING, "Solid for the second of every two beats."),
    Piece("W", "feather", "prizes", TOUCHED,
          "One flap after each landing. With wings, one more swoop."),
    Piece("E", "shell", "prizes", TOUCHED, "An eggshell that takes one hit."),
    Piece("S", "snail", "creatures", CREATURE,
          "Rests, walks and chases. Turns at walls and ledges."),
    Piece("M", "moth", "creatures", CREATURE, "Flies up and down. Comes back after a stomp."),
    Piece("U", "hedgehog", "creatures", CREATURE, "Walks. Cannot be stomped."),
    Piece("T", "squirrel", "creatures", CREATURE, "Throws acorns at the bird."),
    Piece("O", "owl", "creatures", CREATURE, "A boss that swoops. Three stomps win its key."),
    Piece("Z", "storm", "hazards", MARK, "A wall of wind that chases the bird to the right."),
    Piece("~", "flood", "hazards", MARK, "Water that rises from this row."),
    Piece("+", "seed", "flight", TOUCHED, "Gives spent feathers back in mid-air, then regrows."),
    Piece("A", "updraft", "flight", _MOVES_BIRD, "Air that lifts the bird. A dive cuts through."),
    Piece("(", "wind_left", "flight", _MOVES_BIRD, "Air that pushes left.", heading=LEFT),
    Piece(")", "wind_right", "flight", _MOVES_BIRD, "Air that pushes right.", heading=RIGHT),
    Piece("X", "burr", "hazards", 0, "Hurts, and rolls along the track that it is joined to."),
    Piece(":", "track", "hazards", 0, "A burr's way: there and back, or round a loop."),
    Piece("[", "spikes_left", "hazards", TOUCHED | SHARP,
          "Spikes that point left: the right half of the cell hurts.", heading=LEFT),
    Piece("]", "spikes_right", "hazards", TOUCHED | SHARP,
          "Spikes that point right: the left half of the cell hurts.", heading=RIGHT),
    Piece("\\", "spring_left", "machines", _MOVES_BIRD, "Throws the bird left.", heading=LEFT),
    Piece("/", "spring_right", "machines", _MOVES_BIRD, "Throws the bird right.", heading=RIGHT),
    Piece("_", "spring_down", "machines", _MOVES_BIRD, "Throws the bird down.", heading=DOWN),
    Piece("3", "red_switch", "wiring", _SWITCH, "A touch turns the red channel on or off."),
    Piece("4", "green_switch", "wiring", _SWITCH, "A touch turns the green channel on or off."),
    Piece("5", "yellow_switch", "wiring", _SWITCH, "A touch turns the yellow channel on or off."),
    Piece("R", "red_gate", "wiring", SOLID | _SHIFTING, "Solid until red is on."),
    Piece("G", "green_gate", "wiring", SOLID | _SHIFTING, "Solid until green is on."),
    Piece("Y", "yellow_gate", "wiring", SOLID | _SHIFTING, "Solid until yellow is on."),
    Piece("6", "red_bridge", "wiring", _SHIFTING, "Solid only while red is on."),
    Piece("7", "green_bridge", "wiring", _SHIFTING, "Solid only while green is on."),
    Piece("8", "yellow_bridge", "wiring", _SHIFTING, "Solid only while yellow is on."),
    Piece("{", "one_way_left", "wiring", STOPS_RIGHTWARD, "Can be passed only to the left."),
    Piece("}", "one_way_right", "wiring", STOPS_LEFTWARD, "Can be passed only to the right."),
    Piece("D", "door", "wiring", _MOVES_BIRD, "A touch leads to its pair, at the same speed."),
    Piece("&", "false_wall", "dressing", 0, "Looks like ground until the bird is inside."),
    Piece("N", "sign", "dressing", 0, "Shows the maker's words to a bird that is near."),
)  # fmt: skip

# Cells that the simulation makes. No level file holds them.
MADE = (
    Piece("\x01", "spent_block", "", SOLID, "A block that has given what it held."),
    Piece("\x02", "cracked", "", SOLID | UNSTEADY, "A crumbling tile about to fall."),
    Piece("\x03", "fallen", "", UNSTEADY, "The gap where a crumbling tile will regrow."),
    Piece("\x04", "ladder_top", "", LADDER | ONE_WAY, "The highest rung."),
    Piece("\x05", "edge", "", SOLID | SHEER, "The wall beyond each side, and far overhead."),
    Piece("\x06", "seed_gone", "", 0, "Where a seed will regrow."),
)
# A block that is due to be solid stays open while a body is in it. By the block's name.
WAITING = {
    block.name: Piece(chr(16 + number), f"{block.name}_waiting", "", _SHIFTING, "Held open.")
    for number, block in enumerate(piece for piece in PIECES if piece.traits & SHIFTS)
}

BY_GLYPH = {piece.glyph: piece for piece in PIECES}
BY_NAME = {piece.name: piece for piece in PIECES}
# A cell is stored as one byte: the code of its piece's glyph.
BY_CODE = {ord(piece.glyph): piece for piece in (*PIECES, *MADE, *WAITING.values())}
CODE = {piece.name: code for code, piece in BY_CODE.items()}

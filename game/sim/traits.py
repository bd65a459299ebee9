"""The traits that this game's tiles have, besides those that game/physics/grid.py knows."""

from game.physics.grid import FIRST_FREE_TRAIT

LADDER = FIRST_FREE_TRAIT
SLIPPERY = LADDER << 1
ROLLS_LEFT = LADDER << 2  # carries what stands on it
ROLLS_RIGHT = LADDER << 3
ROLLS = ROLLS_LEFT | ROLLS_RIGHT
SHEER = LADDER << 4  # gives no grip for a wall slide or wall jump
LOCKED = LADDER << 5  # a key opens it
SHARP = LADDER << 6  # it hurts, so creatures turn back at it and the solver keeps away
UNSTEADY = LADDER << 7  # it moves or comes and goes, so the bird never respawns there
MARK = LADDER << 8  # not a tile at all: it marks where the bird, a chaser or a character starts
SOFT = LADDER << 17  # a one-way floor that a held dive goes through, and a drop does not

# What the solver may assume.
CRUMBLES = LADDER << 9  # it is solid, but standing on it opens it
BREAKS = LADDER << 10  # it is solid, but a bump or some other behaviour may remove it
# Its behaviours open no way that the solver does not know of: they remove no wall, give no key,
# turn no channel, do not teleport and do not win. Without it, no level is proved unwinnable.
KEEPS_WALLS = LADDER << 11

# The registry sets these from a piece's definition, so that one look-up finds its behaviours.
TOUCHED = LADDER << 12  # it has `on_touch`
BUMPED = LADDER << 13  # it has `on_bump`
STOOD_ON = LADDER << 14  # it has `on_stand`
SHIFTS = LADDER << 15  # it has `turned_by`
CREATURE = LADDER << 16  # it has `creature`

"""All that the simulation hears from outside: one byte of held buttons a tick."""

LEFT = 1
RIGHT = 2
UP = 4
DOWN = 8
JUMP = 16
RUN = WING = 32
INVINCIBLE = 64  # the assist is an input too, so it can be switched in the middle of a run
ALL_BUTTONS = 127

# Indexed by the buttons: -1, 0 or 1. Opposite directions cancel.
SIDEWAYS = tuple(bool(held & RIGHT) - bool(held & LEFT) for held in range(ALL_BUTTONS + 1))
DOWNWARDS = tuple(bool(held & DOWN) - bool(held & UP) for held in range(ALL_BUTTONS + 1))

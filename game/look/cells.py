"""The cells of the sheet, the nouns that a maker may change, and the limits on both."""

from typing import NamedTuple

from game.strings import InputError

MAX_COLOURS = 255  # in a whole look, not counting clear
MAX_WORD_LENGTH = 24  # with its plural, as in "mouse/mice"
MAX_SHEET_BYTES = 2_000_000

CREATURE_WORDS = (
    "snail", "hedgehog", "bee", "moth", "bat", "spider", "frog", "hare", "squirrel", "acorn",
    "icicle", "burr", "owl",
)  # fmt: skip
# Links store a noun's index, so a new noun goes at the end.
WORDS = (
    "hero", "goal", "berry", "gem", "feather", "seed", "shell", "friend", "swoop", *CREATURE_WORDS,
)  # fmt: skip
SPARE = tuple(f"own{number}" for number in range(1, 13))  # for a maker's own definitions
SECOND = ".2"  # ends the name of a cell that holds the second frame of the one before

# The sheet's headings, each with its cells. A "+" adds a cell for a second frame.
# Links store a cell's index, so a new cell goes under a new heading at the end.
SECTIONS = {
    "Start here. One cell is enough": "hero+ ground sky snail+ gem+ spikes goal+",
    "More of the hero": "walk+ run+ jump fall+ dive swoop slide climb+ hurt cheer+ blink friend+",
    "Creatures": "hedgehog+ bee+ moth+ bat+ spider+ frog+ hare+ squirrel+ acorn icicle burr+ owl+",
    "Pieces": (
        "berry+ key+ feather+ seed+ shell+ block used_block brick crumble spring+ checkpoint+ "
        "door lock sign platform ladder ice lift belt+ one_way sun_block moon_block "
        "red_switch+ red_gate green_switch+ green_gate yellow_switch+ yellow_gate"
    ),
    "Scenery": "inside wall tuft bush flowers rock mushroom vines lantern tree sun nest far near",
    'For your Python: art = "own1"': "+ ".join(SPARE) + "+",
}
_SIZES = {
    **dict.fromkeys(("owl", "tree", "sun"), (32, 32)),
    **dict.fromkeys(("far", "near"), (64, 32)),
    "goal": (16, 32),
    "lift": (32, 8),
    "nest": (48, 32),
}


class LookError(InputError):
    """A sheet that cannot be used. The message names the cell, if one is at fault."""


class Cell(NamedTuple):
    name: str
    width: int
    height: int
    section: str


CELLS = tuple(
    Cell(name.rstrip("+") + frame, *_SIZES.get(name.rstrip("+"), (16, 16)), section)
    for section, names in SECTIONS.items()
    for name in names.split()
    for frame in (("", SECOND) if name.endswith("+") else ("",))
)

"""The piece that a level is about, and how the level plays without it."""

from itertools import takewhile

from game.levels.solver import WINNABLE
from tests.levels.measures.runs import patience, solved

KEY_PIECE = "# Key piece: "
# Their idea is that they can be passed, so ground takes their place.
PASSAGES = {"brick", "lock", "false_wall", "one_way_left", "one_way_right"}
LEAST_WORK = 150_000
LEAST_SLOWING = 1.25  # of the stored run, without the key piece


def heading_of(text):
    """The idea in the comment that a level file begins with, and the names of its key pieces."""
    *idea, key = takewhile(lambda line: line.startswith("#"), text.splitlines())
    return " ".join(line[2:] for line in idea), key.removeprefix(KEY_PIECE).split(", ")


def without(level, names):
    """`feathers` stands for the swoop, and any other name for a piece."""
    swaps = {
        level.registry.character(it): "#" if it in PASSAGES else "."
        for it in names
        if it != "feathers"
    }
    rows = tuple(row.translate(str.maketrans(swaps)) for row in level.rows)
    tweaks = dict(level.tweaks) | ({"feathers": 0} if "feathers" in names else {})
    properties = tuple(it for it in level.properties if level.rows[it.row][it.column] not in swaps)
    return level._replace(rows=rows, tweaks=tuple(tweaks.items()), properties=properties)


def ticks_without(level, names):
    """Of the solver's win, or None if it finds none. That is evidence, and no proof."""
    verdict, inputs, _, _ = solved(without(level, names), limit=patience(level, LEAST_WORK))
    return len(inputs) if verdict == WINNABLE else None

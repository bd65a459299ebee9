"""Finds rules in a maker's game that would break replays, and says what to use instead.

A run is stored as its buttons alone. So ghosts, links, medals and the solver all need the same
buttons to give the same run, on every machine.
"""

from collections.abc import Iterable

from game.sim.level import Level
from game.tools.commands.game_file import GameFile
from game.tools.determinism import play_check, source_check


def find_faults(game: GameFile, levels: Iterable[Level]) -> list[str]:
    """A message for each, with its file and line. It loads the game afresh, and plays a little."""
    trees = game.trees()
    in_source = [it for file, tree in trees.items() for it in source_check.faults(tree, file)]
    # Play would only show the effects of those, with no line to point to.
    return in_source or play_check.faults(game.run(), trees, levels)

"""Small levels with characters in them."""

from game.levels.runs.script import format_script
from game.levels.solver import solve
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.pieces import BUILT_IN
from game.sim.properties import Property
from game.sim.run import world_from

LEGEND = {"s": "speaker", "r": "rival", "c": "lost_chick", "n": "nest"}
_CODES = str.maketrans({glyph: BUILT_IN.character(name) for glyph, name in LEGEND.items()})


def field(line, floor="", *settings):
    """One row of pieces on a floor, under open sky. A setting is a column with its values."""
    rows = [*["." * len(line)] * 7, line.translate(_CODES), floor or "#" * len(line)]
    properties = (Property(column, 7, *it) for column, values in settings for it in values.items())
    return Level(tuple(rows), rules="winged", properties=tuple(sorted(properties)))


def with_solved_runs(level):
    """Each rival has the solver's run from its cell."""
    compiled = CompiledLevel(level)
    runs = [
        Property(*cell, "run", format_script(solve(world_from(compiled, cell)).inputs))
        for cell in level.cells_of("rival")
    ]
    return level._replace(properties=tuple(sorted((*level.properties, *runs))))

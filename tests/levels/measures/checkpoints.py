"""Whether a bird that returns to a checkpoint can still win."""

from game.levels.solver import LIMIT, WINNABLE, solve
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run, replay
from game.sim.world import World
from tests.levels.measures.cache import cached


@cached
def stranded_checkpoints(level, runs, limit=LIMIT):
    """Those from which the solver finds no win after a death, with its verdict on each.

    The bird returns with what it had when one of the runs lit the checkpoint. If none did, it
    returns with nothing.
    """
    compiled = level if isinstance(level, CompiledLevel) else CompiledLevel(level)
    lit = {}
    for inputs in runs:
        for world in replay(compiled, Run(inputs, revision=compiled.revision.number)):
            if world.checkpoint and world.checkpoint not in lit:
                lit[world.checkpoint] = world.copy()
    stranded = {}
    for cell in sorted(set(compiled.checkpoints.values())):
        if not (world := lit.get(cell)):
            world = World(compiled)
            world.place_player(cell)
            world.checkpoint, world.saved = cell, world.copy()
        solution = solve(world.respawn(), limit=limit)
        if solution.verdict != WINNABLE:
            stranded[cell] = solution.verdict + ("" if cell in lit else ", and no run lights it")
    return stranded

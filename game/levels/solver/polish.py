from game.levels.solver.work import Working
from game.sim.world import World


def polish(start: World, inputs: bytes, berry: bool) -> Working[bytes]:
    yield 0
    return inputs

"""Takes needless short holds out of a winning run. A change stands only if it still wins."""

from collections.abc import Callable, Iterator

from game.levels.runs.script import HUMAN_HOLD, holds
from game.levels.solver.handicap import Handicap
from game.levels.solver.moves import Move, change_cost
from game.levels.solver.work import Counted, tick_work
from game.physics.units import TILE
from game.sim.world import World

MOST_DEVIATION = 3 * TILE  # a trial is dropped once it strays this far from the original run
SPARE_TICKS = 2 * HUMAN_HOLD  # for the last hold to reach the flag
LONGEST_SHORT_HOLD = 4 * HUMAN_HOLD
STEPS_A_UNIT = 8
WORK_A_TICK = 8  # the most work that simplifying may take, for each tick of the run

# A hold's buttons and ticks, and the bird's x and y when it ends.
PlayedHold = tuple[int, int, int, int]


def simplify(
    start: World, inputs: bytes, is_done: Callable[[World], bool], handicap: Handicap
) -> Counted[bytes]:
    """`is_done` says whether a run that ends in a world has done what this one does."""
    steps = []
    world = start.copy()
    for move in holds(inputs):
        steps.append((yield from _play(world, move)))

    world, at, allowance = start.copy(), 0, WORK_A_TICK * len(inputs)
    while at < len(steps) - 1 and allowance > 0:
        for trial in _trials(steps, at):
            better: list[PlayedHold] = []
            for work in _attempt(world, trial, is_done, handicap, better):
                allowance -= work
                yield work
            if better and _cost(world, better) < _cost(world, steps[at:]):
                steps[at:] = better
                break
        else:
            yield from _play(world, steps[at][:2])
            at += 1
    return b"".join(bytes([buttons]) * ticks for buttons, ticks, _, _ in steps)


def _trials(steps: list[PlayedHold], at: int) -> Iterator[list[PlayedHold]]:
    """The rest of the run, with a short hold cut out or made like its neighbour."""
    buttons, ticks, x, y = steps[at]
    following, *rest = steps[at + 1 :]
    if ticks <= LONGEST_SHORT_HOLD:
        if rest and following[1] <= LONGEST_SHORT_HOLD:
            yield rest
        yield [following, *rest]
        if buttons != following[0]:
            yield [(following[0], ticks, x, y), following, *rest]
    if following[1] <= LONGEST_SHORT_HOLD and buttons != following[0]:
        yield [steps[at], (buttons, *following[1:]), *rest]


def _attempt(
    start: World,
    trial: list[PlayedHold],
    is_done: Callable[[World], bool],
    handicap: Handicap,
    played: list[PlayedHold],
) -> Counted[None]:
    """Fill `played` if the trial wins."""
    world, steps = start.copy(), []
    yield tick_work(world) + len(trial) // STEPS_A_UNIT
    for number, (buttons, ticks, x, y) in enumerate(trial, 1):
        spare = SPARE_TICKS if number == len(trial) else 0
        if not handicap.allows(world, (buttons, ticks + spare)):
            return
        steps.append((yield from _play(world, (buttons, ticks + spare))))
        if (
            world.outcome
            or abs(world.player.x - x) > MOST_DEVIATION
            or abs(world.player.y - y) > MOST_DEVIATION
        ):
            break
    if is_done(world):
        played += steps


def _play(world: World, move: Move) -> Counted[PlayedHold]:
    buttons, ticks = move
    began = world.tick
    while world.tick < began + ticks and not world.outcome:
        world.step(buttons)
        yield tick_work(world)
    return buttons, world.tick - began, world.player.x, world.player.y


def _cost(start: World, steps: list[PlayedHold]) -> int:
    held, cost = start.player.held, 0
    for buttons, ticks, _, _ in steps:
        cost += ticks + change_cost(held, buttons)
        held = buttons
    return cost

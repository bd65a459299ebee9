"""Players who never look at the level. It should be too much for them."""

from itertools import product
from typing import NamedTuple

from game.input.one_button import OneButton
from game.levels.rng import Rng
from game.levels.runs.script import format_script
from game.levels.solver.moves import cell_of
from game.physics.units import TICKS_PER_SECOND
from game.sim.buttons import JUMP, LEFT, RIGHT, SIDEWAYS, WING
from game.sim.world import World
from tests.levels.measures.cache import cached
from tests.newcomer.hands import THUMB_GAP

BOT_TRIES = 20
BOT_PATIENCE = 10 * TICKS_PER_SECOND  # without getting further to the right

# The grid of rhythms, in ticks. The wing's delay counts from the press of jump.
PERIODS = range(20, 121, 4)
JUMPS, WING_DELAYS, WING_HOLDS = (8, 20), (12, 18, 24, 32, 42), (6, 10, 14, 20, 28)
RHYTHM_PATIENCE = 150  # ticks without getting anywhere new


def blind_wins(level, tries=BOT_TRIES):
    """Of a bot that holds right, and presses jump and the wing at random. A death ends a try."""
    start = World(level)
    return sum(_blind_try(start.copy(), Rng(seed)) for seed in range(tries))


def _blind_try(world, rng):
    furthest = got_there = 0
    while not world.outcome and world.tick < got_there + BOT_PATIENCE:
        buttons = RIGHT | JUMP * rng.chance(50) | WING * rng.chance(30)
        for _ in range(rng.randint(6, 24)):
            world.step(buttons)
        if world.player.x > furthest:
            furthest, got_there = world.player.x, world.tick
    return world.outcome == "won"


class Rhythm(NamedTuple):
    bar: bytes  # the buttons that it repeats
    one_button: bool  # if so, the bar holds only jump, and the game decides which press is the wing

    def __str__(self):
        buttons = "one button" if self.one_button else "two buttons"
        return f"repeat `{format_script(self.bar)}` with {buttons}"


def rhythms(way):
    """Each holds one direction, and repeats a jump, a swoop from a jump, or the wing alone."""
    for period in PERIODS:
        bars = [
            (_bar(way, period, (JUMP, 0, jump)), one) for jump in JUMPS for one in (False, True)
        ]
        bars += [(_bar(way, period, (WING, 0, hold)), False) for hold in WING_HOLDS[::2]]
        for jump, delay, hold in product(JUMPS, WING_DELAYS, WING_HOLDS):
            if delay + hold + THUMB_GAP <= period:
                bars.append((_bar(way, period, (JUMP, 0, jump), (WING, delay, hold)), False))
                first = JUMP, 0, min(jump, delay - THUMB_GAP)
                bars.append((_bar(way, period, first, (JUMP, delay, hold)), True))
        yield from (Rhythm(*it) for it in dict.fromkeys(bars))


def _bar(way, period, *presses):
    return bytes(
        way | sum(button for button, at, ticks in presses if at <= tick < at + ticks)
        for tick in range(period)
    )


@cached
def rhythm_result(level):
    """The first rhythm that wins and its ticks. If none does: "", and the furthest column."""
    start = World(level)
    furthest = home = cell_of(start.player)[0]
    for way in (RIGHT, LEFT) if 2 * home < start.compiled.level.width else (LEFT, RIGHT):
        for rhythm in rhythms(way) if _leads_anywhere(start, way) else ():
            world = _played(start.copy(), rhythm)
            if world.outcome == "won":
                return str(rhythm), world.tick
            furthest = max(furthest, cell_of(world.player)[0], key=lambda it: abs(it - home))
    return "", furthest


def _leads_anywhere(start, way):
    """Not towards the level's near side, unless a goal is there or a door may lead elsewhere."""
    level, side = start.compiled.level, SIDEWAYS[way]
    home, _ = cell_of(start.player)
    cells = [*level.goal_cells(), *level.cells_of("door")]
    return any((column - home) * side >= 0 for column, _ in cells)


def _played(world, rhythm):
    """Up to a win, a death, or a long time with the bird only in places where it has been."""
    thumb, step, been, got_there = OneButton(), world.step, set(), 0
    while not world.outcome and world.tick < got_there + RHYTHM_PATIENCE:
        for buttons in rhythm.bar:
            step(thumb.translate(world, buttons) if rhythm.one_button else buttons)
        column, row = cell_of(world.player)
        if (place := (column // 2, row // 4)) not in been:
            been.add(place)
            got_there = world.tick
    return world

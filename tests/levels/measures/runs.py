"""Whether a run is a fair win, and finding one that is."""

from game.input.one_button import OneButton
from game.levels.packs.campaign import StoredRuns
from game.levels.runs.script import is_human
from game.levels.solver import BROWSER_LIMIT, LIMIT, WINNABLE, solve
from game.physics.units import TICKS_PER_SECOND
from game.sim.buttons import JUMP, WING
from game.sim.run import Run, final_world
from game.sim.world import World
from tests.levels.measures.cache import cached
from tests.newcomer.hands import THUMB_GAP

PATIENCE = 3  # times the work that wins the level with no handicap


def wins_fairly(level, inputs, berry=False):
    """With no death and at human rates."""
    world = World(level)
    for buttons in inputs:
        world.step(buttons)
    return world.outcome == "won" and is_human(inputs) and (world.berries > 0 or not berry)


def wins_with_one_button(level, inputs):
    """With each hold of the wing pressed as jump, and put through the game's own translation."""
    world, thumb, released = World(level), OneButton(), THUMB_GAP
    for buttons in inputs:
        is_down = bool(buttons & (JUMP | WING))
        if is_down and 0 < released < THUMB_GAP:
            return False
        released = 0 if is_down else released + 1
        if thumb.translate(world, buttons & ~WING | JUMP * is_down) != buttons:
            return False
        world.step(buttons)
    return world.outcome == "won"


@cached
def solved(level, berry=False, limit=LIMIT, one_button=False, taps_only=False):
    """The fields of the solver's `Solution`."""
    return tuple(solve(level, berry, limit, one_button, taps_only))


def find_run(level, known=(), berry=False, limit=LIMIT):
    """The first known run that still wins, cut at its win, or else the solver's. Also says how."""
    for inputs in known:
        if wins_fairly(level, inputs, berry):
            return inputs[: final_world(level, Run(inputs)).tick], "stored"
    verdict, inputs, furthest, _ = solved(level, berry, limit)
    return (inputs, "solved") if verdict == WINNABLE else (None, f"{verdict}, as far as {furthest}")


def patience(level, least):
    """The work that a search may do with some handicap, before its failure counts as evidence."""
    *_, work = solved(level, limit=BROWSER_LIMIT)
    return max(least, PATIENCE * work)


def one_button_failure(level, limit=LIMIT):
    """Why the solver has no win with one button, or "" if it has one."""
    verdict, inputs, furthest, _ = solved(level, limit=limit, one_button=True)
    if verdict != WINNABLE:
        return f"{verdict}, as far as {furthest}"
    return "" if wins_with_one_button(level, inputs) else "its run does not replay with one button"


def berry_detour(runs: StoredRuns):
    """In seconds."""
    return (len(runs.berry) - len(runs.win)) / TICKS_PER_SECOND

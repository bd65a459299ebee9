"""Gold's ghost for a daily level, made on the player's own machine."""

from collections.abc import Generator

from game.levels.jobs import quietly
from game.levels.reference import Resolved, known_win
from game.levels.solver.fastest import CALM, improving
from game.levels.solver.pacing import slowed, tidied
from game.levels.solver.work import Counted, in_slices
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run

WIDTH = 1
BEAM_LIMIT = 1_000_000  # units of work, for the few days on which edits gain too little time


def gold_ghost(found: Resolved, gold_ticks: int) -> Generator[None, None, Run | None]:
    """A sensible win in a little under that time, or None. Pauses after each slice of work."""
    known = yield from known_win(found)
    if not known:
        return None
    compiled = CompiledLevel(found.level)
    win = yield from _sliced(tidied(compiled, known.inputs, gold_ticks, 0, WIDTH))
    if len(win) > gold_ticks:
        win = yield from _sliced(tidied(compiled, win, gold_ticks, 0, WIDTH))
    if len(win) > gold_ticks:
        win = yield from quietly(improving(compiled, win, BEAM_LIMIT, CALM))
    if len(win) > gold_ticks:
        return None
    return Run((yield from _sliced(slowed(compiled, win, gold_ticks, WIDTH))))


def _sliced(job: Counted[bytes]) -> Generator[None, None, bytes]:
    inputs, _ = yield from in_slices(job, lambda _: None)
    return inputs

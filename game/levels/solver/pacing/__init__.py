"""Makes a known win into one that a sensible player might make in a given time.

docs/solver.md gives the method.
"""

from collections.abc import Iterable

from game.levels.solver.pacing.pauses import Pauser
from game.levels.solver.pacing.route import Route
from game.levels.solver.pacing.search import edited
from game.levels.solver.pacing.tidy import Hurrier, Tidier
from game.levels.solver.work import Counted
from game.sim.compiled_level import CompiledLevel

AIM, CLOSE_ENOUGH = 99, 97  # percent of the time allowed
PAUSE_ROUNDS = 3
LONGEST_PAUSE = 360  # ticks


def tidied(
    compiled: CompiledLevel,
    win: bytes,
    most_ticks: int,
    gem_worth: int,
    width: int,
    others: Iterable[bytes] = (),
) -> Counted[bytes]:
    """The same route with no needless moves, and within the time if more swoops can make it so.

    `gem_worth` is the effort that a gem is worth, where a jump is 14. `width` is how many
    versions of the run are kept at a time, and the work grows with it. The result may begin as
    one of the `others` does, and those need not win.
    """
    route = Route(compiled, win)
    yield from route.study()
    tidier = Tidier(route, most_ticks * AIM // 100, gem_worth)
    return (yield from edited(route, tidier, width, others))


def hurried(
    compiled: CompiledLevel,
    win: bytes,
    width: int,
    others: Iterable[bytes],
    taps_only: bool = False,
) -> Counted[bytes]:
    """As quick as the same edits can make it, and never slower."""
    route = Route(compiled, win)
    yield from route.study()
    return min(win, (yield from edited(route, Hurrier(route, taps_only), width, others)), key=len)


def slowed(
    compiled: CompiledLevel, win: bytes, most_ticks: int, width: int, longest: int = LONGEST_PAUSE
) -> Counted[bytes]:
    """The same route with pauses, as near to the time as they can bring it and never over."""
    for _ in range(PAUSE_ROUNDS):
        if len(win) >= most_ticks * CLOSE_ENOUGH // 100:
            break
        route = Route(compiled, win)
        yield from route.study()
        pauser = Pauser(route, most_ticks * AIM // 100, most_ticks, longest)
        yield from pauser.study()
        slower = yield from edited(route, pauser, width)
        if not len(win) < len(slower) <= most_ticks:
            break
        win = slower
    return win

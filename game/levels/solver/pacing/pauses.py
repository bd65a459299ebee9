"""Edits that spend spare time in pauses: a share at each safe place, and most before hard jumps."""

from collections.abc import Iterator
from itertools import pairwise

from game.levels.runs.script import holds
from game.levels.solver.pacing.route import Attempt, Edit, Route
from game.levels.solver.pacing.waits import SHORTEST_PAUSE, pause, waits_near
from game.levels.solver.work import Counted
from game.sim.buttons import JUMP, WING
from game.sim.traits import CRUMBLES

# A mark's share of the spare time, by what comes after it.
WALK_SHARE, JUMP_SHARE, SWOOP_SHARE = 1, 4, 6
TRIAL_PAUSE = 40  # ticks
WORTH_STOPPING = 24  # ticks: shares that are smaller are saved up for a later mark
STOP_COST = WORTH_STOPPING**2 // JUMP_SHARE
OVERRUN_COST = 1 << 20  # for each tick


class Pauser:
    """It makes the sum of each pause's square over its share least, which spreads them evenly."""

    def __init__(self, route: Route, ticks: int, most_ticks: int, longest: int) -> None:
        """It aims at `ticks`, and makes no pause last over `longest`."""
        self._route, self._longest = route, longest
        self._spare, self._most_spare = ticks - len(route.inputs), most_ticks - len(route.inputs)
        self._shares: dict[int, int] = {}  # by mark
        self._shares_left: dict[int, int] = {}

    def study(self) -> Counted[None]:
        marks, total = self._route.marks, 0
        self._shares_left[marks[-1]] = 0
        for mark, following in reversed(list(pairwise(marks))):
            has_room = self._room(self._route.exact[mark]) >= WORTH_STOPPING
            is_safe = has_room and (yield from self._can_pause(self._route.exact[mark]))
            share = _share(self._route.inputs[mark:following]) if is_safe else 0
            is_last_walk = following == marks[-1] and share == WALK_SHARE
            self._shares[mark] = 0 if is_last_walk else share
            self._shares_left[mark] = total = total + self._shares[mark]

    def cost(self, attempt: Attempt) -> int:
        delay = attempt.world.tick - attempt.at
        to_come = (self._spare - delay) ** 2 * 2 // (2 * self._shares_left[attempt.at] + 1)
        return attempt.pause_cost + to_come + OVERRUN_COST * max(0, delay - self._most_spare)

    def charge(self, before: Attempt, after: Attempt) -> None:
        delay = after.world.tick - before.world.tick - (after.at - before.at)
        if delay > SHORTEST_PAUSE // 2:
            after.pause_cost += STOP_COST + delay**2 // max(1, self._shares[before.at])
            # A pause can run on into one that the route has just ahead.
            leg = holds(bytes(after.inputs[len(before.inputs) :]))
            stood = max((ticks for held, ticks in leg if not held), default=0)
            after.pause_cost += OVERRUN_COST * max(0, stood - self._longest)

    def edits(self, attempt: Attempt, setbacks: int) -> Iterator[Edit]:
        share, world = self._shares[attempt.at], attempt.world
        if not share and not setbacks:
            return
        left = self._spare - (world.tick - attempt.at)
        room = self._room(attempt)
        wanted = min(room, left * share // max(1, self._shares_left[attempt.at]))
        lengths = {max(wanted, min(left, WORTH_STOPPING)), *waits_near(attempt, wanted, setbacks)}
        if setbacks or world.fronts or world.creatures or world.burrs:
            lengths |= {wanted * 3 // 4, wanted // 2, wanted // 3, wanted // 5, WORTH_STOPPING}
        if setbacks:  # a fraction of a pixel can spoil a long flight
            lengths |= {wanted + 1, wanted + 2}
        yield from (pause(ticks) for ticks in sorted(lengths) if SHORTEST_PAUSE <= ticks <= room)

    def _room(self, attempt: Attempt) -> int:
        """How much longer the bird may stand where it is than it would anyway."""
        ahead = self._route.inputs[attempt.at :]
        stood = attempt.age if attempt.inputs and not attempt.world.player.held else 0
        return self._longest - stood - (len(ahead) - len(ahead.lstrip(b"\0")))

    def _can_pause(self, attempt: Attempt) -> Counted[bool]:
        world = attempt.world
        if not world.player.ground_flags or world.player.ground_flags & CRUMBLES:
            return False
        for ticks in (TRIAL_PAUSE, *waits_near(attempt, TRIAL_PAUSE, 0)):
            if (yield from self._route.play(attempt, pause(ticks))):
                return True
        return False


def _share(leg: bytes) -> int:
    pressed = {buttons & ~before for before, buttons in pairwise(leg)}
    if any(buttons & WING for buttons in pressed):
        return SWOOP_SHARE
    return JUMP_SHARE if any(buttons & JUMP for buttons in pressed) else WALK_SHARE

"""Edits that cut needless moves from a route, pick up the gems near it, and gain time."""

from collections.abc import Iterator

from game.levels.runs.script import HUMAN_HOLD
from game.levels.solver.pacing.route import Attempt, Edit, Route
from game.levels.solver.pacing.waits import pause, waits_near
from game.physics.units import TILE
from game.sim.buttons import JUMP, LEFT, RIGHT, RUN, SIDEWAYS, WING
from game.sim.creatures.owl import Owl
from game.sim.pieces import CODE
from game.sim.tuning import TAP_TICKS

# Costs are in the units of `change_cost`, in which a jump is 14.
TICKS_A_COST = 4
EFFORT_A_TICK = 40  # in a hurry
LATE_COST = 2  # for each tick that is still to be gained
# In ticks.
TAP = HUMAN_HOLD
RUNS = (20, 45)
LEAPS = ((TAP, TAP), (12, TAP), (18, 9), (26, TAP), (26, 12))  # a jump, and the dive after it
DIVES, DIVE_GAP = (TAP, 11), 12
HOPS = (TAP, 12, 30)
HEAD_START = 300
GEMS_AHEAD, GEMS_BEHIND, GEMS_ABOVE = 7 * TILE, 2 * TILE, 3 * TILE


class Tidier:
    def __init__(self, route: Route, most_ticks: int, gem_worth: int) -> None:
        """It swoops more than the route does only while that would take over `most_ticks`."""
        self._route, self._gem_worth = route, gem_worth
        self._excess = len(route.inputs) - most_ticks

    def cost(self, attempt: Attempt) -> int:
        world = attempt.world
        cost = attempt.effort + world.tick // TICKS_A_COST - self._gem_worth * world.gems
        return cost + LATE_COST * max(0, self._lateness(attempt))

    def charge(self, before: Attempt, after: Attempt) -> None:
        """An attempt counts its own effort."""

    def edits(self, attempt: Attempt, setbacks: int) -> Iterator[Edit]:
        route, world = self._route, attempt.world
        if setbacks or world.tick != attempt.at:
            yield from map(pause, waits_near(attempt, 0, setbacks))
        if any(isinstance(it, Owl) and it.state != "perched" for it in world.creatures):
            return
        mark = route.next_mark(attempt.at)
        way = _towards(attempt, route.moments[mark].x)
        leg = route.inputs[attempt.at : mark]
        if any(buttons != way for buttons in leg) or self._turns_after(mark, way):
            yield Edit(0, ())
            yield from (Edit(0, ((way, ticks),)) for ticks in sorted({*RUNS, len(leg)}))
        if self._lateness(attempt) > 0:
            yield from self._swoops(attempt, way, mark)
        elif self._gem_worth:
            yield from _gem_hops(attempt)

    def _lateness(self, attempt: Attempt) -> int:
        """Time is gained early, since the end of the route may have none to give."""
        share = 3 * (attempt.at + HEAD_START) * self._excess // (2 * len(self._route.inputs))
        return attempt.world.tick - attempt.at + min(self._excess, share)

    def _turns_after(self, mark: int, way: int) -> bool:
        ahead = self._route.inputs[mark : self._route.next_mark(mark)]
        return any(SIDEWAYS[buttons] == -SIDEWAYS[way] for buttons in ahead)

    def _swoops(self, attempt: Attempt, way: int, mark: int) -> Iterator[Edit]:
        route = self._route
        if not attempt.world.player.max_feathers:
            return
        flight = [tick for tick in range(attempt.at, mark) if not route.moments[tick].on_ground]
        for after in sorted({0, flight[0] - 1 - attempt.at if flight else 0}):
            for jump, dive in LEAPS:
                lead = ((way, 1),) if attempt.world.player.held & JUMP and not after else ()
                yield Edit(after, (*lead, (way | JUMP, jump), (way | WING, dive), (way, 1)))
        for tick in flight[-DIVE_GAP : -5 * DIVE_GAP : -DIVE_GAP]:
            steering = route.inputs[tick] & (LEFT | RIGHT)
            for dive in DIVES:
                yield Edit(tick - attempt.at, ((steering | WING, dive), (steering, 1)))


class Hurrier(Tidier):
    """Makes the same edits, for time alone."""

    def __init__(self, route: Route, taps_only: bool) -> None:
        super().__init__(route, most_ticks=0, gem_worth=0)
        self._taps_only = taps_only

    def edits(self, attempt: Attempt, setbacks: int) -> Iterator[Edit]:
        for edit in super().edits(attempt, setbacks):
            dives = any(buttons & WING and ticks > TAP_TICKS for buttons, ticks in edit.moves)
            if not (dives and self._taps_only):
                yield edit

    def cost(self, attempt: Attempt) -> int:
        return attempt.world.tick * EFFORT_A_TICK + attempt.effort


def _towards(attempt: Attempt, x: int) -> int:
    run = RUN if attempt.world.tuning.run_bonus else 0
    return run | (RIGHT if x >= attempt.world.player.x else LEFT)


def _gem_hops(attempt: Attempt) -> Iterator[Edit]:
    """For each gem in reach: a walk to it, and jumps at it from a run and from below."""
    world, player = attempt.world, attempt.world.player
    left = max(0, player.x - (GEMS_BEHIND if player.facing > 0 else GEMS_AHEAD))
    width = min(GEMS_AHEAD + GEMS_BEHIND, world.compiled.right - left)
    around = world.terrain.under(left, player.y - GEMS_ABOVE, width, GEMS_ABOVE + player.height)
    for (column, row), code in around:
        if code != CODE["gem"]:
            continue
        way = _towards(attempt, column * TILE)
        ticks = abs(column * TILE - player.x) // world.tuning.walk_speed
        if (row + 1) * TILE > player.y:
            yield Edit(0, ((way, ticks + TAP),))
            continue
        for hop in HOPS:
            yield Edit(0, ((way, max(1, ticks - min(hop + 4, 18))), (way | JUMP, hop), (way, 1)))
            yield Edit(0, ((way, max(1, ticks)), (0, 2 * TAP), (JUMP, hop), (0, 1)))

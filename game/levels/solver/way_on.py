"""The next few seconds from any place, to show to a player who is stuck there."""

from collections.abc import Generator

from game.levels.solver.best_first import Search
from game.levels.solver.handicap import Handicap
from game.levels.solver.moves import is_at_rest
from game.levels.solver.simplify import simplify
from game.levels.solver.subgoals import Changes, Planner, Subgoal
from game.levels.solver.work import Counted, in_slices, tick_work, within
from game.sim.compiled_level import CompiledLevel
from game.sim.traits import UNSTEADY
from game.sim.world import World

GAIN = 140  # ticks nearer the end, by the estimate: more than a run-up and one long gap
LEAST_TICKS, ENOUGH_TICKS = 100, 200
# Each try has a cost for a press, and a limit in units of work. The first looks for a plain way,
# with few presses. The second charges nothing, so it finds a hard way sooner.
TRIES = ((120, 15_000), (0, 400_000))


class WayFinder:
    def __init__(self, compiled: CompiledLevel) -> None:
        self._planner = Planner(compiled)
        self._preparing = self._planner.prepare()

    def study(self, start: World) -> Generator[None, None, None]:
        """Work out the level's distances in advance. That is most of a first search."""
        yield from in_slices(self._subgoal_of(start), lambda _: None)

    def search(self, start: World, one_button: bool) -> Generator[None, None, bytes]:
        """Buttons that lead to firm ground further on, or none. Pauses after each slice of work."""
        inputs, _ = yield from in_slices(self._search(start, one_button), lambda _: None)
        return inputs

    def _subgoal_of(self, world: World) -> Counted[tuple[Subgoal, Changes]]:
        yield from self._preparing
        return (yield from self._planner.subgoal_of(world))

    def _search(self, start: World, one_button: bool) -> Counted[bytes]:
        planner, handicap = self._planner, Handicap(one_button)
        subgoal, changes = yield from self._subgoal_of(start)
        to_go, had = subgoal.estimate(start), planner.inventory(start, changes)

        def has_landed(world: World) -> bool:
            is_firm = is_at_rest(world) and not world.player.ground_flags & UNSTEADY
            return is_firm and not world.outcome and world.tick >= start.tick + LEAST_TICKS

        def is_nearer(world: World) -> bool:
            return world.outcome == "won" or (
                has_landed(world) and subgoal.estimate(world) <= to_go - GAIN
            )

        def is_goal(world: World, changes: Changes) -> bool:
            if is_nearer(world) or not has_landed(world):
                return is_nearer(world)
            now = planner.inventory(world, changes)
            return now.taken != had.taken or now.owls != had.owls or now.wounds > had.wounds

        for press_cost, limit in TRIES:
            searching = Search(planner, start, is_goal, handicap=handicap, press_cost=press_cost)
            yield from within(limit, searching.run())
            inputs = yield from searching.close()
            if searching.found:
                break
        else:
            return b""
        inputs = yield from simplify(start, inputs, is_nearer, handicap)
        world = start.copy()
        for ticks, buttons in enumerate(inputs, 1):
            world.step(buttons)
            yield tick_work(world)
            if ticks >= ENOUGH_TICKS and has_landed(world):
                return inputs[:ticks]
        return inputs

"""Where a rival's run takes it, in a world of its own."""

from itertools import islice
from typing import NamedTuple

from game.physics.grid import Cell
from game.sim.compiled_level import CompiledLevel
from game.sim.level import GOAL_PIECES
from game.sim.properties import MOST_SCRIPT_TICKS
from game.sim.run import play_on, world_from
from game.sim.script import inputs_of
from game.view.bird import POSE_OF_STATE
from game.view.characters.places import place_of


class Step(NamedTuple):
    place: complex
    facing: int
    pose: str


class Route:
    """It is traced a little at a time, so that a long run does not hold up the level's start."""

    def __init__(self, compiled: CompiledLevel, cell: Cell) -> None:
        inputs = inputs_of(compiled.level.text("rival", "run", [cell]), MOST_SCRIPT_TICKS)
        world = world_from(compiled, cell)
        self.steps = [Step(place_of(world.player), 1, "rest")]  # one for each tick
        self.is_empty = self.is_traced = not inputs
        self.arrives = False  # whether it ends at a goal, which need not be open to it
        self.deaths = 0
        self._worlds = play_on(world, inputs)

    def trace(self, ticks: int) -> None:
        """Add this many steps, or all that are left."""
        if self.is_traced or ticks <= 0:
            return
        wanted = len(self.steps) + ticks
        for world in islice(self._worlds, ticks):
            player = world.player
            pose = POSE_OF_STATE[player.state.name]
            self.steps.append(Step(place_of(player), player.facing, pose))
            self.deaths += world.outcome == "dead"
            self.arrives = world.outcome == "won" or any(it in world.touching for it in GOAL_PIECES)
        self.is_traced = len(self.steps) < wanted

    def ends_at(self, tick: int) -> bool:
        return self.is_traced and tick >= len(self.steps) - 1

    def nearest(self, place: complex, first: int, last: int, stride: int) -> int:
        """The tick, from first to last, at which it comes nearest to a place."""
        steps, last = self.steps, min(last, len(self.steps) - 1)
        ticks = (*range(max(0, first), last, stride), last)
        return min(ticks, key=lambda tick: abs(steps[tick].place - place))

"""What replaying a run shows: its path, its time at each checkpoint, and how each section went."""

from collections.abc import Generator
from itertools import pairwise

from game.levels.medals import MEDAL_PERCENTS
from game.physics.grid import Cell
from game.physics.units import TILE
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run, replay

SECTIONS = 6
QUICK, SLOW, TUMBLED = "quick", "slow", "tumbled"

PathPoint = tuple[int, int, int, str]  # x, y, facing and state


class Trace:
    """A replay under the run's own revision. Each advance of `steps` adds a tick to its fields."""

    def __init__(self, compiled: CompiledLevel, run: Run) -> None:
        self.path: list[PathPoint] = []
        self.checkpoints: dict[Cell, int] = {}  # the tick in which each was first reached
        self.deaths: list[int] = []  # the tick of each
        self.done = False
        self.win: Run | None = None  # the run, cut at its win
        self.steps = self._replay(compiled, run)

    def _replay(self, compiled: CompiledLevel, run: Run) -> Generator[None, None, None]:
        for world in replay(compiled, run):
            player = world.player
            self.path.append((player.x, player.y, player.facing, player.state.name))
            if world.checkpoint:
                self.checkpoints.setdefault(world.checkpoint, world.tick)
            if world.outcome == "dead":
                self.deaths.append(world.tick)
            elif world.outcome:
                self.win = run._replace(inputs=run.inputs[: world.tick])
            yield
        self.done = True


def grade_sections(trace: Trace, par: Trace) -> list[str]:
    """Grade each section of a winning run against `par`, which is another winning run.

    The sections are stretches that take `par` equal times. One is quick at a gold medal's pace.
    """
    marks = [len(par.path) * section // SECTIONS for section in range(SECTIONS + 1)]
    reached = [0]
    for mark in marks[1:-1]:
        reached.append(_first_near(trace.path, par.path[mark], reached[-1]))
    reached.append(len(trace.path))
    grades = []
    for (start, end), (par_start, par_end) in zip(pairwise(reached), pairwise(marks), strict=True):
        if any(start < tick <= end for tick in trace.deaths):
            grades.append(TUMBLED)
        else:
            is_quick = (end - start) * 100 <= (par_end - par_start + 1) * MEDAL_PERCENTS["gold"]
            grades.append(QUICK if is_quick else SLOW)
    return grades


def _first_near(path: list[PathPoint], place: PathPoint, start: int) -> int:
    """The index at which `path` first passes close to `place`.

    That need not be the closest point of all, which may come later, on the way back.
    """
    distances = [abs(x - place[0]) + abs(y - place[1]) for x, y, _, _ in path[start:]]
    near = min(distances) + 3 * TILE
    at = next(at for at, distance in enumerate(distances) if distance <= near)
    while at + 1 < len(distances) and distances[at + 1] < distances[at]:
        at += 1
    return start + at

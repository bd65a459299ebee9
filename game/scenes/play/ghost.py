"""Another run, shown beside the player's."""

from collections.abc import Generator

from game.sim.layout import Layout
from game.sim.run import Run, replay
from game.ui.job import Job
from game.view.bird import Ghost as Pose


class Ghost:
    """The run is played ahead of time by `tracing`, under its own revision of the rules."""

    def __init__(self, layout: Layout, run: Run, colour: int) -> None:
        self.run = run
        self.ticks: int | None = None  # in which it wins, once that is known
        self._colour = colour
        self._path: list[tuple[int, int, int, str]] = []
        self.tracing = Job(self._trace(layout))

    def pose(self, tick: int, blend: float) -> Pose | None:
        """Where it is after a tick. It waits at the flag. A run that does not win is not shown."""
        if not self._path or (self.ticks is None and (self.tracing.done or tick > len(self._path))):
            return None
        last = len(self._path) - 1
        old_x, old_y, _, _ = self._path[max(0, min(tick - 2, last))]
        x, y, facing, state = self._path[max(0, min(tick - 1, last))]
        if tick > len(self._path):
            state = "idle"
        x, y = old_x + int((x - old_x) * blend), old_y + int((y - old_y) * blend)
        return x, y, facing, state, self._colour

    def _trace(self, layout: Layout) -> Generator[None, None, None]:
        for world in replay(layout, self.run):
            player = world.player
            self._path.append((player.x, player.y, player.facing, player.state.name))
            if world.outcome == "won":
                self.ticks = world.tick
            yield

"""Another run, shown beside the player's."""

from game.levels.runs.racers import Racer
from game.levels.runs.trace import Trace
from game.sim.compiled_level import CompiledLevel
from game.view.atlas import COLOURS
from game.view.bird import Ghost as Pose
from game.view.plumage import PLUMAGES, USUAL_PLUMAGE

OWN_COLOUR, NAMELESS_COLOUR = COLOURS["ice"], COLOURS["pink"]


class Ghost:
    icon = ""  # a sprite before the name on its tag

    def __init__(self, compiled: CompiledLevel, racer: Racer) -> None:
        self.claim = racer  # as it came
        self.trace = Trace(compiled, racer.run)
        self.label, self.place = "", 0  # its race gives it those
        self.is_own = False
        # A later release may have more plumages.
        self.plumage = racer.plumage if racer.plumage in PLUMAGES else USUAL_PLUMAGE

    @property
    def racer(self) -> Racer:
        """The racer, with the run cut at the win once it has been replayed."""
        return self.claim._replace(run=self.trace.win) if self.trace.win else self.claim

    @property
    def ticks(self) -> int | None:
        """Its winning time, once it has been replayed."""
        return len(self.trace.path) if self.trace.win else None

    @property
    def look(self) -> int | str:
        """A colour to tint it with, or the plumage that it wears."""
        return OWN_COLOUR if self.is_own else self.plumage if self.claim.name else NAMELESS_COLOUR

    def pose(self, tick: int, blend: float) -> Pose | None:
        """Where it is after a tick, if it has been traced that far. It waits at the flag."""
        path = self.trace.path
        if not path or (tick > len(path) and not self.trace.win):
            return None
        last = len(path) - 1
        old_x, old_y, _, _ = path[max(0, min(tick - 2, last))]
        x, y, facing, state = path[max(0, min(tick - 1, last))]
        if tick > len(path):
            state = "idle"
        x, y = old_x + int((x - old_x) * blend), old_y + int((y - old_y) * blend)
        return x, y, facing, state, self.look

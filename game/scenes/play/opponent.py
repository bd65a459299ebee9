"""The one ghost that the player has chosen to race: a medal's, the ace, or their own best."""

from game.levels.runs.racers import Racer
from game.scenes.play.ghost import OWN_COLOUR, Ghost
from game.scenes.play.medal_ghosts import OWN_BEST
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run
from game.ui import style
from game.ui.context import Context


def rank_icon(rank: str) -> str:
    return "ui.clock" if rank == OWN_BEST else f"ui.medal.{rank}"


class Opponent(Ghost):
    def __init__(self, ctx: Context, compiled: CompiledLevel, rank: str, run: Run) -> None:
        super().__init__(compiled, Racer(run))
        self._ctx, self.rank, self.run = ctx, rank, run
        self.tracing = ctx.jobs.start(self.trace.steps)
        self.icon = rank_icon(rank)
        self.plumage = ctx.settings.plumage if rank == OWN_BEST else rank
        self.reword()

    @property
    def look(self) -> int | str:
        return OWN_COLOUR if self.rank == OWN_BEST else self.plumage

    def reword(self) -> None:
        """The language can change during a race."""
        self.label = self._ctx.say(f"ghost.{self.rank}.tag")

    def verdict(self, ticks: int) -> tuple[str, int]:
        """How a clear in this time compares, as words and their colour."""
        lead = len(self.run.inputs) - ticks
        key = "ghost.beaten" if lead > 0 else "ghost.won" if lead else "ghost.tied"
        name = self._ctx.say(f"ghost.{self.rank}")
        seconds = style.hundredths_between(len(self.run.inputs), ticks) / 100
        words = self._ctx.say(key, name=name, seconds=f"{seconds:.2f}")
        return words, style.GOOD if lead > 0 else style.BAD

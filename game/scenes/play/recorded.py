"""The modes that keep a best result for their level."""

from game.levels.link import fragment_of
from game.levels.reference import LevelRef, Resolved
from game.scenes import routes
from game.scenes.play.mode import Clear, Command, GameMode
from game.sim.run import Run
from game.store.results import Result
from game.strings import InputError
from game.ui.context import Context


class RecordedMode(GameMode):
    """As it stands, this is a level from a file or a link."""

    def __init__(self, ctx: Context, found: Resolved, code: str = "") -> None:
        """`code` is the link that it came from, which is slow to make again."""
        super().__init__(ctx, found.level, found.ref.run)
        self.found, self.solution = found, found.solution
        try:
            self.address = code or fragment_of(found.ref)
        except InputError:  # a file may hold more than a link can
            self.address = ""

    def best(self) -> Result | None:
        return self.ctx.results.best(self.found)

    def challenge(self, run: Run) -> LevelRef:
        return self.found.with_run(run)

    def finish(self, clear: Clear) -> None:
        self.ctx.results.add(self.found, clear.result())

    def pause_commands(self) -> list[Command]:
        edit = Command("pause.edit", lambda: self.ctx.open(routes.Editor(self.level)))
        return [edit, self._tune()] if self.found.ref.kind == "carried" else [edit]

    def results_commands(self) -> list[Command]:
        return [self._tune()] if self.found.ref.kind == "carried" and self.level.tweaks else []

    def _tune(self) -> Command:
        return Command("lab.reopen", lambda: self.ctx.open(routes.Lab(self.level)))


class DailyMode(RecordedMode):
    def title(self) -> str:
        return self.ctx.say("play.daily", day=self.found.ref.value)

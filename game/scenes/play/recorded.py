"""The modes that keep a best result for their level."""

from collections.abc import Generator

from game.levels.links.link import fragment_of
from game.levels.reference import LevelRef, Resolved, known_win
from game.scenes import routes
from game.scenes.play.mode import Clear, Command, GameMode
from game.store.progress import Progress
from game.store.results import Result, best_of
from game.store.visits import add_visit, best_with_visits, is_copy_of_shipped
from game.strings import InputError
from game.ui.context import Context


class RecordedMode(GameMode):
    """Plays a level from a file or a link. Subclasses play a pack's level or a daily one."""

    def __init__(self, ctx: Context, found: Resolved, code: str = "") -> None:
        """`code` is the link that it came from, which is slow to make again."""
        super().__init__(ctx, found.level)
        self.found, self.solution = found, found.solution
        # A clear on a visit is kept, but is no progress in any pack.
        self.is_visit = not found.entry and is_copy_of_shipped(found, ctx.catalog)
        try:
            self.address = code or fragment_of(found.ref, ctx.catalog)
        except InputError:  # a file may hold more than a link can
            self.address = ""

    def arrive(self, by_link: bool) -> None:
        super().arrive(by_link)
        found = self.found
        if found.ref.race:
            self.race.open(found.digest, self.address or "", self.title(), found.ref)
        elif not found.entry:  # friends' ghosts stay out of the story
            self.race.resume(found.digest)
        self.match_leader()

    def best(self) -> Result | None:
        return best_with_visits(self.ctx.results, self.found)

    def recall_solution(self) -> Generator[None, None, None]:
        self.solution = self.solution or (yield from known_win(self.found))

    def shared_level(self) -> LevelRef:
        return self.found.with_run(None)

    def finish(self, clear: Clear) -> None:
        result, best = clear.result(), self.best()
        if self.is_visit:
            add_visit(self.ctx.results, self.found, result)
        else:
            self.ctx.results.add(self.found, best_of(best, result))

    def pause_commands(self) -> list[Command]:
        return [self._edit(), *self._lab_commands()]

    def results_commands(self) -> list[Command]:
        return self._lab_commands() if self.level.tweaks else []

    def guest_commands(self) -> list[Command]:
        ctx, found = self.ctx, self.found
        is_guest = not found.entry and (self.by_link or found.ref.is_carried)
        if not (is_guest or self.is_visit or self.race.rivals):
            return []
        if self.onward():  # "Next level" already leads on
            return [self._edit()]
        pack = ctx.catalog.campaign
        story = routes.PlayInPack(pack, Progress(ctx.results, pack).next_level())
        return [Command("race.campaign", lambda: ctx.open(story)), self._edit()]

    def _edit(self) -> Command:
        return Command("pause.edit", lambda: self.ctx.open(routes.Editor(self.level)))

    def _lab_commands(self) -> list[Command]:
        tune = Command("lab.reopen", lambda: self.ctx.open(routes.Lab(self.level)))
        return [tune] if self.found.ref.is_carried and self.ctx.catalog.offers_our_modes else []

"""The runs of one race: a link's, those kept from its earlier links, and the player's own best."""

from collections.abc import Generator, Iterable

from game.levels.reference import LevelRef
from game.levels.runs.racers import MAX_RACERS, NO_RACE_ID, Racer, labels, places, standings
from game.scenes.play.ghost import Ghost
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run
from game.store.races import Profile, Races
from game.ui.context import Context
from game.ui.job import Job

MOST_SHOWN = 8  # ghosts, besides the player's own
UNNAMED = Profile("", player=-1)  # until the first reply


class Race:
    """No claimed time is trusted. `work` replays each run, a slice at a time."""

    def __init__(self, ctx: Context, compiled: CompiledLevel) -> None:
        self._ctx, self._compiled = ctx, compiled
        self._kept = Races(ctx.store)
        self.id = NO_RACE_ID  # which a reply carries
        self.key = ""  # under which it is kept, if it is
        self._ghosts: dict[Racer, Ghost] = {}
        self._best: Ghost | None = None  # the player's, from this device
        self._tracing: Job[None] | None = None
        self._player = (self._kept.profile() or UNNAMED).player
        self.standings: list[Ghost] = []  # by their claims, until they are traced
        self.rivals: list[Ghost] = []  # the same, without the player
        self.own: Ghost | None = None
        self.dropped: list[Ghost] = []  # too slow to be in the standings
        self.failed: list[Ghost] = []  # those that turned out not to win

    @property
    def done(self) -> bool:
        return self._tracing is None

    def open(self, digest: str, address: str, title: str, link: LevelRef) -> None:
        """Merge a link's runs with those that are kept of its race, and keep them all."""
        self.id = link.race_id
        self.key = self._kept.open(digest, address, title, link.race, link.race_id)
        self.load(link.race)

    def resume(self, digest: str) -> None:
        """Bring back the last race on a level that anyone else has run in."""
        for key, kept in self._kept.recent(digest).items():
            if self._kept.rivals(kept):
                self.key, self.id = key, kept.race_ids[0]
                self.load()
                return

    def load(self, racers: Iterable[Racer] = ()) -> None:
        """Add runs, and those that are kept, which another tab may have added to."""
        kept = self._kept.get(self.key) if self.key else None
        for racer in (*racers, *(kept.racers if kept else ())):
            if racer not in self._ghosts:
                self._ghosts[racer] = Ghost(self._compiled, racer)
        self._changed()

    def enter(self, run: Run | None) -> None:
        """The player's best run, under their name and plumage as those are now."""
        name, self._player, renames = self._kept.profile() or UNNAMED
        if run:
            racer = Racer(run, name, self._ctx.settings.plumage, self._player, renames)
            old, self._best = self._best, Ghost(self._compiled, racer)
            if old and old.claim.run == run:
                self._best.trace = old.trace
        self._changed()

    def work(self, seconds: float) -> None:
        if self._tracing:
            self._tracing.work(seconds)

    def finishing(self) -> Generator[None, None, None]:
        while not self.done:
            self.work(0)
            yield

    def shown(self) -> list[Ghost]:
        """The player's own comes last."""
        own = [self.own] if self.own and self._ctx.settings.ghost else []
        return self.rivals[:MOST_SHOWN] + own

    def report(self) -> list[dict[str, object]]:
        return [
            {"name": it.label, "ticks": it.ticks, "assisted": it.claim.assisted}
            for it in self.standings
        ]

    def _all(self) -> list[Ghost]:
        return [*self._ghosts.values(), *([self._best] if self._best else [])]

    def _changed(self) -> None:
        self._rank()
        self._tracing = self._ctx.jobs.start(self._trace()) if self._all() else None

    def _trace(self) -> Generator[None, None, None]:
        """A tick of each in turn, so that all stay ahead of the player.

        The leader gets as many as the rest together, since its time is the one to beat.
        """
        while waiting := [it.trace for it in self._all() if not it.trace.done]:
            leader = [it.trace for it in self.standings[:1] if not it.trace.done]
            while not any(trace.done for trace in waiting):
                for trace in waiting + leader * (len(waiting) - 2):
                    next(trace.steps, None)
                    yield
            self._rank()
        if self._ghosts:
            winners = standings(it.racer for it in self._ghosts.values() if it.trace.win)
            self._kept.settle(self.key, self._ghosts, winners[:MAX_RACERS])
        self._tracing = None

    def _rank(self) -> None:
        say = self._ctx.say
        self.failed = [it for it in self._ghosts.values() if it.trace.done and not it.trace.win]
        running = {it.racer: it for it in self._all() if it.trace.win or not it.trace.done}
        ranked = standings(running)
        ghosts = [running[racer] for racer in ranked]
        named = [it._replace(name=say("race.you")) if it.player < 0 else it for it in ranked]
        for ghost, label in zip(ghosts, labels(named, say("race.nameless")), strict=True):
            ghost.label, ghost.is_own = label, ghost.claim.player == self._player
        for ghost, place in zip(ghosts, places(ranked), strict=True):
            ghost.place = place
        self.dropped = [it for it in ghosts[MAX_RACERS:] if not it.is_own]
        self.standings = [it for it in ghosts if it not in self.dropped]
        self.rivals = [it for it in self.standings if not it.is_own]
        self.own = next((it for it in self.standings if it.is_own), None)

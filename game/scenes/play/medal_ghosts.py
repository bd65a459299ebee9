"""The ghosts that the game itself offers to race: which a level has, and which to beat next.

They are not people, so they are kept out of `Race`, and with it out of links and storage.
"""

from collections.abc import Generator

from game.levels.medals import MedalTicks, medal_for
from game.levels.packs.ghosts import ACE, RANKS, ghosts_of
from game.levels.packs.pack import PackLevel
from game.levels.reference import Resolved
from game.sim.run import Run
from game.ui.context import Context
from game.ui.dialogs import Waiting
from game.ui.extras import with_extras
from game.ui.job import FOREGROUND, until
from game.ui.widget import Action

OWN_BEST = "best"  # raced like a rank, and offered when no other is left to beat

Loading = Generator[object, None, dict[str, Run]]


class MedalGhosts:
    """The ranks are known at once. Their runs come when a job has read or made them."""

    def __init__(
        self, ctx: Context, ranks: tuple[str, ...], medal_ticks: MedalTicks, loading: Loading
    ) -> None:
        self._ctx, self._ranks, self._medal_ticks = ctx, ranks, medal_ticks
        self._job = ctx.jobs.start(self._load(loading))
        self.runs: dict[str, Run] = {}
        self.has_every_medal = set(ranks) >= set(medal_ticks)

    @property
    def is_ready(self) -> bool:
        return self._job.done

    @property
    def ranks(self) -> list[str]:
        """The slowest first. One that turns out to have no run is left out."""
        return [rank for rank in self._ranks if rank in self.runs or not self.is_ready]

    def work(self, seconds: float = FOREGROUND) -> None:
        self._job.work(seconds)

    def when_ready(self, then: Action) -> None:
        """Call `then` once the runs have come, with a waiting screen until they have."""
        ctx = self._ctx

        def finish_loading() -> None:
            if self._job.work(0):
                then()
            else:
                ctx.push(Waiting(ctx, ctx.say("app.loading"), self._job, lambda _: then()))

        with_extras(ctx, finish_loading)

    def is_beaten(self, rank: str, ticks: int) -> bool:
        """Here and below, `ticks` is the player's time, or 0 before a clear. A tie does not win."""
        return rank in self.runs and 0 < ticks < len(self.runs[rank].inputs)

    def is_revealed(self, rank: str, ticks: int) -> bool:
        return rank != ACE or self._medal(ticks) == "gold"

    def next_rank(self, ticks: int) -> str:
        """That of the next medal, after gold the ace, and after that the player's own best."""
        medal = self._medal(ticks)
        harder = RANKS[RANKS.index(medal) + 1 :] if medal in RANKS else RANKS
        left = (rank for rank in harder if rank in self.ranks and not self.is_beaten(rank, ticks))
        return next(left, OWN_BEST)

    def _medal(self, ticks: int) -> str:
        return medal_for(self._medal_ticks, ticks) if ticks else "none"

    def _load(self, loading: Loading) -> Generator[object, None, None]:
        yield from until(self._ctx.host.extras.ready)
        self.runs = yield from loading


def campaign_ghosts(ctx: Context, level: PackLevel) -> MedalGhosts | None:
    """None for a level that ships no ghosts."""

    def reading() -> Loading:
        yield from ()  # the file is small enough to read in one step
        return ghosts_of(level)

    if not ctx.catalog.is_ours or level not in ctx.catalog.campaign.levels:
        return None
    ghosts = MedalGhosts(ctx, RANKS, level.medal_ticks(), reading())
    ghosts.work(0)
    return ghosts if ghosts.ranks else None


def daily_ghosts(ctx: Context, found: Resolved, medal_ticks: MedalTicks) -> MedalGhosts:
    """Only gold's, which is made while a screen that offers it is open."""

    def making() -> Loading:
        from game.levels.solver.daily_ghost import gold_ghost  # one of the extras

        yield None  # the import has taken this frame's time
        run = yield from gold_ghost(found, medal_ticks["gold"])
        return {"gold": run} if run else {}

    return MedalGhosts(ctx, ("gold",), medal_ticks, making())

"""Choosing a ghost to race: the one button of the results, and the menu of them all."""

from collections.abc import Callable
from functools import partial

from game.scenes.play.medal_ghosts import OWN_BEST, MedalGhosts
from game.scenes.play.opponent import rank_icon
from game.store.results import Result
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.widget import Action

StartRace = Callable[[str], object]  # takes a rank, or "" for no ghost


def ghost_button(
    ctx: Context,
    ghosts: MedalGhosts,
    best: Result,
    rank: str,
    start: StartRace,
    chosen: bool = False,
) -> Button:
    """It can be pressed before the ghost has come, and then waits for it."""

    def start_if_found() -> None:
        if rank in ghosts.runs:
            start(rank)
        else:
            ctx.toast(ctx.say("ghost.none_found"))

    press: Action
    if rank == OWN_BEST:
        press, time = partial(start, rank), style.clock_time(best.ticks)
    else:
        press, run = partial(ghosts.when_ready, start_if_found), ghosts.runs.get(rank)
        time = style.clock_time(len(run.inputs)) if run else "…"
    label = ctx.say(f"ghost.{rank}.race")
    return Button(label, press, icon=rank_icon(rank), detail=time, chosen=chosen)


class GhostMenu(Dialog):
    name = "ghosts"

    def __init__(
        self,
        ctx: Context,
        ghosts: MedalGhosts,
        best: Result | None,
        start: StartRace,
        racing: str = "",
    ) -> None:
        """`racing` is the rank that the player is racing now, if any."""
        super().__init__(ctx, ctx.say("ghost.heading"), ctx.say("ghost.about"))
        self._ghosts, self._best = ghosts, best or Result()
        self._start, self._racing = start, racing

    def body(self) -> Parts:
        ranks = self._ghosts.ranks + [OWN_BEST] * bool(self._best.script)
        alone = Button(self.ctx.say("ghost.none"), partial(self._start, ""))
        return [menu(*map(self._row, ranks), alone if self._racing else None)]

    def _row(self, rank: str) -> Button:
        ctx, ghosts, best = self.ctx, self._ghosts, self._best
        if not ghosts.is_revealed(rank, best.ticks):
            return Button(ctx.say("ghost.hidden"), lambda: None, icon="ui.lock", enabled=False)
        button = ghost_button(ctx, ghosts, best, rank, self._start, chosen=rank == self._racing)
        return button.first(rank == (self._racing or ghosts.next_rank(best.ticks)))

    def watch(self) -> object:
        return self._ghosts.is_ready

    def update(self, seconds: float) -> None:
        self._ghosts.work()

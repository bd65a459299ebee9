"""The races whose links were opened or sent lately."""

from functools import partial

from game.scenes import routes
from game.store.races import KeptRace, Races
from game.ui import style
from game.ui.buttons import Card
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.labels import Text
from game.ui.layout import Align, Column


def open_races(ctx: Context, _route: routes.Races) -> None:
    ctx.push(RecentRaces(ctx))


class RecentRaces(Dialog):
    name = "races"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, ctx.say("race.recent"))
        self._races = Races(ctx.store).recent()

    def body(self) -> Parts:
        return [menu(*(self._row(race).keyed(digest) for digest, race in self._races.items()))]

    def _row(self, race: KeptRace) -> Card:
        ctx = self.ctx
        names = {it.identity: it.name or ctx.say("race.nameless") for it in race.racers}
        lines = Column(
            Text(race.title, lines=1),
            Text(", ".join(names.values()), style.QUIET, lines=1),
            gap=0,
        )
        return Card(
            race.title, partial(ctx.open, routes.Address(race.address)), Align(lines, x=None)
        )

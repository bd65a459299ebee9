"""The races whose links were opened or sent lately: opening, joining and removing them."""

from functools import partial

from game.levels.runs.racers import MAX_RACERS, labels, standings
from game.scenes import routes
from game.store.races import KeptRace, Races, digest_of
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, closing, menu
from game.ui.labels import Text
from game.ui.layout import Align, Column, Row
from game.ui.widget import Action, Widget


def open_races(ctx: Context, _route: routes.Races) -> None:
    ctx.push(RecentRaces(ctx))


def _names(ctx: Context, race: KeptRace) -> str:
    return ", ".join(labels(standings(race.racers), ctx.say("race.nameless")))


def _card(heading: str, names: str, action: Action, lines: int | None) -> Card:
    words = Column(Text(heading, style.BRIGHT, lines=1), Text(names, lines=lines), gap=0)
    return Card(heading, action, Align(words, x=None))


class RecentRaces(Dialog):
    name = "races"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, ctx.say("race.recent"))
        self._kept = Races(ctx.store)
        self._races = self._kept.recent()

    def body(self) -> Parts:
        if not self._races:
            return [Text(self.ctx.say("race.none"), style.QUIET, "center")]
        return [menu(*(self._row(key, race) for key, race in self._races.items()))]

    def _row(self, key: str, race: KeptRace) -> Widget:
        ctx = self.ctx
        play = partial(ctx.open, routes.Address(race.address))
        options = IconButton(
            "editor.menu", ctx.say("race.options", title=race.title), lambda: self._offer(key)
        )
        card = _card(race.title, _names(ctx, race), play, lines=1)
        return Row(card.keyed(key).flex(), options.keyed(f"options {key}"))

    def _offer(self, key: str) -> None:
        ctx, race = self.ctx, self._races[key]
        others = [it for it in self._races if it != key and digest_of(it) == digest_of(key)]

        def join(other: str) -> Widget:
            action = closing(ctx, lambda: self._join(key, other))
            names = _names(ctx, self._races[other])
            return _card(ctx.say("race.join"), names, action, lines=None).keyed(other)

        def body() -> Parts:
            note = Text(ctx.say("race.join_note", limit=MAX_RACERS), style.QUIET, "center")
            return [note, *map(join, others)] if others else []

        def actions() -> Parts:
            remove = closing(ctx, lambda: self._remove(key))
            return [
                Button(ctx.say("app.cancel"), ctx.pop).first(),
                Button(ctx.say("race.remove"), remove, tone=style.DANGER),
            ]

        ctx.push(Dialog(ctx, race.title, _names(ctx, race), body=body, actions=actions))

    def _join(self, key: str, other: str) -> None:
        undo = self._restoring(key, other)
        self._kept.join(key, other)
        self._reload()
        self.ctx.toast(self.ctx.say("race.joined"), self.ctx.say("app.undo"), undo)

    def _remove(self, key: str) -> None:
        undo = self._restoring(key)
        self._kept.remove(key)
        self._reload()
        self.ctx.toast(self.ctx.say("race.removed"), self.ctx.say("app.undo"), undo)

    def _restoring(self, *keys: str) -> Action:
        """An action that puts races back as they are now."""
        before = {key: race for key in keys if (race := self._kept.get(key))}

        def restore() -> None:
            for key, race in before.items():
                self._kept.put(key, race)
            self._reload()

        return restore

    def _reload(self) -> None:
        self._races = self._kept.recent()
        self.ctx.stack.top.page.refresh()

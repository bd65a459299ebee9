"""Waiting for the extras: the editor, lab, solver and generator, which are downloaded late."""

from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Parts, Waiting
from game.ui.job import until
from game.ui.widget import Action


def with_extras(ctx: Context, then: Action) -> None:
    """Call `then` once they can be imported."""
    if ctx.host.extras.ready():
        then()
    else:
        ctx.push(_Loading(ctx, then))


class _Loading(Waiting[None]):
    width = 232

    def __init__(self, ctx: Context, then: Action) -> None:
        super().__init__(ctx, "", ctx.jobs.start(until(ctx.host.extras.ready)), lambda _: then())
        self._describe()

    def watch(self) -> object:
        return self.message

    def update(self, seconds: float) -> None:
        before = self.message
        self._describe()
        if self.message and self.message != before:
            self.ctx.announce(self.introduction())
        super().update(seconds)

    def body(self) -> Parts:
        return [] if self.message else super().body()

    def actions(self) -> Parts:
        retry = Button(self.ctx.say("app.retry"), self.ctx.host.extras.retry, tone=style.PRIMARY)
        return [*super().actions(), retry if self.message else None]

    def _describe(self) -> None:
        say, cause = self.ctx.say, self.ctx.host.extras.error()
        self.heading = say("app.not_loaded" if cause else "app.loading")
        self.message = cause and say("app.not_loaded_why", cause=cause)
        self.page.has_keys |= bool(cause)  # there is now a choice to make

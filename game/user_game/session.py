"""The game loop for a maker's code, which goes on after an error in that code."""

from collections.abc import Callable

from game.app import App
from game.hosts.host import Host
from game.sim.registry import Registry
from game.strings import InputError
from game.ui.dialogs import show_notice
from game.user_code.errors import describe

Report = Callable[[str], object]  # tells the maker of an error, outside the game's own picture
FAILURES = (Exception, SystemExit)  # a rule that calls `sys.exit` must not end the game either


def explain(error: BaseException) -> str:
    """A rule can leave the world in a state that fails only later, where no line is its own."""
    kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
    return describe(error) or f"{kind}{error}"


def start_again(before: App, registry: Registry) -> App:
    """A new game on the same screen. Nothing that an error may have left half done is kept."""
    app = App(before.host, registry)
    app.ctx.display = before.ctx.display
    app.post(before.ctx.display.screen)
    return app


class Session:
    """As players get it: an error is shown over the title, and the rest can still be played."""

    def __init__(self, host: Host, registry: Registry, report: Report) -> None:
        self.app = App(host, registry)
        self._report = report

    def frame(self, now: float) -> None:
        try:
            self.app.frame(now)
        except FAILURES as error:
            self._report(message := explain(error))
            self.app = start_again(self.app, self.app.ctx.registry)
            show_notice(self.app.ctx, self.app.ctx.say("user_game.failed"), message)
            self.app.frame(now)  # if even the title fails, there is nothing to go on to


async def run(host: Host, registry: Registry, report: Report) -> None:
    session = Session(host, registry, report)
    while (now := await host.next_frame()) is not None:
        session.frame(now)
    session.app.ctx.stack.top.hide()

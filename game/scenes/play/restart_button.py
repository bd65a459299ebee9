"""The button beside Pause that restarts the level."""

from collections.abc import Callable

from game.ui import style
from game.ui.buttons import IconButton
from game.ui.context import Context
from game.ui.widget import Action, Widget

SECOND_TAP_SECONDS = 2.0


class RestartButton:
    """A finger that was reaching for Pause must not lose the attempt, so it has to tap twice."""

    def __init__(self, ctx: Context, restart: Action) -> None:
        self._ctx, self._restart = ctx, restart
        self._deadline = 0.0  # for the second tap, in the seconds of the context

    @property
    def awaits_second_tap(self) -> bool:
        return self._ctx.seconds < self._deadline

    def forget_first_tap(self) -> None:
        self._deadline = 0.0

    def build(self, has_attempt: Callable[[], bool]) -> Widget:
        def press() -> None:
            if ctx.device == "touch" and has_attempt() and not self.awaits_second_tap:
                self._deadline = ctx.seconds + SECOND_TAP_SECONDS
            else:
                self._restart()

        ctx = self._ctx
        tone = style.DANGER if self.awaits_second_tap else style.PLAIN
        return IconButton("ui.restart", ctx.say("pause.restart"), press, tone=tone)

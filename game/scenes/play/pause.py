"""The menu that stops play."""

from game.scenes import routes
from game.scenes.play.mode import GameMode
from game.scenes.play.show_me import show_me
from game.scenes.play.watch import Watch
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.widget import Action


class Pause(Dialog):
    name = "pause"
    width = 210

    def __init__(self, mode: GameMode, restart: Action) -> None:
        super().__init__(mode.ctx)
        self._mode, self._restart = mode, restart

    def body(self) -> Parts:
        ctx, say, mode, rival = self.ctx, self.ctx.say, self._mode, self._mode.rival
        self.heading = mode.title()  # the language can change while it is open
        restart = "pause.restart" if mode.lives is None else "pause.restart_for_life"
        watch_rival = rival and Button(
            say("pause.watch_rival"), lambda: ctx.push(Watch(ctx, mode.layout, rival))
        )
        return [
            menu(
                Button(say("pause.resume"), ctx.pop, tone=style.PRIMARY),
                Button(say(restart), self._restart),
                Button(say("pause.show_me"), lambda: show_me(mode)),
                watch_rival or None,
                *(command.button(ctx) for command in mode.pause_commands()),
                Button(say("title.settings"), lambda: ctx.open(routes.Settings())),
                mode.exit().button(ctx),
            )
        ]

"""The menu that stops play."""

from game.scenes import routes
from game.scenes.play.ghost_menu import GhostMenu, StartRace
from game.scenes.play.mode import Command, GameMode
from game.scenes.play.show_me import show_me
from game.scenes.play.watch import watch_race
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.widget import Action


class Pause(Dialog):
    name = "pause"
    width = 210

    def __init__(
        self, mode: GameMode, restart: Action, slow: Command, start_race: StartRace
    ) -> None:
        super().__init__(mode.ctx)
        self._mode, self._restart, self._slow = mode, restart, slow
        self._start_race = start_race

    def act(self, action: str) -> None:
        super().act("back" if action == "resume" else action)

    def body(self) -> Parts:
        ctx, say, mode = self.ctx, self.ctx.say, self._mode
        self.heading = mode.title()  # the language can change while it is open
        restart = "pause.restart" if mode.lives is None else "pause.restart_for_life"
        watch = Button(say("race.watch"), lambda: watch_race(ctx, mode.compiled, mode.race))
        return [
            menu(
                Button(say("pause.resume"), ctx.pop, tone=style.PRIMARY),
                Button(say(restart), self._restart),
                Button(say("pause.show_me"), lambda: show_me(mode)),
                self._ghosts_button(),
                self._slow.button(ctx),
                watch if mode.race.rivals else None,
                mode.share_result().button(ctx) if mode.race.rivals and mode.race.own else None,
                *(command.button(ctx) for command in mode.pause_commands()),
                Button(say("title.settings"), lambda: ctx.open(routes.SettingsMenu())),
                mode.exit().button(ctx),
            )
        ]

    def _ghosts_button(self) -> Button | None:
        ctx, mode = self.ctx, self._mode
        if not (ghosts := mode.medal_ghosts):
            return None
        racing = mode.opponent.rank if mode.opponent else ""
        return Button(
            ctx.say("ghost.heading"),
            lambda: ctx.push(GhostMenu(ctx, ghosts, mode.best(), self._start_race, racing)),
        )

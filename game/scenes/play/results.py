"""What a clear came to."""

from collections.abc import Callable

from game.scenes.play.mode import Clear, GameMode
from game.scenes.play.sharing import share_run
from game.scenes.play.watch import Watch
from game.store.records import Record
from game.ui import style
from game.ui.dialogs import Dialog
from game.ui.items import Button
from game.view import text
from game.view.atlas import SPRITES, size
from game.view.draw import DrawList

ROOM = 80
FIGURES_WIDTH = 112


class Results(Dialog):
    name = "results"

    def __init__(
        self, mode: GameMode, clear: Clear, best: Record | None, again: Callable[[], None]
    ) -> None:
        app = mode.app
        self._outing, self._clear, self._again = mode, clear, again
        self._medal = mode.medal(clear.world.tick)
        items = mode.onward_items()
        if mode.lives is None:
            items.append(Button("results.again", again))
        items += [
            Button("results.challenge", lambda: share_run(app, mode.level, clear.run, mode.source)),
            Button("results.watch", lambda: app.push(Watch(app, mode.layout, clear.run))),
            mode.exit_item(),
        ]
        super().__init__(app, mode.title, items, width=280, across=2, room=ROOM)
        self._remarks = self._compare(best)
        if self._medal and self._medal[0] != "none":
            app.host.play_sound("medal")

    def introduction(self) -> str:
        figures = (f"{self.app.say(key)} {figure}" for _, key, figure in self._figures())
        time = style.clock_time(self._clear.world.tick)
        cleared = self.app.say("results.cleared", time=time)
        return ". ".join((cleared, *(remark for remark, _ in self._remarks), *figures))

    def back(self) -> None:
        # B is also jump, so a stray press must not throw away a climb that cannot be resumed.
        if self._outing.lives is None:
            self.menu.items[-1].press()

    def act(self, action: str) -> None:
        if action == "restart" and self._outing.lives is None:
            self._again()
        else:
            super().act(action)

    def draw_body(self, picture: DrawList) -> None:
        x, y, width, _ = self.body
        left = x + 4
        if self._medal:
            medal = SPRITES[f"ui.medal.{self._medal[0]}"][0]
            picture.stretch(medal, left, y, *(2 * side for side in size(medal)))
            left += 30
        time = style.clock_time(self._clear.world.tick)
        text.write(picture, time, left, y + 1, style.TEXT, shadow=style.INK, scale=2)
        for number, (remark, colour) in enumerate(self._remarks):
            top = y + 28 + number * text.LINE
            text.write(picture, remark, x + 4, top, colour, limit=width - FIGURES_WIDTH - 12)

        left = x + width - FIGURES_WIDTH
        picture.rect(left - 6, y + 2, 1, ROOM - 10, style.PLATE)
        for number, (icon, key, figure) in enumerate(self._figures()):
            top = y + 4 + number * 17
            style.icon(picture, icon, left + 6, top + 5)
            text.write(picture, self.app.say(key), left + 16, top, style.QUIET)
            text.write(picture, figure, x + width - 4, top, style.TEXT, "right")

    def _figures(self) -> list[tuple[str, str, str]]:
        world, level = self._clear.world, self._outing.level
        figures = [
            ("fx.star", "results.score", str(self._outing.banked + world.score)),
            ("ui.skull", "results.deaths", str(self._clear.deaths)),
        ]
        if gems := level.number_of("gem") + level.number_of("block"):
            figures.insert(1, ("ui.gem", "results.gems", f"{world.gems}/{gems}"))
        if berries := level.number_of("berry"):
            icon = "ui.berry" if world.berries else "ui.berry.none"
            figures.append((icon, "results.berry", f"{world.berries}/{berries}"))
        return figures

    def _compare(self, best: Record | None) -> list[tuple[str, int]]:
        say, clear, remarks = self.app.say, self._clear, []
        if self._medal and self._medal[0] != "none":
            remarks.append((say(f"medal.{self._medal[0]}"), style.BRIGHT))
        if clear.run.assisted:
            remarks.append((say("results.assisted"), style.BAD))
        if clear.rival_ticks is not None:
            lead = clear.rival_ticks - clear.world.tick
            key = "results.ahead" if lead > 0 else "results.behind" if lead else "results.level"
            remarks.append(
                (say(key, time=style.clock_time(abs(lead))), style.GOOD if lead > 0 else style.TEXT)
            )
        if best and best.ticks:
            if clear.record().beats(best):
                remarks.append((say("results.new_best"), style.GOOD))
            else:
                remarks.append(
                    (say("results.best", time=style.clock_time(best.ticks)), style.QUIET)
                )
        if self._medal and self._medal[1]:
            remarks.append(
                (say("results.next_medal", time=style.clock_time(self._medal[1])), style.QUIET)
            )
        return remarks[:4]

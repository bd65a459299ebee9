"""Home at last."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.levels.campaign import NAMES, medal_for
from game.scenes.play.sharing import share_place
from game.ui import style
from game.ui.dialogs import MenuScene
from game.ui.items import Button
from game.ui.menu import Menu, grid
from game.view import text
from game.view.backdrop import TITLE_LEDGE_TOP, TITLE_NEST, draw_title
from game.view.draw import Box, DrawList

if TYPE_CHECKING:
    from game.app import App

STORY = Box(8, 8, 216, 104)
FLIGHT_BEGINS, FLIGHT_SECONDS, FLIGHT_ARC = 1.0, 4.0, -150
TAKE_OFF = (70, TITLE_LEDGE_TOP + 1)
LANDING = (TITLE_NEST[0], TITLE_NEST[1] - 20)
CONFETTI = ("fx.confetti", "fx.confetti.gold", "fx.confetti.mint")


class Ending(MenuScene):
    name = "ending"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._age = 0.0
        cleared = {name: best for name, best in app.records.campaign().items() if best.ticks}
        golds = sum(medal_for(name, best.ticks) == "gold" for name, best in cleared.items())
        self._totals = (
            ("ui.clock", style.clock_time(sum(best.ticks for best in cleared.values()))),
            ("ui.berry", f"{sum(best.berry for best in cleared.values())}/{len(NAMES)}"),
            ("ui.medal.gold", f"{golds}/{len(NAMES)}"),
        )
        items = [
            Button("app.to_title", self.back),
            Button("ending.share", lambda: share_place(app, f"play={NAMES[0]}")),
        ]
        self.menu = Menu(app, grid(items, 128, 192, 220, across=2))

    def introduction(self) -> str:
        return f"{self.app.say('ending.heading')} {self.app.say('ending.story')}"

    def show(self) -> None:
        super().show()
        self.app.host.play_music("ending")

    def back(self) -> None:
        self.app.go_to_title()

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, picture: DrawList) -> None:
        beat = self.app.beat
        draw_title(picture, beat)
        flown = max(0, min(1, (self._age - FLIGHT_BEGINS) / FLIGHT_SECONDS))
        style.perch(picture, "parent", TITLE_NEST[0] - 36, TITLE_NEST[1] + 1, beat // 20)
        style.perch(picture, "parent.left", TITLE_NEST[0] + 34, TITLE_NEST[1] + 6, beat // 20 + 1)
        x, y = (start + (end - start) * flown for start, end in zip(TAKE_OFF, LANDING, strict=True))
        pose = "bird.idle" if not flown else "bird.flap" if flown < 1 else "bird.cheer"
        style.perch(
            picture,
            pose,
            int(x),
            int(y + FLIGHT_ARC * flown * (1 - flown)),
            beat // (4 if flown < 1 else 12),
        )
        if flown == 1:
            for piece in range(24 if beat else 0):
                across = TITLE_NEST[0] - 70 + piece * piece * 37 % 150
                down = (beat * (2 + piece % 3) // 4 + piece * 53) % 190
                style.icon(
                    picture, CONFETTI[piece % len(CONFETTI)], across, down, beat // 4 + piece
                )
            self._draw_story(picture)
        if self.app.scene is self:
            self.menu.draw(picture)

    def _draw_story(self, picture: DrawList) -> None:
        x, y, width, height = STORY
        style.panel(picture, STORY)
        text.write(
            picture,
            self.app.say("ending.heading"),
            x + width // 2,
            y + 5,
            style.BRIGHT,
            "center",
            scale=2,
        )
        for number, line in enumerate(text.wrap(self.app.say("ending.story"), width - 20)):
            text.write(
                picture, line, x + width // 2, y + 32 + number * text.LINE, style.TEXT, "center"
            )
        for (icon, figure), left in zip(self._totals, (18, 96, 158), strict=True):
            style.icon(picture, icon, x + left, y + height - 13)
            text.write(picture, figure, x + left + 9, y + height - 18, style.QUIET)

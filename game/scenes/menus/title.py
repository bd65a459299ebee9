"""The first screen. It imports little, so that it can be drawn as soon as Python starts."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.store.records import ENDLESS
from game.ui import style
from game.ui.dialogs import MenuScene
from game.ui.items import Button
from game.ui.menu import Menu, grid
from game.view import text
from game.view.backdrop import TITLE_LEDGE_TOP, draw_title
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

if TYPE_CHECKING:
    from game.app import App

LOGO_MIDDLE = 36
MENU_TOP, MENU_WIDTH = 68, 116
BIRD_X = 70


class Title(MenuScene):
    name = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = self._doors(0)

    def _doors(self, focus: int) -> Menu:
        app = self.app
        self._next = app.records.frontier()
        endless = app.records.best(ENDLESS)
        started = bool(app.records.best("1-1"))
        items = [
            Button(
                "title.continue" if started else "title.play",
                lambda: self._open("play"),
                lambda: self._next if started else "",
            ),
            Button("title.map", lambda: self._open("map")),
            Button("title.daily", lambda: self._open("daily")),
            Button(
                "title.endless",
                lambda: self._open("endless"),
                lambda: str(endless.score) if endless else "",
            ),
            *(
                Button(f"title.{door}", partial(self._open, door))
                for door in ("editor", "open", "lab", "settings")
            ),
        ]
        return Menu(app, grid(items, (WIDTH - MENU_WIDTH) // 2, MENU_TOP, MENU_WIDTH), focus)

    def introduction(self) -> str:
        return "Ledgeling"

    def show(self) -> None:
        self.menu = self._doors(self.menu.items.index(self.menu.focus))  # progress may be imported
        super().show()
        self.app.host.play_music("title")

    def back(self) -> None: ...

    def draw(self, picture: DrawList) -> None:
        app = self.app
        draw_title(picture, app.beat)
        style.perch(picture, "bird.idle", BIRD_X, TITLE_LEDGE_TOP + 1, app.beat // 10)
        if app.scene is self:
            style.icon(picture, "logo", WIDTH // 2, LOGO_MIDDLE)
            self.menu.draw(picture)
            prompt = app.say(f"title.prompt_{app.controls.device}")
            style.smoke(picture, Box(4, HEIGHT - 19, text.width(prompt) + 9, 15), 210)
            text.write(picture, prompt, 9, HEIGHT - 17, style.TEXT)

    def _open(self, door: str) -> None:
        from game.scenes import opening
        from game.scenes.menus.settings import open_settings
        from game.scenes.menus.world_map import WorldMap

        app = self.app
        match door:
            case "map":
                app.go(WorldMap(app, self._next))
            case "editor":
                opening.open_editor(app)
            case "open":
                opening.ask_for_link(app)
            case "lab":
                opening.open_lab(app)
            case "settings":
                open_settings(app)
            case _:
                opening.open_place(app, door, self._next if door == "play" else "")

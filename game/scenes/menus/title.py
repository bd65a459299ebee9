"""The first screen. It imports little, so that it can be drawn as soon as Python starts."""

from __future__ import annotations

from functools import partial

from game.levels.campaign import campaign
from game.levels.reference import LevelRef
from game.scenes import routes
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.context import Context
from game.ui.labels import Icon, Text
from game.ui.layout import END, START, Align, Column, Grid, Overlay, Pad, Row
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view.draw import Box, DrawList, Layer
from game.view.menu_backdrops import draw_title
from game.view.viewport import fit

MENU_WIDTH = 260
PLAY_HEIGHT = 36


def open_title(ctx: Context, _route: routes.Title) -> None:
    ctx.go(Title(ctx))


class Title(Scene):
    name = "title"
    address = ""

    def build(self) -> Widget:
        ctx = self.ctx

        def door(name: str, route: object, icon: str) -> Widget:
            return Button(ctx.say(name), partial(ctx.open, route), icon=icon)

        others = Grid(
            door("title.daily", routes.Play(LevelRef(source="daily")), "ui.daily"),
            door("title.editor", routes.Editor(), "editor.pencil"),
            stretch=True,
        )
        more = IconButton("editor.menu", ctx.say("title.more"), self._show_more)
        self._menu = Column(self._play_button().first(), Row(others.flex(), more))
        return Pad(
            Overlay(Align(Icon("logo"), y=START), Align(self._menu.sized(MENU_WIDTH), y=END))
        )

    def _play_button(self) -> Card:
        ctx, pack = self.ctx, campaign()
        level = ctx.results.next_level(pack)
        label = ctx.say("title.play" if level == pack.levels[0] else "title.continue")
        words = Text(label, style.PRIMARY.words, "center", scale=2)
        play = partial(ctx.open, routes.Play(LevelRef(source=level.source)))
        return Card(label, play, words, tone=style.PRIMARY).sized(height=PLAY_HEIGHT)

    def _show_more(self) -> None:
        from game.scenes.menus.more import More

        self.ctx.push(More(self.ctx))

    def introduction(self) -> str:
        return "Ledgeling"

    def show(self) -> None:
        super().show()
        self.ctx.host.play_music("title")

    def back(self) -> None: ...

    def draw_world(self) -> Layer:
        ctx, screen = self.ctx, self.ctx.display.screen
        layer = Layer(DrawList(), *fit(Box(0, 0, screen.width, screen.height)))
        draw_title(layer.picture, *layer.size, ctx.beat)
        return layer

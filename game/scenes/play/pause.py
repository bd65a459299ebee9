"""The menu that stops play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.scenes.menus.settings import open_settings
from game.scenes.play.watch import Watch, show_me
from game.ui.dialogs import Dialog, closing
from game.ui.items import Button

if TYPE_CHECKING:
    from game.scenes.play.play import Play


class Pause(Dialog):
    name = "pause"

    def __init__(self, play: Play) -> None:
        app, mode = play.app, play.mode
        items = [
            Button("pause.resume", app.pop),
            Button("pause.restart", closing(app, play.start_over)),
            Button("pause.show_me", lambda: show_me(mode)),
        ]
        if rival := mode.rival:
            items.append(
                Button("pause.watch_rival", lambda: app.push(Watch(app, mode.layout, rival)))
            )
        settings = Button("title.settings", lambda: open_settings(app))
        super().__init__(
            app,
            mode.title,
            [*items, *mode.side_items(), settings, mode.exit_item()],
            width=180,
        )

"""The menu that stops play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.scenes.kit.dialogs import Dialog, closing
from game.scenes.kit.items import Button
from game.scenes.menus.settings import open_settings
from game.scenes.play.watch import Watch, show_me

if TYPE_CHECKING:
    from game.scenes.play.play import Play


class Pause(Dialog):
    name = "pause"

    def __init__(self, play: Play) -> None:
        app, outing = play.app, play.outing
        items = [
            Button("pause.resume", app.pop),
            Button("pause.restart", closing(app, play.start_over)),
            Button("pause.show_me", lambda: show_me(outing)),
        ]
        if rival := outing.rival:
            items.append(
                Button("pause.watch_rival", lambda: app.push(Watch(app, outing.layout, rival)))
            )
        settings = Button("title.settings", lambda: open_settings(app))
        super().__init__(
            app,
            outing.title,
            [*items, *outing.side_items(), settings, outing.exit_item()],
            width=180,
        )

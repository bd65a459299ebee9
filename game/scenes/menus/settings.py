"""The settings, a page at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.scenes.menus.remap import Remap
from game.scenes.play.sharing import Offer
from game.store.settings import RANGES
from game.strings import LANGUAGES, InputError, say
from game.ui.dialogs import AskText, Dialog, tell
from game.ui.items import Button, Choice, Item, Slider, Toggle

if TYPE_CHECKING:
    from game.app import App


class Page(Dialog):
    name = "settings"

    def __init__(self, app: App, heading: str, items: Sequence[Item], message: str = "") -> None:
        super().__init__(app, heading, [*items, Button("app.back", app.pop)], message, width=260)


class ControlsPage(Page):
    """Shows the touch controls as they are being changed."""

    shows_touch = True


def open_settings(app: App) -> None:
    settings = app.settings

    def toggle(name: str) -> Item:
        return Toggle(
            f"settings.{name}",
            lambda: getattr(settings, name),
            lambda on: settings.choose(**{name: on}),
        )

    def slider(name: str) -> Item:
        return Slider(
            f"settings.{name}",
            RANGES[name],
            lambda: getattr(settings, name),
            lambda to: settings.choose(**{name: to}),
        )

    def page(name: str, *items: Item, note: str = "", kind: type[Page] = Page) -> Item:
        heading = f"settings.{name}"
        return Button(heading, lambda: app.push(kind(app, heading, items, note and app.say(note))))

    language = Choice(
        "settings.language",
        LANGUAGES,
        lambda: settings.language,
        lambda language: settings.choose(language=language),
        lambda language: say(language, "settings.this_language"),
    )
    pages = [
        language,
        page("audio", slider("sound"), slider("music"), toggle("mute")),
        page(
            "display",
            Button("settings.fullscreen", app.host.toggle_fullscreen),
            toggle("high_contrast"),
            toggle("reduced_motion"),
            toggle("ghost"),
        ),
        page(
            "controls",
            Button("settings.keys", lambda: app.push(Remap(app, "keys"))),
            Button("settings.pad", lambda: app.push(Remap(app, "pad"))),
            slider("touch_size"),
            toggle("touch_mirror"),
            kind=ControlsPage,
        ),
        page(
            "assists",
            slider("speed"),
            toggle("invincible"),
            toggle("always_run"),
            note="settings.assists_note",
        ),
        page(
            "progress",
            Button("settings.export", lambda: _export(app)),
            Button("settings.import", lambda: _ask_for_code(app)),
        ),
    ]
    app.push(Page(app, "title.settings", pages))


def _export(app: App) -> None:
    from game.store.transfer import export_code

    app.push(
        Offer(
            app,
            "settings.export",
            app.say("settings.export_note"),
            export_code(app.settings, app.records),
        )
    )


def _ask_for_code(app: App) -> None:
    from game.store.transfer import import_code

    def take(code: str) -> None:
        try:
            app.toast(
                app.say("settings.imported", count=import_code(code, app.settings, app.records))
            )
        except InputError as error:
            tell(app, "settings.import", error.told_in(app.settings.language))

    app.push(AskText(app, "settings.import", app.say("settings.import_note"), "", take))

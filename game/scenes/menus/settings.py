"""The settings, a page at a time. Their rows are made from the declarations in the store."""

from functools import partial

from game.scenes import routes
from game.scenes.menus.remap import Remap, move_name
from game.store.settings import SETTINGS, SWITCH
from game.strings import LANGUAGES, say
from game.ui.buttons import Button, Slider, Toggle
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.layout import CENTRE, START
from game.ui.widget import Widget

MAIN = "main"
PAGES = [page for page in dict.fromkeys(it.page for it in SETTINGS.values()) if page != MAIN]


def open_settings(ctx: Context, _route: routes.SettingsMenu) -> None:
    ctx.push(SettingsPage(ctx, MAIN))


def _own_name(language: str) -> str:
    return say(language, "settings.this_language")


class LanguageMenu(Dialog):
    """It stays open after a choice, so that one who cannot read the result sees the way back."""

    name = "language"

    def body(self) -> Parts:
        ctx = self.ctx
        self.heading = ctx.say("settings.language")

        def button(language: str) -> Widget:
            choose = partial(ctx.settings.choose, language=language)
            is_chosen = language == ctx.settings.language
            return Button(_own_name(language), choose, chosen=is_chosen).first(is_chosen)

        return [menu(*map(button, LANGUAGES))]


class SettingsPage(Dialog):
    name = "settings"

    def __init__(self, ctx: Context, page: str) -> None:
        super().__init__(ctx)
        self._page = page
        self.shows_touch = page == "controls"  # so that they are seen as they are changed

    def show(self) -> None:
        ctx = self.ctx
        if not any(scene.steers_bird for scene in ctx.stack.scenes):  # no level has set the button
            ctx.controls.touch.move = next(iter(ctx.registry.moves.values()), None)
        super().show()

    def build(self) -> Widget:
        ctx = self.ctx
        self.heading = ctx.say("title.settings" if self._page == MAIN else f"settings.{self._page}")
        self.message = ctx.say("settings.assists_note") if self._page == "assists" else ""
        self.place = START if ctx.touch_shown else CENTRE
        return super().build()

    def body(self) -> Parts:
        ctx = self.ctx
        names = [name for name in SETTINGS if name != "plumage" or ctx.has_wardrobe]
        rows = [self._row(name).keyed(name) for name in names if SETTINGS[name].page == self._page]
        if self._page == MAIN:
            rows += [
                *(Button(ctx.say(f"settings.{it}"), partial(self._open, it)) for it in PAGES),
                Button(ctx.say("settings.progress"), lambda: ctx.open(routes.Backup())),
                Button(ctx.say("settings.reset"), self._reset).keyed("reset"),
            ]
        elif self._page == "display" and ctx.host.display.has_fullscreen:
            rows.insert(
                0, Button(ctx.say("settings.fullscreen"), ctx.host.display.toggle_fullscreen)
            )
        return [menu(*rows)]

    def _row(self, name: str) -> Widget:
        ctx, options = self.ctx, SETTINGS[name].options
        label, value = ctx.say(f"settings.{name}"), getattr(ctx.settings, name)
        if name == "one_button" and ctx.registry.moves:
            label = ctx.say("settings.one_button.move", move=move_name(ctx))

        def change(to: object) -> None:
            ctx.settings.choose(**{name: to})

        if options is None:
            return Button(label, lambda: ctx.push(Remap(ctx, name)))
        if name == "plumage":
            worn = ctx.say(f"plumage.{value}")
            return Button(label, lambda: ctx.open(routes.Wardrobe()), detail=worn)
        if options is SWITCH:
            return Toggle(label, value, change)
        if isinstance(options, range):
            if name == "touch_size":
                options = ctx.controls.touch.sizes_that_fit(options)
                value = min(value, options[-1])
            return Slider(label, options, value, change, f"{value}%")
        return Button(
            label, lambda: ctx.push(LanguageMenu(ctx)), icon="ui.language", detail=_own_name(value)
        )

    def _open(self, page: str) -> None:
        self.ctx.push(SettingsPage(self.ctx, page))

    def _reset(self) -> None:
        ctx = self.ctx
        before = ctx.settings.chosen()
        if before:  # a second press must not replace the way back
            ctx.settings.reset(*SETTINGS)
            undo = partial(ctx.settings.choose, **before)
            ctx.toast(ctx.say("settings.was_reset"), ctx.say("app.undo"), undo)
        elif not ctx.current_toast:
            ctx.toast(ctx.say("settings.was_reset"))

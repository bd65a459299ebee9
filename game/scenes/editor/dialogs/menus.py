"""The editor's main menu, and the list of controls."""

from game.scenes import routes
from game.scenes.editor.controls.command import Commands
from game.scenes.editor.dialogs.draft_list import DraftList
from game.scenes.editor.dialogs.level_settings import LevelSettings
from game.scenes.editor.dialogs.library import NewDraft
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import title_of
from game.scenes.editor.packs.from_draft import open_look
from game.scenes.editor.packs.pack_list import PackList
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, closing
from game.ui.labels import Text
from game.ui.layout import END, Grid, Row
from game.view import text

MENU_CELL, HELP_CELL, WIDEST_CONTROL = 105, 200, 90
# The commands with no button of their own, or whose key is most worth knowing.
HELP_COMMANDS = (
    "play_here", "play", "share", "pieces", "later_piece", "undo", "redo", "select_all", "zoom_out",
    "zoom_in", "arc", "solve", "save_file", "open_file", "menu",
)  # fmt: skip


class MainMenu(Dialog):
    width = 290

    def __init__(self, session: EditorSession, commands: Commands) -> None:
        super().__init__(session.ctx)
        self._session, self._commands = session, commands
        if self.ctx.display.upright:
            self.place = END

    def body(self) -> Parts:
        ctx, session, say = self.ctx, self._session, self.ctx.say
        self.heading = title_of(ctx, session.content)

        def command(name: str) -> Button:
            return Button(say(f"editor.{name}"), closing(ctx, self._commands[name].run))

        buttons = (
            Button(say("editor.resume"), ctx.pop, tone=style.PRIMARY),
            command("play_here"),
            Button(say("editor.level"), lambda: ctx.push(LevelSettings(session))),
            Button(say("editor.forget_trails"), closing(ctx, session.forget_trails)),
            Button(say("editor.new"), lambda: ctx.push(NewDraft(session))),
            Button(say("editor.drafts"), lambda: ctx.push(DraftList(session))),
            Button(say("making.heading"), lambda: ctx.push(PackList(session))),
            Button(say("making.look"), lambda: open_look(session)),
            command("save_file"),
            command("open_file"),
            Button(say("editor.help"), self._commands["help"].run),
            Button(say("title.settings"), lambda: ctx.open(routes.SettingsMenu())),
            Button(say("app.to_title"), self._leave),
        )
        return [Grid(*buttons, cell=MENU_CELL, stretch=True)]

    def _leave(self) -> None:
        self.ctx.open(routes.Title())
        self.ctx.open(routes.Break())


class Help(Dialog):
    """The controls of the device in use."""

    name = "help"
    width = 440

    def __init__(self, ctx: Context, commands: Commands) -> None:
        super().__init__(ctx, ctx.say("editor.help"))
        self._rows = [row.split("=") for row in ctx.say(f"editor.help_{ctx.device}").split("\n")]
        for name in HELP_COMMANDS:
            if shortcut := commands[name].shortcut(ctx.device):
                self._rows.append([shortcut, ctx.say(f"editor.{name}")])

    def introduction(self) -> str:
        return ". ".join((self.heading, *(": ".join(row) for row in self._rows)))

    def body(self) -> Parts:
        keys = min(WIDEST_CONTROL, max(text.width(control) for control, _ in self._rows))
        rows = (
            Row(Text(control, style.BRIGHT).sized(keys), Text(effect).flex(), gap=style.MARGIN)
            for control, effect in self._rows
        )
        return [Grid(*rows, cell=HELP_CELL)]

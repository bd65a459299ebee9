"""Taking everything that is stored out of the game, and bringing it back."""

from collections.abc import Callable

from game.scenes import routes
from game.scenes.share.copy_dialog import CopyDialog
from game.scenes.share.files import file_stem, save_file
from game.store.backup import Backup, export_backup, import_backup, read_backup
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, Toggle
from game.ui.context import Context
from game.ui.dialogs import AskText, Dialog, Notice, Parts, menu, show_notice


def open_backup(ctx: Context, route: routes.Backup) -> None:
    if route.text:
        _read(ctx, route.text)
    else:
        ctx.push(_BackupMenu(ctx))


class _BackupMenu(Dialog):
    name = "backup"

    def __init__(self, ctx: Context) -> None:
        lines = ["backup.note", *([] if ctx.host.storage.lasts() else ["backup.offer"])]
        super().__init__(ctx, ctx.say("settings.progress"), "\n".join(map(ctx.say, lines)))

    def body(self) -> Parts:
        ctx, say = self.ctx, self.ctx.say
        return [
            menu(
                Button(say("backup.save"), lambda: save_backup(ctx), tone=style.PRIMARY),
                Button(say("backup.open"), ctx.pick_file),
                Button(say("settings.export"), lambda: _export(ctx, self._offer)),
                Button(say("settings.import"), self._ask),
            )
        ]

    def _offer(self, code: str) -> None:
        ctx = self.ctx
        ctx.push(CopyDialog(ctx, ctx.say("settings.export"), ctx.say("backup.note"), code))

    def _ask(self) -> None:
        ctx = self.ctx
        heading, message = ctx.say("settings.import"), ctx.say("backup.paste")
        ctx.push(AskText(ctx, heading, message, "", lambda code: _read(ctx, code)))


def _export(ctx: Context, then: Callable[[str], None]) -> None:
    try:
        code = export_backup(ctx.store, ctx.settings.stored())
    except InputError as error:
        show_notice(ctx, ctx.say("settings.progress"), ctx.explain(error))
    else:
        then(code)


def save_backup(ctx: Context) -> None:
    name = f"{file_stem(ctx.game_name)}-backup.txt"
    _export(ctx, lambda code: save_file(ctx, name, code))


def _read(ctx: Context, text: str) -> None:
    try:
        ctx.push(_Import(ctx, read_backup(text, ctx.registry)))
    except InputError as error:
        show_notice(ctx, ctx.say("backup.import"), ctx.explain(error))


class _Import(Notice):
    """Says what will change, before anything does."""

    name = "import"

    def __init__(self, ctx: Context, backup: Backup) -> None:
        counts = {
            "results": len(backup.results),
            "races": len(backup.races),
            "drafts": len(backup.drafts) + len(backup.foreign_drafts),
            "packs": len(backup.packs) + len(backup.pack_drafts),
        }
        super().__init__(ctx, ctx.say("backup.import"), ctx.say("backup.holds", **counts))
        self._backup, self._with_settings = backup, False

    def body(self) -> Parts:
        toggle = Toggle(self.ctx.say("backup.with_settings"), self._with_settings, self._switch)
        return [toggle if self._backup.settings else None]

    def actions(self) -> Parts:
        return [
            Button(self.ctx.say("app.cancel"), self.ctx.pop),
            Button(self.ctx.say("backup.import"), self._import, tone=style.PRIMARY).first(),
        ]

    def _switch(self, on: bool) -> None:
        self._with_settings = on

    def _import(self) -> None:
        ctx = self.ctx
        saved = import_backup(ctx.store, self._backup)
        if self._with_settings:
            ctx.settings.choose(**self._backup.settings)
        ctx.pop()
        ctx.toast(ctx.say("backup.imported" if saved else "backup.not_kept"))

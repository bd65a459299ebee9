"""Exporting a pack as a game, and the steps of its upload."""

from collections.abc import Generator
from typing import NamedTuple

from game.export.archive import zipping
from game.export.own_game import exporting
from game.export.site import COVER
from game.scenes import routes
from game.scenes.share.files import file_stem, save_file
from game.scenes.share.progress_dialog import Phase, ProgressDialog
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, show_notice
from game.ui.labels import Text
from game.ui.layout import END

GATHERING, ZIPPING = Phase("export.gathering", 0, 0.5), Phase("export.zipping", 0.5, 1)


class _Game(NamedTuple):
    stem: str  # of its files' names
    archive: bytes
    cover: bytes
    lacks_audio: bool


def export_pack(ctx: Context, route: routes.ExportPack) -> None:
    site, heading = ctx.host.files.open_site(), ctx.say("export.heading")
    if site is None:
        show_notice(ctx, heading, ctx.say("export.not_here"))
        return

    def work(wait: ProgressDialog[_Game]) -> Generator[object, None, _Game]:
        steps = exporting(route.pack, site, ctx.host.display.snapshot, ctx.registry)
        files, lacks_audio = yield from wait.phase(GATHERING, steps)
        archive = yield from wait.phase(ZIPPING, zipping(files))
        return _Game(file_stem(route.pack.title), archive, files[COVER], lacks_audio)

    ctx.push(ProgressDialog(ctx, heading, work, lambda game: ctx.push(_Ready(ctx, game))))


class _Ready(Dialog):
    """The files wait for a press, as a browser may block a download that follows none."""

    name = "exported"
    width = 320
    place = END  # so that its buttons stay still when room is made for a toast

    def __init__(self, ctx: Context, game: _Game) -> None:
        super().__init__(ctx, ctx.say("export.ready"))
        self._game = game

    def introduction(self) -> str:
        return ". ".join((self.heading, *self._words()))

    def body(self) -> Parts:
        *warning, steps = self._words()
        return [*(Text(it, style.BAD) for it in warning), *map(Text, steps.splitlines())]

    def actions(self) -> Parts:
        ctx, (stem, archive, cover, _) = self.ctx, self._game
        return [
            Button(
                ctx.say("export.save_zip"),
                lambda: save_file(ctx, f"{stem}-itch.zip", archive),
                tone=style.PRIMARY,
            ),
            Button(ctx.say("export.save_cover"), lambda: save_file(ctx, f"{stem}-{COVER}", cover)),
        ]

    def report(self) -> dict[str, object]:
        return {"message": "\n".join(self._words())}

    def _words(self) -> list[str]:
        steps = self.ctx.say("export.steps", megabytes=round(len(self._game.archive) / 1e6))
        return [self.ctx.say("export.lacks_audio"), steps] if self._game.lacks_audio else [steps]

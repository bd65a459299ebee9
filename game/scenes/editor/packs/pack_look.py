"""A pack's look: the template goes out, a sheet comes back, and the maker names things."""

from collections.abc import Generator
from functools import partial

from game.hosts.host import OpenedFile
from game.look.cells import CELLS, MAX_WORD_LENGTH, WORDS
from game.look.look import NO_LOOK, Look, Picture
from game.look.sheet import reading_sheet, write_sheet
from game.scenes.editor.dialogs.fields import ask_for_line, two_line_card
from game.scenes.editor.packs.open_pack import OpenPack
from game.scenes.share import file_stem, save_file
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, menu, wait_for
from game.ui.labels import Icon, Text
from game.ui.layout import Column, Grid
from game.ui.widget import Widget
from game.view import atlas
from game.view.draw import DrawList

PREVIEW_WIDTH, PREVIEW_HEIGHT = 68, 36  # room for the largest cell
PREVIEW_GROUND = atlas.COLOURS["mist"]  # on which both dark outlines and white show


def summary(ctx: Context, look: Look) -> str:
    if look == NO_LOOK:
        return ctx.say("making.look.none")
    return ctx.say("making.look.holds", pictures=len(look.pictures), words=len(look.words))


class PackLook(Dialog):
    name = "pack-look"
    width = 340

    def __init__(self, ctx: Context, pack: OpenPack) -> None:
        super().__init__(ctx, ctx.say("making.look"))
        self._pack = pack
        self._mistake = ""  # in the last sheet that was opened

    def watch(self) -> object:
        return self.ctx.current_toast, self._mistake  # a toast's Undo may bring a look back

    def body(self) -> Parts:
        say, look = self.ctx.say, self._pack.newest_look()
        pictures = {it.name: it for it in look.pictures}
        previews = [_preview(pictures[cell.name]) for cell in CELLS if cell.name in pictures]
        return [
            None if self._pack.is_saved else Text(say("making.unsaved"), style.BAD, "center"),
            Text(self._mistake, style.BAD, "center") if self._mistake else None,
            None if previews else Text(say("making.look.about")),
            Grid(*previews, cell=PREVIEW_WIDTH) if previews else None,
        ]

    def actions(self) -> Parts:
        ctx, say = self.ctx, self.ctx.say
        has_look = self._pack.newest_look() != NO_LOOK
        return [
            Button(say("making.look.template"), self._save_template),
            Button(say("making.look.open"), ctx.pick_file, tone=style.PRIMARY),
            Button(say("making.look.words"), lambda: ctx.push(_Words(ctx, self._pack))),
            Button(say("making.look.remove"), self._remove) if has_look else None,
        ]

    def report(self) -> dict[str, object]:
        look = self._pack.stored.look
        return {"message": self._mistake, "pictures": [it.name for it in look.pictures]}

    def take_file(self, file: OpenedFile) -> bool:
        self.ctx.return_to(self)
        wait_for(self.ctx, _reading(file.content), self._take_sheet)
        return True

    def _take_sheet(self, found: tuple[Picture, ...] | InputError) -> None:
        ctx = self.ctx
        if isinstance(found, InputError):
            self._mistake = ctx.explain(found)
            ctx.host.audio.play_sound("deny")
            ctx.announce(self._mistake)
        else:
            message = ctx.say("making.look.read", count=len(found))
            self._change(self._pack.newest_look()._replace(pictures=found), message)

    def _remove(self) -> None:
        self._change(NO_LOOK, self.ctx.say("making.look.removed"))

    def _change(self, look: Look, message: str) -> None:
        before, self._mistake = self._pack.newest_look(), ""
        self._pack.change(look=look)
        self.ctx.toast(message, self.ctx.say("app.undo"), partial(self._undo, before, look))

    def _undo(self, before: Look, after: Look) -> None:
        """Pictures and words that have been set since, in this tab or another, stay."""
        now = self._pack.newest_look()
        pictures = before.pictures if now.pictures == after.pictures else now.pictures
        words = dict(set(before.words) - set(after.words)) | dict(now.words)
        self._pack.change(look=Look(pictures, tuple(sorted(words.items()))))

    def _save_template(self) -> None:
        name = f"{file_stem(self._pack.stored.title)}-look.png"
        save_file(self.ctx, name, write_sheet(self._pack.newest_look()))


class _Words(Dialog):
    name = "pack-words"
    width = 300

    def __init__(self, ctx: Context, pack: OpenPack) -> None:
        super().__init__(ctx, ctx.say("making.look.words"), ctx.say("making.look.words.about"))
        self._pack = pack

    def body(self) -> Parts:
        words = dict(self._pack.newest_look().words)
        return [menu(*(self._card(noun, words.get(noun, "")) for noun in WORDS))]

    def actions(self) -> Parts:
        return [Button(self.ctx.say("making.done"), self.ctx.pop, tone=style.PRIMARY)]

    def _card(self, noun: str, word: str) -> Widget:
        ctx, name = self.ctx, self.ctx.say(f"making.word.{noun}")
        change = partial(self._pack.change_word, noun)
        ask = partial(ask_for_line, ctx, name, word, change, MAX_WORD_LENGTH)
        return two_line_card(name, ask, name, word or ctx.say("making.look.unnamed"))


def _reading(content: bytes) -> Generator[float, None, tuple[Picture, ...] | InputError]:
    try:
        return (yield from reading_sheet(content)) or InputError("making.look.blank")
    except InputError as error:
        return error


def _preview(drawn: Picture) -> Widget:
    """A cell as it was read, over its name on the sheet."""
    return Column(_Tile(drawn), Text(drawn.name, style.QUIET, "center", lines=1).sized(0), gap=1)


class _Tile(Icon):
    """A picture as large as fits, on a plain ground."""

    def __init__(self, drawn: Picture) -> None:
        frame = atlas.add_frame(drawn.width, drawn.height, drawn.pixels)
        scale = min(PREVIEW_WIDTH // drawn.width, PREVIEW_HEIGHT // drawn.height)
        super().__init__(drawn.name, scale, {drawn.name: [frame]})
        self.sized(height=PREVIEW_HEIGHT)

    def draw(self, picture: DrawList) -> None:
        style.rounded(picture, self.box, PREVIEW_GROUND)
        super().draw(picture)

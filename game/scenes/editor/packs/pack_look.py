"""A pack's look: the template goes out, a sheet comes back, and the maker names things."""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from functools import partial

from game.hosts.host import OpenedFile
from game.look.cells import CELLS, MAX_WORD_LENGTH, WORDS
from game.look.look import NO_LOOK, Look, Picture
from game.look.sheet import reading_sheet, write_sheet
from game.scenes.editor.dialogs.fields import ask_for_line, two_line_card
from game.scenes.editor.packs.open_pack import OpenPack
from game.scenes.share import file_stem, save_file
from game.store.pack_drafts import MAX_EARLIER
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, Card
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, closing, menu, wait_for
from game.ui.labels import Icon, Text
from game.ui.layout import END, Column, Grid
from game.ui.widget import Widget
from game.view import atlas
from game.view.draw import DrawList
from game.view.skin.scenery import BACKDROP_CELLS, GROUND_CELLS, LAYERS

PREVIEW_WIDTH, PREVIEW_HEIGHT = 64, 36  # room for the largest cell
CARD_PADDING = 2
CARD_WIDTH = PREVIEW_WIDTH + 2 * CARD_PADDING
PREVIEW_GROUND = atlas.COLOURS["mist"]  # on which both dark outlines and white show


def summary(ctx: Context, look: Look) -> str:
    if look == NO_LOOK:
        return ctx.say("making.look.none")
    return ctx.say("making.look.holds", pictures=len(look.pictures), words=len(look.words))


class PackLook(Dialog):
    name = "pack-look"
    width = 340
    place = END  # so that its buttons stay still when room is made for a toast

    def __init__(self, ctx: Context, pack: OpenPack) -> None:
        super().__init__(ctx, ctx.say("making.look"))
        self._pack = pack
        self._mistake = ""  # in the last sheet that was opened

    def watch(self) -> object:
        return self.ctx.current_toast, self._mistake  # a toast's Undo may bring a look back

    def body(self) -> Parts:
        say, look = self.ctx.say, self._pack.newest_look()
        pictures, earlier = _by_cell(look.pictures), self._pack.earlier_pictures()
        in_use = [pictures[cell.name] for cell in CELLS if cell.name in pictures]
        parts: list[Widget | None] = [
            None if self._pack.is_saved else Text(say("making.unsaved"), style.BAD, "center"),
            Text(self._mistake, style.BAD, "center") if self._mistake else None,
            Text(say("making.look.rule" if in_use else "making.look.about")),
        ]
        if in_use:
            cards = (_card(it.name, it, self._offer_removal) for it in in_use)
            parts.append(Grid(*cards, cell=CARD_WIDTH))
            parts += (Text(say(key), style.QUIET) for key in _side_effects(pictures))
        if earlier:
            cards = (
                _card(say("making.look.earlier_one", cell=it.name), it, self._restore)
                for it in earlier
            )
            parts.append(Text(say("making.look.earlier", limit=MAX_EARLIER)))
            parts.append(Grid(*cards, cell=CARD_WIDTH))
        return parts

    def actions(self) -> Parts:
        ctx, say = self.ctx, self.ctx.say
        has_look = self._pack.newest_look() != NO_LOOK
        return [
            Button(say("making.look.template"), self._save_template),
            Button(say("making.look.open"), ctx.pick_file, tone=style.PRIMARY).first(has_look),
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
        if isinstance(found, InputError):
            self._refuse(found)
            return
        before = _by_cell(self._pack.newest_look().pictures)
        new = sum(it.name not in before for it in found)
        replaced = sum(before.get(it.name, it) != it for it in found)
        kept = len(before) - replaced
        self._add(found, self.ctx.say("making.look.read", new=new, replaced=replaced, kept=kept))

    def _restore(self, picture: Picture) -> None:
        self._add([picture], self.ctx.say("making.look.restored", cell=picture.name))

    def _add(self, pictures: Iterable[Picture], message: str) -> None:
        look = self._pack.newest_look()
        merged = _by_cell((*look.pictures, *pictures))
        self._change(look._replace(pictures=tuple(sorted(merged.values()))), message)

    def _offer_removal(self, picture: Picture) -> None:
        ctx, say = self.ctx, self.ctx.say

        def remove() -> None:
            look = self._pack.newest_look()
            rest = tuple(it for it in look.pictures if it != picture)
            message = say("making.look.removed_one", cell=picture.name)
            self._change(look._replace(pictures=rest), message)

        def answers() -> Parts:
            yes = Button(say("making.look.remove_one"), closing(ctx, remove), tone=style.PRIMARY)
            return [Button(say("app.cancel"), ctx.pop), yes]

        about = say("making.look.remove_one.about")
        ctx.push(Dialog(ctx, picture.name, about, body=lambda: [_Tile(picture)], actions=answers))

    def _remove(self) -> None:
        self._change(NO_LOOK, self.ctx.say("making.look.removed"))

    def _change(self, look: Look, message: str) -> None:
        before = self._pack.newest_look()
        if self._try_look(look):
            self.ctx.toast(message, self.ctx.say("app.undo"), partial(self._undo, before, look))

    def _undo(self, before: Look, after: Look) -> None:
        """Pictures and words that have been set since, in this tab or another, stay."""
        now = self._pack.newest_look()
        added, taken = (
            {*after.pictures} - {*before.pictures},
            {*before.pictures} - {*after.pictures},
        )
        pictures = _by_cell(taken) | _by_cell({*now.pictures} - added)
        words = dict(set(before.words) - set(after.words)) | dict(now.words)
        self._try_look(Look(tuple(sorted(pictures.values())), tuple(sorted(words.items()))))

    def _try_look(self, look: Look) -> bool:
        try:
            self._pack.change_look(look)
        except InputError as error:
            self._refuse(error)
            return False
        self._mistake = ""
        return True

    def _refuse(self, error: InputError) -> None:
        self._mistake = self.ctx.explain(error)
        self.ctx.host.audio.play_sound("deny")
        self.ctx.announce(self._mistake)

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


def _by_cell(pictures: Iterable[Picture]) -> dict[str, Picture]:
    return {it.name: it for it in pictures}


def _side_effects(cells: Collection[str]) -> Iterator[str]:
    """The keys of notes on what changes besides the cells that are drawn."""
    if BACKDROP_CELLS.intersection(cells) and not LAYERS.keys() & cells:
        yield "making.look.backdrop"
    if GROUND_CELLS.intersection(cells):
        yield "making.look.plants"


def _card(name: str, drawn: Picture, choose: Callable[[Picture], None]) -> Widget:
    """A cell as it was read, over its name on the sheet."""
    face = Column(_Tile(drawn), Text(drawn.name, style.TEXT, "center", lines=1).sized(0), gap=1)
    return Card(name, partial(choose, drawn), face, padding=CARD_PADDING).keyed(drawn)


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

"""A pack's own words, the address of its game, and its ID."""

from functools import partial
from string import digits

from game.levels.packs.identity import check_id
from game.levels.packs.limits import TEXT_LIMITS, check_address
from game.scenes.editor.dialogs.fields import ask_for_line, ask_until_valid, two_line_card
from game.scenes.editor.packs.open_pack import OpenPack
from game.strings import LANGUAGES, say
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.widget import Action, Widget

FIELD_NAMES = {
    "title": "editor.title",
    "author": "editor.author",
    "opening": "making.opening",
    "closing": "making.closing",
    "address": "making.address",
    "id": "making.id",
}


def ask_for_own_title(ctx: Context, pack: OpenPack, then: Action) -> None:
    """Only if it still has the title that it was given, which the maker may keep."""
    title = pack.stored.title

    def take(typed: str) -> None:
        pack.change(title=typed or title)
        then()

    if title.rstrip(digits).rstrip() in (say(it, "making.first_title") for it in LANGUAGES):
        question = ctx.say("making.title.ask")
        ask_for_line(ctx, ctx.say("editor.title"), title, take, TEXT_LIMITS["title"], question)
    else:
        then()


def ask_for_address(ctx: Context, pack: OpenPack, then: Action = lambda: None) -> None:
    def take(typed: str) -> None:
        is_bare = "://" not in typed and "." in typed  # as a browser's address bar shows it
        pack.change(address=check_address(f"https://{typed}" if is_bare else typed))
        then()

    question = ctx.say("making.address.ask")
    ask_until_valid(ctx, ctx.say("making.address"), question, pack.stored.address, take)


class PackDetails(Dialog):
    name = "pack-details"
    width = 300

    def __init__(self, ctx: Context, pack: OpenPack, delete: Action) -> None:
        super().__init__(ctx, ctx.say("making.details"))
        self._pack, self._delete = pack, delete

    def body(self) -> Parts:
        return [menu(*map(self._field, FIELD_NAMES))]

    def actions(self) -> Parts:
        ctx = self.ctx
        return [
            Button(ctx.say("making.delete"), self._delete),
            Button(ctx.say("making.done"), ctx.pop, tone=style.PRIMARY),
        ]

    def _field(self, field: str) -> Widget:
        name, value = self.ctx.say(FIELD_NAMES[field]), getattr(self._pack.stored, field)
        ask = partial(self._ask, field, name, value)
        return two_line_card(name, ask, name, value or self.ctx.say("editor.none"))

    def _ask(self, field: str, name: str, value: str) -> None:
        ctx, pack = self.ctx, self._pack

        def change_words(typed: str) -> None:
            if typed or field != "title":
                pack.change(**{field: typed})

        def change_id(typed: str) -> None:
            if (pack_id := check_id(typed)) != value:
                pack.change(id=pack_id, fingerprint="")  # so that it follows that ID's editions

        if field == "address":
            ask_for_address(ctx, pack)
        elif field == "id":
            ask_until_valid(ctx, name, ctx.say("making.id.ask"), value, change_id)
        else:
            ask_for_line(ctx, name, value, change_words, TEXT_LIMITS[field])

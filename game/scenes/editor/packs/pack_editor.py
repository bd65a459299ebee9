"""One pack: its words, its levels in order, and the ways to hand it on."""

from functools import partial

from game.hosts.host import OpenedFile
from game.levels.packs.limits import MAX_LEVELS, check_count
from game.levels.packs.pack import Pack
from game.look.look import Look
from game.scenes import routes
from game.scenes.editor.dialogs.fields import two_line_card
from game.scenes.editor.dialogs.library import begin_blank, show_draft
from game.scenes.editor.dialogs.prompts import end_prompts
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import title_of
from game.scenes.editor.packs.open_pack import Member, OpenPack
from game.scenes.editor.packs.pack_clearing import play_to_clear
from game.scenes.editor.packs.pack_details import PackDetails, ask_for_address, ask_for_own_title
from game.scenes.editor.packs.pack_look import PackLook, summary
from game.scenes.editor.playtest import in_editor_words
from game.store.pack_drafts import PackDraft, PackDrafts
from game.store.packs import Packs
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.context import Context
from game.ui.dialogs import Dialog, Notice, Parts, closing, menu, show_notice
from game.ui.labels import Text
from game.ui.layout import Column, Row
from game.ui.widget import Action, Widget
from game.view import text
from game.view.png import SIGNATURE

NUMBER_WIDTH = text.width("50")


class PackEditor(Dialog):
    name = "pack-editor"
    width = 340

    def __init__(self, session: EditorSession, stored: PackDraft) -> None:
        super().__init__(session.ctx, session.ctx.say("making.pack"))
        self._session, self._pack = session, OpenPack(session.ctx, stored)
        self._toast = session.ctx.current_toast

    def show(self) -> None:
        self.ctx.host.audio.play_music(None)
        self._pack.catch_up()
        self.page.refresh()
        super().show()

    def hide(self) -> None:
        self._session.look.forget()  # the editor shows behind the menus that led here

    def update(self, seconds: float) -> None:
        if self._toast is not self.ctx.current_toast:  # whose Undo may have brought a draft back
            self._toast = self.ctx.current_toast
            self._pack.catch_up()
            self.page.refresh()

    def look(self) -> Look:
        return self._pack.stored.look

    def body(self) -> Parts:
        ctx, pack = self.ctx, self._pack
        stored = pack.stored
        by = (
            ctx.say("play.by", author=stored.author) if stored.author else ctx.say("making.details")
        )
        details = two_line_card(
            ctx.say("making.details"),
            lambda: ctx.push(PackDetails(ctx, pack, self._delete)),
            stored.title,
            by,
        )
        look = two_line_card(
            ctx.say("making.look"),
            self.open_look,
            ctx.say("making.look"),
            summary(ctx, stored.look),
        )
        rows = [self._row(place, member) for place, member in enumerate(pack.members)]
        return [
            None if pack.is_saved else Text(ctx.say("making.unsaved"), style.BAD, "center"),
            menu(details, look),
            Column(*rows, gap=2) if rows else Text(ctx.say("making.empty"), style.QUIET, "center"),
        ]

    def actions(self) -> Parts:
        ctx, has_levels = self.ctx, bool(self._pack.members)

        def add() -> None:
            ctx.push(_AddLevels(self._session, self._pack))

        return [
            Button(ctx.say("making.add"), add, tone=style.PLAIN if has_levels else style.PRIMARY),
            Button(ctx.say("editor.share"), self.share, tone=style.PRIMARY) if has_levels else None,
        ]

    def report(self) -> dict[str, object]:
        return {"levels": [[it.title, bool(it.clear)] for it in self._pack.members]}

    def take_file(self, file: OpenedFile) -> bool:
        """A picture that is dropped on the pack is its look."""
        if not file.content.startswith(SIGNATURE):
            return False
        self.ctx.return_to(self)
        self.open_look()
        return self.ctx.stack.top.take_file(file)

    def open_look(self) -> None:
        self.ctx.push(PackLook(self.ctx, self._pack))

    def _row(self, place: int, member: Member) -> Widget:
        say, (draft, title, clear) = self.ctx.say, member
        state = say("making.uncleared")
        if clear:
            state = say("making.cleared", time=style.clock_time(len(clear.inputs)))
        card = two_line_card(
            title,
            partial(self._offer, place),
            f"{place + 1}. {title}",
            state,
            style.TEXT if clear else style.BAD,
        )

        def mover(icon: str, key: str, by: int) -> Widget:
            fits = 0 <= place + by < len(self._pack.members)
            move = partial(self._pack.move, draft.key, by)
            return IconButton(icon, say(key, title=title), move, enabled=fits).keyed(
                (key, draft.key)
            )

        movers = mover("ui.up", "making.earlier", -1), mover("ui.down", "making.later", 1)
        return Row(card.keyed(draft.key).flex(), *movers, gap=1)

    def _offer(self, place: int) -> None:
        ctx, (draft, title, clear) = self.ctx, self._pack.members[place]
        choices: dict[str, Action] = {
            "making.improve" if clear else "making.clear": partial(self._play, place, lambda: None),
            "editor.edit": partial(self._edit, draft.key),
            "making.take_out": partial(self._pack.toggle, draft.key),
        }
        ctx.push(Dialog(ctx, title, body=partial(_choices, ctx, choices)))

    def _edit(self, key: str) -> None:
        if draft := self._session.drafts.open(key):
            show_draft(self._session, draft)

    def _play(self, place: int, then: Action) -> None:
        ctx, (draft, title, _) = self.ctx, self._pack.members[place]
        try:
            play_to_clear(ctx, draft, then)
        except InputError as error:
            why = ctx.explain(in_editor_words(error))
            show_notice(
                ctx,
                ctx.say("editor.play"),
                ctx.say("making.unfinished", number=place + 1, title=title, mistake=why),
            )

    def share(self) -> None:
        """The maker first plays each level that has no clear."""
        ctx, pack = self.ctx, self._pack
        pack.catch_up()
        for place, member in enumerate(pack.members):
            if not member.clear:
                self._ask_to_clear(place)
                return
        if not (finished := self._finished()):
            return
        end_prompts(ctx.store)
        choices: dict[str, Action] = {
            "making.link": partial(ctx.open, routes.SharePack(finished)),
            "export.heading": partial(self._export, finished),
            "making.file": partial(ctx.open, routes.SharePack(finished, as_file=True)),
            "making.try": partial(self._try, finished),
        }
        ctx.push(Dialog(ctx, ctx.say("editor.share"), body=partial(_choices, ctx, choices)))

    def _export(self, finished: Pack) -> None:
        ctx, pack = self.ctx, self._pack

        def export() -> None:
            is_renamed = pack.stored.title != finished.title
            if named := self._finished() if is_renamed else finished:
                ctx.open(routes.ExportPack(named._replace(address=pack.stored.address)))

        addressed = export if finished.address else partial(ask_for_address, ctx, pack, export)
        ask_for_own_title(ctx, pack, addressed)

    def _finished(self) -> Pack | None:
        """If it cannot be shared, the maker is told why."""
        try:
            check_count(len(self._pack.members))
            return self._pack.finished()
        except InputError as error:
            show_notice(self.ctx, self.ctx.say("editor.share"), self.ctx.explain(error))
            return None

    def _try(self, finished: Pack) -> None:
        ctx, editor = self.ctx, self.ctx.stack.scenes
        Packs(ctx.store).keep(finished)  # now, so that the maker is not told what it replaced
        ctx.open(routes.OpenPack(finished))
        ctx.set_aside[ctx.stack.address] = editor

    def _ask_to_clear(self, place: int) -> None:
        ctx = self.ctx
        message = ctx.say("making.prove", number=place + 1, title=self._pack.members[place].title)
        if ctx.settings.invincible:
            message += "\n" + ctx.say("editor.prove.invincible")

        def answers() -> Parts:
            play = closing(ctx, partial(self._play, place, self.share))
            start = Button(ctx.say("editor.play"), play, tone=style.PRIMARY)
            return [Button(ctx.say("app.cancel"), ctx.pop), start.first()]

        ctx.push(Notice(ctx, ctx.say("editor.prove"), message, actions=answers))

    def _delete(self) -> None:
        ctx, stored, packs = self.ctx, self._pack.stored, PackDrafts(self.ctx.store)
        ctx.return_to(self)
        ctx.pop()
        packs.delete(stored.key)
        ctx.toast(ctx.say("making.deleted"), ctx.say("app.undo"), lambda: packs.save(stored))


class _AddLevels(Dialog):
    name = "pack-add"
    width = 340

    def __init__(self, session: EditorSession, pack: OpenPack) -> None:
        ctx = session.ctx
        super().__init__(ctx, ctx.say("making.add"), ctx.say("making.add.about"))
        self._session, self._pack = session, pack
        titles = {it.key: title_of(ctx, it.content) for it in session.drafts.all()}
        self._titles = dict(sorted(titles.items(), key=lambda it: it[1].casefold()))

    def body(self) -> Parts:
        numbers = {key: str(number) for number, key in enumerate(self._pack.keys, 1)}

        def card(key: str, title: str) -> Widget:
            colour = style.CHOSEN.words if key in numbers else style.TEXT
            number = Text(numbers.get(key, "+"), colour, "right").sized(NUMBER_WIDTH)
            face = Row(number, Text(title, colour, lines=1).sized(0).flex(), gap=5)
            return Card(title, partial(self._toggle, key), face, chosen=key in numbers).keyed(key)

        return [menu(*(card(*it) for it in self._titles.items()))]

    def actions(self) -> Parts:
        ctx, new = self.ctx, partial(begin_blank, self._session, self._pack.stored)
        return [
            Button(ctx.say("making.new_level"), new),
            Button(ctx.say("making.done"), ctx.pop, tone=style.PRIMARY),
        ]

    def _toggle(self, key: str) -> None:
        if key in self._pack.keys or len(self._pack.members) < MAX_LEVELS:
            self._pack.toggle(key)
        else:
            self.ctx.toast(self.ctx.say("making.full", limit=MAX_LEVELS))


def _choices(ctx: Context, choices: dict[str, Action]) -> Parts:
    """The first is the usual one."""
    tones = [style.PRIMARY, *[style.PLAIN] * len(choices)]
    buttons = (
        Button(ctx.say(key), closing(ctx, action), tone=tone)
        for (key, action), tone in zip(choices.items(), tones, strict=False)
    )
    return [menu(*buttons)]
